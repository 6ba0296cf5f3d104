#include "tui/header.h"

void header_draw(Canvas *canvas, Rect row, const char *title, const char *status)
{
    static const char brand[] = "banco";
    static const char separator[] = " · ";
    row = rect_inset(row, 1, 0);
    const int needed = text_width(title) + text_width(status) + 2;
    if (needed + text_width(brand) + text_width(separator) <= row.width) {
        canvas_put(canvas, &row, STYLE_ACCENT, brand);
        canvas_put(canvas, &row, STYLE_MUTED, separator);
    }
    canvas_put(canvas, &row, STYLE_STRONG, title);
    rect_take_left(&row, 2);
    canvas_text_right(canvas, row, STYLE_PLAIN, status);
}

void header_take(Canvas *canvas, Rect *area, const char *title, const char *status)
{
    enum { LEAST_HEIGHT = 18, MOST_ROWS = 2 };
    const int width = area->width - 2;
    const bool beside =
        text_width(title) + 2 + text_width(status) <= width || area->height < LEAST_HEIGHT;
    const int rows = beside ? 0 : MIN(text_wrapped_height(status, width), MOST_ROWS);
    header_draw(canvas, rect_take_top(area, 1), title, beside ? status : "");
    Rect under = rect_inset(rect_take_top(area, rows), 1, 0);
    canvas_paragraph(canvas, &under, STYLE_PLAIN, status);
}
