#include "cake/format/words.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/figure.h"
#include "base/language.h"

const char *cake_kind_key(CakeKind kind)
{
    static const char *const keys[] = {N_("modest"), N_("fair"), N_("greedy")};
    return keys[kind];
}

const char *cake_lottery_key(CakeLottery lottery)
{
    return lottery == CAKE_LOTTERY_ONCE ? "once" : "repeat";
}

const char *cake_kind_name(CakeKind kind)
{
    return _(cake_kind_key(kind));
}

Line cake_interval_text(Interval interval)
{
    return line_format("%s – %s", figure_percent(interval.low, 1).text,
                       figure_percent(interval.high, 1).text);
}

Line cake_share_interval_text(const CakeTally *tally, CakeKind kind)
{
    Interval interval;
    return cake_tally_interval(tally, kind, &interval) ? cake_interval_text(interval) : (Line){"–"};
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

Line cake_describe_tally(const CakeTally *tally)
{
    const CakeKind leader = cake_leader(tally->leads);
    Line text = {""};
    if (leader != CAKE_KINDS)
        /* TRANSLATORS: the first %s is modest, fair or greedy. */
        text = line_format(ngettext("The %s type leads in %s of %s run.",
                                    "The %s type leads in %s of %s runs.", tally->runs),
                           cake_kind_name(leader), figure_count(tally->leads[leader]).text,
                           figure_count(tally->runs).text);
    else if (tally->extinct < tally->runs)
        text = line_format("%s", _("No type leads more often than both others."));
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
        append_option(&command, cake_kind_key(kind), settings->weights[kind], usual.weights[kind]);
    append_option(&command, "viscosity", settings->motion.viscosity, usual.motion.viscosity);
    append_option(&command, "distance", settings->motion.distance, usual.motion.distance);
    if (settings->lottery != usual.lottery)
        line_append(&command, " --rule lottery=%s", cake_lottery_key(settings->lottery));
    return command;
}
