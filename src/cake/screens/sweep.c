/* The screen on which a sweep of the cake fills in, and from which any cell can be watched. */
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/random.h"
#include "cake/format/report.h"
#include "cake/format/words.h"
#include "cake/screens/open.h"
#include "tui/batch_controls.h"
#include "tui/chart.h"
#include "tui/heat_map.h"
#include "tui/table.h"

enum {
    /* The mouse sends these two, with the cell or the layer as the value. */
    ACTION_PICK_CELL = ACTION_OF_SCREEN,
    ACTION_PICK_LAYER,
    ACTION_WATCH,
    ACTION_NEXT_LAYER,
    ACTION_PREVIOUS_LAYER,
    ACTION_REFINE
};
enum { COARSE_STEP = 10, FINE_STEP = 5 };

/* Every tenth of viscosity, and the one that was asked for if it lies between two. */
enum { CAKE_VISCOSITIES = 12 };

/* A layer's sweep, which is NULL until it is looked at, and where its cells begin in that. */
typedef struct {
    CakeSweep *sweep;
    size_t first;
} CakeLayer;

/* A triangle of mixes is one of several layers: one for each value of the other thing that varies
 * or, if nothing else does, for each viscosity. A viscosity is played once it is looked at. */
typedef struct {
    CakeSweepPlan plan;
    uint32_t threads;
    double viscosities[CAKE_VISCOSITIES];
    CakeSweep *sweeps[CAKE_VISCOSITIES]; /* by viscosity, or else only the first */
    size_t layer_count;
    Scroll layers; /* its cursor is the layer on show */
    CakeLayer shown;
    size_t chosen; /* among that layer's cells */
} CakeSweepScreen;

static bool moves_viscosity(const CakeSweepScreen *screen)
{
    return screen->plan.directions == 1 && cake_sweep_mix(&screen->plan);
}

static CakeLayer layer_at(const CakeSweepScreen *screen, size_t index)
{
    if (moves_viscosity(screen))
        return (CakeLayer){screen->sweeps[index], 0};
    return (CakeLayer){screen->sweeps[0], index * cake_sweep_map_cells(&screen->plan)};
}

/* Only the sweep on show plays. */
static void show_layer(CakeSweepScreen *screen, int index)
{
    index = CLAMP(index, 0, (int)screen->layer_count - 1);
    CakeSweep **sweep = &screen->sweeps[moves_viscosity(screen) ? index : 0];
    if (screen->shown.sweep && screen->shown.sweep != *sweep) {
        background_batch_suspend(&screen->shown.sweep->pieces);
        cake_sweep_update(screen->shown.sweep);
    }
    if (moves_viscosity(screen))
        screen->plan.plan.settings.motion.viscosity = screen->viscosities[index];
    if (!*sweep)
        *sweep = cake_sweep_start(&screen->plan, screen->threads);
    screen->layers.cursor = index;
    screen->shown = layer_at(screen, (size_t)index);
}

static void list_viscosities(CakeSweepScreen *screen)
{
    const double asked = screen->plan.plan.settings.motion.viscosity;
    screen->layer_count = 0;
    for (int tenths = 0; tenths <= 10; tenths++) {
        if (asked > (tenths - 1) / 10.0 && asked <= tenths / 10.0) {
            screen->layers.cursor = (int)screen->layer_count;
            screen->viscosities[screen->layer_count++] = asked;
        }
        if (asked != tenths / 10.0)
            screen->viscosities[screen->layer_count++] = tenths / 10.0;
    }
}

static void discard_sweeps(CakeSweepScreen *screen)
{
    for (size_t i = 0; i < COUNT_OF(screen->sweeps); i++) {
        cake_sweep_free(screen->sweeps[i]);
        screen->sweeps[i] = NULL;
    }
}

/* Plays the plan afresh, and stays at the same place. */
static void restart(CakeSweepScreen *screen)
{
    discard_sweeps(screen);
    screen->shown.sweep = NULL;
    show_layer(screen, screen->layers.cursor);
}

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
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_ACCENT,
                cake_sweep_mix(&sweep->plan)
                    ? cake_describe_value(&sweep->plans[cell].settings, CAKE_MIX).text
                    : cake_describe_cell(&sweep->plan, cell).text);
    static const TableColumn columns[] = {{"", COLUMN_LEFT, .least = 9},
                                          {N_("leads"), .gap = COLUMN_GAP_ONE, .least = 12},
                                          {N_("share"), .least = 7}};
    Table table = TABLE_OF(columns);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        table_add_styled(&table, cake_style(kind), cake_kind_name(kind));
        table_add(&table, line_format("%u/%u", tally->leads[kind], tally->runs).text);
        table_add(&table, cake_mean_share_text(tally, kind).text);
    }
    table_draw(canvas, &area, &table, NULL);
}

/* Its value and, once every mix has had a run, how often the fair lead there. */
static void add_layer(Table *table, const CakeSweepScreen *screen, size_t index)
{
    const CakeLayer layer = layer_at(screen, index);
    const size_t size = cake_sweep_map_cells(&screen->plan);
    const bool chosen = (int)index == screen->layers.cursor;
    const Figure value = moves_viscosity(screen)
                             ? figure_significant(screen->viscosities[index], 6)
                             : steps_text(screen->plan.variations[0].steps, index);
    const bool counted = layer.sweep && layer.sweep->counted >= layer.first + size;
    const double leads = counted ? cake_fair_leads(layer.sweep, layer.first, size) : 0;
    table_add_styled(table, chosen ? STYLE_ACCENT : STYLE_PLAIN,
                     line_format("%s%s", chosen ? "▸" : " ", value.text).text);
    table_add_bar(table, cake_style(CAKE_FAIR), leads);
    table_add(table, counted ? figure_percent(leads, 0).text : "");
}

static void draw_side(CakeSweepScreen *screen, Canvas *canvas, Rect area)
{
    const CakeParameter parameter =
        moves_viscosity(screen) ? CAKE_VISCOSITY : screen->plan.variations[0].parameter;
    draw_cell(canvas, rect_take_top(&area, CELL_HEIGHT), screen->shown.sweep,
              screen->shown.first + screen->chosen);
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
    PlotStore chart;
    cake_sweep_plot_fill(&chart, sweep, true);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_MUTED, chart.plot.measure);
    chart_plot(canvas, area, &chart.plot);
}

static void draw_body(CakeSweepScreen *screen, Canvas *canvas, Rect area)
{
    const CakeLayer shown = screen->shown;
    const CakeSweep *sweep = shown.sweep;
    HeatMap map = cake_leader_map(sweep, shown.first);
    Rect side = {0};
    if (map.triangle) {
        heat_map_draw_legend(canvas, &area, &map);
        if (area.width > SIDE_WIDTH + LEAST_TRIANGLE_WIDTH) {
            rect_take_right(&area, (area.width - 100) / 8);
            side = rect_take_right(&area, SIDE_WIDTH);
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
    /* Afterwards, so that the terminal's cursor goes to the cell, which the arrows move. */
    if (side.width > 0)
        draw_side(screen, canvas, side);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    CakeSweepScreen *screen = self;
    const CakeLayer shown = screen->shown;
    cake_sweep_update(shown.sweep);
    const CakeSweep *sweep = shown.sweep;
    const uint32_t runs = sweep->tallies[sweep->cells - 1].runs;
    const Line status = line_format(ngettext("%s run in each cell", "%s runs in each cell", runs),
                                    figure_count(runs).text);
    cake_draw_heading(sweep, status.text, cake_describe_fixed(&sweep->plan).text, canvas, &area);
    const bool basin = cake_sweep_mix(&sweep->plan) && sweep->counted > shown.first;
    Rect words = rect_take_top(&area, area.height > 14 ? 2 : 1);
    canvas_paragraph(canvas, &words, STYLE_STRONG,
                     basin ? cake_describe_basin(sweep, shown.first).text
                           : cake_sweep_finding(sweep).text);
    draw_body(screen, canvas, area);
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding watch[] = {
        {ACTION_WATCH, {K_ENTER, 'w'}, N_("watch"), N_("watch a typical run of the chosen cell")},
        {0}};
    const CakeSweepScreen *screen = self;
    const bool viscous = moves_viscosity(screen);
    const char *label = viscous ? N_("viscosity") : N_("value");
    const char *help =
        viscous ? N_("more or less viscosity") : N_("the next or the previous value");
    const Binding layers[] = {{ACTION_NEXT_LAYER, {'+', '='}, label, help},
                              {ACTION_PREVIOUS_LAYER, {'-'}, label, help},
                              {0}};
    const char *change =
        screen->plan.variations[0].percent > FINE_STEP ? N_("finer") : N_("coarser");
    const Binding refine[] = {{ACTION_REFINE, {'f'}, change, N_("mixes 5 or 10 points apart")},
                              {0}};
    keymap_add(keymap, watch);
    if (screen->layer_count > 1)
        keymap_add(keymap, layers);
    if (viscous)
        keymap_add(keymap, refine);
    batch_controls_bind(&screen->shown.sweep->pieces, keymap);
    keymap_add(keymap, HEAT_MAP_KEYS);
    keymap_add(keymap, BATCH_KEYS);
}

static void watch(CakeSweepScreen *screen, App *app)
{
    const CakeLayer shown = screen->shown;
    const size_t cell = shown.first + screen->chosen;
    CakePlan plan = shown.sweep->plans[cell];
    plan.first_run = cake_sweep_typical_run(shown.sweep, cell);
    background_batch_suspend(&shown.sweep->pieces);
    cake_open_run(app, &plan, screen->threads);
}

static void choose_cell(CakeSweepScreen *screen, const Input *input)
{
    HeatMap map = cake_leader_map(screen->shown.sweep, screen->shown.first);
    screen->chosen = heat_map_choose(&map, screen->chosen, input, ACTION_PICK_CELL);
    heat_map_free(&map);
}

static void refine(CakeSweepScreen *screen)
{
    CakeSweepPlan *plan = &screen->plan;
    const uint32_t percent = plan->variations[0].percent > FINE_STEP ? FINE_STEP : COARSE_STEP;
    screen->chosen =
        cake_nearest_mix(percent, screen->shown.sweep->plans[screen->chosen].settings.weights);
    plan->variations[0] = cake_variation_of_mix(percent);
    plan->plan.runs = MIN(plan->plan.runs, cake_sweep_most_runs(plan));
    restart(screen);
}

static void act(void *self, App *app, const Input *input)
{
    CakeSweepScreen *screen = self;
    if (batch_controls_act(&screen->shown.sweep->pieces, app, input->action))
        return;
    switch (input->action) {
    case ACTION_NEW:
        screen->plan.plan.settings.seed = random_fresh_seed();
        restart(screen);
        break;
    case ACTION_REFINE: refine(screen); break;
    case ACTION_WATCH: watch(screen, app); break;
    case ACTION_NEXT_LAYER: show_layer(screen, screen->layers.cursor + 1); break;
    case ACTION_PREVIOUS_LAYER: show_layer(screen, screen->layers.cursor - 1); break;
    case ACTION_PICK_LAYER: show_layer(screen, input->value); break;
    default: choose_cell(screen, input);
    }
}

static CakeSweep *sweep_on_show(const CakeSweepScreen *screen)
{
    return screen->shown.sweep;
}

static Seconds tick(void *self)
{
    return batch_controls_tick(&sweep_on_show(self)->pieces);
}

static void leave(void *self)
{
    background_batch_stop(&sweep_on_show(self)->pieces);
    cake_sweep_update(sweep_on_show(self));
}

static const char *fill_picture(void *self, Picture *picture)
{
    const CakeSweep *sweep = sweep_on_show(self);
    cake_sweep_picture(picture, sweep);
    return sweep->counted > 0 ? "cake.svg" : NULL;
}

static Status farewell(void *self, FILE *out, Status status)
{
    cake_sweep_print(out, FORMAT_TEXT, sweep_on_show(self));
    return status;
}

static void destroy(void *self)
{
    discard_sweeps(self);
    free(self);
}

static const ScreenKind KIND = {
    .least_width = 48,
    .least_height = 13,
    .about =
        N_("See under which settings fairness takes over. "
           "A cell's letter is the type that most often ends in the lead there, and its shade is "
           "fuller the more often it does. Every cell gets one run before any gets another, so "
           "the picture is rough at first.\n\n"
           "In the triangle, each cell is a starting mix of modest, fair and greedy: the nearer a "
           "corner, the more of that type. Fairness takes over from most mixes. Where the fair "
           "start too few, the greedy kill them off and live on the modest. Viscosity keeps the "
           "fair among their own kind, and so lets them win from a smaller start."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .tick = tick,
    .leave = leave,
    .picture = fill_picture,
    .farewell = farewell,
    .destroy = destroy,
};

void cake_sweep_screen_open(App *app, const CakeSweepPlan *plan, uint32_t threads)
{
    CakeSweepScreen *screen = memory_new(1, sizeof *screen);
    *screen = (CakeSweepScreen){*plan, threads,
                                .layer_count = cake_sweep_cells(plan) / cake_sweep_map_cells(plan)};
    if (moves_viscosity(screen))
        list_viscosities(screen);
    /* This mix is near the edge of fairness's basin. */
    if (cake_sweep_mix(plan))
        screen->chosen =
            cake_nearest_mix(cake_sweep_mix(plan)->percent, (const uint32_t[]){40, 20, 40});
    show_layer(screen, screen->layers.cursor);
    app_open(app, (Screen){&KIND, screen});
}
