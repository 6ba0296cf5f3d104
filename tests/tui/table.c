/* How a table's columns are fitted to a screen, and how the same table prints. */
#include "tui/table.h"

#include <stdlib.h>

#include "support/test.h"

/* Whole, its columns are 12, 4, 5, 3 and 6 wide, which with the gaps makes 37. */
static Table league(void)
{
    static const TableColumn columns[] = {
        {"name", COLUMN_LEFT, .cut_to = 6},
        {.heading = "won"},
        {"", .screen_only = true, .gap = COLUMN_GAP_ONE, .least = 5, .drop = 1, .stretches = true},
        {.heading = "out"},
        {"remark", COLUMN_LEFT, .drop = 2},
    };
    Table table = TABLE_OF(columns);
    table_add(&table, "São Paulo!")->mark = "S";
    table_add(&table, "1200");
    table_add_bar(&table, STYLE_ACCENT, 0.5);
    table_add(&table, "7");
    table_add(&table, "");
    return table;
}

static const struct {
    int room;
    int widths[5];
} FITS[] = {
    {47, {12, 4, 15, 3, 6}}, {37, {12, 4, 5, 3, 6}}, {31, {6, 4, 5, 3, 6}}, {30, {12, 4, 6, 3, 0}},
    {23, {6, 4, 5, 3, 0}},   {22, {8, 4, 2, 3, 0}},  {19, {8, 4, 0, 3, 0}}, {16, {10, 4, 0, 0, 0}},
    {11, {11, 0, 0, 0, 0}},  {3, {3, 0, 0, 0, 0}},   {0, {0, 0, 0, 0, 0}},
};

TEST_EACH(names_are_cut_and_then_columns_give_way_in_their_order, FITS)
{
    Table table = league();
    ck_assert_int_eq(table_width(&table), 37);
    const TableLayout layout = table_fit(&table, FITS[_i].room);
    for (size_t i = 0; i < table.column_count; i++)
        ck_assert_int_eq(layout.widths[i], FITS[_i].widths[i]);
    table_free(&table);
}

TEST(a_heading_runs_over_a_column_that_has_none)
{
    static const TableColumn columns[] = {{.least = 3}, {.heading = "runs led"}};
    Table table = TABLE_OF(columns);
    ck_assert_int_eq(table_width(&table), 8);
    ck_assert_int_eq(table_fit(&table, 80).widths[1], 3);
    table_free(&table);
}

TEST(a_row_that_is_scrolled_out_of_sight_has_no_area)
{
    const TableLayout layout = {{10, 4, 30, 1}, {10, 5, 30, 2}, 7, {0, 6, 12}, {4, 4, 9}};
    const Rect area = table_area(&layout, 8, 1, 2);
    ck_assert(area.x == 16 && area.y == 6 && area.width == 15 && area.height == 1);
    ck_assert_int_eq(table_area(&layout, 6, 0, 0).height, 0);
    ck_assert_int_eq(table_area(&layout, 9, 0, 0).height, 0);
    ck_assert_int_eq(table_area(&layout, TABLE_HEADINGS, 0, 0).y, 4);
}

TEST(the_same_columns_print_without_bars_or_marks)
{
    Table table = league();
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    table_finish(&table, out);
    fclose(out);
    assert_contains(text, "name         won  out  remark\nS");
    assert_contains(text, "o Paulo!  1200    7\n");
    free(text);
}

static int below(unsigned *seed, int bound)
{
    return rand_r(seed) % bound;
}

TEST(columns_never_overlap_or_overflow_and_no_figure_is_cut)
{
    enum { COLUMNS = 6 };
    unsigned seed = 1;
    for (int trial = 0; trial < 300; trial++) {
        Table table = {0};
        for (int i = 0; i < COLUMNS; i++)
            table_add_column(&table,
                             (TableColumn){"", .gap = (ColumnGap)below(&seed, 3),
                                           .cut_to = below(&seed, 2) * 3, .drop = below(&seed, 3),
                                           .stretches = below(&seed, 4) == 0});
        for (int i = 0; i < COLUMNS; i++)
            table_add(&table, &"123456789"[below(&seed, 9)]);
        const int room = 9 + below(&seed, 60);
        const TableLayout layout = table_fit(&table, room);
        int end = 0;
        for (size_t i = 0; i < COLUMNS; i++) {
            const bool whole = layout.widths[i] >= text_width(table_cell(&table, 0, i)->text);
            ck_assert(whole || (room < table_width(&table) &&
                                (layout.widths[i] == 0 || table.columns[i].cut_to > 0)));
            ck_assert_int_ge(layout.starts[i], end);
            end = layout.starts[i] + layout.widths[i];
        }
        ck_assert_int_le(end, room);
        table_free(&table);
    }
}
