#include "tui/tabs.h"

#include "base/language.h"

const Binding TAB_KEYS[] = {
    {ACTION_NEXT_PANE, {K_TAB}, N_("page"), N_("the next or the previous page")},
    {ACTION_PREVIOUS_PANE, {K_BACK_TAB}, NULL, N_("the next or the previous page")},
    {0},
};

static int count_of(const char *const *names)
{
    int count = 0;
    while (names[count])
        count++;
    return count;
}

int tabs_width(const char *const *names)
{
    int width = 0;
    for (; *names; names++)
        width += text_width(_(*names)) + 2;
    return width;
}

void tabs_draw(Canvas *canvas, Rect *row, const char *const *names, int chosen)
{
    const int count = count_of(names);
    if (tabs_width(names) > row->width) {
        const Line tab = line_format(" %s %d/%d ", _(names[chosen]), chosen + 1, count);
        canvas_hotspot(canvas, canvas_put_right(canvas, row, STYLE_SELECTED, tab.text),
                       ACTION_NEXT_PANE, 0);
        return;
    }
    for (int page = count; page-- > 0;) {
        const Style style = page == chosen ? STYLE_SELECTED : STYLE_PLAIN;
        const Line tab = line_format(" %s ", _(names[page]));
        canvas_hotspot(canvas, canvas_put_right(canvas, row, style, tab.text), ACTION_CHOOSE_PANE,
                       page);
    }
}

int tabs_choose(const char *const *names, int chosen, const Input *input)
{
    const int last = count_of(names) - 1;
    switch (input->action) {
    case ACTION_NEXT_PANE: return chosen == last ? 0 : chosen + 1;
    case ACTION_PREVIOUS_PANE: return chosen == 0 ? last : chosen - 1;
    case ACTION_CHOOSE_PANE: return input->value;
    default: return chosen;
    }
}
