#include "tui/text_page.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "tui/header.h"
#include "tui/scroll.h"

enum { ACTION_CHOOSE_FILE = ACTION_OF_SCREEN };

typedef struct {
    Line title;
    char *text;
    bool offers_open;
    const char **rows; /* where each begins, when wrapped to `width` */
    int row_count, width;
    Scroll scroll;
} TextPage;

static void wrap(TextPage *page, int width)
{
    page->width = width;
    size_t count = 0;
    Line row;
    for (const char *rest = page->text, *start = rest; text_wrap(&rest, width, &row); start = rest)
        APPEND(page->rows, count, start);
    page->row_count = (int)count;
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    TextPage *page = self;
    header_draw(canvas, rect_take_top(&area, 1), page->title.text, "");
    rect_take_top(&area, 1);
    /* Printed text fills 79 columns, so on a narrow terminal it gets no margin. */
    area = rect_inset(area, area.width > 82, 0);
    if (page->width != area.width - 1)
        wrap(page, area.width - 1);
    Rect beside_bar = area;
    scroll_frame_text(&page->scroll, canvas, &beside_bar, page->row_count);
    area.width = page->width;
    for (int i = page->scroll.first; i < page->row_count && area.height > 0; i++) {
        const char *start = page->rows[i];
        Line row;
        text_wrap(&start, page->width, &row);
        canvas_text(canvas, rect_take_top(&area, 1), STYLE_PLAIN, row.text);
    }
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding open[] = {
        {ACTION_CHOOSE_FILE, {K_ENTER}, N_("open a file"), N_("choose a file to open")}, {0}};
    if (((const TextPage *)self)->offers_open)
        keymap_add(keymap, open);
    keymap_add(keymap, SCROLL_KEYS);
}

static void act(void *self, App *app, const Input *input)
{
    TextPage *page = self;
    const int rows = scroll_rows(&page->scroll, input->action);
    page->scroll.first += CLAMP(rows, -page->scroll.first, page->row_count - page->scroll.first);
    Error error;
    if (input->action == ACTION_CHOOSE_FILE && !app_command(app, "open", &error))
        app_notify(app, error.message.text);
}

static void destroy(void *self)
{
    TextPage *page = self;
    free(page->text);
    free((void *)page->rows);
    free(page);
}

void text_page_open(App *app, const char *title, const char *text, bool offers_open)
{
    static const ScreenKind kind = {.least_width = 24,
                                    .least_height = 6,
                                    .about = N_("This page is text to read. It changes nothing."),
                                    .draw = draw,
                                    .bind = bind,
                                    .act = act,
                                    .destroy = destroy};
    TextPage *page = memory_new(1, sizeof *page);
    *page =
        (TextPage){line_format("%s", title), memory_copy_text(text), .offers_open = offers_open};
    app_open(app, (Screen){&kind, page});
}
