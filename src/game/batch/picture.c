#include "game/batch/picture.h"

#include <math.h>

#include "base/language.h"
#include "chart/tile_ring.h"
#include "game/batch/length_histogram.h"
#include "game/batch/luck/report.h"
#include "game/batch/report.h"
#include "game/batch/why/reasons.h"
#include "game/batch/why/tables.h"
#include "game/display/answers.h"
#include "game/display/settings_text.h"

enum { HISTOGRAM_BARS = 45 };

static void add_wins(Picture *picture, const Roster *roster, const Tally *tally)
{
    const Ranking ranking = tally_rank(tally, roster->count);
    ChartBar bars[MAX_PLAYERS];
    for (Player place = 0; place < roster->count; place++) {
        const Player player = ranking.order[place];
        bars[place] =
            answer_bar(tally, player, roster->names[player].text,
                       answer_share(tally->wins[player], tally->games).text, style_series(player));
    }
    picture_add_bars(picture, _("Wins"), &(BarChart){bars, roster->count, answer_bar_axis()});
}

static void add_lengths(Picture *picture, const BatchSummary *summary)
{
    LengthHistogram chart;
    length_histogram_fill(&chart, summary, HISTOGRAM_BARS);
    picture_add_histogram(
        picture, line_format("%s: %s", _("Mean length"), answer_length(&summary->tally).text).text,
        &chart.histogram);
}

static void add_survival(Picture *picture, const BatchResults *batch, const Roster *roster)
{
    SurvivalPlot survival;
    survival_plot(&survival, batch->settings, roster, batch->accounts);
    picture_add_plot(picture, survival_title(), &survival.plot);
}

static void add_squares(Picture *picture, const Settings *settings, const Worths *worths)
{
    RingTile tiles[SQUARES];
    for (int square = 0; square < SQUARES; square++) {
        const Worth *worth = &worths->of[square][EVERYONE];
        tiles[square] =
            (RingTile){line_format("%d", square + 1),
                       square_name(settings, square),
                       {worth_text(worth), worth_margin_text(worth)},
                       worth_style(worth),
                       worth_is_clear(worth) ? fabs(worth_points(worth)) / worth_scale(worths) : 0};
    }
    picture_add_ring(picture, _("What each square is worth"),
                     &(TileRing){tiles, SQUARES, worth_legend(worths).text, NULL});
}

static Line squares_title(const Settings *settings, const Worths *worths)
{
    int best = -1;
    for (int square = 0; square < SQUARES; square++) {
        const Worth *worth = &worths->of[square][EVERYONE];
        if (worth_is_clear(worth) &&
            worth_points(worth) > (best < 0 ? 0 : worth_points(&worths->of[best][EVERYONE])))
            best = square;
    }
    if (best < 0)
        return line_format("%s", _("No square is clearly worth buying."));
    return line_format(_("Buying %s did most for the chance to win: %s points."),
                       square_name(settings, best).text,
                       worth_text(&worths->of[best][EVERYONE]).text);
}

static void add_titles(Picture *picture, const BatchResults *batch, const Roster *roster,
                       unsigned parts)
{
    const Tally *tally = &batch->summary->tally;
    const Ranking ranking = tally_rank(tally, roster->count);
    if (parts & PICTURE_WINS) {
        picture_title(picture, line_format("%s: %s", _("Most wins"),
                                           answer_most_wins(roster, tally, &ranking).text)
                                   .text);
        picture_subtitle(
            picture,
            line_format("%s %s", answer_verdict(roster, &ranking).text, answer_caveat()).text);
    } else if (parts & PICTURE_LUCK) {
        picture_title(picture, luck_title(batch->runs).text);
    } else {
        picture_title(picture, parts & PICTURE_WHY
                                   ? reasons_heading(roster, batch->accounts).text
                                   : squares_title(batch->settings, batch->worths).text);
    }
    if (parts & PICTURE_WHY && tally_rank(&batch->accounts->tally, roster->count).leaders == 1)
        picture_subtitle(picture, reasons_sentences(batch->settings, batch->accounts, " ").text);
    if (parts & PICTURE_LUCK) {
        const LuckSentences luck = luck_sentences(batch->runs, roster);
        picture_subtitle(
            picture,
            line_format("%s %s %s", luck.spread.text, luck.upsets.text, luck.enough.text).text);
    }
    const Warnings warnings = report_warnings(batch->settings);
    for (size_t i = 0; i < warnings.count; i++)
        picture_subtitle(picture, warnings.of[i].text);
}

void batch_picture(Picture *picture, const BatchResults *batch, uint64_t asked, unsigned parts)
{
    const Roster roster = roster_of(&batch->settings->lineup);
    const uint64_t games = parts & (PICTURE_WINS | PICTURE_LUCK) ? batch->summary->tally.games
                           : parts & PICTURE_WHY                 ? batch->accounts->tally.games
                                                                 : batch->worths->games;
    add_titles(picture, batch, &roster, parts);
    if (parts & PICTURE_WINS) {
        add_wins(picture, &roster, &batch->summary->tally);
        add_lengths(picture, batch->summary);
    }
    if (parts & PICTURE_LUCK)
        luck_add_charts(picture, batch->runs, &roster);
    if (parts & PICTURE_WHY)
        add_survival(picture, batch, &roster);
    if (parts & PICTURE_SQUARES)
        add_squares(picture, batch->settings, batch->worths);
    if (parts & PICTURE_WINS && games < asked)
        picture_footnote(picture, answer_partial(games, asked).text);
    if (parts & PICTURE_LUCK && batch->runs->count < batch->runs->asked)
        picture_footnote(picture, luck_partial(batch->runs).text);
    picture_footnote(picture, settings_batch_caption(batch->settings, games).text);
}
