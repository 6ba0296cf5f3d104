#include "game/review/match_picture.h"

#include <stdlib.h>

#include "base/figure.h"
#include "base/language.h"
#include "chart/tile_ring.h"
#include "game/display/settings_text.h"
#include "game/display/story.h"
#include "game/review/words.h"

static void fill_plot(PlotStore *plot, const Curve *curve, const CurveValues *values,
                      const Roster *roster)
{
    for (Player player = 0; player < roster->count; player++)
        plot->series[player] = (Series){.values = values[player],
                                        .style = style_series(player),
                                        .letter = roster->letters[player][0],
                                        .name = roster->names[player].text};
    for (size_t point = 0; point < curve->count; point++)
        plot->places[point] = curve->turns[point];
    const uint32_t first = curve->turns[0];
    const uint32_t last = curve->turns[curve->count - 1];
    plot->first_label = line_format("%s", figure_count(first).text);
    plot->last_label = line_format(_("turn %s"), figure_count(last).text);
    plot->plot = (Plot){
        .series = plot->series,
        .series_count = roster->count,
        .count = curve->count,
        .first_label = plot->first_label.text,
        .last_label = plot->last_label.text,
        .across = {.title = _("turn"), .low = first, .high = MAX(last, first + 1), .whole = true},
        .places = plot->places};
}

void match_plot_balances(PlotStore *plot, const Curve *curve, const Roster *roster)
{
    fill_plot(plot, curve, curve->balances, roster);
    plot->plot.measure = _("balance");
}

void match_plot_chances(PlotStore *plot, const Curve *curve, const Roster *roster)
{
    fill_plot(plot, curve, curve->chances, roster);
    plot->plot.measure = _("chance");
    plot->plot.high = 100;
    plot->plot.unit = "%";
}

static Line finding_of(const Match *match, const Curve *curve, const Roster *roster)
{
    if (match->ending != ENDING_NONE)
        return story_ending(match, roster);
    Player best = 0;
    double most = -1;
    for (Player player = 0; player < roster->count; player++) {
        if (curve->chances[player][curve->count - 1] > most) {
            most = curve->chances[player][curve->count - 1];
            best = player;
        }
    }
    const Figure turn = figure_count(match->turn);
    if (most < 0)
        return line_format(_("The match up to turn %s."), turn.text);
    return line_format(_("After turn %s, %s is the likeliest winner, at %s."), turn.text,
                       roster->names[best].text, figure_percent_between(most / 100, 0).text);
}

/* The square's number, and the tokens on it. */
static Line corner_of(const Match *match, const Roster *roster, int square)
{
    Line corner = line_format("%d ", square + 1);
    for (Seat seat = 0; seat < roster->count; seat++)
        if (match_is_in(match, seat) && match->square[seat] == square)
            line_append(&corner, " ●%s", roster->letters[match->players[seat]]);
    return corner;
}

static void add_ring(Picture *picture, const Match *match, const Roster *roster)
{
    RingTile tiles[SQUARES];
    for (int square = 0; square < SQUARES; square++) {
        const Seat owner = match->owner[square];
        const Line holder =
            owner == NOBODY
                ? line_format(_("price %s"), figure_whole(match->prices.price[square]).text)
                : line_format("%s", roster->names[match->players[owner]].text);
        tiles[square] = (RingTile){
            corner_of(match, roster, square),
            square_name(match->settings, square),
            {holder, line_format(_("rent %s"), figure_whole(match->prices.rent[square]).text)},
            owner == NOBODY ? STYLE_PLAIN : style_series(match->players[owner]),
            owner != NOBODY};
    }
    ChartBar bars[MAX_PLAYERS];
    for (Seat seat = 0; seat < roster->count; seat++) {
        const Player player = match->players[seat];
        bars[seat] = (ChartBar){
            .name = line_format("%s %s", roster->letters[player], roster->names[player].text),
            .value = (double)MAX(match->balance[seat], 0),
            .style = style_series(player),
            .text =
                line_format("%s", match_is_in(match, seat) ? figure_whole(match->balance[seat]).text
                                                           : _("out"))};
    }
    const Line middle = line_format(
        _("After turn %s. An owned square has its owner's colour, and ● marks a token."),
        figure_count(match->turn).text);
    const BarChart chart = {bars, roster->count, {.title = _("balance"), .whole = true}};
    picture_add_ring(picture, NULL, &(TileRing){tiles, SQUARES, middle.text, &chart});
}

void match_picture(Picture *picture, const History *history, const Curve *curve, uint32_t rollouts,
                   Player stood_in)
{
    const Roster roster = roster_of(&history->now.match.settings->lineup);
    picture_title(picture, finding_of(&history->now.match, curve, &roster).text);
    add_ring(picture, &history->now.match, &roster);
    PlotStore plot;
    match_plot_balances(&plot, curve, &roster);
    picture_add_plot(picture, _("Balance"), &plot.plot);
    match_plot_chances(&plot, curve, &roster);
    picture_add_plot(picture, _("Chance of winning"), &plot.plot);
    Line method = line_format(_("Each chance comes from %s games played on from that turn."),
                              figure_count(rollouts).text);
    if (stood_in != NOBODY)
        line_join(&method, " ", review_stand_in_text(&roster, stood_in).text);
    if (curve->count <= history_length(history))
        line_join(
            &method, " ",
            line_format(_("The lines pass through %zu evenly spread turns."), curve->count).text);
    picture_footnote(picture, method.text);
    picture_footnote(picture, settings_match_caption(history_first(history)).text);
}

static Line mark_legend(const Review *review, ReviewMark mark)
{
    const Roster *roster = &review->roster;
    Line what;
    if (mark.mistake) {
        what = grade_text(mark.mistake);
        line_append(&what, " (%s)", grade_name(mark.mistake));
    } else {
        const Swing *swing = &review->swings[mark.symbol - 'a'];
        what = story_action(&review->history.now.match, roster, &swing->turn);
        line_append(&what, " (%s).", review_swing_figures(roster, swing).text);
    }
    return line_format(_("%c, turn %s: %s"), mark.symbol, figure_count(mark.turn).text, what.text);
}

static int compare_places(const void *first, const void *second)
{
    const PlotMark *one = first;
    const PlotMark *other = second;
    return (one->at > other->at) - (one->at < other->at);
}

void review_picture(Picture *picture, const Review *review)
{
    picture_title(picture, review_outcome_text(review).text);
    for (Player player = 0; player < review->roster.count && review->complete; player++) {
        const ScoreTexts score = review_score_texts(&review->scores[player]);
        const Line text = line_format(
            _("%s had a chance of %s with the best plan, and ended at %s: luck %s, skill %s."),
            review->roster.names[player].text, score.start.text, score.end.text, score.luck.text,
            score.skill.text);
        if (review_covers(review, player))
            picture_subtitle(picture, text.text);
    }
    const ReviewMarks marks = review_marks(review);
    PlotMark placed[COUNT_OF(marks.items)];
    for (size_t i = 0; i < marks.count; i++) {
        const ReviewMark mark = marks.items[i];
        placed[i] = (PlotMark){mark.turn, line_format("%c", mark.symbol),
                               mark.mistake ? grade_style(mark.mistake).colour : COLOUR_MUTED};
        picture_footnote(picture, mark_legend(review, mark).text);
    }
    /* From left to right, the most symbols find room. */
    qsort(placed, marks.count, sizeof *placed, compare_places);
    PlotStore plot;
    match_plot_chances(&plot, &review->curve, &review->roster);
    plot.plot.marks = placed;
    plot.plot.mark_count = marks.count;
    picture_add_plot(picture, review_chart_title(review).text, &plot.plot);
    picture_footnote(picture, review_method_text(review).text);
    picture_footnote(picture, settings_match_caption(history_first(&review->history)).text);
}
