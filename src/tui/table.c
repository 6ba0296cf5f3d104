#include "tui/table.h"

#include <limits.h>
#include <math.h>

#include "tui/chart.h"

enum { SQUEEZED_WIDTH = 2 };

/* The widths of the columns while they are being fitted. */
typedef struct {
    const Table *table;
    size_t count;
    bool shown[MOST_DRAWN_COLUMNS];
    bool squeezed[MOST_DRAWN_COLUMNS]; /* it stretches, and has given up its `least` */
    int contents[MOST_DRAWN_COLUMNS];  /* of the widest cell */
    int wanted[MOST_DRAWN_COLUMNS];    /* with the heading, and within the column's limits */
    int widths[MOST_DRAWN_COLUMNS];
} Fitting;

static int gap_before(const TableColumn *column)
{
    return column->gap == COLUMN_GAP_TWO ? 2 : column->gap == COLUMN_GAP_ONE;
}

static const char *heading_of(const TableColumn *column)
{
    return column->heading && !column->heading_printed_only ? column->heading : "";
}

static bool borrows_room(const Table *table, size_t column)
{
    return column > 0 && !table->columns[column - 1].heading &&
           table->columns[column].side == COLUMN_RIGHT;
}

static Fitting measure(const Table *table)
{
    Fitting fitting = {table, .count = MIN(table->column_count, MOST_DRAWN_COLUMNS)};
    for (size_t i = 0; i < fitting.count; i++) {
        fitting.shown[i] = !table->columns[i].hidden;
        for (int row = 0; row < table_rows(table); row++) {
            const TableCell *cell = table_cell(table, row, i);
            const int width =
                text_width(cell->text) + (cell->mark ? text_width(cell->mark) + 1 : 0);
            fitting.contents[i] = MAX(fitting.contents[i], width);
        }
    }
    return fitting;
}

/* The columns before this one must have their widths. */
static int wanted_width(const Fitting *fitting, size_t i)
{
    const TableColumn *column = &fitting->table->columns[i];
    int heading = text_width(heading_of(column));
    if (borrows_room(fitting->table, i) && fitting->widths[i - 1] > 0)
        heading -= fitting->widths[i - 1] + gap_before(column);
    const int least = fitting->squeezed[i] ? MIN(column->least, SQUEEZED_WIDTH) : column->least;
    const int width = MAX(MAX(fitting->contents[i], heading), least);
    return column->most ? MIN(width, column->most) : width;
}

/* Gives each column that is shown its width, whole or `cut`. Returns the total with the gaps. */
static int set_widths(Fitting *fitting, bool cut)
{
    int total = 0;
    for (size_t i = 0; i < fitting->count; i++) {
        const TableColumn *column = &fitting->table->columns[i];
        const int wanted = fitting->shown[i] ? wanted_width(fitting, i) : 0;
        fitting->wanted[i] = wanted;
        fitting->widths[i] = cut && column->cut_to ? MIN(wanted, column->cut_to) : wanted;
        if (fitting->shown[i] && (wanted > 0 || column->stretches))
            total += (total > 0 ? gap_before(column) : 0) + fitting->widths[i];
    }
    return total;
}

/* Squeezes or leaves out all the columns with the highest `drop`. False if there are none. */
static bool drop_columns(Fitting *fitting)
{
    int highest = 0;
    for (size_t i = 0; i < fitting->count; i++)
        if (fitting->shown[i])
            highest = MAX(highest, fitting->table->columns[i].drop);
    for (size_t i = 0; i < fitting->count && highest > 0; i++) {
        const TableColumn *column = &fitting->table->columns[i];
        if (column->drop != highest)
            continue;
        if (column->stretches && !fitting->squeezed[i])
            fitting->squeezed[i] = true;
        else
            fitting->shown[i] = false;
    }
    return highest > 0;
}

static int width_limit(const Fitting *fitting, size_t i, bool stretch)
{
    const TableColumn *column = &fitting->table->columns[i];
    if (!stretch || !column->stretches)
        return fitting->wanted[i];
    return column->most ? column->most : INT_MAX;
}

/* Widens the narrowest column that is cut, or else the narrowest that stretches, again and again.
 */
static void share_out(Fitting *fitting, int spare, bool stretch)
{
    for (; spare > 0; spare--) {
        int *narrowest = NULL;
        for (size_t i = 0; i < fitting->count; i++) {
            const int limit = width_limit(fitting, i, stretch);
            int *width = &fitting->widths[i];
            if (fitting->shown[i] && *width < limit && (!narrowest || *width < *narrowest))
                narrowest = width;
        }
        if (!narrowest)
            return;
        ++*narrowest;
    }
}

int table_width(const Table *table)
{
    Fitting fitting = measure(table);
    return set_widths(&fitting, false);
}

TableLayout table_fit(const Table *table, int room)
{
    Fitting fitting = measure(table);
    int total;
    size_t last = fitting.count;
    while ((total = set_widths(&fitting, true)) > room) {
        if (drop_columns(&fitting))
            continue;
        if (last <= 1)
            break;
        fitting.shown[--last] = false;
    }
    int cut = 0;
    for (size_t i = 0; i < fitting.count; i++)
        cut += fitting.wanted[i] - fitting.widths[i];
    share_out(&fitting, MIN(room - total, cut), false);
    share_out(&fitting, room - total - cut, true);

    TableLayout layout = {0};
    Rect rest = {.width = room};
    for (size_t i = 0; i < fitting.count; i++) {
        if (rest.x > 0 && fitting.widths[i] > 0)
            rect_take_left(&rest, gap_before(&table->columns[i]));
        layout.starts[i] = rest.x;
        layout.widths[i] = rect_take_left(&rest, fitting.widths[i]).width;
    }
    return layout;
}

Rect table_area(const TableLayout *layout, int row, size_t first, size_t last)
{
    Rect area = layout->headings;
    if (row != TABLE_HEADINGS) {
        area.y = layout->rows.y + row - layout->first;
        area.height = row >= layout->first && row < layout->first + layout->rows.height;
    }
    area.x += layout->starts[first];
    area.width = layout->starts[last] + layout->widths[last] - layout->starts[first];
    return area;
}

static void draw_text(Canvas *canvas, Rect area, ColumnSide side, Style style, const char *text)
{
    (side == COLUMN_LEFT ? canvas_text : canvas_text_right)(canvas, area, style, text);
}

/* The interval is a line that begins inside the bar and ends past it. No line can be drawn over
 * part of a cell, so such a bar ends at a whole one. */
static void draw_bar(Canvas *canvas, Rect area, const TableCell *cell)
{
    const int low = (int)lround(cell->low * area.width), end = (int)lround(cell->bar * area.width);
    const int high = MIN((int)lround(cell->high * area.width), area.width);
    if (cell->glyph) {
        canvas_fill(canvas, rect_take_left(&area, end), cell->style, cell->glyph);
        return;
    }
    if (high - low < 2) {
        chart_bar(canvas, area, cell->style, cell->bar);
        return;
    }
    /* Without colour, only a gap tells a bar from the one above it. */
    canvas_fill(canvas, (Rect){area.x, area.y, low, area.height}, cell->style,
                canvas_has_colour(canvas) ? "█" : "▇");
    for (int x = low; x < high && area.height > 0; x++)
        canvas_cell(canvas, area.x + x, area.y,
                    (Style){.colour = cell->style.colour, .reverse = x < end},
                    x == low        ? "├"
                    : x == high - 1 ? "┤"
                                    : "─");
}

static void draw_cell(Canvas *canvas, Rect area, ColumnSide side, TableCell cell, bool highlighted)
{
    if (highlighted)
        cell.mark_style = cell.style = (Style){.bold = cell.style.bold, .reverse = true};
    draw_bar(canvas, area, &cell);
    if (cell.mark) {
        canvas_put(canvas, &area, cell.mark_style, cell.mark);
        rect_take_left(&area, 1);
    }
    draw_text(canvas, area, side, cell.style, cell.text);
}

static void draw_row(Canvas *canvas, const Table *table, const TableLayout *layout, int row,
                     const TableControls *controls)
{
    const Rect whole = {layout->rows.x, layout->rows.y + row - layout->first, layout->rows.width,
                        1};
    const bool chosen =
        controls->scroll && controls->cursor != CURSOR_NONE && row == controls->scroll->cursor;
    const bool highlighted = chosen && controls->cursor == CURSOR_HIGHLIGHTED;
    if (highlighted)
        canvas_fill(canvas, whole, STYLE_SELECTED, " ");
    if (chosen)
        canvas_claim_cursor(canvas, whole.x, whole.y, CLAIM_CHOSEN);
    if (controls->click != ACTION_NONE)
        (controls->drags ? canvas_dragspot : canvas_hotspot)(canvas, whole, controls->click, row);
    for (size_t i = 0; i < MIN(table->column_count, MOST_DRAWN_COLUMNS); i++)
        draw_cell(canvas, table_area(layout, row, i, i), table->columns[i].side,
                  *table_cell(table, row, i), highlighted);
}

TableLayout table_draw(Canvas *canvas, Rect *area, Table *table, const TableControls *controls)
{
    static const TableControls none = {0};
    controls = controls ? controls : &none;
    const Rect headings = rect_take_top(area, table_has_headings(table));
    Rect rows = rect_take_top(area, table_rows(table));
    if (controls->scroll)
        (controls->cursor == CURSOR_NONE ? scroll_frame_text : scroll_frame_list)(
            controls->scroll, canvas, &rows, table_rows(table));
    TableLayout layout = table_fit(table, rows.width);
    layout.headings = (Rect){headings.x, headings.y, rows.width, headings.height};
    layout.rows = rows;
    layout.first = controls->scroll ? controls->scroll->first : 0;
    for (size_t i = 0; i < MIN(table->column_count, MOST_DRAWN_COLUMNS); i++)
        if (layout.widths[i] > 0)
            draw_text(canvas, table_area(&layout, TABLE_HEADINGS, i - borrows_room(table, i), i),
                      table->columns[i].side, STYLE_MUTED, heading_of(&table->columns[i]));
    for (int row = layout.first; row < MIN(layout.first + rows.height, table_rows(table)); row++)
        draw_row(canvas, table, &layout, row, controls);
    table_free(table);
    return layout;
}
