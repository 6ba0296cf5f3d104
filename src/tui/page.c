#include "tui/page.h"

enum { WIDEST = 100, MOST_ROWS = 10000 };

/* Writes on the page's row, and stays there. */
static void page_put(const Page *page, int column, Style style, const char *text)
{
    const Rect area = page->area;
    if (page->canvas && page->row >= 0 && page->row < area.height)
        canvas_text(page->canvas,
                    (Rect){area.x + column, area.y + page->row, area.width - column, 1}, style,
                    text);
}

void page_paragraph(Page *page, int column, const char *text)
{
    for (Line row; text_wrap(&text, page->area.width - column, &row); page->row++)
        page_put(page, column, STYLE_PLAIN, row.text);
}

void page_heading(Page *page, const char *text)
{
    page_put(page, 0, STYLE_STRONG, text);
    page->row++;
}

void page_entry(Page *page, Style style, const char *term, int column, const char *explanation)
{
    column = MIN(column, page->area.width / 2);
    page_put(page, 0, style, term);
    page->row += text_width(term) >= column;
    page_paragraph(page, column, explanation);
}

void page_draw(Canvas *canvas, Rect area, Scroll *scroll,
               void (*write)(Page *page, const void *context), const void *context)
{
    area = rect_inset(area, 1, 0);
    Rect text = rect_centred(area, WIDEST + SCROLL_BAR_WIDTH, area.height);
    rect_take_right(&text, SCROLL_BAR_WIDTH);
    Page counting = {NULL, text, 0};
    write(&counting, context);
    scroll_frame_text(scroll, canvas, &area, counting.row);
    /* A short page stands a little above the middle. */
    rect_take_top(&text, (text.height - counting.row + 2) / 3);
    write(&(Page){canvas, text, -scroll->first}, context);
}

void page_scroll(Scroll *scroll, Action action)
{
    const int first = scroll->first + scroll_rows(scroll, action);
    scroll->first = CLAMP(first, 0, MOST_ROWS);
}
