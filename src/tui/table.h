/* A table on screen: fitted to its room, and with scrolling, a cursor and the mouse if wanted. */
#pragma once

#include "chart/table.h"
#include "tui/scroll.h"

typedef enum {
    CURSOR_NONE,
    CURSOR_HIGHLIGHTED, /* the row of the scroll's cursor is kept in sight, and reversed */
    CURSOR_UNMARKED,    /* it is kept in sight, and its own cells point it out */
} CursorLook;

/* Move the scroll with SCROLL_KEYS and scroll_choose(), which also takes the click. */
typedef struct {
    Scroll *scroll; /* if NULL, the rows that do not fit are left out */
    CursorLook cursor;
    Action click; /* sent with the row as its value, unless it is ACTION_NONE */
    bool drags;   /* dragging over the rows sends it too */
} TableControls;

enum { MOST_DRAWN_COLUMNS = 64 };

typedef struct {
    Rect headings, rows; /* without the scroll bar */
    int first;           /* the row at the top */
    /* Counted from the table's left edge. A column that was left out has a width of 0. */
    int starts[MOST_DRAWN_COLUMNS], widths[MOST_DRAWN_COLUMNS];
} TableLayout;

/* Draws the table, takes its rows off the top of `*area`, and frees it. `controls` may be NULL. */
TableLayout table_draw(Canvas *canvas, Rect *area, Table *table, const TableControls *controls);
/* Where the cells from column `first` to `last` went, for drawing what a cell cannot hold. It is
 * empty if they are out of sight. The row may be TABLE_HEADINGS. */
Rect table_area(const TableLayout *layout, int row, size_t first, size_t last);

/* The columns that table_draw() would give the table in `room`. */
TableLayout table_fit(const Table *table, int room);
/* The room in which nothing is cut or left out. */
int table_width(const Table *table);
