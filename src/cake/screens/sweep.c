#include "cake/screens/sweep.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/random.h"
#include "cake/format/sweep_charts.h"
#include "cake/format/sweep_report.h"
#include "tui/batch_controls.h"
#include "tui/heat_map.h"

enum {
    ACTION_WATCH = ACTION_AFTER_SWEEP_LAYOUT,
    ACTION_NEXT_LAYER,
    ACTION_PREVIOUS_LAYER,
    ACTION_REFINE
};
enum { COARSE_STEP = 10, FINE_STEP = 5 };

CakeLayer cake_sweep_screen_layer(const CakeSweepScreen *screen, size_t index)
{
    if (cake_sweep_screen_moves_viscosity(screen))
        return (CakeLayer){screen->sweeps[index], 0};
    return (CakeLayer){screen->sweeps[0], index * cake_sweep_map_cells(&screen->plan)};
}

static CakeLiveSweep *live_on_show(const CakeSweepScreen *screen)
{
    return cake_sweep_screen_shown(screen).live;
}

/* Only the sweep on show plays. */
static void show_layer(CakeSweepScreen *screen, int index)
{
    CakeLiveSweep *before = live_on_show(screen);
    screen->layers.cursor = CLAMP(index, 0, (int)screen->layer_count - 1);
    if (before && before != live_on_show(screen)) {
        background_batch_suspend(&before->pieces);
        cake_live_sweep_update(before);
    }
    if (live_on_show(screen))
        return;
    const int place = cake_sweep_screen_moves_viscosity(screen) ? screen->layers.cursor : 0;
    if (cake_sweep_screen_moves_viscosity(screen))
        screen->plan.plan.settings.motion.viscosity = screen->viscosities[place];
    screen->sweeps[place] = cake_live_sweep_new(&screen->plan, screen->threads);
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

static void start_sweep(CakeSweepScreen *screen, const CakeSweepPlan *plan, uint32_t threads)
{
    *screen = (CakeSweepScreen){*plan, threads,
                                .layer_count = cake_sweep_cells(plan) / cake_sweep_map_cells(plan)};
    if (cake_sweep_screen_moves_viscosity(screen))
        list_viscosities(screen);
    /* This mix is near the edge of fairness's basin. */
    if (cake_sweep_mix(plan))
        screen->chosen =
            cake_nearest_mix(cake_sweep_mix(plan)->percent, (const uint32_t[]){40, 20, 40});
    show_layer(screen, screen->layers.cursor);
}

static void discard_sweeps(CakeSweepScreen *screen)
{
    for (size_t i = 0; i < COUNT_OF(screen->sweeps); i++) {
        cake_live_sweep_free(screen->sweeps[i]);
        screen->sweeps[i] = NULL;
    }
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    cake_live_sweep_update(live_on_show(self));
    cake_sweep_layout_draw(self, canvas, area);
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding watch[] = {
        {ACTION_WATCH, {K_ENTER}, N_("watch"), N_("watch a typical run of the chosen cell")}, {0}};
    static const Binding viscosity[] = {
        {ACTION_NEXT_LAYER, {'+', '='}, N_("viscosity"), N_("more or less viscosity")},
        {ACTION_PREVIOUS_LAYER, {'-'}, N_("viscosity"), N_("more or less viscosity")},
        {0}};
    static const Binding values[] = {
        {ACTION_NEXT_LAYER, {'+', '='}, N_("value"), N_("the next or the previous value")},
        {ACTION_PREVIOUS_LAYER, {'-'}, N_("value"), N_("the next or the previous value")},
        {0}};
    static const Binding refine[] = {
        {ACTION_REFINE, {'f'}, N_("finer"), N_("mixes 5 or 10 points apart")}, {0}};
    static const Binding coarsen[] = {
        {ACTION_REFINE, {'f'}, N_("coarser"), N_("mixes 5 or 10 points apart")}, {0}};
    const CakeSweepScreen *screen = self;
    keymap_add(keymap, watch);
    if (screen->layer_count > 1)
        keymap_add(keymap, cake_sweep_screen_moves_viscosity(screen) ? viscosity : values);
    if (cake_sweep_screen_moves_viscosity(screen))
        keymap_add(keymap, cake_sweep_mix(&screen->plan)->percent > FINE_STEP ? refine : coarsen);
    batch_controls_bind(&live_on_show(screen)->pieces, keymap);
    keymap_add(keymap, HEAT_MAP_KEYS);
    keymap_add(keymap, BATCH_KEYS);
}

static void watch(CakeSweepScreen *screen, App *app)
{
    const CakeLayer shown = cake_sweep_screen_shown(screen);
    const size_t cell = shown.first + screen->chosen;
    CakePlan plan = cake_sweep_cell(&shown.live->sweep.plan, cell);
    plan.first_run = cake_sweep_typical_run(&shown.live->sweep, cell);
    plan.runs = 1;
    background_batch_suspend(&shown.live->pieces);
    cake_open_run(app, &plan, screen->threads);
}

static void choose_cell(CakeSweepScreen *screen, const Input *input)
{
    const CakeLayer shown = cake_sweep_screen_shown(screen);
    HeatMap map = cake_leader_map(&shown.live->sweep, shown.first);
    screen->chosen = heat_map_choose(&map, screen->chosen, input, ACTION_PICK_CELL);
    heat_map_free(&map);
}

static void refine(CakeSweepScreen *screen)
{
    const CakeSweep *shown = &live_on_show(screen)->sweep;
    CakeSweepPlan plan = shown->plan;
    const CakeSettings chosen = cake_sweep_cell(&plan, screen->chosen).settings;
    const uint32_t percent = plan.variations[0].percent > FINE_STEP ? FINE_STEP : COARSE_STEP;
    plan.variations[0] = cake_variation_of_mix(percent);
    plan.plan.runs = MIN(screen->plan.plan.runs, cake_sweep_most_runs(&plan));
    discard_sweeps(screen);
    start_sweep(screen, &plan, screen->threads);
    screen->chosen = cake_nearest_mix(percent, chosen.weights);
}

static void act(void *self, App *app, const Input *input)
{
    CakeSweepScreen *screen = self;
    if (batch_controls_act(&live_on_show(screen)->pieces, app, input->action))
        return;
    switch (input->action) {
    case ACTION_NEW:
        discard_sweeps(screen);
        screen->plan.plan.settings.seed = random_fresh_seed();
        show_layer(screen, screen->layers.cursor);
        break;
    case ACTION_REFINE: refine(screen); break;
    case ACTION_WATCH: watch(screen, app); break;
    case ACTION_NEXT_LAYER: show_layer(screen, screen->layers.cursor + 1); break;
    case ACTION_PREVIOUS_LAYER: show_layer(screen, screen->layers.cursor - 1); break;
    case ACTION_PICK_LAYER: show_layer(screen, input->value); break;
    default: choose_cell(screen, input);
    }
}

static Seconds tick(void *self)
{
    return batch_controls_tick(&live_on_show(self)->pieces);
}

static void leave(void *self)
{
    background_batch_stop(&live_on_show(self)->pieces);
    cake_live_sweep_update(live_on_show(self));
}

static const char *fill_picture(void *self, Picture *picture)
{
    const CakeSweep *sweep = &live_on_show(self)->sweep;
    cake_sweep_picture(picture, sweep);
    return sweep->counted > 0 ? "cake.svg" : NULL;
}

static Status farewell(void *self, FILE *out, Status status)
{
    cake_sweep_print(out, FORMAT_TEXT, &live_on_show(self)->sweep);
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
        N_("A cell's letter is the type that most often ends in the lead there, and its shade is "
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
    start_sweep(screen, plan, threads);
    app_open(app, (Screen){&KIND, screen});
}
