/* The screen that plays one run. */
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/parse.h"
#include "cake/format/charts.h"
#include "cake/format/words.h"
#include "cake/screens/layout.h"
#include "cake/screens/open.h"
#include "cake/study/history.h"
#include "io/prose.h"
#include "tui/playback.h"

enum {
    ACTION_RESTART = ACTION_AFTER_SLIDERS,
    ACTION_ASK_TICK,
    ACTION_GO_TO_TICK,
    ACTION_SYMBOLS,
    ACTION_SHARES,
};

enum { FIRST_SPEED = 8 };

typedef struct {
    CakeHistory history;
    Playback playback;
    CakeView view;
    uint32_t threads; /* for the panel */
} CakeViewer;

static uint64_t position(const void *self)
{
    const CakeViewer *viewer = self;
    return viewer->history.world.state.census.tick;
}

/* Playing pauses at the planned length, and goes on from there if asked. */
static bool approach(void *self, uint64_t target)
{
    CakeViewer *viewer = self;
    const uint32_t ticks = viewer->view.ticks;
    const bool bounded = viewer->playback.playing && position(viewer) < ticks;
    const bool moved =
        cake_history_approach(&viewer->history, bounded ? MIN(target, ticks) : target);
    viewer->view.sliders.settings.motion = cake_history_now(&viewer->history)->motion;
    return moved && !(bounded && position(viewer) == ticks);
}

static uint64_t end(const void *self)
{
    const CakeViewer *viewer = self;
    return MAX(viewer->view.ticks, viewer->history.furthest);
}

static CakeViewer *viewer_new(uint32_t threads)
{
    static const Playable track = {.position = position, .approach = approach, .end = end};
    CakeViewer *viewer = memory_new(1, sizeof *viewer);
    viewer->playback = playback_new(&track, viewer, FIRST_SPEED);
    viewer->threads = threads;
    return viewer;
}

/* Sets up the plan's first run, paused. */
static void start_run(CakeViewer *viewer, const CakePlan *plan)
{
    viewer->view.sliders.settings = plan->settings;
    viewer->view.ticks = plan->ticks;
    viewer->view.sliders.focused = false;
    playback_pause(&viewer->playback);
    cake_history_start(&viewer->history, &plan->settings, plan->first_run);
}

/* The plan that begins as the run on show began. */
static CakePlan plan_on_show(const CakeViewer *viewer)
{
    const CakeHistory *history = &viewer->history;
    CakePlan plan = {history->world.settings, viewer->view.ticks, history->world.run, 1};
    plan.settings.motion = history->records[0].motion;
    return plan;
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    CakeViewer *viewer = self;
    cake_layout_draw(&viewer->view, &viewer->history, playback_status(&viewer->playback).text,
                     canvas, area);
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding to_sliders[] = {
        {ACTION_NEXT_PANE, {K_TAB, K_UP, K_DOWN}, N_("sliders"), N_("go to the sliders")}, {0}};
    static const Binding keys[] = {
        {ACTION_BATCH, {'b'}, N_("batch"), N_("play many runs as the sliders stand")},
        {ACTION_NEW, {'n'}, N_("new"), N_("set up the seed's next run")},
        {ACTION_RESTART, {'r'}, N_("restart"), N_("set this run up again, as the sliders stand")},
        {ACTION_ASK_TICK, {'g', K_ANY_DIGIT}, N_("go to"), N_("go to a tick")},
        {ACTION_SHARES, {'p'}, N_("plot"), N_("plot populations or shares")},
        {ACTION_SYMBOLS, {'v'}, NULL, N_("draw the world in colours or in symbols")},
        {0},
    };
    const CakeViewer *viewer = self;
    if (viewer->view.sliders.focused)
        keymap_add(keymap, CAKE_SLIDER_KEYS);
    /* Sliders that are out of sight must not drop off the footer too. */
    if (!viewer->view.sliders.shown)
        keymap_add(keymap, to_sliders);
    playback_bind(&viewer->playback, keymap);
    keymap_add(keymap, to_sliders);
    keymap_add(keymap, keys);
}

/* The keys that start runs from the sliders. */
static void set_up(CakeViewer *viewer, App *app, Action action)
{
    const uint32_t run = viewer->history.world.run;
    const CakePlan plan = {viewer->view.sliders.settings, viewer->view.ticks,
                           action == ACTION_NEW ? run % CAKE_MAX_RUNS + 1 : run, 1};
    if (cake_total_weight(&plan.settings) == 0) {
        app_notify(app, _("Modest, fair and greedy are all 0; raise one of them first."));
    } else if (action == ACTION_BATCH) {
        playback_pause(&viewer->playback);
        cake_open_runs(app, &plan, viewer->threads);
    } else {
        start_run(viewer, &plan);
    }
}

static void go_to_tick(CakeViewer *viewer, App *app, const char *typed)
{
    uint64_t tick;
    if (parse_count(typed, 0, CAKE_MAX_TICKS, &tick))
        playback_seek(&viewer->playback, tick);
    else
        app_notify(app, line_format(_("'%s' is not a whole number from %d to %d."),
                                    text_fit(typed, 20).text, 0, CAKE_MAX_TICKS)
                            .text);
}

static void act(void *self, App *app, const Input *input)
{
    CakeViewer *viewer = self;
    CakeView *view = &viewer->view;
    if (cake_sliders_act(&view->sliders, app, input)) {
        cake_history_steer(&viewer->history, view->sliders.settings.motion);
        return;
    }
    switch (input->action) {
    case ACTION_NEW:
    case ACTION_RESTART:
    case ACTION_BATCH: set_up(viewer, app, input->action); break;
    case ACTION_ASK_TICK:
        app_ask_number(app, _("Go to tick:"), input->key, ACTION_GO_TO_TICK);
        break;
    case ACTION_GO_TO_TICK: go_to_tick(viewer, app, input->text); break;
    case ACTION_SYMBOLS: view->symbols = !view->symbols; break;
    case ACTION_SHARES: view->shares = !view->shares; break;
    default: playback_act(&viewer->playback, input->action);
    }
}

static Seconds tick(void *self)
{
    return playback_tick(&((CakeViewer *)self)->playback);
}

static const char *fill_picture(void *self, Picture *picture)
{
    const CakeViewer *viewer = self;
    CakePlan plan = plan_on_show(viewer);
    CakeCourse course;
    plan.ticks = (uint32_t)position(viewer);
    cake_course_of(&course, &viewer->history);
    cake_picture_of_run(picture, &plan, &course);
    if (cake_history_steered(&viewer->history))
        picture_footnote(picture, _("The viscosity or the distance was changed during the run."));
    return plan.ticks > 0 ? "cake.svg" : NULL;
}

static Status farewell(void *self, FILE *out, Status status)
{
    const CakeViewer *viewer = self;
    const CakePlan plan = plan_on_show(viewer);
    prose_line(out, cake_history_steered(&viewer->history)
                        ? _("To watch this run again, up to your first change of a slider:")
                        : _("To watch this run again:"));
    prose_print(out, "  %s\n", cake_command(&plan).text);
    return status;
}

static void destroy(void *self)
{
    cake_history_free(&((CakeViewer *)self)->history);
    free(self);
}

static const ScreenKind KIND = {
    .least_width = CAKE_LEAST_WIDTH,
    .least_height = CAKE_LEAST_HEIGHT,
    .about =
        N_("Watch fairness spread, or fail to, in Divide the Cake. "
           "Agents wander, and when exactly two share a patch they divide a cake. The modest ask "
           "for a third, the fair for a half and the greedy for two thirds. If the two ask for "
           "more than the whole, both die: that is greedy with greedy, and greedy with fair. "
           "Every other pair lives, and each breeds with a chance equal to its part.\n\n"
           "Fairness tends to win because the fair thrive among their own kind and outbreed the "
           "modest, while the greedy live only off the modest. Viscosity keeps kin together. "
           "On the map, each type gets cells in proportion to its numbers, where it is most "
           "common.\n\n"
           "After Brian Skyrms, Evolution of the Social Contract, and Uri Wilensky's NetLogo "
           "model (1997)."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .tick = tick,
    .picture = fill_picture,
    .farewell = farewell,
    .destroy = destroy,
};

void cake_viewer_open(App *app, const CakePlan *plan, uint32_t threads)
{
    CakeViewer *viewer = viewer_new(threads);
    start_run(viewer, plan);
    app_open(app, (Screen){&KIND, viewer});
}

void cake_open_run(App *app, const CakePlan *plan, uint32_t threads)
{
    CakeViewer *viewer = app_neighbour(app, &KIND);
    if (!viewer)
        viewer = viewer_new(threads);
    start_run(viewer, plan);
    app_push(app, (Screen){&KIND, viewer});
}
