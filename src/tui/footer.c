#include "tui/footer.h"

#include <string.h>

#include "base/language.h"

enum { GAP = 2 };

/* Neighbouring bindings that share a label, as in "+/- speed". */
typedef struct {
    const Binding *first;
    size_t count;
    int width;
    bool essential; /* shown last, and even when others are not */
} FooterItem;

static FooterItem item_at(const Keymap *keymap, size_t index)
{
    const Binding *first = &keymap->bindings[index];
    FooterItem item = {first, 1, 0, first->action >= ACTION_HELP && first->action <= ACTION_QUIT};
    if (!first->label)
        return item;
    while (index + item.count < keymap->count && first[item.count].label &&
           strcmp(first[item.count].label, first->label) == 0)
        item.count++;
    item.width = text_width(_(first->label)) + GAP;
    for (size_t i = 0; i < item.count; i++)
        item.width += text_width(key_label(first[i].keys[0]).text) + 1;
    return item;
}

static void draw_item(Canvas *canvas, Rect row, FooterItem item)
{
    canvas_hotspot(canvas, (Rect){row.x, row.y, item.width - GAP, row.height}, item.first->action,
                   0);
    for (size_t i = 0; i < item.count; i++) {
        const Binding *binding = &item.first[i];
        canvas_hotspot(canvas,
                       canvas_put(canvas, &row, STYLE_ACCENT, key_label(binding->keys[0]).text),
                       binding->action, 0);
        canvas_put(canvas, &row, STYLE_MUTED, i + 1 < item.count ? "/" : " ");
    }
    canvas_put(canvas, &row, STYLE_PLAIN, _(item.first->label));
}

void footer_draw(Canvas *canvas, Rect row, const Keymap *keymap)
{
    int spare = row.width + GAP;
    for (size_t i = 0; i < keymap->count; i += item_at(keymap, i).count)
        spare -= item_at(keymap, i).essential ? item_at(keymap, i).width : 0;
    for (size_t i = 0; i < keymap->count; i += item_at(keymap, i).count) {
        const FooterItem item = item_at(keymap, i);
        if (item.width == 0 || item.essential || item.width > spare)
            continue;
        spare -= item.width;
        draw_item(canvas, rect_take_left(&row, item.width), item);
    }
    for (size_t i = 0; i < keymap->count; i += item_at(keymap, i).count) {
        const FooterItem item = item_at(keymap, i);
        /* Where even these do not fit, the menu gives way to the ways out. */
        if (item.width > 0 && item.essential && (spare >= 0 || item.first->action != ACTION_MENU))
            draw_item(canvas, rect_take_left(&row, item.width), item);
    }
}
