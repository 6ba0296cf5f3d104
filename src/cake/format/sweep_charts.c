#include "cake/format/sweep_charts.h"

#include <math.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "cake/format/charts.h"
#include "cake/format/sweep_words.h"
#include "cake/format/words.h"

/* What a cell can show besides a kind. */
enum { ENDS_TIED = CAKE_KINDS, ENDS_EXTINCT, ENDS_CROWDED, ENDINGS };

static HeatKey key_of(int ending)
{
    switch (ending) {
    case ENDS_TIED: return (HeatKey){COLOUR_MUTED, '=', _("no usual leader"), 0.1};
    case ENDS_EXTINCT: return (HeatKey){COLOUR_MUTED, 'x', _("dies out"), 0.1};
    case ENDS_CROWDED: return (HeatKey){COLOUR_MUTED, '#', _("too crowded"), 0.1};
    default:
        return (HeatKey){cake_style((CakeKind)ending).colour, cake_kind_letter((CakeKind)ending),
                         cake_kind_name((CakeKind)ending), 1};
    }
}

/* Returns which ending it shows. */
static int fill_cell(HeatCell *cell, const CakePlan *plan, const CakeTally *tally)
{
    const CakeKind leader = cake_tally_usual_leader(tally);
    const int ending = cake_too_crowded(plan)              ? ENDS_CROWDED
                       : leader != CAKE_KINDS              ? (int)leader
                       : 2 * tally->extinct >= tally->runs ? ENDS_EXTINCT
                                                           : ENDS_TIED;
    const HeatKey key = key_of(ending);
    *cell = (HeatCell){true, key.colour, key.level, .letter = key.letter};
    if (ending < CAKE_KINDS) {
        const double led = stats_share(tally->leads[leader], tally->runs);
        cell->level = fmax(2 * led - 1, 0);
        snprintf(cell->text, sizeof cell->text, "%.0f", 100 * led);
    }
    return ending;
}

static void label_side(HeatSide *side, const CakeVariation *variation)
{
    side->title = line_format("%s", cake_parameter_name(variation->parameter));
    for (size_t i = 0; i < side->count; i++)
        side->labels[i] = steps_text(variation->steps, i);
}

static HeatMap blank_map(const CakeSweepPlan *plan)
{
    static const CakeKind corners[] = {CAKE_FAIR, CAKE_MODEST, CAKE_GREEDY};
    const CakeVariation *last = &plan->variations[plan->directions - 1];
    if (cake_sweep_mix(plan)) {
        HeatMap map = heat_map_new_triangle(100 / last->percent + 1);
        for (size_t i = 0; i < COUNT_OF(corners); i++)
            /* TRANSLATORS: a corner of the triangle of mixes; %s is modest, fair or greedy. */
            snprintf(map.corners[i].text, sizeof(Figure), _("all %s"), cake_kind_name(corners[i]));
        return map;
    }
    HeatMap map = heat_map_new(cake_sweep_cells(plan) / last->steps.count, last->steps.count);
    label_side(&map.across, last);
    if (plan->directions > 1)
        label_side(&map.down, &plan->variations[0]);
    return map;
}

HeatMap cake_leader_map(const CakeSweep *sweep, size_t first)
{
    HeatMap map = blank_map(&sweep->plan);
    bool shown[ENDINGS] = {false};
    for (size_t i = 0; i < map.count; i++) {
        const CakePlan plan = cake_sweep_cell(&sweep->plan, first + i);
        if (sweep->tallies[first + i].runs > 0)
            shown[fill_cell(&map.cells[i], &plan, &sweep->tallies[first + i])] = true;
    }
    HeatKey *key = map.keys;
    for (int ending = 0; ending < ENDINGS; ending++)
        if (shown[ending])
            *key++ = key_of(ending);
    map.measure = _("runs led");
    map.scale = COLOUR_MUTED;
    map.weakest = figure_percent(0.5, 0);
    map.strongest = figure_percent(1, 0);
    return map;
}

static void plot_kind(CakeSweepPlot *chart, const CakeSweep *sweep, CakeKind kind, bool leads)
{
    for (size_t cell = 0; cell < sweep->cells; cell++) {
        const CakeTally *tally = &sweep->tallies[cell];
        const bool known = tally->runs > (leads ? 0 : tally->extinct);
        const double value =
            leads ? stats_share(tally->leads[kind], tally->runs) : tally->shares[kind].mean;
        chart->values[kind][cell] = known ? 100 * value : NAN;
        if (known && leads) {
            const Interval interval = stats_share_interval(tally->leads[kind], tally->runs);
            chart->lows[kind][cell] = 100 * interval.low;
            chart->highs[kind][cell] = 100 * interval.high;
        }
    }
    chart->series[kind] = (Series){chart->values[kind],
                                   cake_style(kind),
                                   cake_kind_letter(kind),
                                   cake_kind_name(kind),
                                   leads ? chart->lows[kind] : NULL,
                                   chart->highs[kind]};
}

CakeSweepPlot *cake_sweep_plot_new(const CakeSweep *sweep, bool leads)
{
    CakeSweepPlot *chart = memory_new(1, sizeof *chart);
    const CakeVariation *variation = &sweep->plan.variations[0];
    const CakeParameter parameter = variation->parameter;
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
        plot_kind(chart, sweep, kind, leads);
    chart->first = steps_text(variation->steps, 0);
    chart->last = steps_text(variation->steps, sweep->cells - 1);
    chart->plot =
        (Plot){chart->series,
               CAKE_KINDS,
               sweep->cells,
               0,
               100,
               "%",
               chart->first.text,
               chart->last.text,
               leads ? _("runs led") : _("mean share"),
               .across = {cake_parameter_name(parameter), steps_value(variation->steps, 0),
                          steps_value(variation->steps, sweep->cells - 1),
                          .whole = parameter <= CAKE_AGENTS}};
    return chart;
}

static void add_lines(Picture *picture, const CakeSweep *sweep)
{
    picture_columns(picture, 2);
    for (int leads = 1; leads >= 0; leads--) {
        CakeSweepPlot *chart = cake_sweep_plot_new(sweep, leads);
        picture_add_plot(picture, NULL, &chart->plot);
        free(chart);
    }
    /* xgettext:no-c-format */
    picture_footnote(picture, _("The bands are 95% intervals."));
}

static void add_maps(Picture *picture, const CakeSweep *sweep)
{
    const size_t size = cake_sweep_map_cells(&sweep->plan), count = sweep->cells / size;
    picture_subtitle(picture, cake_sweep_map_key(&sweep->plan));
    picture_columns(picture, count == 1 ? 1 : count == 2 || count == 4 ? 2 : 3);
    for (size_t first = 0; first < sweep->counted && first < sweep->cells; first += size) {
        HeatMap map = cake_leader_map(sweep, first);
        picture_add_heat_map(picture, count > 1 ? cake_describe_triangle(sweep, first).text : NULL,
                             &map);
        heat_map_free(&map);
    }
}

void cake_sweep_picture(Picture *picture, const CakeSweep *sweep)
{
    picture_title(picture,
                  sweep->counted ? cake_sweep_finding(sweep).text : cake_describe_interruption(0));
    picture_subtitle(picture, cake_sweep_crowding(sweep).text);
    if (sweep->counted > 0) {
        (cake_sweep_is_line(&sweep->plan) ? add_lines : add_maps)(picture, sweep);
        picture_footnote(picture, cake_sweep_interruption(sweep).text);
    }
    picture_footnote(picture, cake_sweep_heading(sweep).text);
    picture_footnote(picture, cake_describe_fixed(&sweep->plan).text);
}
