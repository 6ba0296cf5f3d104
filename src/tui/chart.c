#include "tui/chart.h"

#include <math.h>
#include <stdlib.h>

#include "base/figure.h"
#include "base/memory.h"

enum { EIGHTHS = 8, LABEL_WIDTH = 5, LEAST_LANE = 3, LEAST_SPACED_LANE = 4 };

static int eighths_of(double fraction, int cells)
{
    if (!(fraction > 0))
        return 0;
    return (int)fmax(round(fmin(fraction, 1) * cells * EIGHTHS), 1);
}

void chart_bar(Canvas *canvas, Rect area, Style style, double fraction)
{
    static const char *const parts[] = {"▏", "▎", "▍", "▌", "▋", "▊", "▉", "█"};
    int left = area.height > 0 ? eighths_of(fraction, area.width) : 0;
    for (int x = area.x; left > 0 && x < area.x + area.width; x++, left -= EIGHTHS)
        canvas_cell(canvas, x, area.y, style, parts[MIN(left, EIGHTHS) - 1]);
}

ColumnRows chart_column(Canvas *canvas, Rect area, Style style, double fraction)
{
    static const char *const parts[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const int eighths = eighths_of(fraction, area.height);
    ColumnRows rows = {.reached = rect_take_bottom(&area, howmany(eighths, EIGHTHS))};
    rows.filled = rows.reached;
    const Rect tip = rect_take_top(&rows.filled, eighths % EIGHTHS > 0);
    canvas_fill(canvas, tip, style, parts[(eighths + EIGHTHS - 1) % EIGHTHS]);
    canvas_fill(canvas, rows.filled, style, parts[EIGHTHS - 1]);
    return rows;
}

/* A cell of the plot: its braille dots, and the series that drew there last. */
typedef struct {
    uint8_t dots;
    const Series *series;
} Mark;

typedef struct {
    Rect area;
    Axis up;
    Mark *marks;
} DotGrid;

static int dot_row(const DotGrid *grid, double value)
{
    return (int)lround((1 - axis_place(&grid->up, value)) * (grid->area.height * DOTS_DOWN - 1));
}

static double value_at(const Series *series, size_t count, double fraction)
{
    const double place = fraction * (double)(count - 1);
    const size_t before = (size_t)place;
    const double past = place - (double)before;
    const double *values = series->values;
    return past > 0 ? values[before] + past * (values[before + 1] - values[before])
                    : values[before];
}

/* Returns the row of dots where the line ends, or -1 if it stops short of the right edge. */
static int trace_series(DotGrid *grid, const Series *series, size_t count)
{
    const int columns = count > 1 ? grid->area.width * DOTS_ACROSS : 1;
    int previous = -1;
    for (int x = 0; x < columns; x++) {
        const double value = value_at(series, count, (double)x / MAX(columns - 1, 1));
        const int row = isnan(value) ? -1 : dot_row(grid, value);
        const int from = previous < 0 || row < 0 ? row : previous;
        for (int y = MAX(MIN(from, row), 0); y <= MAX(from, row); y++) {
            Mark *mark = &grid->marks[y / DOTS_DOWN * grid->area.width + x / DOTS_ACROSS];
            mark->dots |= braille_dot(x % DOTS_ACROSS, y % DOTS_DOWN);
            mark->series = series;
        }
        previous = row;
    }
    return previous;
}

static void draw_marks(Canvas *canvas, const DotGrid *grid)
{
    for (int i = 0; i < grid->area.width * grid->area.height; i++) {
        const Mark mark = grid->marks[i];
        if (!mark.series)
            continue;
        const int small_letter = mark.series->letter ? mark.series->letter | ' ' : '*';
        braille_draw(canvas, grid->area.x + i % grid->area.width,
                     grid->area.y + i / grid->area.width, mark.series->style, mark.dots,
                     (char)small_letter);
    }
}

/* Where a line that reaches the right edge is named. */
typedef struct {
    const Series *series;
    double value;
    int row;
} Letter;

static int by_falling_value(const void *one, const void *other)
{
    const Letter *a = one, *b = other;
    if (a->value != b->value)
        return a->value < b->value ? 1 : -1;
    return (a->series > b->series) - (a->series < b->series);
}

/* Letters that compete for a row move apart, and keep the order of their lines. */
static void draw_letters(Canvas *canvas, Rect margin, Letter *letters, int count)
{
    qsort(letters, (size_t)count, sizeof *letters, by_falling_value);
    count = MIN(count, margin.height);
    for (int i = 0, free_row = 0; i < count; i++) {
        const int row = MIN(MAX(letters[i].row, free_row), margin.height - (count - i));
        canvas_cell(canvas, margin.x + 1, margin.y + row,
                    (Style){.colour = letters[i].series->style.colour, .bold = true},
                    (const char[]){letters[i].series->letter, '\0'});
        free_row = row + 1;
    }
}

static void draw_tick(Canvas *canvas, Rect axis, int row, double value, const char *unit)
{
    unit = unit ? unit : "";
    const Figure label = figure_within(llround(value), LABEL_WIDTH - text_width(unit));
    canvas_text_right(canvas, (Rect){axis.x, axis.y + row, axis.width, 1}, STYLE_MUTED,
                      line_format("%*s%s┤", LABEL_WIDTH - text_width(unit), label.text, unit).text);
}

static void draw_rule(Canvas *canvas, Rect axis)
{
    canvas_fill(canvas, rect_take_right(&axis, 1), STYLE_MUTED, "│");
}

static void draw_axis(Canvas *canvas, Rect axis, const DotGrid *grid)
{
    Axis up = grid->up;
    up.whole = true; /* the labels have no room for decimals */
    const Ticks ticks = axis_ticks(&up, CLAMP(axis.height / 3, 2, 8));
    draw_rule(canvas, axis);
    for (size_t i = 0; i < ticks.count; i++)
        draw_tick(canvas, axis, dot_row(grid, ticks.values[i]) / DOTS_DOWN, ticks.values[i],
                  up.unit);
}

/* The two ends, and the round values between them that find room. */
static void draw_labels(Canvas *canvas, Rect row, const Plot *plot)
{
    if (!plot->first_label)
        return;
    Rect room = row;
    canvas_put_right(canvas, &room, STYLE_MUTED, plot->last_label);
    canvas_put(canvas, &room, STYLE_MUTED, plot->first_label);
    const Ticks ticks = axis_ticks(&plot->across, row.width / 8);
    for (size_t i = 0; i < ticks.count; i++) {
        const Line label = axis_label(&plot->across, ticks.values[i]);
        const int width = text_width(label.text);
        const double place = axis_place(&plot->across, ticks.values[i]);
        const int x = row.x + (int)lround(place * (row.width - 1)) - width / 2;
        if (ticks.count < 2 || x < room.x + 2 || x + width + 2 > room.x + room.width)
            continue;
        rect_take_left(&room, x - room.x);
        canvas_put(canvas, &room, STYLE_MUTED, label.text);
    }
}

static void draw_lane(Canvas *canvas, Rect lane, const Plot *plot, const Series *series)
{
    const double top = plot_vertical_axis(plot).high;
    Rect axis = rect_take_left(&lane, LABEL_WIDTH + 1);
    rect_take_top(&axis, 1);
    canvas_text(canvas, rect_take_top(&lane, 1), series->style, series->name);
    draw_rule(canvas, axis);
    draw_tick(canvas, axis, 0, top, plot->unit);
    draw_tick(canvas, axis, axis.height - 1, 0, plot->unit);
    for (int x = 0; x < lane.width; x++) {
        const size_t point = (size_t)lround((double)(plot->count - 1) * x / MAX(lane.width - 1, 1));
        chart_column(canvas, (Rect){lane.x + x, lane.y, 1, lane.height}, series->style,
                     series->values[point] / top);
    }
}

bool chart_lanes(Canvas *canvas, Rect area, const Plot *plot)
{
    /* A blank row follows each lane where there is room. The labels take that of the last. */
    const int lanes = (int)plot->series_count;
    const bool spaced = area.height / lanes > LEAST_SPACED_LANE;
    const int rows = spaced ? area.height / lanes - 1 : (area.height - 1) / lanes;
    if (rows < LEAST_LANE)
        return false;
    rect_take_right(&area, 2);
    for (int lane = 0; lane < lanes; lane++) {
        rect_take_top(&area, spaced && lane > 0);
        draw_lane(canvas, rect_take_top(&area, rows), plot, &plot->series[lane]);
    }
    rect_take_left(&area, LABEL_WIDTH + 1);
    draw_labels(canvas, area, plot);
    return true;
}

Rect chart_plot(Canvas *canvas, Rect area, const Plot *plot)
{
    const Rect labels = rect_take_bottom(&area, plot->first_label != NULL);
    const Rect axis = rect_take_left(&area, LABEL_WIDTH + 1);
    const Rect margin = rect_take_right(&area, 2);
    if (area.width == 0 || area.height == 0)
        return area;
    DotGrid grid = {area, plot_vertical_axis(plot),
                    memory_new((size_t)area.width * (size_t)area.height, sizeof(Mark))};
    Letter *letters = memory_new(plot->series_count + 1, sizeof *letters);
    int named = 0;
    for (size_t s = 0; s < plot->series_count && plot->count > 0; s++) {
        const Series *series = &plot->series[s];
        const int end = trace_series(&grid, series, plot->count);
        if (end >= 0 && series->letter && plot->count > 1)
            letters[named++] = (Letter){series, series->values[plot->count - 1], end / DOTS_DOWN};
    }
    draw_letters(canvas, margin, letters, named);
    draw_marks(canvas, &grid);
    draw_axis(canvas, axis, &grid);
    draw_labels(canvas, (Rect){area.x, labels.y, area.width, labels.height}, plot);
    free(letters);
    free(grid.marks);
    return area;
}
