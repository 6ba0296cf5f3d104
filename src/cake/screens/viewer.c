/* The screen that plays one run. */
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/parse.h"
#include "cake/format/charts.h"
#include "cake/format/words.h"
#include "cake/screens/open.h"
#include "cake/screens/sliders.h"
#include "cake/study/territory.h"
#include "io/prose.h"
#include "tui/chart.h"
#include "tui/header.h"
#include "tui/playback.h"
#include "tui/table.h"

enum {
    ACTION_RESTART = ACTION_AFTER_SLIDERS,
    ACTION_ASK_TICK,
    ACTION_GO_TO_TICK,
    ACTION_SYMBOLS,
    ACTION_SHARES,
};

enum { FIRST_SPEED = 8 };
enum { COUNTS_WIDTH = 26, COUNTS_HEIGHT = 5 };
enum { FRAME = 2, GAP = 1, LEAST_GOOD_MAP = 28, LEAST_PLOT_HEIGHT = 4 };

typedef struct {
    CakeHistory history;
    Playback playback;
    uint32_t ticks; /* the planned length */
    CakeSliders sliders;
    bool symbols; /* asked for, though the terminal may have colour */
    bool shares;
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
    const uint32_t ticks = viewer->ticks;
    const bool bounded = viewer->playback.playing && position(viewer) < ticks;
    const bool moved =
        cake_history_approach(&viewer->history, bounded ? MIN(target, ticks) : target);
    viewer->sliders.settings.motion = cake_history_now(&viewer->history)->motion;
    return moved && !(bounded && position(viewer) == ticks);
}

static uint64_t end(const void *self)
{
    const CakeViewer *viewer = self;
    return MAX(viewer->ticks, viewer->history.furthest);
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
    viewer->sliders.settings = plan->settings;
    viewer->ticks = plan->ticks;
    viewer->sliders.focused = false;
    playback_pause(&viewer->playback);
    cake_history_start(&viewer->history, &plan->settings, plan->first_run);
}

/* The plan that begins as the run on show began. */
static CakePlan plan_on_show(const CakeViewer *viewer)
{
    const CakeHistory *history = &viewer->history;
    CakePlan plan = {history->world.settings, viewer->ticks, history->world.run, 1};
    plan.settings.motion = history->records[0].motion;
    return plan;
}

/* Heavier with the appetite, so that regions stand out without colour. */
static const char *const SYMBOLS[CAKE_KINDS] = {".", "o", "#"};

static void draw_halves(Canvas *canvas, int x, int y, CakeKind upper, CakeKind lower)
{
    if (upper != CAKE_KINDS) {
        Style style = cake_style(upper);
        if (lower != CAKE_KINDS)
            style.background = cake_style(lower).colour;
        canvas_cell(canvas, x, y, style, "▀");
    } else if (lower != CAKE_KINDS) {
        canvas_cell(canvas, x, y, cake_style(lower), "▄");
    }
}

/* With `symbols`, a character stands for two half blocks, one above the other. */
static void draw_map(Canvas *canvas, Rect area, const CakeState *state, bool symbols)
{
    if (area.width == 0)
        return;
    const int side = MIN(area.width, CAKE_SIDE);
    const int zoom = area.width / side; /* half blocks along the side of a patch */
    const int merged = symbols && zoom == 1 ? 2 : 1;
    CakeKind *kinds = cake_territory(state, (CakeCut){(uint32_t)side, (uint32_t)merged});
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            CakeKind halves[2];
            for (int half = 0; half < 2; half++) {
                const int row = (2 * y + half) / zoom;
                halves[half] = row < side ? kinds[row / merged * side + x / zoom] : CAKE_KINDS;
            }
            if (!symbols)
                draw_halves(canvas, area.x + x, area.y + y, halves[0], halves[1]);
            else if (halves[0] != CAKE_KINDS)
                canvas_cell(canvas, area.x + x, area.y + y, cake_style(halves[0]),
                            SYMBOLS[halves[0]]);
        }
    }
    free(kinds);
}

/* It is the map's legend too, so it must know whether the map has `symbols`. */
static void draw_counts(Canvas *canvas, Rect area, const CakeCensus *census, bool symbols)
{
    static const TableColumn columns[] = {
        {.side = COLUMN_LEFT, .least = 12},
        {.gap = COLUMN_GAP_NONE, .least = 7},
        {.gap = COLUMN_GAP_ONE, .least = 6},
        {.most = 40, .gap = COLUMN_GAP_ONE, .least = 4, .stretches = true},
    };
    const uint32_t population = cake_population(census);
    Table table = TABLE_OF(columns);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        const double share = cake_share(census, kind);
        table_add_styled(
            &table, cake_style(kind),
            line_format("%s %s", symbols ? SYMBOLS[kind] : "■", cake_kind_name(kind)).text);
        table_add_styled(&table, STYLE_STRONG, figure_count(census->alive[kind]).text);
        table_add(&table, population ? figure_share(share).text : "–");
        table_add_bar(&table, cake_style(kind), share);
    }
    table_add(&table, line_format("  %s", _("total")).text);
    table_add_styled(&table, STYLE_STRONG, figure_count(population).text);
    table_add(&table, "");
    table_add(&table, "");
    table_draw(canvas, &area, &table, NULL);
    rect_take_left(&area, 2);
    /* TRANSLATORS: in the tick on show; at most 24 columns, with 4 digits for each. */
    const Line turnover = line_format(_("births %s  deaths %s"), figure_count(census->births).text,
                                      figure_count(census->deaths).text);
    canvas_text(canvas, area, STYLE_PLAIN, turnover.text);
}

/* Each kind's population, or its share of the whole. */
static void draw_plot(Canvas *canvas, Rect area, const CakeHistory *history, bool shares)
{
    CakeCourse course;
    PlotStore chart;
    cake_course_of(&course, history);
    cake_plot_fill(&chart, &course, shares);
    canvas_text(canvas, rect_take_top(&area, area.height > LEAST_PLOT_HEIGHT), STYLE_MUTED,
                chart.plot.measure);
    chart_plot(canvas, area, &chart.plot);
}

/* A pane that does not fit is empty. */
typedef struct {
    Rect world, counts, plot, sliders;
} Panes;

typedef enum { SLIDERS_HIDDEN, SLIDERS_BESIDE_MAP, SLIDERS_UNDER_MAP } SliderPlace;

/* Of the largest map that fits. It is half as many rows high, rounded up. */
static int map_width(Rect area, SliderPlace place)
{
    const int beside = place == SLIDERS_BESIDE_MAP ? CAKE_SLIDERS_WIDTH + GAP : COUNTS_WIDTH;
    const int under = place == SLIDERS_UNDER_MAP ? CAKE_SLIDERS_HEIGHT : 0;
    const int most = MIN(area.width - FRAME - GAP - beside, 2 * (area.height - FRAME - under));
    return most < CAKE_SIDE ? MAX(most, 0) : most - most % CAKE_SIDE;
}

/* Wherever they leave the larger map. On a small terminal they show only while in use. */
static SliderPlace place_sliders(Rect area, bool focused)
{
    const int beside = map_width(area, SLIDERS_BESIDE_MAP);
    if (map_width(area, SLIDERS_UNDER_MAP) >= MAX(beside, CAKE_SLIDERS_WIDTH))
        return SLIDERS_UNDER_MAP;
    const bool room = beside >= LEAST_GOOD_MAP &&
                      area.height >= COUNTS_HEIGHT + LEAST_PLOT_HEIGHT + CAKE_SLIDERS_HEIGHT;
    return room || focused ? SLIDERS_BESIDE_MAP : SLIDERS_HIDDEN;
}

static Panes arrange(Rect area, bool sliders_focused)
{
    const SliderPlace place = place_sliders(area, sliders_focused);
    const int width = map_width(area, place);
    Rect left = rect_take_left(&area, width + FRAME);
    Panes panes = {.world = rect_take_top(&left, (width + 1) / 2 + FRAME)};
    rect_take_left(&area, GAP);
    rect_take_right(&area, area.width > COUNTS_WIDTH);
    rect_take_top(&area, area.height > 22);
    panes.counts = rect_take_top(&area, COUNTS_HEIGHT);
    if (place == SLIDERS_UNDER_MAP)
        panes.sliders = rect_inset(rect_take_top(&left, CAKE_SLIDERS_HEIGHT), 1, 0);
    if (place == SLIDERS_BESIDE_MAP)
        panes.sliders = rect_take_bottom(&area, CAKE_SLIDERS_HEIGHT);
    rect_take_top(&area, area.height > 10);
    if (area.height >= LEAST_PLOT_HEIGHT)
        panes.plot = area;
    return panes;
}

static void draw_header(const CakeViewer *viewer, Canvas *canvas, Rect row)
{
    const CakeWorld *world = &viewer->history.world;
    const uint32_t tick = world->state.census.tick;
    const Line title = line_format(_("cake · seed %s · run %u"),
                                   figure_digits(world->settings.seed).text, world->run);
    const Line time = tick > viewer->ticks
                          ? line_format(_("tick %s"), figure_count(tick).text)
                          : line_format(_("tick %s of %s"), figure_count(tick).text,
                                        figure_count(viewer->ticks).text);
    const Line both = line_format("%s · %s", time.text, playback_status(&viewer->playback).text);
    const bool room = text_width(title.text) + text_width(both.text) + 4 <= row.width;
    header_draw(canvas, row, title.text, room ? both.text : time.text);
}

static void draw_world(const CakeViewer *viewer, bool symbols, Canvas *canvas, Rect area)
{
    const CakeWorld *world = &viewer->history.world;
    const bool repeats = world->settings.lottery == CAKE_LOTTERY_REPEAT;
    const Rect map = canvas_box(canvas, area, STYLE_MUTED, repeats ? "lottery=repeat" : NULL);
    draw_map(canvas, map, &world->state, symbols);
    if (world->state.count == 0)
        canvas_message(canvas, map, STYLE_WARNING, cake_describe_census(&world->state.census).text);
    else if (cake_too_crowded(&(CakePlan){world->settings, .ticks = viewer->ticks}))
        canvas_message(canvas, map, STYLE_WARNING, cake_crowded_headline());
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    CakeViewer *viewer = self;
    const CakeWorld *world = &viewer->history.world;
    const bool symbols = viewer->symbols || !canvas_has_colour(canvas) || !language_is_utf8();
    draw_header(viewer, canvas, rect_take_top(&area, 1));
    const Panes panes = arrange(area, viewer->sliders.focused);
    draw_world(viewer, symbols, canvas, panes.world);
    draw_counts(canvas, panes.counts, &world->state.census, symbols);
    if (panes.plot.height > 0)
        draw_plot(canvas, panes.plot, &viewer->history, viewer->shares);
    viewer->sliders.shown = panes.sliders.height > 0;
    if (viewer->sliders.shown)
        cake_sliders_draw(&viewer->sliders, canvas, panes.sliders, &world->settings);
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
    if (viewer->sliders.focused)
        keymap_add(keymap, CAKE_SLIDER_KEYS);
    /* Sliders that are out of sight must not drop off the footer too. */
    if (!viewer->sliders.shown)
        keymap_add(keymap, to_sliders);
    playback_bind(&viewer->playback, keymap);
    keymap_add(keymap, to_sliders);
    keymap_add(keymap, keys);
}

/* The keys that start runs from the sliders. */
static void set_up(CakeViewer *viewer, App *app, Action action)
{
    const uint32_t run = viewer->history.world.run;
    const CakePlan plan = {viewer->sliders.settings, viewer->ticks,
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
    if (cake_sliders_act(&viewer->sliders, app, input)) {
        cake_history_steer(&viewer->history, viewer->sliders.settings.motion);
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
    case ACTION_SYMBOLS: viewer->symbols = !viewer->symbols; break;
    case ACTION_SHARES: viewer->shares = !viewer->shares; break;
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
    .least_width = 48,
    .least_height = 15,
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
