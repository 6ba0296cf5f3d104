#include "cake/format/words.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/figure.h"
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

Line cake_share_interval_text(const CakeTally *tally, CakeKind kind)
{
    Interval interval;
    if (!cake_tally_interval(tally, kind, &interval))
        return (Line){"–"};
    return line_format("%s%s", cake_tally_is_rough(tally, kind) ? "~" : "",
                       cake_interval_text(interval).text);
}

Line cake_describe_settings(const CakeSettings *settings)
{
    const uint32_t *weights = settings->weights;
    return line_format(
        ngettext("%s agent, weights %u:%u:%u, viscosity %s, distance %s, lottery=%s",
                 "%s agents, weights %u:%u:%u, viscosity %s, distance %s, lottery=%s",
                 settings->agents),
        figure_count(settings->agents).text, weights[CAKE_MODEST], weights[CAKE_FAIR],
        weights[CAKE_GREEDY], figure_significant(settings->motion.viscosity, 15).text,
        figure_significant(settings->motion.distance, 15).text,
        cake_lottery_key(settings->lottery));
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
