#include "game/display/answers.h"

#include <math.h>

#include "base/language.h"
#include "base/stats.h"

static int decimals_for(uint64_t games)
{
    return games < 1000000 ? 1 : 2;
}

Figure answer_percent(double fraction, int decimals)
{
    return fraction > 0 && fraction < 1 ? figure_percent_between(fraction, decimals)
                                        : figure_percent(fraction, decimals);
}

Line answer_share(uint64_t count, uint64_t games)
{
    return line_format("%s", answer_percent(stats_share(count, games), decimals_for(games)).text);
}

Line answer_timeouts(const Settings *settings, const Tally *tally)
{
    return line_format(rules_have(settings->rules, LIMIT_TURNS)
                           ? ngettext("%s of %s (%s) ran to the end of turn %s",
                                      "%s of %s (%s) ran to the end of turn %s", tally->timeouts)
                           : ngettext("%s of %s (%s) ran to the end of round %s",
                                      "%s of %s (%s) ran to the end of round %s", tally->timeouts),
                       figure_count(tally->timeouts).text, figure_count(tally->games).text,
                       answer_share(tally->timeouts, tally->games).text,
                       figure_count(settings->limit).text);
}

Line answer_length(const Tally *tally)
{
    return line_format(_("%s rounds, %s turns"), figure_fixed(tally_mean_rounds(tally), 1).text,
                       figure_fixed(tally_mean_turns(tally), 1).text);
}

Line answer_leaders(const Roster *roster, const Ranking *ranking)
{
    Line names = {""};
    for (Player place = 0; place < ranking->leaders; place++)
        line_join(&names, ", ", roster->names[ranking->order[place]].text);
    return names;
}

Line answer_most_wins(const Roster *roster, const Tally *tally, const Ranking *ranking)
{
    if (ranking->leaders == 0)
        return line_format("%s", _("no game has been played yet"));
    return line_format(ranking->leaders > 1 ? _("a tie: %s, with %s each") : _("%s, with %s"),
                       answer_leaders(roster, ranking).text,
                       answer_share(tally->wins[ranking->order[0]], tally->games).text);
}

Line answer_verdict(const Roster *roster, const Ranking *ranking)
{
    if (ranking->leaders != 1)
        return line_format("%s", _("Nobody leads: it would take more games to tell."));
    const Line p = ranking->p_value < 0.001
                       ? line_format("p < %s", figure_fixed(0.001, 3).text)
                       : line_format("p = %s", figure_fixed(ranking->p_value, 3).text);
    return line_format(ranking->decided ? _("The lead over %s is real (%s).")
                                        : _("The lead over %s could be luck (%s)."),
                       roster->names[ranking->order[1]].text, p.text);
}

Line answer_ends(Interval interval, int decimals)
{
    /* The top of an interval is never 0, nor its bottom 100, however they round. */
    const double least = pow(10, -decimals);
    return line_format("%s – %s",
                       figure_fixed(fmin(100 * interval.low, 100 - least), decimals).text,
                       figure_fixed(fmax(100 * interval.high, least), decimals).text);
}

Line answer_interval(const Tally *tally, Player player)
{
    return answer_ends(stats_share_interval(tally->wins[player], tally->games),
                       decimals_for(tally->games));
}

ChartBar answer_bar(const Tally *tally, Player player, const char *name, const char *text,
                    Style style)
{
    const Interval interval = stats_share_interval(tally->wins[player], tally->games);
    return (ChartBar){line_format("%s", name),
                      100 * tally_share(tally, player),
                      {100 * interval.low, 100 * interval.high},
                      style,
                      line_format("%s", text)};
}

Axis answer_bar_axis(void)
{
    /* xgettext:no-c-format */
    return (Axis){.title = _("share of the wins, with its 95% interval"), .unit = "%"};
}

Line answer_points(double points, double margin)
{
    return line_format("%s\u00A0±\u00A0%s", figure_fixed(fmax(points, 0.1), 1).text,
                       figure_fixed(fmax(margin, 0.1), 1).text);
}

Line answer_partial(uint64_t games, uint64_t asked)
{
    return line_format(ngettext("These results are partial: stopped after %s of %s game.",
                                "These results are partial: stopped after %s of %s games.", asked),
                       figure_count(games).text, figure_count(asked).text);
}

const char *answer_caveat(void)
{
    return _("The winner depends on the board.");
}
