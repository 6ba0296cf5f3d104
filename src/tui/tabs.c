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

/* What is chosen on the page has a better claim to the cursor than the page's tab. */
static Rect put_chosen(Canvas *canvas, Rect *row, const char *text)
{
    const Cursor before = *canvas_cursor(canvas);
    const Rect tab = canvas_put_right(canvas, row, STYLE_SELECTED, text);
    *canvas_cursor(canvas) = before;
    canvas_claim_cursor(canvas, tab.x + 1, tab.y, CLAIM_TAB);
    return tab;
}

void tabs_draw(Canvas *canvas, Rect *row, const char *const *names, int chosen)
{
    const int count = count_of(names);
    if (tabs_width(names) > row->width) {
        const Line tab = line_format(" %s %d/%d ", _(names[chosen]), chosen + 1, count);
        canvas_hotspot(canvas, put_chosen(canvas, row, tab.text), ACTION_NEXT_PANE, 0);
        return;
    }
    for (int page = count; page-- > 0;) {
        const Line tab = line_format(" %s ", _(names[page]));
        const Rect place = page == chosen ? put_chosen(canvas, row, tab.text)
                                          : canvas_put_right(canvas, row, STYLE_PLAIN, tab.text);
        canvas_hotspot(canvas, place, ACTION_CHOOSE_PANE, page);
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
