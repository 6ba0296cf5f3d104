#include "tui/scroll.h"

#include "base/language.h"

enum { WHEEL_ROWS = 3, ALL_THE_WAY = 1 << 28 };

const Binding SCROLL_KEYS[] = {
    {ACTION_BACKWARD, {K_UP, 'k'}, N_("move"), N_("a row up or down")},
    {ACTION_FORWARD, {K_DOWN, 'j'}, N_("move"), N_("a row up or down")},
    {ACTION_STRIDE_BACKWARD, {K_PAGE_UP}, NULL, N_("a page up or down")},
    {ACTION_STRIDE_FORWARD, {K_PAGE_DOWN}, NULL, N_("a page up or down")},
    {ACTION_START, {K_HOME}, NULL, N_("the first or the last row")},
    {ACTION_END, {K_END}, NULL, N_("the first or the last row")},
    {0},
};

int scroll_rows(const Scroll *scroll, Action action)
{
    const int page = MAX(scroll->height - 1, 1);
    switch (action) {
    case ACTION_BACKWARD: return -1;
    case ACTION_FORWARD: return 1;
    case ACTION_WHEEL_UP: return -WHEEL_ROWS;
    case ACTION_WHEEL_DOWN: return WHEEL_ROWS;
    case ACTION_STRIDE_BACKWARD: return -page;
    case ACTION_STRIDE_FORWARD: return page;
    case ACTION_START: return -ALL_THE_WAY;
    case ACTION_END: return ALL_THE_WAY;
    default: return 0;
    }
}

void scroll_choose(Scroll *scroll, const Input *input, Action click, int rows)
{
    const int row =
        input->action == click ? input->value : scroll->cursor + scroll_rows(scroll, input->action);
    scroll->cursor = CLAMP(row, 0, rows - 1);
}

Thumb scroll_thumb(int cells, int first, int shown, int total)
{
    if (shown >= total)
        return (Thumb){0, 0};
    const int length = MAX(cells * shown / total, 1);
    return (Thumb){(int)((int64_t)(cells - length) * first / (total - shown)), length};
}

void scroll_frame_text(Scroll *scroll, Canvas *canvas, Rect *area, int rows)
{
    const int hidden = MAX(rows - area->height, 0);
    scroll->height = area->height;
    scroll->first = CLAMP(scroll->first, 0, hidden);
    if (hidden == 0 || area->height == 0)
        return;
    Rect bar = rect_take_right(area, 1);
    rect_take_right(area, SCROLL_BAR_WIDTH - 1);
    canvas_fill(canvas, bar, STYLE_MUTED, "│");
    const Thumb thumb = scroll_thumb(bar.height, scroll->first, bar.height, rows);
    rect_take_top(&bar, thumb.offset);
    canvas_fill(canvas, rect_take_top(&bar, thumb.length), STYLE_MUTED, "█");
}

void scroll_frame_list(Scroll *scroll, Canvas *canvas, Rect *area, int rows)
{
    scroll->cursor = CLAMP(scroll->cursor, 0, rows - 1);
    scroll->first = CLAMP(scroll->first, scroll->cursor - area->height + 1, scroll->cursor);
    scroll_frame_text(scroll, canvas, area, rows);
}
