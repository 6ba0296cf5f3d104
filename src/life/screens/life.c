#include "life/screens/life.h"

#include <stdlib.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "life/format/print.h"
#include "life/format/words.h"
#include "life/screens/scene.h"
#include "life/screens/state.h"
#include "tui/chart.h"
#include "tui/footer.h"
#include "tui/header.h"

enum { GAP = 2, LEAST_WIDE = 60, LEAST_TALL = 12, LEAST_FOR_ONE_ROW = 128 };
enum { PANEL_WIDTH = 30, WIDEST_PANEL = 60, PANEL_HEIGHT = 18, STRIP_HEIGHT = 2, STORY_ROWS = 4 };
enum { CURVE_POINTS = 201, SHORTEST_CURVE = 20, TALLEST_CURVE = 14, SHORT_FIGURE = 6 };

/* Much sparser or denser random boards mostly die out at once. */
static const double DEFAULT_PERCENT = 35;

/* How the run ends, or what stands in the way of knowing. Empty if there is nothing to say. */
static Line ending_text(const LifeEditor *editor)
{
    const Timeline *timeline = &editor->timeline;
    if (timeline->outcome != PLANE_OK)
        return line_format(
            _("Stopped: %s."),
            life_complaint(timeline->outcome, timeline->now.plane.tree->memory).text);
    if (!timeline->bounded && editor->playback.seeking && editor->playback.target == TIMELINE_END)
        return line_format(_("Looking for an end, at generation %s."),
                           figure_count(timeline->search.run.generation).text);
    return life_ending_text(timeline_ending(timeline));
}

typedef struct {
    const char *label;
    Line value;
    Style style;
} Fact;

static Fact location_fact(const LifeEditor *editor, bool drawing)
{
    const CellPoint centre =
        editor->view.bounded ? area_middle(editor->view.shown) : editor->view.centre;
    const CellPoint spot = drawing ? editor->cursor : centre;
    if (!drawing && life_view_is_whole(&editor->view, &editor->timeline.now))
        return (Fact){.label = ""};
    return (Fact){drawing ? _("Cursor") : _("Centre"),
                  line_format(_("row %s, col %s"), figure_within(spot.y, SHORT_FIGURE).text,
                              figure_within(spot.x, SHORT_FIGURE).text),
                  STYLE_PLAIN};
}

static Fact spread_fact(const LifeEditor *editor)
{
    const Area life = editor->timeline.bounded ? (Area){0} : world_bounds(&editor->timeline.now);
    if (life.width == 0)
        return (Fact){.label = ""};
    return (Fact){_("Spread"),
                  line_format("%s×%s", figure_within(life.width, SHORT_FIGURE).text,
                              figure_within(life.height, SHORT_FIGURE).text),
                  STYLE_PLAIN};
}

static void draw_facts(const LifeEditor *editor, bool drawing, Canvas *canvas, Rect *area)
{
    const Timeline *timeline = &editor->timeline;
    const Fact facts[] = {
        {_("Generation"), line_format("%s", figure_count(timeline->generation).text), STYLE_STRONG},
        {_("Population"), line_format("%s", population_figure(timeline_population(timeline)).text),
         STYLE_STRONG},
        {_("Board"), life_board_name(&editor->timeline.now), STYLE_PLAIN},
        {_("Rule"), life_rule_name(editor->start.rule), STYLE_PLAIN},
        location_fact(editor, drawing),
        spread_fact(editor),
    };
    int labels = 0;
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        labels = MAX(labels, text_width(facts[i].label) + 2);
    for (size_t i = 0; i < COUNT_OF(facts) - timeline->bounded; i++) {
        Rect row = rect_take_top(area, 1);
        /* A long value matters more than its label. */
        const int room = MIN(labels, row.width - text_width(facts[i].value.text));
        Rect label = rect_take_left(&row, room);
        rect_take_right(&label, 1);
        canvas_text(canvas, label, STYLE_MUTED, facts[i].label);
        canvas_text(canvas, row, facts[i].style, facts[i].value.text);
    }
}

static void draw_story(const LifeEditor *editor, Canvas *canvas, Rect area)
{
    const Line ending = ending_text(editor);
    if (ending.text[0])
        canvas_paragraph(canvas, &area, STYLE_ACCENT, ending.text);
    else if (editor->start.origin.kind == START_CLASSIC && life_rule_is_conway(editor->start.rule))
        canvas_paragraph(canvas, &area, STYLE_PLAIN, _(editor->start.origin.classic->story));
}

/* From generation 0, until a settled run has gone on so long that its last stretch says more. */
static void draw_curve(const Timeline *timeline, Canvas *canvas, Rect area)
{
    const LifeEnding ending = timeline_ending(timeline);
    const uint64_t now = timeline->generation;
    const uint64_t longest =
        ending.period > 0 && ending.growth == 0 ? MAX(2 * ending.noticed, 100) : now;
    /* Round, so that the axis seldom changes while the curve grows. */
    const uint64_t span = figure_round_step(CLAMP(now, SHORTEST_CURVE, longest));
    const uint64_t first = now - MIN(now, span);
    const size_t count = (size_t)MIN(span + 1, CURVE_POINTS);
    double values[CURVE_POINTS];
    for (size_t i = 0; i < count; i++) {
        const uint64_t generation =
            first + span / (count - 1) * i + span % (count - 1) * i / (count - 1);
        values[i] = generation <= now ? timeline_population_at(timeline, generation) : NAN;
    }
    const int label_width = MAX(area.width / 3, 4);
    const Figure first_label = figure_within((int64_t)first, label_width);
    const Figure last_label = figure_within((int64_t)(first + span), label_width);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_MUTED, _("Population by generation"));
    chart_plot(canvas, area,
               &(Plot){.series = &(Series){.values = values, .style = STYLE_SURVIVOR},
                       .series_count = 1,
                       .count = count,
                       .first_label = first_label.text,
                       .last_label = last_label.text});
}

static void draw_legend(Canvas *canvas, Rect row)
{
    canvas_put(canvas, &row, STYLE_NEWBORN, "█ ");
    canvas_put(canvas, &row, STYLE_MUTED, _("newborn"));
    canvas_put(canvas, &row, STYLE_SURVIVOR, "  █ ");
    canvas_put(canvas, &row, STYLE_MUTED, _("survivor"));
}

static void draw_panel(const LifeEditor *editor, bool drawing, Canvas *canvas, Rect area)
{
    draw_facts(editor, drawing, canvas, &area);
    rect_take_top(&area, area.height > STORY_ROWS);
    draw_story(editor, canvas, rect_take_top(&area, STORY_ROWS));
    const Rect legend = rect_take_bottom(&area, 1);
    if (area.height >= 4)
        draw_curve(&editor->timeline, canvas, rect_take_top(&area, TALLEST_CURVE));
    if (canvas_has_colour(canvas) && editor->view.zoom >= ZOOM_TILES &&
        editor->timeline.generation > 0)
        draw_legend(canvas, legend);
}

/* The little that fits under the board of a small terminal. */
static void draw_strip(const LifeEditor *editor, Canvas *canvas, Rect area)
{
    const Timeline *timeline = &editor->timeline;
    const Line figures =
        line_format(_("Generation %s · population %s"), figure_count(timeline->generation).text,
                    population_figure(timeline_population(timeline)).text);
    canvas_text_centred(canvas, rect_take_top(&area, 1), STYLE_STRONG, figures.text);
    canvas_text_centred(canvas, area, STYLE_ACCENT, ending_text(editor).text);
}

static LifeScene scene_of(const LifeScreen *screen)
{
    const LifeEditor *editor = &screen->editor;
    LifeScene scene = {.world = editor->timeline.now,
                       .before = editor->timeline.before,
                       .focused = screen->focus != FOCUS_TIME};
    if (screen->focus == FOCUS_CURSOR)
        scene.cursor = (Area){editor->cursor.x, editor->cursor.y, 1, 1};
    if (screen->focus == FOCUS_STAMP) {
        scene.cursor = life_editor_stamp_area(editor, &screen->stamp);
        scene.stamp = &screen->stamp;
    }
    return scene;
}

/* Centres the measured `frame` in `area`. */
static void draw_board(const LifeScreen *screen, Canvas *canvas, Rect area, Rect frame)
{
    const LifeScene scene = scene_of(screen);
    const Rect cells = life_scene_draw(&scene, &screen->editor.view, canvas,
                                       rect_centred(area, frame.width, frame.height));
    canvas_dragspot(canvas, cells, ACTION_MOUSE, 0);
}

static Rect measure_board(LifeScreen *screen, Rect room)
{
    const LifeScene scene = scene_of(screen);
    screen->room = room;
    return life_view_measure(&screen->editor.view, &scene.world, scene.cursor, room);
}

static void draw_side_by_side(LifeScreen *screen, Canvas *canvas, Rect area)
{
    Rect room = area;
    rect_take_right(&room, GAP + MAX(PANEL_WIDTH, area.width / 4));
    const Rect frame = measure_board(screen, room);
    Rect both =
        rect_centred(area, frame.width + GAP + WIDEST_PANEL, MAX(frame.height, PANEL_HEIGHT));
    draw_board(screen, canvas, rect_take_left(&both, frame.width), frame);
    rect_take_left(&both, GAP);
    draw_panel(&screen->editor, life_is_drawing(screen), canvas, both);
}

static void draw_stacked(LifeScreen *screen, Canvas *canvas, Rect area)
{
    draw_strip(&screen->editor, canvas, rect_take_bottom(&area, STRIP_HEIGHT));
    draw_board(screen, canvas, area, measure_board(screen, area));
}

/* The footer has no room for the tools, so they get a row like it, or two if it is narrow. */
static void draw_tools(const LifeScreen *screen, Canvas *canvas, Rect *area)
{
    Keymap tools = {.count = 0};
    keymap_add(&tools, LIFE_RUN_KEYS);
    if (area->width < LEAST_FOR_ONE_ROW && area->height > LEAST_TALL + 1) {
        footer_draw(canvas, rect_take_bottom(area, 1), &tools);
        tools.count = 0;
    }
    keymap_add(&tools, LIFE_START_KEYS);
    if (life_cursor_can_pan(screen))
        keymap_add(&tools, LIFE_FIND_KEYS);
    footer_draw(canvas, rect_take_bottom(area, area->height > LEAST_TALL), &tools);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    LifeScreen *screen = self;
    canvas_hotspot(canvas, area, ACTION_MOUSE_ELSEWHERE, 0);
    header_draw(
        canvas, rect_take_top(&area, 1),
        line_format(_("Life · %s"), life_origin_name(&screen->editor.start.origin).text).text,
        playback_status(&screen->editor.playback).text);
    area = rect_inset(area, 1, 0);
    draw_tools(screen, canvas, &area);
    (area.width >= LEAST_WIDE ? draw_side_by_side : draw_stacked)(screen, canvas, area);
    /* The screen opens on the whole pattern, but then keeps still unless it is asked to follow. */
    if (screen->arriving && !screen->editor.playback.seeking)
        screen->arriving = screen->editor.view.following = false;
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding paste[] = {
        {ACTION_PASTE,
         {K_PASTE},
         NULL,
         N_("place a pattern: RLE, plaintext or any other that can be opened")},
        {0}};
    life_cursor_bind(self, keymap);
    keymap_add(keymap, paste);
    const size_t first_tool = keymap->count;
    keymap_add(keymap, LIFE_FIND_KEYS);
    keymap_add(keymap, LIFE_START_KEYS);
    keymap_add(keymap, LIFE_RUN_KEYS);
    for (size_t i = first_tool; i < keymap->count; i++)
        keymap->bindings[i].label = NULL;
}

static void act(void *self, App *app, const Input *input)
{
    LifeScreen *screen = self;
    if (input->action == ACTION_PASTE)
        life_tools_paste(screen, app, input->text);
    else if (!life_cursor_act(screen, app, input) &&
             !playback_act(&screen->editor.playback, input->action))
        life_tools_act(screen, app, input);
    /* The next key may come before a frame, and must mean the same as after one. */
    measure_board(screen, screen->room);
}

static Seconds tick(void *self)
{
    LifeScreen *screen = self;
    return playback_tick(&screen->editor.playback);
}

static const char *loss(const void *self)
{
    const LifeScreen *screen = self;
    return life_editor_at_risk(&screen->editor) ? _("Save your drawing first?") : NULL;
}

static const char *export_picture(void *self, Picture *picture)
{
    const LifeScreen *screen = self;
    const LifeSnapshot snapshot = life_editor_snapshot(&screen->editor);
    life_svg(picture, &snapshot, timeline_ending(&screen->editor.timeline));
    return "life.svg";
}

static void destroy(void *self)
{
    LifeScreen *screen = self;
    life_editor_close(&screen->editor);
    world_free(&screen->stamp);
    free(screen);
}

static const ScreenKind KIND = {
    .least_width = 32,
    .least_height = 10,
    .about = N_("Watch a pattern of cells live and die in the Game of Life, or draw your own. "
                "All cells change at once. Under Conway's rule, B3/S23, a cell with exactly 3 "
                "live neighbours is alive next, one with 2 stays as it is, and any other is "
                "dead. End runs on until it can tell how the pattern ends, or gives up.\n\n"
                "Click or drag on the board to draw. What you draw becomes generation 0."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .tick = tick,
    .loss = loss,
    .save_before_leaving = life_tools_save_drawing,
    .picture = export_picture,
    .destroy = destroy,
};

void life_screen_open(App *app, const Pattern *start, uint64_t generation, LifeSetup requested,
                      uint64_t seed)
{
    const bool random = start->origin.kind == START_RANDOM;
    LifeScreen *screen = memory_new(1, sizeof *screen);
    requested.size_may_yield = true;
    *screen = (LifeScreen){.requested = requested,
                           .percent = random ? start->origin.percent : DEFAULT_PERCENT,
                           .seed = random ? start->origin.seed + 1 : seed,
                           .path = {"life.rle"}};
    life_editor_open(&screen->editor, start);
    screen->arriving = screen->editor.view.following = !screen->editor.timeline.bounded;
    playback_seek(&screen->editor.playback, generation);
    app_open(app, (Screen){&KIND, screen});
    if (start->note)
        app_notify(app, start->note);
}
