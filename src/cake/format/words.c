#include "cake/format/words.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/language.h"
#include "cake/model/space.h"

const char *cake_lottery_key(CakeLottery lottery)
{
    return lottery == CAKE_LOTTERY_ONCE ? "once" : "repeat";
}

const char *cake_kind_name(CakeKind kind)
{
    return _(CAKE_RANGES[kind].key);
}

char cake_kind_letter(CakeKind kind)
{
    /* TRANSLATORS: the ASCII capitals that stand for modest, fair and greedy. */
    return _("MFG")[kind];
}

Line cake_interval_text(Interval interval)
{
    return line_format("%s – %s", figure_percent(interval.low, 1).text,
                       figure_percent(interval.high, 1).text);
}

Figure cake_mean_share_text(const CakeTally *tally, CakeKind kind)
{
    const double share = cake_tally_mean_share(tally, kind);
    return isnan(share) ? (Figure){"–"} : figure_share(share);
}

Line cake_share_interval_text(const CakeTally *tally, CakeKind kind)
{
    Interval interval;
    if (!cake_tally_interval(tally, kind, &interval))
        return (Line){"–"};
    return line_format("%s%s", cake_tally_is_rough(tally, kind) ? "~" : "",
                       cake_interval_text(interval).text);
}

const char *cake_parameter_name(CakeParameter parameter)
{
    static const char *const weights[CAKE_KINDS] = {N_("modest weight"), N_("fair weight"),
                                                    N_("greedy weight")};
    return _(parameter < CAKE_AGENTS ? weights[parameter] : CAKE_RANGES[parameter].key);
}

Line cake_describe_value(const CakeSettings *settings, CakeParameter parameter)
{
    const uint32_t *weights = settings->weights;
    Line text = line_format("%s ", cake_parameter_name(parameter));
    if (parameter == CAKE_MIX)
        line_append(&text, "%u:%u:%u", weights[CAKE_MODEST], weights[CAKE_FAIR],
                    weights[CAKE_GREEDY]);
    else if (parameter == CAKE_AGENTS)
        text = line_format(ngettext("%s agent", "%s agents", settings->agents),
                           figure_count(settings->agents).text);
    else
        line_append(&text, "%s", figure_significant(cake_value(settings, parameter), 15).text);
    return text;
}

Line cake_describe_cell(const CakeSweepPlan *plan, size_t cell)
{
    const CakeSettings settings = cake_sweep_cell(plan, cell).settings;
    Line text = {""};
    for (size_t i = 0; i < plan->directions; i++)
        line_join(&text, ", ", cake_describe_value(&settings, plan->variations[i].parameter).text);
    return text;
}

Line cake_describe_fixed(const CakeSweepPlan *plan)
{
    const CakeSettings *settings = &plan->plan.settings;
    Line weights = {""}, text = {""};
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
        line_join(&weights, ":",
                  cake_sweep_varies(plan, (CakeParameter)kind)
                      ? "*"
                      : figure_digits(settings->weights[kind]).text);
    for (CakeParameter parameter = CAKE_AGENTS; parameter < CAKE_MIX; parameter++) {
        if (!cake_sweep_varies(plan, parameter))
            line_join(&text, ", ", cake_describe_value(settings, parameter).text);
        if (parameter == CAKE_AGENTS && !cake_sweep_varies(plan, CAKE_MIX))
            line_join(&text, ", ", line_format(_("weights %s"), weights.text).text);
    }
    if (plan->directions == 0 || settings->lottery != CAKE_LOTTERY_ONCE)
        line_append(&text, ", lottery=%s", cake_lottery_key(settings->lottery));
    return text;
}

Line cake_describe_settings(const CakeSettings *settings)
{
    return cake_describe_fixed(&(CakeSweepPlan){.plan.settings = *settings});
}

Line cake_describe_census(const CakeCensus *census)
{
    const Figure tick = figure_count(census->tick);
    const CakeKind leader = cake_leader(census->alive);
    if (cake_population(census) == 0)
        return line_format(_("The population died out at tick %s."), tick.text);
    if (leader == CAKE_KINDS)
        return line_format(_("At tick %s the lead is tied."), tick.text);
    /* TRANSLATORS: the second %s is modest, fair or greedy. */
    return line_format(_("At tick %s the %s type leads, with %s of the population."), tick.text,
                       cake_kind_name(leader), figure_share(cake_share(census, leader)).text);
}

const char *cake_crowded_headline(void)
{
    return _("This world is too crowded to change.");
}

Line cake_crowded_reason(const CakeSettings *settings)
{
    return line_format(_("With about %s agents on each patch, almost no patch holds exactly two, "
                         "so the shares stay as they began. Try fewer agents."),
                       figure_fixed((double)settings->agents / CAKE_PATCHES, 0).text);
}

Line cake_tally_headline(const CakePlan *plan, const CakeTally *tally)
{
    const CakeKind leader = cake_leader(tally->leads);
    if (cake_too_crowded(plan))
        return line_format("%s", cake_crowded_headline());
    if (leader == CAKE_KINDS)
        return line_format("%s", tally->extinct < tally->runs
                                     ? _("No type leads more often than both others.")
                                     : _("Nobody is left."));
    /* TRANSLATORS: the first %s is modest, fair or greedy. */
    return line_format(ngettext("The %s type leads in %s of %s run.",
                                "The %s type leads in %s of %s runs.", tally->runs),
                       cake_kind_name(leader), figure_count(tally->leads[leader]).text,
                       figure_count(tally->runs).text);
}

Line cake_tally_details(const CakePlan *plan, const CakeTally *tally)
{
    if (cake_too_crowded(plan))
        return cake_crowded_reason(&plan->settings);
    Line text = {""};
    if (tally->tied > 0)
        line_join(
            &text, " ",
            line_format(ngettext("%s run ends in a tie.", "%s runs end in a tie.", tally->tied),
                        figure_count(tally->tied).text)
                .text);
    if (tally->extinct > 0)
        line_join(&text, " ",
                  line_format(ngettext("%s run died out, and is left out of the shares.",
                                       "%s runs died out, and are left out of the shares.",
                                       tally->extinct),
                              figure_count(tally->extinct).text)
                      .text);
    line_join(&text, " ",
              line_format(_("The mean population is %s."),
                          figure_fixed(cake_tally_mean_population(tally), 0).text)
                  .text);
    return text;
}

Line cake_describe_tally(const CakePlan *plan, const CakeTally *tally)
{
    Line text = cake_tally_headline(plan, tally);
    line_join(&text, " ", cake_tally_details(plan, tally).text);
    return text;
}

const char *cake_describe_roughness(const CakeTally *tally)
{
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
        if (cake_tally_is_rough(tally, kind))
            return _("~ rough: with few runs or a rare type, it misses more than 1 time in 20");
    return "";
}

const char *cake_describe_interruption(uint32_t runs)
{
    return runs > 0 ? _("Interrupted: these are the results so far.")
                    : _("Interrupted before any run had finished.");
}

Line cake_describe_runs(const CakePlan *plan, uint32_t runs)
{
    const Figure seed = figure_digits(plan->settings.seed);
    if (runs <= 1)
        return line_format(_("Divide the Cake, seed %s, run %u"), seed.text, plan->first_run);
    return line_format(_("Divide the Cake, seed %s, runs %u to %u, at tick %s"), seed.text,
                       plan->first_run, plan->first_run + runs - 1, figure_count(plan->ticks).text);
}

Line cake_spread_title(CakeKind kind)
{
    /* TRANSLATORS: %s is modest, fair or greedy; at most 40 columns in all. */
    return line_format(_("Runs by the %s type's final share"), cake_kind_name(kind));
}

static void append_option(Line *command, const char *name, double value, double usual)
{
    if (value == usual)
        return;
    /* Not %g, because an option takes no exponent. */
    Line digits = line_format("%.15f", value);
    for (int decimals = 15; decimals >= 0; decimals--)
        if (strtod(line_format("%.*f", decimals, value).text, NULL) == value)
            digits = line_format("%.*f", decimals, value);
    line_append(command, " --%s %s", name, digits.text);
}

Line cake_command(const CakePlan *plan)
{
    static const CakeSettings usual = CAKE_DEFAULTS;
    const CakeSettings *settings = &plan->settings;
    Line command = line_format("banco cake --seed %" PRIu64, settings->seed);
    append_option(&command, "first-run", plan->first_run, 1);
    append_option(&command, "runs", plan->runs, 1);
    append_option(&command, "ticks", plan->ticks, CAKE_DEFAULT_TICKS);
    append_option(&command, "agents", settings->agents, usual.agents);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
        append_option(&command, CAKE_RANGES[kind].key, settings->weights[kind],
                      usual.weights[kind]);
    append_option(&command, "viscosity", settings->motion.viscosity, usual.motion.viscosity);
    append_option(&command, "distance", settings->motion.distance, usual.motion.distance);
    if (settings->lottery != usual.lottery)
        line_append(&command, " --rule lottery=%s", cake_lottery_key(settings->lottery));
    return command;
}

Line cake_sweep_heading(const CakeSweep *sweep)
{
    const CakePlan *plan = &sweep->plan.plan;
    const Figure seed = figure_digits(plan->settings.seed), ticks = figure_count(plan->ticks);
    const uint32_t runs = MAX(sweep->tallies[0].runs, 1);
    if (runs == 1)
        return line_format(_("Divide the Cake, seed %s, run %u of each, at tick %s"), seed.text,
                           plan->first_run, ticks.text);
    return line_format(_("Divide the Cake, seed %s, runs %u to %u of each, at tick %s"), seed.text,
                       plan->first_run, plan->first_run + runs - 1, ticks.text);
}

double cake_fair_leads(const CakeSweep *sweep, size_t first, size_t count)
{
    /* A mean of the cells, because those early in the order can be one run ahead. */
    double sum = 0, known = 0;
    for (const CakeTally *tally = sweep->tallies + first; count-- > 0; tally++) {
        sum += stats_share(tally->leads[CAKE_FAIR], tally->runs);
        known += tally->runs > 0;
    }
    return known > 0 ? sum / known : 0;
}

Line cake_describe_basin(const CakeSweep *sweep, size_t first)
{
    const size_t count = cake_sweep_mix(&sweep->plan)->steps.count;
    size_t known = 0, fair = 0;
    if (cake_too_crowded(&sweep->plans[first]))
        return line_format("%s", cake_crowded_headline());
    for (const CakeTally *tally = sweep->tallies + first; tally < sweep->tallies + first + count;
         tally++) {
        known += tally->runs > 0;
        fair += cake_tally_usual_leader(tally) == CAKE_FAIR;
    }
    return line_format(
        ngettext("Fairness takes over from %zu of %zu starting mix, and leads %s of the runs.",
                 "Fairness takes over from %zu of %zu starting mixes, and leads %s of the runs.",
                 known),
        fair, known, figure_percent(cake_fair_leads(sweep, first, count), 0).text);
}

Line cake_describe_triangle(const CakeSweep *sweep, size_t first)
{
    const Line value =
        cake_describe_value(&sweep->plans[first].settings, sweep->plan.variations[0].parameter);
    const double leads = cake_fair_leads(sweep, first, cake_sweep_map_cells(&sweep->plan));
    if (cake_too_crowded(&sweep->plans[first]))
        return value;
    return line_format(_("%s: the fair lead %s"), value.text, figure_percent(leads, 0).text);
}

const char *cake_sweep_map_key(const CakeSweepPlan *plan)
{
    return cake_sweep_mix(plan)
               ? _("Each cell is a starting mix, with more of a type the nearer its corner. It "
                   "shows the type that most often ends in the lead, and in what percent of the "
                   "runs.")
               : _("Each cell shows the type that most often ends in the lead, and in what percent "
                   "of the runs.");
}

/* Compares cells or, where the mix varies too, whole triangles. */
static Line describe_extremes(const CakeSweep *sweep)
{
    const size_t size = cake_sweep_mix(&sweep->plan) ? cake_sweep_across(&sweep->plan) : 1;
    size_t ends[2] = {0, 0};
    double leads[2] = {-1, 2};
    for (size_t first = 0; first < sweep->cells; first += size) {
        const bool comparable =
            sweep->tallies[first].runs > 0 && !cake_too_crowded(&sweep->plans[first]);
        const double share = cake_fair_leads(sweep, first, size);
        for (int low = 0; low < 2 && comparable; low++) {
            if (low ? share < leads[low] : share > leads[low]) {
                leads[low] = share;
                ends[low] = first;
            }
        }
    }
    if (leads[0] < 0)
        return line_format("%s", cake_crowded_headline());
    if (leads[0] == leads[1])
        return line_format(_("The fair type leads %s of the runs throughout."),
                           figure_percent(leads[0], 0).text);
    CakeSweepPlan named = sweep->plan;
    named.directions -= size > 1;
    return line_format(
        _("The fair type leads %s of the runs with %s, and %s with %s."),
        figure_percent(leads[0], 0).text, cake_describe_cell(&named, ends[0] / size).text,
        figure_percent(leads[1], 0).text, cake_describe_cell(&named, ends[1] / size).text);
}

Line cake_sweep_finding(const CakeSweep *sweep)
{
    if (sweep->counted == 0)
        return line_format("%s", _("No run has finished yet."));
    return cake_sweep_mix(&sweep->plan) && sweep->plan.directions == 1
               ? cake_describe_basin(sweep, 0)
               : describe_extremes(sweep);
}

Line cake_sweep_crowding(const CakeSweep *sweep)
{
    for (size_t cell = 0; cell < sweep->cells; cell++)
        if (cake_too_crowded(&sweep->plans[cell]))
            return line_format(_("With %s agents or more, the world is too crowded to change: "
                                 "almost no patch holds exactly two."),
                               figure_count(sweep->plans[cell].settings.agents).text);
    return (Line){""};
}

Line cake_sweep_interruption(const CakeSweep *sweep)
{
    if (!cake_sweep_partial(sweep))
        return (Line){""};
    return line_format(ngettext("These results are partial: stopped after %s of %s run.",
                                "These results are partial: stopped after %s of %s runs.",
                                sweep->cells * sweep->plan.plan.runs),
                       figure_count(sweep->counted).text,
                       figure_count(sweep->cells * sweep->plan.plan.runs).text);
}
