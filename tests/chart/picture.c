/* Pictures: what they hold, and how small they stay. */
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "chart/bar_chart.h"
#include "chart/cell_map.h"
#include "chart/plot.h"
#include "chart/svg.h"
#include "support/run.h"
#include "support/test.h"

static const char *svg_of(Picture *picture)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    picture_finish(out, picture);
    fclose(out);
    return test_keep(text);
}

static const char *svg_of_line(const double *values, size_t count, const char *name)
{
    Picture *picture = picture_new();
    picture_title(picture, name);
    picture_add_plot(picture, NULL,
                     &(Plot){&(Series){.values = values, .name = name}, 1, count, .high = 100,
                             .across.high = (double)count});
    return svg_of(picture);
}

TEST(a_name_stays_text)
{
    const char *svg = svg_of_line((double[]){1, 2}, 2, "<script>&\x1b\xff\xef\xbf\xbf");
    assert_contains(svg, ">&lt;script&gt;&amp;\uFFFD\uFFFD\uFFFD</text>");
    assert_lacks(svg, "<script");
}

/* The frame runs from 32 down to 320, so 100 is at the first, 50 at 176 and 0 at the last. */
TEST(a_million_points_make_a_small_file_that_keeps_their_extremes)
{
    enum { COUNT = 1000000 };
    double *values = test_keep(memory_new(COUNT, sizeof *values));
    for (size_t i = 0; i < COUNT; i++)
        values[i] = 40 + (double)(i * 7919 % 20);
    values[123456] = 75;
    values[654321] = 25;
    const char *svg = svg_of_line(values, COUNT, "one");
    ck_assert_uint_lt(strlen(svg), 20000);
    assert_contains(svg, " 104.0 ");
    assert_contains(svg, " 248.0 ");

    for (size_t i = 0; i < COUNT; i += 2)
        values[i] = NAN;
    ck_assert_uint_lt(strlen(svg_of_line(values, COUNT, "gaps")), 20000);
}

TEST(a_line_with_no_points_is_drawn_without_them)
{
    assert_lacks(svg_of_line((double[]){NAN, NAN}, 2, "none"), "nan");
    assert_lacks(svg_of_line(NULL, 0, "none"), "nan");
    assert_lacks(svg_of_line((double[]){5}, 1, "one"), "nan");
}

static double count_diagonal(const void *context, CellBlock block)
{
    (void)context;
    return block.x == block.y ? (double)block.width : 0;
}

static double count_noise(const void *context, CellBlock block)
{
    (void)context;
    return (double)((uint64_t)(block.x * 31 + block.y * 17) * UINT64_C(0x9E3779B97F4A7C15) >> 62);
}

static const char *svg_of_cells(CellMap map)
{
    Picture *picture = picture_new();
    picture_add_cells(picture, NULL, &map);
    return svg_of(picture);
}

TEST(a_small_field_is_drawn_cell_by_cell_and_a_huge_one_in_blocks)
{
    const char *small = svg_of_cells((CellMap){3, 3, .count = count_diagonal});
    assert_contains(small, "M0 .5m0 0h1m0 1h1m0 1h1\"");
    assert_lacks(small, "Each dot");
    const char *huge = svg_of_cells((CellMap){INT64_C(1) << 40, 1000, .count = count_diagonal});
    assert_contains(huge, "Each dot stands for 8589934592×8589934592 cells");
    ck_assert_uint_lt(strlen(svg_of_cells((CellMap){12287, 12287, .count = count_noise})), 200000);
}

TEST(text_is_cut_or_wrapped_to_its_room)
{
    const char *text = "São Paulo, Rio de Janeiro e Belo Horizonte";
    for (int width = 20; width < 400; width += 7) {
        ck_assert_double_le(svg_text_width(FONT_LABEL, svg_text_fit(FONT_LABEL, text, width).text),
                            width + 0.1);
        const double rows = svg_paragraph(NULL, (Box){.width = width}, FONT_LABEL, text) /
                            font_line_height(FONT_LABEL);
        ck_assert_double_ge(rows * (width + FONT_LABEL.size), svg_text_width(FONT_LABEL, text));
    }
}

TEST(marks_that_are_apart_all_keep_their_words_in_any_order)
{
    PlotMark marks[12];
    for (int i = 0; i < 12; i++)
        marks[i] = (PlotMark){i % 2 ? 100 - 4 * i : 4 * i, .text = {"x"}};
    Picture *picture = picture_new();
    picture_add_plot(picture, NULL,
                     &(Plot){&(Series){.values = (double[]){1, 2}}, 1, 2, .across.high = 100,
                             .marks = marks, .mark_count = 12});
    int shown = 0;
    for (const char *rest = svg_of(picture); (rest = strstr(rest, ">x<")); rest++)
        shown++;
    ck_assert_int_eq(shown, 12);
}

TEST(a_bar_is_as_long_as_its_value_whatever_its_interval)
{
    const ChartBar bars[] = {{.value = 40, .interval = {10, 50}},
                             {.value = 10, .interval = {9, 50}}};
    Picture *picture = picture_new();
    picture_add_bars(picture, NULL, &(BarChart){bars, .count = 2});
    double widths[3]; /* the paper's comes first */
    const char *rest = svg_of(picture);
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        rest = strstr(strstr(rest, "<rect"), "width=\"") + strlen("width=\"");
        widths[i] = strtod(rest, NULL);
    }
    ck_assert_double_eq_tol(widths[1], 4 * widths[2], 0.3);
}
