#include "cake/format/json.h"

#include "cake/format/words.h"

/* Without the braces, and frees the object. */
static void print_fields(FILE *out, json_t *object)
{
    json_dumpf(object, out, JSON_EMBED | JSON_REAL_PRECISION(15));
    json_decref(object);
}

static json_t *settings_json(const CakePlan *plan)
{
    const CakeSettings *settings = &plan->settings;
    json_t *object = json_object();
    data_set(object, "agents", data_count(settings->agents));
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
        data_set(object, CAKE_RANGES[kind].key, data_count(settings->weights[kind]));
    data_set(object, "viscosity", json_real(settings->motion.viscosity));
    data_set(object, "distance", json_real(settings->motion.distance));
    data_set(object, "ticks", data_count(plan->ticks));
    data_set(object, "rules", json_pack("{s:s}", "lottery", cake_lottery_key(settings->lottery)));
    return object;
}

json_t *cake_json_head(const CakePlan *plan)
{
    json_t *head = data_document();
    data_set(head, "seed", data_seed(plan->settings.seed));
    data_set(head, "settings", settings_json(plan));
    data_set(head, "first_run", data_count(plan->first_run));
    return head;
}

void cake_json_begin(FILE *out, json_t *head, const char *list)
{
    fputc('{', out);
    print_fields(out, head);
    fprintf(out, ", \"%s\": [", list);
}

void cake_json_run(FILE *out, const CakeCensus *census, bool first)
{
    fprintf(out, "%s{\"modest\": %u, \"fair\": %u, \"greedy\": %u}", first ? "" : ", ",
            census->alive[CAKE_MODEST], census->alive[CAKE_FAIR], census->alive[CAKE_GREEDY]);
}

static json_t *kind_json(const CakeTally *tally, CakeKind kind)
{
    const bool any_alive = tally->extinct < tally->runs;
    Interval interval;
    json_t *object = json_object();
    data_set(object, "name", json_string(CAKE_RANGES[kind].key));
    data_set(object, "mean_percent",
             any_alive ? data_rounded(100 * tally->shares[kind].mean) : json_null());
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
