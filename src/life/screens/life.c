#include "life/screens/life.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "life/format/svg.h"
#include "life/screens/panel.h"
#include "life/screens/picture.h"
#include "life/screens/state.h"
#include "tui/footer.h"
#include "tui/header.h"

enum { GAP = 2, WIDEST_PANEL = 60, LEAST_WIDE = 60, LEAST_TALL = 12, LEAST_FOR_ONE_ROW = 128 };

/* Much sparser or denser random boards mostly die out at once. */
static const double DEFAULT_PERCENT = 35;

static LifePicture picture_of(const LifeScreen *screen)
{
    const LifeEditor *editor = &screen->editor;
    LifePicture picture = {.world = life_editor_now(editor),
                           .focused = screen->focus != FOCUS_TIME};
    picture.has_before = world_history_before(&editor->history, &picture.before);
    if (screen->focus == FOCUS_CURSOR)
        picture.cursor = (Area){editor->cursor.x, editor->cursor.y, 1, 1};
    if (screen->focus == FOCUS_STAMP) {
        picture.cursor = life_stamp_area(screen);
        picture.stamp = &screen->stamp;
    }
    return picture;
}

/* Centres the measured `frame` in `area`. */
static void draw_board(const LifeScreen *screen, Canvas *canvas, Rect area, Rect frame)
{
    const LifePicture picture = picture_of(screen);
    const Rect cells = life_picture_draw(&picture, &screen->editor.view, canvas,
                                         rect_centred(area, frame.width, frame.height));
    canvas_dragspot(canvas, cells, ACTION_MOUSE, 0);
}

static Rect measure_board(LifeScreen *screen, Rect room)
{
    const LifePicture picture = picture_of(screen);
    screen->room = room;
    return life_picture_measure(&picture, &screen->editor.view, room);
}

static void draw_side_by_side(LifeScreen *screen, Canvas *canvas, Rect area)
{
    Rect room = area;
    rect_take_right(&room, GAP + MAX(LIFE_PANEL_WIDTH, area.width / 4));
    const Rect frame = measure_board(screen, room);
    Rect both =
        rect_centred(area, frame.width + GAP + WIDEST_PANEL, MAX(frame.height, LIFE_PANEL_HEIGHT));
    draw_board(screen, canvas, rect_take_left(&both, frame.width), frame);
    rect_take_left(&both, GAP);
    life_panel_draw(&screen->editor, screen->focus == FOCUS_CURSOR || screen->focus == FOCUS_STAMP,
                    canvas, both);
}

static void draw_stacked(LifeScreen *screen, Canvas *canvas, Rect area)
{
    life_panel_draw_strip(&screen->editor, canvas, rect_take_bottom(&area, LIFE_STRIP_HEIGHT));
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
    header_draw(canvas, rect_take_top(&area, 1),
                life_panel_title(&screen->editor.start.origin).text,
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
        life_files_paste(screen, app, input->text);
    else if (!life_stamp_act(screen, app, input) && !life_cursor_act(screen, input) &&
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
    life_svg(picture, &snapshot, world_history_ending(&screen->editor.history));
    return "life.svg";
}

static void destroy(void *self)
{
    LifeScreen *screen = self;
    life_editor_close(&screen->editor);
    cells_free(&screen->stamp);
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
    .save_before_leaving = life_files_save_drawing,
    .picture = export_picture,
    .destroy = destroy,
};

void life_screen_open(App *app, const LifeStart *start, LifeScreenSettings settings)
{
    const bool random = start->origin.kind == START_RANDOM;
    LifeScreen *screen = memory_new(1, sizeof *screen);
    *screen = (LifeScreen){.gallery.context = screen,
                           .requested = settings.requested,
                           .percent = random ? start->origin.percent : DEFAULT_PERCENT,
                           .seed = random ? start->origin.seed + 1 : settings.seed,
                           .path = {"life.rle"}};
    life_editor_open(&screen->editor, start);
    screen->arriving = screen->editor.view.following = !screen->editor.history.bounded;
    playback_seek(&screen->editor.playback, settings.generation);
    app_open(app, (Screen){&KIND, screen});
    if (start->pattern.note)
        app_notify(app, start->pattern.note);
}
