#include "tui/histogram.h"

#include <math.h>

#include "base/figure.h"
#include "tui/chart.h"

enum { WIDEST_PITCH = 12, CAPTIONED_PITCH = 7, LEAST_WIDTH = 36, APART_BAR = 2 };

int histogram_apart_width(const char *name)
{
    return name ? text_width(name) + 2 : 0;
}

/* Its label is exact, even where the column is cut short. */
static void draw_apart(Canvas *canvas, Rect area, const Histogram *histogram)
{
    canvas_text_right(canvas, rect_take_bottom(&area, 1), STYLE_MUTED, histogram->apart_name);
    const ColumnRows rows =
        chart_column(canvas, (Rect){area.x + area.width / 2, area.y, APART_BAR, area.height},
                     (Style){.colour = histogram->apart.colour},
                     histogram->apart.height / histogram_scale(histogram));
    canvas_text_right(canvas, (Rect){area.x, rows.reached.y - 1, area.width - 1, 1}, STYLE_PLAIN,
                      histogram->apart.text);
}

static Line label_of(const Axis *axis, double value)
{
    const int64_t whole = llround(value);
    if (axis->logarithmic || axis->whole)
        return line_format("%s",
                           (axis->whole ? figure_whole(whole) : figure_within(whole, 4)).text);
    return axis_label(axis, value);
}

/* Whole numbers are labelled as closely as they fit, and other axes only at decades or halves. */
static void draw_labels(Canvas *canvas, Rect row, const Histogram *histogram, int pitch)
{
    const Axis *axis = &histogram->across;
    const int count = (int)histogram->count, left = row.x, right = row.x + row.width;
    const int columns_a_label = howmany(text_width(label_of(axis, axis->high).text) + 2, pitch);
    const Ticks ticks =
        axis_ticks(axis, axis->whole         ? howmany(count, columns_a_label)
                         : axis->logarithmic ? (int)ceil(log10(axis->high / axis->low))
                                             : 2);
    for (size_t i = 0; i < ticks.count; i++) {
        const Line label = label_of(axis, ticks.values[i]);
        const int width = text_width(label.text);
        /* Of two cells that meet at the tick, the left one, whatever the rounding error. */
        const int middle =
            left + (int)ceil(axis_place(axis, ticks.values[i]) * count * pitch - 1.001);
        const int x = CLAMP(middle - width / 2, left, right - width);
        if (x < row.x || ticks.values[i] < 0)
            continue;
        rect_take_left(&row, x - row.x);
        canvas_put(canvas, &row, axis->whole ? STYLE_PLAIN : STYLE_MUTED, label.text);
        rect_take_left(&row, 1);
    }
}

/* The first column of the tail, or the count of them if none is in it. */
static int tail_column(const Histogram *histogram)
{
    const double place =
        histogram->tail_name ? axis_place(&histogram->across, histogram->tail_start) : 1;
    return (int)lround(place * (double)histogram->count);
}

/* The rule is heavy under the tail and names it, so that nothing rests on colour. */
static void draw_rule(Canvas *canvas, Rect tail, const Histogram *histogram, int pitch)
{
    const int before = tail_column(histogram);
    Rect rest = rect_take_left(&tail, before < (int)histogram->count ? before * pitch : tail.width);
    canvas_fill(canvas, rest, STYLE_MUTED, "─");
    canvas_fill(canvas, tail, STYLE_ACCENT, "═");
    const char *name = histogram->tail_name;
    if (name && text_width(name) + 4 <= tail.width)
        canvas_text_centred(canvas, tail, STYLE_ACCENT, line_format(" %s ", name).text);
    else if (name)
        canvas_put_right(canvas, &rest, STYLE_ACCENT, line_format(" %s → ", name).text);
}

static void draw_columns(Canvas *canvas, Rect area, const Histogram *histogram, int pitch)
{
    const bool captioned =
        histogram->columns[0].text && pitch >= CAPTIONED_PITCH && area.height >= 4;
    const double scale = histogram_scale(histogram);
    rect_take_top(&area, captioned);
    for (int i = 0; i < (int)histogram->count; i++) {
        const HistogramColumn *column = &histogram->columns[i];
        const Style style = {.colour = column->colour, .bold = i >= tail_column(histogram)};
        Rect bar = rect_take_left(&area, pitch);
        rect_take_right(&bar, histogram->across.whole && pitch > 2);
        const ColumnRows rows = chart_column(canvas, bar, style, column->height / scale);
        if (histogram->tail_name && !style.bold && !canvas_has_colour(canvas))
            canvas_fill(canvas, rows.filled, style, "▒");
        if (captioned && column->text)
            canvas_text_centred(canvas, (Rect){bar.x, rows.reached.y - 1, bar.width, 1}, style,
                                column->text);
    }
}

void histogram_draw(Canvas *canvas, Rect area, const Histogram *histogram, Action pick)
{
    if (histogram->apart_name)
        draw_apart(canvas, rect_take_right(&area, histogram_apart_width(histogram->apart_name)),
                   histogram);
    const Axis *axis = &histogram->across;
    const int count = (int)histogram->count;
    const int pitch = CLAMP(area.width / count, 1, WIDEST_PITCH); /* a column and its gap */
    area = rect_centred(area, MAX(count * pitch, LEAST_WIDTH), area.height);
    for (int i = 0; i < count && pick != ACTION_NONE; i++)
        canvas_hotspot(canvas, (Rect){area.x + i * pitch, area.y, pitch, area.height}, pick,
                       (int)fmax(ceil(axis->low + (axis->high - axis->low) * i / count), 0));
    draw_labels(canvas, rect_take_bottom(&area, 1), histogram, pitch);
    if (!histogram->apart_name) /* a rule would seem to run on to that column */
        draw_rule(canvas, rect_take_bottom(&area, 1), histogram, pitch);
    draw_columns(canvas, area, histogram, pitch);
}
