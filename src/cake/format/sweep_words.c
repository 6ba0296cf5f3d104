#include "cake/format/sweep_words.h"

#include "base/language.h"
#include "cake/format/words.h"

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
        if (parameter == CAKE_AGENTS && !cake_sweep_mix(plan))
            line_join(&text, ", ", line_format(_("weights %s"), weights.text).text);
    }
    if (settings->lottery != CAKE_LOTTERY_ONCE)
        line_append(&text, ", lottery=%s", cake_lottery_key(settings->lottery));
    return text;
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
