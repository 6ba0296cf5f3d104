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
