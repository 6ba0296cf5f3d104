#include "game/batch/screen/pages.h"

Room room_of(int width, int height)
{
    if (width >= 160 && height >= 45)
        return ROOM_HUGE;
    return width >= 100 && height >= 34 ? ROOM_LARGE : ROOM_SMALL;
}

Rect pane_draw(const PageView *view, Rect area, const char *title)
{
    if (view->room > ROOM_SMALL)
        return rect_inset(canvas_box(view->canvas, area, STYLE_MUTED, title), 1, 0);
    canvas_text(view->canvas, rect_take_top(&area, 1), STYLE_STRONG, title);
    return area;
}
