#include "tui/help.h"

#include <string.h>

#include "base/language.h"
#include "tui/header.h"

enum { WIDEST = 100, GAP = 2, MOST_ROWS = 10000 };

/* Lays rows out one under another, and draws those that the scroll shows. */
typedef struct {
    Canvas *canvas; /* NULL while only counting */
    Rect area;
    int row; /* relative to the top of the area */
} Page;

static void write_row(const Page *page, int column, Style style, const char *text)
{
    const Rect area = page->area;
    if (page->canvas && page->row >= 0 && page->row < area.height)
        canvas_text(page->canvas,
                    (Rect){area.x + column, area.y + page->row, area.width - column, 1}, style,
                    text);
}

static void write_paragraph(Page *page, int column, const char *text)
{
    for (Line row; text_wrap(&text, page->area.width - column, &row); page->row++)
        write_row(page, column, STYLE_PLAIN, row.text);
}

/* The keys of the bindings from `*index` on that share a help text; moves past them. */
static Line take_keys(const Keymap *keymap, size_t *index)
{
    const char *help = keymap->bindings[*index].help;
    Line all = {""};
    do {
        const Binding *binding = &keymap->bindings[(*index)++];
        Line names = {""};
        for (size_t k = 0; k < COUNT_OF(binding->keys) && binding->keys[k] != K_NONE; k++)
            line_join(&names, " ", key_label(binding->keys[k]).text);
        line_join(&all, " / ", names.text);
    } while (*index < keymap->count && help && keymap->bindings[*index].help &&
             strcmp(keymap->bindings[*index].help, help) == 0);
    return all;
}

static void write_page(Page *page, const Help *help)
{
    if (help->about) {
        write_paragraph(page, 0, _(help->about));
        page->row++;
    }
    write_row(page, 0, STYLE_STRONG, _("Keys"));
    page->row++;
    int keys_width = 0;
    for (size_t i = 0; i < help->keymap.count;) {
        const int width = text_width(take_keys(&help->keymap, &i).text);
        keys_width = MAX(keys_width, width);
    }
    for (size_t i = 0; i < help->keymap.count;) {
        const char *explanation = help->keymap.bindings[i].help;
        const Line keys = take_keys(&help->keymap, &i);
        if (!explanation)
            continue;
        write_row(page, 0, STYLE_ACCENT, keys.text);
        const int column = MIN(keys_width + GAP, page->area.width / 2);
        page->row += text_width(keys.text) >= column;
        write_paragraph(page, column, _(explanation));
    }
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    Help *help = self;
    header_draw(canvas, rect_take_top(&area, 1), _("help"), "");
    area = rect_inset(area, 1, 0);
    rect_take_top(&area, 1);
    const Rect text = {area.x, area.y, MIN(area.width - 2, WIDEST), area.height};
    Page counting = {NULL, text, 0};
    write_page(&counting, help);
    scroll_frame_text(&help->scroll, canvas, &area, counting.row);
    write_page(&(Page){canvas, text, -help->scroll.first}, help);
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding close[] = {{ACTION_BACK, {K_ESCAPE, '?', K_ENTER}, N_("back"), NULL}, {0}};
    (void)self;
    keymap_add(keymap, SCROLL_KEYS);
    keymap_add(keymap, close);
}

static void act(void *self, App *app, const Input *input)
{
    Help *help = self;
    (void)app;
    const int first = help->scroll.first + scroll_rows(&help->scroll, input->action);
    help->scroll.first = CLAMP(first, 0, MOST_ROWS);
}

Screen help_screen(Help *help)
{
    static const ScreenKind kind = {
        .least_width = 24, .least_height = 6, .draw = draw, .bind = bind, .act = act};
    return (Screen){&kind, help};
}
