/* The screen for choosing one of the classic patterns, to start from or to stamp. */
#include "base/language.h"
#include "life/screens/scene.h"
#include "life/screens/state.h"
#include "tui/header.h"

enum { ACTION_CHOOSE = ACTION_OF_SCREEN, ACTION_CHOOSE_CONFIRMED, ACTION_POINT };
enum { LIST_WIDTH = 28, LEAST_PREVIEW_WIDTH = 24, STORY_ROWS = 4 };

static void draw_list(Scroll *scroll, Canvas *canvas, Rect area)
{
    scroll_frame_list(scroll, canvas, &area, CLASSIC_COUNT);
    for (int i = scroll->first; i < CLASSIC_COUNT && area.height > 0; i++) {
        const Rect row = rect_take_top(&area, 1);
        const bool current = i == scroll->cursor;
        const Style style = current ? STYLE_SELECTED : STYLE_PLAIN;
        canvas_fill(canvas, row, style, " ");
        canvas_text(canvas, row, style,
                    line_format("%s %s", current ? "▸" : " ", _(CLASSICS[i].title)).text);
        canvas_hotspot(canvas, row, current ? ACTION_CHOOSE : ACTION_POINT, i);
    }
}

static void draw_preview(const Classic *classic, Canvas *canvas, Rect area)
{
    World cropped = classic_cropped(classic, 1);
    Rect words = rect_take_top(&area, STORY_ROWS);
    canvas_text(canvas, rect_take_top(&words, 1), STYLE_STRONG, _(classic->title));
    canvas_paragraph(canvas, &words, STYLE_PLAIN, _(classic->story));
    const LifeScene scene = {.world = cropped, .before = cropped, .bare = true};
    LifeView view = life_view_of(&cropped);
    life_view_measure(&view, &cropped, scene.cursor, area);
    life_view_zoom(&view, MIN(view.whole_zoom, ZOOM_TILES + 1));
    if (area.height > 2)
        life_scene_draw(&scene, &view, canvas,
                        life_view_measure(&view, &cropped, scene.cursor, area));
    world_free(&cropped);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    LifeScreen *screen = self;
    header_draw(canvas, rect_take_top(&area, 1),
                screen->choosing_stamp ? _("Life · choose a classic to stamp")
                                       : _("Life · classic patterns"),
                "");
    area = rect_inset(area, 1, 0);
    rect_take_top(&area, 1);
    const bool roomy = area.width >= LIST_WIDTH + LEAST_PREVIEW_WIDTH;
    draw_list(&screen->gallery, canvas, rect_take_left(&area, roomy ? LIST_WIDTH : area.width));
    rect_take_left(&area, 2);
    if (roomy)
        draw_preview(&CLASSICS[screen->gallery.cursor], canvas, area);
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding choose[] = {
        {ACTION_CHOOSE, {K_ENTER}, N_("choose"), N_("put this pattern on the board")}, {0}};
    (void)self;
    keymap_add(keymap, SCROLL_KEYS);
    keymap_add(keymap, choose);
}

static void choose(LifeScreen *screen, App *app)
{
    app_pop(app);
    if (screen->choosing_stamp) {
        life_cursor_pick_up(screen, app, &CLASSICS[screen->gallery.cursor]);
    } else {
        const Pattern start = classic_start(&CLASSICS[screen->gallery.cursor], screen->requested);
        life_editor_replace(&screen->editor, &start);
    }
}

static void act(void *self, App *app, const Input *input)
{
    LifeScreen *screen = self;
    if (input->action == ACTION_CHOOSE && !screen->choosing_stamp &&
        life_editor_at_risk(&screen->editor))
        app_confirm(app, _("Replace your unsaved drawing?"), ACTION_CHOOSE_CONFIRMED);
    else if (input->action == ACTION_CHOOSE || input->action == ACTION_CHOOSE_CONFIRMED)
        choose(screen, app);
    else
        scroll_choose(&screen->gallery, input, ACTION_POINT, CLASSIC_COUNT);
}

const ScreenKind LIFE_GALLERY = {
    .least_width = 24, .least_height = 6, .draw = draw, .bind = bind, .act = act};
