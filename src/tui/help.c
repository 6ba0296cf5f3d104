/* The help screen: what the screen below it is about, and its live keys. */
#include <string.h>

#include "base/language.h"
#include "tui/app_state.h"
#include "tui/header.h"
#include "tui/page.h"

enum { GAP = 2 };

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

static void write_prose(Page *page, const char *text)
{
    if (text) {
        page_paragraph(page, 0, _(text));
        page->row++;
    }
}

static void write_page(Page *page, const void *context)
{
    const Help *help = context;
    write_prose(page, help->subject->about);
    write_prose(page, help->subject->caveats);
    page_heading(page, _("Keys"));
    int keys_width = 0;
    for (size_t i = 0; i < help->keymap.count;) {
        const int width = text_width(take_keys(&help->keymap, &i).text);
        keys_width = MAX(keys_width, width);
    }
    for (size_t i = 0; i < help->keymap.count;) {
        const char *explanation = help->keymap.bindings[i].help;
        const Line keys = take_keys(&help->keymap, &i);
        if (explanation)
            page_entry(page, STYLE_ACCENT, keys.text, keys_width + GAP, _(explanation));
    }
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    Help *help = self;
    header_draw(canvas, rect_take_top(&area, 1), _("help"), "");
    page_draw(canvas, area, &help->scroll, write_page, help);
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
    page_scroll(&help->scroll, input->action);
}

const ScreenKind HELP_KIND = {
    .least_width = 24, .least_height = 6, .draw = draw, .bind = bind, .act = act};
