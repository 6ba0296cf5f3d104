/* Text that is laid out from the top down, and scrolls if it is too long. */
#pragma once

#include "tui/scroll.h"

typedef struct {
    Canvas *canvas; /* NULL while only counting */
    Rect area;
    int row; /* the next to be written, from the top of the area */
} Page;

/* Each goes on to the next free row. */
void page_paragraph(Page *page, int column, const char *text);
void page_heading(Page *page, const char *text);
/* A term, and its explanation from `column` on: beside the term, or under a long one. */
void page_entry(Page *page, Style style, const char *term, int column, const char *explanation);

/* Calls `write` twice: to count its rows, and to draw those that the scroll shows. */
void page_draw(Canvas *canvas, Rect area, Scroll *scroll,
               void (*write)(Page *page, const void *context), const void *context);
/* Takes the actions of SCROLL_KEYS and the wheel. */
void page_scroll(Scroll *scroll, Action action);
