#include "game/batch/screen/pages.h"

#include "tui/table.h"

Rect pane_draw(const PageView *view, Rect area, const char *title)
{
    if (view->room > ROOM_SMALL)
        return rect_inset(canvas_box(view->canvas, area, STYLE_MUTED, title), 1, 0);
    canvas_text(view->canvas, rect_take_top(&area, 1), STYLE_STRONG, title);
    return area;
}

Rect pane_draw_table(const PageView *view, Rect area, const char *title, Table table)
{
    area = pane_draw(view, area, title);
    table_draw(view->canvas, &area, &table, NULL);
    return area;
}

int pane_height_for_players(const PageView *view)
{
    return view->players + 1 + FRAME_ROWS;
}
