#include "game/sweep/charts.h"

#include <math.h>

#include "base/language.h"
#include "base/stats.h"
#include "game/sweep/best.h"
#include "game/sweep/words.h"

static PlotMark best_mark(const Sweep *sweep, Player subject)
{
    const size_t best = sweep_best(sweep, subject);
    return (PlotMark){sweep_value(sweep, best, 0),
                      line_format(subject == NOBODY ? _("fairest: %s") : _("best: %s"),
                                  sweep_text_value(sweep, best, 0).text),
                      subject == NOBODY ? COLOUR_PLAIN : style_series(subject).colour};
}

void sweep_plot(PlotStore *store, const Sweep *sweep, const Roster *roster)
{
    const size_t last = sweep->complete - 1;
    const Player owner = sweep->variations[0].player;
    for (Player player = 0; player < roster->count; player++) {
        for (size_t cell = 0; cell <= last; cell++) {
            const Interval interval =
                stats_share_interval(sweep->cells[cell].tally.wins[player], sweep->games);
            store->values[player][cell] = 100 * sweep_figure(sweep, player, cell);
            store->lows[player][cell] = 100 * interval.low;
            store->highs[player][cell] = 100 * interval.high;
        }
        store->series[player] =
            (Series){store->values[player],      style_series(player), roster->letters[player][0],
                     roster->names[player].text, store->lows[player],  store->highs[player]};
        store->series[player].style.bold = player == owner;
    }
    store->marks[0] = best_mark(sweep, NOBODY);
    store->marks[1] = best_mark(sweep, owner);
    store->title = sweep_text_parameter(sweep, 0);
    store->first_label = line_format("%s", sweep_text_value(sweep, 0, 0).text);
    store->last_label = line_format("%s", sweep_text_value(sweep, last, 0).text);
    store->plot = (Plot){store->series,
                         roster->count,
                         sweep->complete,
                         .unit = "%",
                         .first_label = store->first_label.text,
                         .last_label = store->last_label.text,
                         .measure = _("share of the wins"),
                         .across = {store->title.text, sweep_value(sweep, 0, 0),
                                    sweep_value(sweep, last, 0), .whole = true},
                         .marks = store->marks,
                         .mark_count = owner == NOBODY ? 1 : 2};
}

static void label_side(HeatSide *side, const Sweep *sweep, size_t direction)
{
    side->title = sweep_text_parameter(sweep, direction);
    side->named = sweep->variations[direction].parameter == PARAMETER_RULES;
    for (size_t i = 0; i < side->count; i++)
        side->labels[i] =
            sweep_text_value(sweep, direction ? i : i * sweep_across(sweep), direction);
}

HeatMap sweep_heat_map(const Sweep *sweep, Player subject)
{
    const bool gaps = subject == NOBODY;
    HeatMap map = heat_map_new(sweep->variations[0].steps.count, sweep_across(sweep));
    label_side(&map.down, sweep, 0);
    label_side(&map.across, sweep, 1);
    const size_t best = sweep_best(sweep, subject);
    const double strongest = sweep_figure(sweep, subject, best);
    double weakest = strongest;
    for (size_t cell = 0; cell < sweep->complete; cell++)
        weakest = (gaps ? fmax : fmin)(weakest, sweep_figure(sweep, subject, cell));

    map.scale = gaps ? COLOUR_ACCENT : style_series(subject).colour;
    map.weakest = figure_percent(weakest, 1);
    map.strongest = figure_percent(strongest, 1);
    map.measure = gaps ? _("gap") : _("wins");
    map.marks[HEAT_BEST] = gaps ? _("fairest") : _("best");
    for (size_t i = 0; i < sweep->complete; i++) {
        const double value = sweep_figure(sweep, subject, i);
        map.cells[i] =
            heat_cell(map.scale, value == strongest ? 1 : (value - weakest) / (strongest - weakest),
                      figure_fixed(100 * value, 1).text);
        if (sweep_is_alike(sweep, subject, best, i)) {
            map.cells[i].mark = HEAT_ALIKE;
            map.marks[HEAT_ALIKE] = _("about as good");
        }
    }
    map.cells[best].mark = HEAT_BEST;
    return map;
}

static void add_map(Picture *picture, const Sweep *sweep, Player subject)
{
    HeatMap map = sweep_heat_map(sweep, subject);
    picture_add_heat_map(picture, sweep_text_map(sweep, subject).text, &map);
    heat_map_free(&map);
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
        const double share = sweep_figure(sweep, player, row);
        map.cells[i] =
            heat_cell(style_series(player).colour, share / highest, figure_share(share).text);
        if (sweep->cells[row].tally.wins[player] == sweep_win_range(sweep, row).most)
            map.cells[i].mark = HEAT_BEST;
        map.across.labels[player] = heat_label(roster.names[player].text);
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

/* The first finding gives the title. */
static void add_finding(Picture *picture, SweepFinding finding, bool first)
{
    if (first)
        picture_title(picture, finding.headline.text);
    picture_subtitle(picture, (first ? finding.detail : sweep_text_finding(finding)).text);
}

void sweep_picture_of_map(Picture *picture, const Sweep *sweep, Player subject)
{
    add_finding(picture, sweep_finding(sweep, subject), true);
    add_map(picture, sweep, subject);
    add_footnote(picture, sweep);
}

static void add_findings(Picture *picture, const Sweep *sweep)
{
    int count = 0;
    if (sweep_is_of_rules(sweep))
        add_finding(picture, sweep_finding_of_rules(sweep), count++ == 0);
    for (Player subject = 0; subject <= NOBODY; subject++)
        if (subject == NOBODY || sweep_is_about(sweep, subject))
            add_finding(picture, sweep_finding(sweep, subject), count++ == 0);
}

static void add_maps(Picture *picture, const Sweep *sweep)
{
    const Player first = sweep->variations[0].player, second = sweep->variations[1].player;
    picture_columns(picture, first != NOBODY && second != NOBODY && first != second ? 2 : 1);
    for (Player subject = 0; subject <= NOBODY; subject++)
        if (sweep_is_about(sweep, subject))
            add_map(picture, sweep, subject);
}

static void add_lines(Picture *picture, const Sweep *sweep)
{
    const Roster roster = sweep_text_roster(sweep);
    PlotStore store;
    sweep_plot(&store, sweep, &roster);
    picture_add_plot(picture, NULL, &store.plot);
    /* xgettext:no-c-format */
    picture_footnote(picture, _("The bands are 95% intervals."));
}

void sweep_picture(Picture *picture, const Sweep *sweep)
{
    if (sweep->complete == 0) {
        picture_title(picture, _("Stopped before the first batch was finished."));
    } else {
        add_findings(picture, sweep);
        if (sweep->directions > 1)
            add_maps(picture, sweep);
        else
            (sweep_is_of_rules(sweep) ? add_readings : add_lines)(picture, sweep);
    }
    add_footnote(picture, sweep);
}
