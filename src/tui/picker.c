#include "tui/picker.h"

#include <string.h>

#include "base/language.h"
#include "tui/app.h"

static const Binding KEYS[] = {
    {ACTION_BACKWARD, {K_UP}, N_("choose"), N_("a row up or down")},
    {ACTION_FORWARD, {K_DOWN}, N_("choose"), N_("a row up or down")},
    {ACTION_STRIDE_BACKWARD, {K_PAGE_UP}, NULL, N_("a page up or down")},
    {ACTION_STRIDE_FORWARD, {K_PAGE_DOWN}, NULL, N_("a page up or down")},
    {PICKER_ACCEPT, {K_ENTER}, N_("open"), N_("open what is chosen or typed")},
    {PICKER_COMPLETE, {K_TAB}, N_("complete"), N_("complete what is typed")},
    {PICKER_TYPE, {K_ANY_CHARACTER, K_PASTE}, NULL, N_("type, to narrow the list")},
    {PICKER_TYPE, {K_BACKSPACE, K_DELETE_WORD, K_DELETE_TO_START}, NULL, N_("erase")},
    {PICKER_TYPE, {K_LEFT, K_RIGHT, K_DELETE}, NULL, NULL},
    {PICKER_TYPE, {K_HOME, K_END}, NULL, NULL},
    {0},
};

void picker_bind(const Picker *picker, Keymap *keymap, const char *app_keys)
{
    for (const Binding *own = APP_KEYS; own->action && !picker->field.line.text[0]; own++)
        if (strchr(app_keys, (int)own->keys[0]))
            keymap_add(keymap, (const Binding[]){*own, {0}});
    keymap_add(keymap, KEYS);
}

bool picker_act(Picker *picker, const Input *input, int rows)
{
    const Line before = picker->field.line;
    picker->problem.text[0] = '\0';
    picker->typing = input->action == PICKER_TYPE || input->action == PICKER_COMPLETE;
    if (input->action == PICKER_TYPE)
        field_take(&picker->field, input);
    else if (rows > 0)
        scroll_choose(&picker->scroll, input, PICKER_CLICK, rows);
    return strcmp(before.text, picker->field.line.text) != 0;
}

void picker_draw(const Picker *picker, Canvas *canvas, Rect *area, const char *label,
                 const char *hint)
{
    Rect row = rect_take_top(area, 1);
    canvas_put(canvas, &row, STYLE_ACCENT, label);
    rect_take_left(&row, 1);
    field_draw(&picker->field, canvas, &row);
    if (!picker->typing)
        canvas_cursor(canvas)->claim = CLAIM_NONE;
    if (!picker->field.line.text[0])
        canvas_text(canvas, rect_inset(row, 1, 0), STYLE_MUTED, hint);
    canvas_paragraph(canvas, area, STYLE_WARNING, picker->problem.text);
    rect_take_top(area, 1);
}

Rect picker_take_row(Canvas *canvas, Rect *area, int index, bool chosen)
{
    Rect row = rect_take_top(area, 1);
    canvas_hotspot(canvas, row, PICKER_CLICK, index);
    canvas_put(canvas, &row, STYLE_ACCENT, chosen ? "▸ " : "  ");
    return row;
}
