#include "cake/screens/sweep.h"

#include <stdlib.h>

#include "base/language.h"
#include "cake/format/charts.h"
#include "cake/format/sweep_charts.h"
#include "cake/format/sweep_words.h"
#include "cake/format/words.h"
#include "tui/batch_controls.h"
#include "tui/chart.h"
#include "tui/header.h"
#include "tui/heat_map.h"
#include "tui/table.h"

enum {
    SIDE_WIDTH = 31,
    LEAST_TRIANGLE_WIDTH = 24,
    CELL_HEIGHT = 2 + CAKE_KINDS,
    STRIP_HEIGHT = 3,
    LEAST_PLOT_HEIGHT = 5,
};

static void draw_cell(Canvas *canvas, Rect area, const CakeSweep *sweep, size_t cell)
{
    const CakeTally *tally = &sweep->tallies[cell];
    const CakeSettings settings = cake_sweep_cell(&sweep->plan, cell).settings;
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_ACCENT,
                cake_sweep_mix(&sweep->plan) ? cake_describe_value(&settings, CAKE_VARY_MIX).text
                                             : cake_describe_cell(&sweep->plan, cell).text);
    static const TableColumn columns[] = {{"", COLUMN_LEFT, .least = 9},
                                          {N_("leads"), .gap = COLUMN_GAP_ONE, .least = 12},
                                          {N_("share"), .least = 7}};
    Table table = TABLE_OF(columns);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        table_add_styled(&table, cake_style(kind), cake_kind_name(kind));
        table_add(&table, line_format("%u/%u", tally->leads[kind], tally->runs).text);
        table_add(&table,
                  tally->extinct < tally->runs ? figure_share(tally->shares[kind].mean).text : "–");
    }
    table_draw(canvas, &area, &table, NULL);
}

/* Its value and, once every mix has had a run, how often the fair lead there. */
static void add_layer(Table *table, const CakeSweepScreen *screen, size_t index)
{
    const CakeLayer layer = cake_sweep_screen_layer(screen, index);
    const size_t size = cake_sweep_map_cells(&screen->plan);
    const bool chosen = (int)index == screen->layers.cursor;
    const Figure value = cake_sweep_screen_moves_viscosity(screen)
                             ? figure_significant(screen->viscosities[index], 6)
                             : steps_text(screen->plan.variations[0].steps, index);
    const bool counted = layer.live && layer.live->sweep.counted >= layer.first + size;
    const double leads = counted ? cake_fair_leads(&layer.live->sweep, layer.first, size) : 0;
    table_add_styled(table, chosen ? STYLE_ACCENT : STYLE_PLAIN,
                     line_format("%s%s", chosen ? "▸" : " ", value.text).text);
    table_add_bar(table, cake_style(CAKE_FAIR), leads);
    table_add(table, counted ? figure_percent(leads, 0).text : "");
}

static void draw_side(CakeSweepScreen *screen, Canvas *canvas, Rect area)
{
    const CakeLayer shown = cake_sweep_screen_shown(screen);
    const CakeParameter parameter = cake_sweep_screen_moves_viscosity(screen)
                                        ? CAKE_VARY_VISCOSITY
                                        : screen->plan.variations[0].parameter;
    draw_cell(canvas, rect_take_top(&area, CELL_HEIGHT), &shown.live->sweep,
              shown.first + screen->chosen);
    rect_take_top(&area, area.height > (int)screen->layer_count + 1);
    Table table = {0};
    table_add_column(&table, (TableColumn){cake_parameter_name(parameter), COLUMN_LEFT, .least = 7,
                                           .cut_to = 7});
    table_add_column(&table, (TableColumn){.gap = COLUMN_GAP_ONE, .least = 12, .stretches = true});
    table_add_column(&table, (TableColumn){_("the fair lead"), .gap = COLUMN_GAP_ONE, .least = 4});
    for (size_t i = 0; i < screen->layer_count; i++)
        add_layer(&table, screen, i);
    table_draw(
        canvas, &area, &table,
        &(TableControls){&screen->layers, CURSOR_UNMARKED, ACTION_PICK_LAYER, .drags = true});
}

static void draw_plot(Canvas *canvas, Rect area, const CakeSweep *sweep)
{
    CakeSweepPlot *chart = cake_sweep_plot_new(sweep, true);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_MUTED, chart->plot.measure);
    chart_plot(canvas, area, &chart->plot);
    free(chart);
}

static void draw_body(CakeSweepScreen *screen, Canvas *canvas, Rect area)
{
    const CakeLayer shown = cake_sweep_screen_shown(screen);
    const CakeSweep *sweep = &shown.live->sweep;
    HeatMap map = cake_leader_map(sweep, shown.first);
    if (map.triangle) {
        heat_map_draw_legend(canvas, &area, &map);
        if (area.width > SIDE_WIDTH + LEAST_TRIANGLE_WIDTH) {
            rect_take_right(&area, (area.width - 100) / 8);
            draw_side(screen, canvas, rect_take_right(&area, SIDE_WIDTH));
            rect_take_right(&area, 1);
        } else {
            canvas_text(canvas, rect_take_bottom(&area, 1), STYLE_ACCENT,
                        cake_describe_cell(&sweep->plan, shown.first + screen->chosen).text);
        }
    } else {
        draw_cell(canvas, rect_take_bottom(&area, area.height > 10 ? CELL_HEIGHT : 1), sweep,
                  screen->chosen);
        heat_map_draw_legend(canvas, &area, &map);
        if (cake_sweep_is_line(&sweep->plan) && area.height >= STRIP_HEIGHT + LEAST_PLOT_HEIGHT)
            draw_plot(canvas, rect_take_top(&area, area.height - STRIP_HEIGHT), sweep);
    }
    heat_map_draw(canvas, area, &map, screen->chosen, ACTION_PICK_CELL);
    heat_map_free(&map);
}

void cake_sweep_layout_draw(CakeSweepScreen *screen, Canvas *canvas, Rect area)
{
    const CakeLayer shown = cake_sweep_screen_shown(screen);
    const CakeSweep *sweep = &shown.live->sweep;
    const CakePlan *plan = &sweep->plan.plan;
    const uint32_t runs = sweep->tallies[sweep->cells - 1].runs;
    header_draw(canvas, rect_take_top(&area, 1),
                line_format(_("cake · seed %s · at tick %s"),
                            figure_digits(plan->settings.seed).text, figure_count(plan->ticks).text)
                    .text,
                line_format(ngettext("%s run in each cell", "%s runs in each cell", runs),
                            figure_count(runs).text)
                    .text);
    area = rect_inset(area, 1, 0);
    Rect second = rect_take_top(&area, 1);
    batch_controls_draw(&shown.live->pieces, canvas, &second);
    canvas_text(canvas, second, STYLE_MUTED, cake_describe_fixed(&sweep->plan).text);
    const bool basin = cake_sweep_mix(&sweep->plan) && sweep->counted > shown.first;
    Rect words = rect_take_top(&area, area.height > 14 ? 2 : 1);
    canvas_paragraph(canvas, &words, STYLE_STRONG,
                     basin ? cake_describe_basin(sweep, shown.first).text
                           : cake_sweep_finding(sweep).text);
    draw_body(screen, canvas, area);
}
