#include "game/solve/findings.h"

#include <math.h>

#include "base/language.h"
#include "chart/tile_ring.h"
#include "game/display/answers.h"
#include "game/display/settings_text.h"
#include "game/solve/plan_words.h"

bool findings_shows(const Solution *solution, Entrant entrant)
{
    return entrant != ENTRANT_SIMPLE || solution->search.by_square ||
           solution->search.best.term_count > 1;
}

Line findings_name(const Settings *settings, const Solution *solution, Entrant entrant)
{
    if (entrant == ENTRANT_BEST && solution->search.by_square)
        return line_format("%s", _("this plan"));
    Lineup lineup = solution_settings(solution, settings, entrant).lineup;
    if (entrant == ENTRANT_BEFORE)
        return line_format("%s", roster_of(&lineup).names[solution->player].text);
    lineup = (Lineup){.strategies = {lineup.strategies[solution->player]}, .count = 1};
    return line_format("%s", roster_of(&lineup).names[0].text);
}

double findings_share(const Solution *solution, Entrant entrant)
{
    const Search *search = &solution->search;
    const double seen[] = {search->first_share, search->simple_share, search->best_share};
    const Tally *tally = &solution->tallies[entrant];
    return tally->games > 0 ? tally_share(tally, solution->player) : seen[entrant];
}

Style findings_style(const Solution *solution, Entrant entrant)
{
    return entrant == ENTRANT_BEST ? style_series(solution->player) : STYLE_MUTED;
}

static Line share_text(const Solution *solution, Entrant entrant)
{
    const Tally *tally = &solution->tallies[entrant];
    return answer_share(tally->wins[solution->player], tally->games);
}

Line findings_headline(const Settings *settings, const Solution *solution)
{
    const Line before = findings_name(settings, solution, ENTRANT_BEFORE);
    if (solution->search.by_square)
        return line_format(_("Where %s wins %s of the games, the best plan found wins %s."),
                           before.text, share_text(solution, ENTRANT_BEFORE).text,
                           share_text(solution, ENTRANT_BEST).text);
    return line_format(_("Where %s wins %s of the games, the best entry found, %s, wins %s."),
                       before.text, share_text(solution, ENTRANT_BEFORE).text,
                       findings_name(settings, solution, ENTRANT_BEST).text,
                       share_text(solution, ENTRANT_BEST).text);
}

Line findings_simple(const Settings *settings, const Solution *solution)
{
    const Line name = findings_name(settings, solution, ENTRANT_SIMPLE);
    const Paired wins = solution->best_against[ENTRANT_SIMPLE];
    if (!findings_shows(solution, ENTRANT_SIMPLE))
        return line_format("%s", _("No second condition was found to add to it."));
    if (wins.only_first + wins.only_second == 0)
        return line_format(_("The best short entry, %s, wins the very same games."), name.text);
    if (fabs(paired_lead(wins)) <= paired_margin(wins))
        return line_format(_("The best short entry, %s, does about as well."), name.text);
    return line_format(
        paired_lead(wins) > 0 ? _("The best short entry, %s, gives up %s points.")
                              : _("The best short entry, %s, does better still, by %s points."),
        name.text, answer_points(100 * fabs(paired_lead(wins)), 100 * paired_margin(wins)).text);
}

Line findings_caveat(const Solution *solution)
{
    const uint64_t games = solution->tallies[ENTRANT_BEST].games;
    Line caveat = line_format(
        "%s ", _("This is the best found against these opponents, not the best possible play."));
    line_append(&caveat,
                ngettext("The shares come from %s game that the search never saw.",
                         "The shares come from %s games that the search never saw.", games),
                figure_count(games).text);
    if (!solution_is_whole(solution))
        line_join(&caveat, " ",
                  solution->searched ? _("These results are partial: the measuring was stopped.")
                                     : _("These results are partial: the search was stopped."));
    return caveat;
}

Line findings_caption(const Settings *settings, const Solution *solution)
{
    const Roster roster = roster_of(&settings->lineup);
    Line opponents = {""};
    for (Player player = 0; player < roster.count; player++)
        if (player != solution->player)
            line_join(&opponents, ", ", roster.names[player].text);
    Line caption = settings_batch_caption(settings, solution->tallies[ENTRANT_BEST].games);
    line_join(&caption, " · ", line_format(_("against %s"), opponents.text).text);
    return caption;
}

Line findings_advice(const Settings *settings, const Solution *solution)
{
    const Search *search = &solution->search;
    return search->by_square
               ? plan_sentences(settings, &search->prices, &search->best)
               : line_format("%s", _("Each game draws its own board, so a plan by square would "
                                     "mean nothing."));
}

static void add_ring(Picture *picture, const Settings *settings, const Solution *solution,
                     const BarChart *bars)
{
    const Search *search = &solution->search;
    RingTile tiles[SQUARES];
    Line words[SQUARES][4];
    for (int square = 0; square < SQUARES; square++) {
        const int32_t threshold = strategy_threshold(&search->best, &search->prices, square);
        Line *word = words[square];
        word[0] = line_format("%d", square + 1);
        word[1] = square_name(settings, square);
        word[2] = plan_threshold_text(threshold);
        word[3] = line_format("%s / %s", figure_whole(search->prices.price[square]).text,
                              figure_whole(search->prices.rent[square]).text);
        tiles[square] = (RingTile){word[0].text,
                                   word[1].text,
                                   {word[2].text, word[3].text},
                                   style_series(solution->player),
                                   threshold == 0       ? 1
                                   : threshold == NEVER ? 0
                                                        : 0.25};
    }
    picture_add_ring(picture, NULL,
                     &(TileRing){tiles, SQUARES, findings_advice(settings, solution).text, bars});
    picture_footnote(picture, _("Each square shows its price and rent. “keep” is what must be left "
                                "after paying."));
}

void findings_picture(Picture *picture, const Settings *settings, const Solution *solution)
{
    ChartBar bars[ENTRANT_COUNT];
    Line names[ENTRANT_COUNT];
    Line shares[ENTRANT_COUNT];
    size_t count = 0;
    for (Entrant entrant = 0; entrant < ENTRANT_COUNT; entrant++) {
        names[entrant] = findings_name(settings, solution, entrant);
        shares[entrant] = share_text(solution, entrant);
        if (findings_shows(solution, entrant))
            bars[count++] =
                answer_bar(&solution->tallies[entrant], solution->player, names[entrant].text,
                           shares[entrant].text, findings_style(solution, entrant));
    }
    const BarChart chart = {bars, count, answer_bar_axis()};
    picture_title(picture, findings_headline(settings, solution).text);
    picture_subtitle(picture, findings_simple(settings, solution).text);
    if (solution->search.by_square)
        add_ring(picture, settings, solution, &chart);
    else
        picture_add_bars(picture, findings_advice(settings, solution).text, &chart);
    picture_footnote(picture, findings_caveat(solution).text);
    picture_footnote(picture, findings_caption(settings, solution).text);
}
