#include "cake/format/json.h"

#include "cake/format/words.h"

/* Without the braces, and frees the object. */
static void print_fields(FILE *out, json_t *object)
{
    json_dumpf(object, out, JSON_EMBED | JSON_REAL_PRECISION(15));
    json_decref(object);
}

/* Opens an object with the fields of `head`, and a list after them. */
static void open_list(FILE *out, json_t *head, const char *list)
{
    fputc('{', out);
    print_fields(out, head);
    fprintf(out, ", \"%s\": [", list);
}

/* The fields that come before the runs. */
static json_t *head_of(const CakePlan *plan)
{
    const CakeSettings *given = &plan->settings;
    json_t *settings = json_object();
    data_set(settings, "agents", data_count(given->agents));
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
        data_set(settings, CAKE_RANGES[kind].key, data_count(given->weights[kind]));
    data_set(settings, "viscosity", json_real(given->motion.viscosity));
    data_set(settings, "distance", json_real(given->motion.distance));
    data_set(settings, "ticks", data_count(plan->ticks));
    data_set(settings, "rules", json_pack("{s:s}", "lottery", cake_lottery_key(given->lottery)));
    json_t *head = data_document();
    data_set(head, "seed", data_seed(given->seed));
    data_set(head, "settings", settings);
    data_set(head, "first_run", data_count(plan->first_run));
    return head;
}

void cake_json_begin(FILE *out, const CakePlan *plan)
{
    open_list(out, head_of(plan), "runs");
}

void cake_json_run(FILE *out, const CakeCensus *census, bool first)
{
    fprintf(out, "%s{\"modest\": %u, \"fair\": %u, \"greedy\": %u}", first ? "" : ", ",
            census->alive[CAKE_MODEST], census->alive[CAKE_FAIR], census->alive[CAKE_GREEDY]);
}

static json_t *kind_json(const CakeTally *tally, CakeKind kind)
{
    Interval interval;
    json_t *object = json_object();
    data_set(object, "name", json_string(CAKE_RANGES[kind].key));
    data_set(object, "mean_percent", data_rounded(100 * cake_tally_mean_share(tally, kind)));
    data_set(object, "interval",
             cake_tally_interval(tally, kind, &interval) ? data_percent_interval(interval)
                                                         : json_null());
    data_set(object, "interval_rough", json_boolean(cake_tally_is_rough(tally, kind)));
    data_set(object, "leads", data_count(tally->leads[kind]));
    data_set(object, "leads_interval",
             data_percent_interval(stats_share_interval(tally->leads[kind], tally->runs)));
    return object;
}

void cake_json_end(FILE *out, const CakePlan *plan, const CakeTally *tally)
{
    const CakeOutcome *latest = &tally->latest;
    json_t *tail = json_object();
    data_set(tail, "ticks", data_count(latest->finished ? plan->ticks : latest->census.tick));
    data_set(tail, "types",
             json_pack("[o,o,o]", kind_json(tally, CAKE_MODEST), kind_json(tally, CAKE_FAIR),
                       kind_json(tally, CAKE_GREEDY)));
    data_set(tail, "tied", data_count(tally->tied));
    data_set(tail, "extinct", data_count(tally->extinct));
    data_set(tail, "mean_population", data_rounded(cake_tally_mean_population(tally)));
    data_set(tail, "crowded", json_boolean(cake_too_crowded(plan)));
    data_set(tail, "partial", json_boolean(cake_tally_partial(tally, plan)));
    fputs("], ", out);
    print_fields(out, tail);
    fputc('}', out);
}

static json_t *value_json(const CakeSettings *settings, CakeParameter parameter)
{
    const uint32_t *weights = settings->weights;
    if (parameter == CAKE_MIX)
        return json_pack("[o,o,o]", data_count(weights[CAKE_MODEST]),
                         data_count(weights[CAKE_FAIR]), data_count(weights[CAKE_GREEDY]));
    const double value = cake_value(settings, parameter);
    return CAKE_RANGES[parameter].whole ? data_count((uint64_t)value) : json_real(value);
}

/* The names of what varies, or with `settings` its values: one, or a pair. */
static json_t *varied_json(const CakeSweepPlan *plan, const CakeSettings *settings)
{
    json_t *items[MOST_DIRECTIONS] = {NULL};
    for (size_t i = 0; i < plan->directions; i++) {
        const CakeParameter parameter = plan->variations[i].parameter;
        items[i] =
            settings ? value_json(settings, parameter) : json_string(CAKE_RANGES[parameter].key);
    }
    return items[1] ? json_pack("[o,o]", items[0], items[1]) : items[0];
}

static void print_row(FILE *out, const CakeSweep *sweep, size_t cell)
{
    const CakePlan *plan = &sweep->plans[cell];
    json_t *head = head_of(plan);
    data_set(head, sweep->plan.directions > 1 ? "values" : "value",
             varied_json(&sweep->plan, &plan->settings));
    open_list(out, head, "runs");
    for (uint32_t i = 0; i < sweep->tallies[cell].runs; i++) {
        const CakeOutcome outcome = cake_sweep_outcome(sweep, cell, i);
        cake_json_run(out, &outcome.census, i == 0);
    }
    cake_json_end(out, plan, &sweep->tallies[cell]);
}

void cake_json_sweep(FILE *out, const CakeSweep *sweep)
{
    json_t *head = data_document();
    data_set(head, "seed", data_seed(sweep->plan.plan.settings.seed));
    data_set(head, "vary", varied_json(&sweep->plan, NULL));
    data_set(head, "partial", json_boolean(cake_sweep_partial(sweep)));
    open_list(out, head, "rows");
    for (size_t cell = 0; cell < cake_sweep_cells_begun(sweep); cell++) {
        fputs(cell > 0 ? ", " : "", out);
        print_row(out, sweep, cell);
    }
    fputs("]}\n", out);
}
