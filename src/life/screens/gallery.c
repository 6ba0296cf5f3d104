#include "life/screens/gallery.h"

#include "base/language.h"
#include "life/screens/picture.h"
#include "tui/app.h"
#include "tui/header.h"

enum { ACTION_CHOOSE = ACTION_OF_SCREEN, ACTION_CHOOSE_CONFIRMED, ACTION_POINT };
enum { LIST_WIDTH = 28, LEAST_PREVIEW_WIDTH = 24, STORY_ROWS = 4 };

static int classic_count(void)
{
    int count = 0;
    while (classic_at((size_t)count))
        count++;
    return count;
}

static const Classic *chosen(const LifeGallery *gallery)
{
    return classic_at((size_t)gallery->scroll.cursor);
}

static void draw_list(LifeGallery *gallery, Canvas *canvas, Rect area)
{
    scroll_frame_list(&gallery->scroll, canvas, &area, classic_count());
    for (int i = gallery->scroll.first; i < classic_count() && area.height > 0; i++) {
        const Rect row = rect_take_top(&area, 1);
        const bool current = i == gallery->scroll.cursor;
        const Style style = current ? STYLE_SELECTED : STYLE_PLAIN;
        canvas_fill(canvas, row, style, " ");
        canvas_text(
            canvas, row, style,
            line_format("%s %s", current ? "▸" : " ", _(classic_at((size_t)i)->title)).text);
        canvas_hotspot(canvas, row, current ? ACTION_CHOOSE : ACTION_POINT, i);
    }
}

static void draw_preview(const LifeGallery *gallery, Canvas *canvas, Rect area)
{
    World cropped = {.cells = classic_cells(chosen(gallery), 1)};
    Rect words = rect_take_top(&area, STORY_ROWS);
    canvas_text(canvas, rect_take_top(&words, 1), STYLE_STRONG, _(chosen(gallery)->title));
    canvas_paragraph(canvas, &words, STYLE_PLAIN, _(chosen(gallery)->story));
    const LifePicture picture = {.world = cropped, .bare = true};
    LifeView view = life_view_of(&cropped);
    life_picture_measure(&picture, &view, area);
    life_view_zoom(&view, MIN(view.whole_zoom, ZOOM_TILES + 1));
    if (area.height > 2)
        life_picture_draw(&picture, &view, canvas, life_picture_measure(&picture, &view, area));
    world_free(&cropped);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    LifeGallery *gallery = self;
    header_draw(canvas, rect_take_top(&area, 1),
                gallery->for_stamp ? _("Life · choose a classic to stamp")
                                   : _("Life · classic patterns"),
                "");
    area = rect_inset(area, 1, 0);
    rect_take_top(&area, 1);
    const bool roomy = area.width >= LIST_WIDTH + LEAST_PREVIEW_WIDTH;
    draw_list(gallery, canvas, rect_take_left(&area, roomy ? LIST_WIDTH : area.width));
    rect_take_left(&area, 2);
    if (roomy)
        draw_preview(gallery, canvas, area);
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding choose[] = {
        {ACTION_CHOOSE, {K_ENTER}, N_("choose"), N_("put this pattern on the board")}, {0}};
    (void)self;
    keymap_add(keymap, SCROLL_KEYS);
    keymap_add(keymap, choose);
}

static void act(void *self, App *app, const Input *input)
{
    LifeGallery *gallery = self;
    if (input->action == ACTION_CHOOSE && gallery->replaces_drawing) {
        app_confirm(app, _("Replace your unsaved drawing?"), ACTION_CHOOSE_CONFIRMED);
    } else if (input->action == ACTION_CHOOSE || input->action == ACTION_CHOOSE_CONFIRMED) {
        app_pop(app);
        gallery->take(gallery->context, app, chosen(gallery));
    } else {
        scroll_choose(&gallery->scroll, input, ACTION_POINT, classic_count());
    }
}

Screen life_gallery_screen(LifeGallery *gallery)
{
    static const ScreenKind kind = {
        .least_width = 24, .least_height = 6, .draw = draw, .bind = bind, .act = act};
    return (Screen){&kind, gallery};
}
