#include "game/sweep/charts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/stats.h"
#include "game/display/answers.h"
#include "game/sweep/best.h"
#include "game/sweep/words.h"

static void add_marks(SweepPlot *chart, const Sweep *sweep)
{
    const Player player = sweep->variations[0].player;
    const size_t fairest = sweep_fairest(sweep);
    chart->fairest_mark = line_format(_("fairest: %s"), sweep_text_value(sweep, fairest, 0).text);
    chart->marks[chart->plot.mark_count++] =
        (PlotMark){sweep_value(sweep, fairest, 0), chart->fairest_mark, COLOUR_PLAIN};
    if (player == NOBODY)
        return;
    const size_t best = sweep_best(sweep, player);
    chart->best_mark = line_format(_("best: %s"), sweep_text_value(sweep, best, 0).text);
    chart->marks[chart->plot.mark_count++] =
        (PlotMark){sweep_value(sweep, best, 0), chart->best_mark, style_series(player).colour};
}

SweepPlot *sweep_plot_new(const Sweep *sweep)
{
    SweepPlot *chart = memory_new(1, sizeof *chart);
    const size_t last = sweep->complete - 1;
    chart->roster = sweep_text_roster(sweep);
    chart->parameter = sweep_text_parameter(sweep, 0);
    chart->first = sweep_text_value(sweep, 0, 0);
    chart->last = sweep_text_value(sweep, last, 0);
    for (Player player = 0; player < chart->roster.count; player++) {
        for (size_t cell = 0; cell <= last; cell++) {
            const Tally *tally = &sweep->cells[cell].tally;
            const Interval interval = stats_share_interval(tally->wins[player], tally->games);
            chart->shares[player][cell] = 100 * tally_share(tally, player);
            chart->lows[player][cell] = 100 * interval.low;
            chart->highs[player][cell] = 100 * interval.high;
        }
        chart->series[player] = (Series){chart->shares[player],
                                         style_series(player),
                                         chart->roster.letters[player][0],
                                         chart->roster.names[player].text,
                                         chart->lows[player],
                                         chart->highs[player]};
        chart->series[player].style.bold = player == sweep->variations[0].player;
    }
    chart->plot = (Plot){chart->series,
                         chart->roster.count,
                         sweep->complete,
                         .unit = "%",
                         .first_label = chart->first.text,
                         .last_label = chart->last.text,
                         .measure = _("share of the wins"),
                         .across = {chart->parameter.text, sweep_value(sweep, 0, 0),
                                    sweep_value(sweep, last, 0), .whole = true},
                         .marks = chart->marks};
    add_marks(chart, sweep);
    return chart;
}

static void label_side(HeatSide *side, const Sweep *sweep, size_t direction)
{
    side->title = sweep_text_parameter(sweep, direction);
    side->named = sweep->variations[direction].parameter == PARAMETER_RULES;
    for (size_t i = 0; i < side->count; i++)
        side->labels[i] =
            sweep_text_value(sweep, direction ? i : i * sweep_across(sweep), direction);
}

static double mapped_value(const Sweep *sweep, Player player, size_t cell)
{
    return player == NOBODY ? sweep_gap(sweep, cell)
                            : tally_share(&sweep->cells[cell].tally, player);
}

HeatMap sweep_heat_map(const Sweep *sweep, Player player)
{
    const bool gaps = player == NOBODY;
    HeatMap map = heat_map_new(sweep->variations[0].steps.count, sweep_across(sweep));
    label_side(&map.down, sweep, 0);
    label_side(&map.across, sweep, 1);
    const size_t best = gaps ? sweep_fairest(sweep) : sweep_best(sweep, player);
    const double strongest = mapped_value(sweep, player, best);
    double weakest = strongest;
    for (size_t cell = 0; cell < sweep->complete; cell++)
        weakest = (gaps ? fmax : fmin)(weakest, mapped_value(sweep, player, cell));

    map.scale = gaps ? COLOUR_ACCENT : style_series(player).colour;
    map.weakest = figure_percent(weakest, 1);
    map.strongest = figure_percent(strongest, 1);
    map.measure = gaps ? _("gap") : _("wins");
    map.marks[HEAT_BEST] = gaps ? _("fairest") : _("best");
    for (size_t i = 0; i < sweep->complete; i++) {
        const double value = mapped_value(sweep, player, i);
        HeatCell *cell = &map.cells[i];
        *cell =
            (HeatCell){true, map.scale,
                       .level = value == strongest ? 1 : (value - weakest) / (strongest - weakest)};
        snprintf(cell->text, sizeof cell->text, "%.8s", figure_fixed(100 * value, 1).text);
        if (!gaps && sweep_is_alike(sweep, player, best, i)) {
            cell->mark = HEAT_ALIKE;
            map.marks[HEAT_ALIKE] = _("about as good");
        }
    }
    map.cells[best].mark = HEAT_BEST;
    return map;
}

static void add_map(Picture *picture, const Sweep *sweep, Player player)
{
    HeatMap map = sweep_heat_map(sweep, player);
    picture_add_heat_map(picture, sweep_text_map(sweep, player).text, &map);
    heat_map_free(&map);
}

/* Cut between two characters, if it has too many bytes. */
static Figure label_of(const char *name)
{
    Figure label;
    int width = text_width(name);
    while (snprintf(label.text, sizeof label.text, "%s", text_fit(name, width).text) >=
           (int)sizeof label.text)
        width--;
    return label;
}

/* A row for each reading and a column for each player, all on one scale. */
static void add_readings(Picture *picture, const Sweep *sweep)
{
    const Roster roster = sweep_text_roster(sweep);
    HeatMap map = heat_map_new(sweep->complete, roster.count);
    label_side(&map.down, sweep, 0);
    double highest = 0;
    for (size_t row = 0; row < sweep->complete; row++)
        highest = fmax(highest, stats_share(sweep_win_range(sweep, row).most, sweep->games));
    for (size_t i = 0; i < map.count; i++) {
        const size_t row = i / roster.count;
        const Player player = (Player)(i % roster.count);
        const Tally *tally = &sweep->cells[row].tally;
        const bool leads = tally->wins[player] == sweep_win_range(sweep, row).most;
        map.cells[i] =
            (HeatCell){true, style_series(player).colour, tally_share(tally, player) / highest,
                       .mark = leads ? HEAT_BEST : HEAT_UNMARKED};
        snprintf(map.cells[i].text, sizeof map.cells[i].text, "%.8s",
                 figure_share(tally_share(tally, player)).text);
        map.across.labels[player] = label_of(roster.names[player].text);
    }
    map.across.title = line_format("%s", _("share of the wins"));
    map.across.named = true;
    map.marks[HEAT_BEST] = _("wins most");
    picture_add_heat_map(picture, NULL, &map);
    heat_map_free(&map);
}

static void add_footnote(Picture *picture, const Sweep *sweep)
{
    picture_footnote(picture, sweep_text_partial(sweep).text);
    picture_footnote(picture, _("Every batch is played on the same dice."));
    const Roster roster = sweep_text_roster(sweep);
    Line players = {""};
    for (Player player = 0; player < roster.count; player++)
        line_join(&players, ", ", roster.names[player].text);
    picture_footnote(picture,
                     line_format("%s · %s", sweep_text_caption(sweep).text, players.text).text);
}

/* The finding about the player, or about NOBODY, is the title if it is the first. */
static void state_finding(Picture *picture, const Sweep *sweep, Player player, bool first)
{
    if (player == NOBODY) {
        (first ? picture_title : picture_subtitle)(picture, sweep_text_fairest(sweep).text);
    } else if (first) {
        picture_title(picture, sweep_text_best(sweep, player).text);
        picture_subtitle(picture, sweep_text_alike(sweep, player).text);
    } else {
        picture_subtitle(picture, sweep_text_verdict(sweep, player).text);
    }
}

void sweep_picture_of_map(Picture *picture, const Sweep *sweep, Player player)
{
    state_finding(picture, sweep, player, true);
    add_map(picture, sweep, player);
    add_footnote(picture, sweep);
}

static void add_grid(Picture *picture, const Sweep *sweep)
{
    const Player first = sweep->variations[0].player, second = sweep->variations[1].player;
    if (!sweep_is_personal(sweep))
        add_map(picture, sweep, NOBODY);
    picture_columns(picture, first != NOBODY && second != NOBODY && first != second ? 2 : 1);
    for (Player player = 0; player < sweep->settings->lineup.count; player++)
        if (sweep_is_personal(sweep) && sweep_is_for(sweep, player))
            add_map(picture, sweep, player);
}

static void add_lines(Picture *picture, const Sweep *sweep)
{
    SweepPlot *chart = sweep_plot_new(sweep);
    picture_add_plot(picture, NULL, &chart->plot);
    /* xgettext:no-c-format */
    picture_footnote(picture, _("The bands are 95% intervals."));
    free(chart);
}

void sweep_picture(Picture *picture, const Sweep *sweep)
{
    if (sweep->complete == 0) {
        picture_title(picture, _("Stopped before the first batch was finished."));
    } else if (sweep_is_of_rules(sweep)) {
        const Line changes = sweep_text_change_of_winner(sweep);
        const size_t first = strcspn(changes.text, ".") + 1;
        picture_title(picture, line_format("%.*s", (int)first, changes.text).text);
        picture_subtitle(picture, changes.text + first + (changes.text[first] == ' '));
        state_finding(picture, sweep, NOBODY, false);
        add_readings(picture, sweep);
    } else {
        bool first = true;
        for (Player player = 0; player < sweep->settings->lineup.count; player++) {
            if (sweep_is_personal(sweep) && sweep_is_for(sweep, player)) {
                state_finding(picture, sweep, player, first);
                first = false;
            }
        }
        state_finding(picture, sweep, NOBODY, first);
        (sweep->directions > 1 ? add_grid : add_lines)(picture, sweep);
    }
    add_footnote(picture, sweep);
}
