#include "chart/plot.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "chart/panel.h"

enum {
    STRIP_WIDTH = 2, /* in a strip this wide, only the lowest and the highest point are kept */
    SYMBOL_GAP = 110,
    NAME_INDENT = 30,
    NAME_HEIGHT = 18,
    MARK_ROWS = 5,
    LEAST_TOP = 2,
};

Axis plot_vertical_axis(const Plot *plot)
{
    if (plot->low != plot->high)
        return (Axis){plot->measure, plot->low, plot->high, .unit = plot->unit};
    double highest = LEAST_TOP;
    for (size_t s = 0; s < plot->series_count; s++)
        for (size_t i = 0; i < plot->count; i++)
            highest = fmax(highest, plot->series[s].values[i]);
    return (Axis){plot->measure, 0, axis_round_top(ceil(highest)), plot->unit, .whole = true};
}

typedef struct {
    FILE *out;
    const Plot *plot;
    ChartFrame frame;
} Drawing;

static double x_of(const Drawing *drawing, size_t index)
{
    const Plot *plot = drawing->plot;
    const Box box = drawing->frame.box;
    if (plot->places)
        return frame_x(&drawing->frame, plot->places[index]);
    return box.x + box.width * (plot->count > 1 ? (double)index / (double)(plot->count - 1) : 0.5);
}

/* The points from `first` up to `end` that lie in one strip, with no gap among them. */
typedef struct {
    size_t first, end, lowest, highest;
} PlotStrip;

static PlotStrip strip_from(const Drawing *drawing, const double *values, size_t first)
{
    const double edge = x_of(drawing, first) + STRIP_WIDTH;
    PlotStrip strip = {first, first + 1, first, first};
    for (; strip.end < drawing->plot->count && !isnan(values[strip.end]) &&
           x_of(drawing, strip.end) < edge;
         strip.end++) {
        strip.lowest = values[strip.end] < values[strip.lowest] ? strip.end : strip.lowest;
        strip.highest = values[strip.end] > values[strip.highest] ? strip.end : strip.highest;
    }
    return strip;
}

static void write_point(const Drawing *drawing, const char *command, size_t index, double value)
{
    fprintf(drawing->out, "%s%.1f %.1f", command, x_of(drawing, index),
            frame_y(&drawing->frame, value));
}

static void draw_line(const Drawing *drawing, const Series *series)
{
    const double *values = series->values;
    const size_t count = drawing->plot->count;
    double drawn_to = -INFINITY;
    fputs("<path d=\"", drawing->out);
    for (size_t i = 0; i < count; i++) {
        if (isnan(values[i]))
            continue;
        const PlotStrip strip = strip_from(drawing, values, i);
        const size_t early = MIN(strip.lowest, strip.highest);
        const size_t late = MAX(strip.lowest, strip.highest);
        /* Of the short pieces between gaps, one is drawn in each strip. */
        const bool starts = i == 0 || isnan(values[i - 1]);
        const bool ends = strip.end == count || isnan(values[strip.end]);
        if (!starts || !ends || x_of(drawing, i) >= drawn_to + STRIP_WIDTH) {
            if (starts)
                write_point(drawing, "M", i, values[i]);
            write_point(drawing, " ", early, values[early]);
            if (late != early)
                write_point(drawing, " ", late, values[late]);
            if (ends && strip.end - 1 != late)
                write_point(drawing, " ", strip.end - 1, values[strip.end - 1]);
            drawn_to = x_of(drawing, i);
        }
        i = strip.end - 1;
    }
    fprintf(drawing->out,
            "\" fill=\"none\" stroke=\"#%06x\" stroke-width=\"%g\" stroke-linejoin=\"round\" "
            "stroke-linecap=\"round\"/>\n",
            paint_of(series->style.colour), series->style.bold ? 3.0 : 2.0);
}

/* Out along the highs, and back along the lows. */
static void draw_band(const Drawing *drawing, const Series *series)
{
    const size_t count = drawing->plot->count;
    const size_t stride = 1 + count * STRIP_WIDTH / (size_t)drawing->frame.box.width;
    const char *command = "M";
    fputs("<path d=\"", drawing->out);
    for (size_t step = 0; step < 2 * count; step++) {
        const size_t i = step < count ? step : 2 * count - 1 - step;
        const double value = (step < count ? series->highs : series->lows)[i];
        if ((i % stride == 0 || i == count - 1) && !isnan(value) && !isnan(series->values[i])) {
            write_point(drawing, command, i, value);
            command = " ";
        }
    }
    fprintf(drawing->out, "\" fill=\"#%06x\" opacity=\"0.2\"/>\n", paint_of(series->style.colour));
}

/* One more than the index of the last point; 0 if there is none. */
static size_t length_of(const Plot *plot, const Series *series)
{
    size_t length = plot->count;
    while (length > 0 && isnan(series->values[length - 1]))
        length--;
    return length;
}

/* The series start at different places, so that their symbols do not cover each other. */
static void draw_symbols(const Drawing *drawing, size_t index)
{
    const Plot *plot = drawing->plot;
    const Series *series = &plot->series[index];
    const size_t length = length_of(plot, series);
    double next =
        drawing->frame.box.x + SYMBOL_GAP * ((double)index + 0.5) / (double)plot->series_count;
    for (size_t i = 0; i < length; i++) {
        const double x = x_of(drawing, i);
        const bool due = plot->series_count > 1 && x >= next;
        if (isnan(series->values[i]) || !(due || i + 1 == length))
            continue;
        svg_symbol(drawing->out, x, frame_y(&drawing->frame, series->values[i]),
                   series->style.colour);
        next += SYMBOL_GAP * ceil((x + 1 - next) / SYMBOL_GAP);
    }
}

typedef struct {
    const Series *series;
    double end_x, end_y, height, y;
} Name;

/* Of two lines that end level, the one that lasted longer is named above the other. */
static int compare_names(const void *one, const void *other)
{
    const Name *a = one, *b = other;
    if (a->end_y != b->end_y)
        return a->end_y > b->end_y ? 1 : -1;
    if (a->end_x != b->end_x)
        return a->end_x < b->end_x ? 1 : -1;
    return (a->series > b->series) - (a->series < b->series);
}

/* Moves the names apart, keeping their order, and keeps them beside the frame. */
static void spread(Name *names, size_t count, Box box)
{
    qsort(names, count, sizeof *names, compare_names);
    double limit = box.y - NAME_HEIGHT / 2.0;
    for (Name *name = names; name < names + count; name++) {
        name->y = fmax(name->end_y, limit + name->height / 2);
        limit = name->y + name->height / 2;
    }
    limit = box.y + box.height + 5;
    for (size_t i = count; i-- > 0;) {
        names[i].y = fmin(names[i].y, limit - names[i].height / 2);
        limit = names[i].y - names[i].height / 2;
    }
}

static void draw_names(const Drawing *drawing, double room)
{
    const Plot *plot = drawing->plot;
    const double right = drawing->frame.box.x + drawing->frame.box.width;
    Name *names = memory_new(plot->series_count + 1, sizeof *names);
    size_t count = 0;
    for (size_t i = 0; i < plot->series_count; i++) {
        const Series *series = &plot->series[i];
        const size_t length = length_of(plot, series);
        if (!series->name || length == 0)
            continue;
        const int rows = svg_name_rows(FONT_LABEL, series->name, room - NAME_INDENT);
        names[count++] = (Name){series, x_of(drawing, length - 1),
                                frame_y(&drawing->frame, series->values[length - 1]),
                                .height = NAME_HEIGHT + NAME_ROW_HEIGHT * (MIN(rows, 3) - 1)};
    }
    spread(names, count, drawing->frame.box);
    for (const Name *name = names; name < names + count; name++) {
        const Style style = name->series->style;
        Font font = FONT_LABEL;
        font.paint = paint_for_text(style.colour);
        svg_symbol(drawing->out, right + NAME_INDENT - 11, name->y, style.colour);
        svg_name_in(drawing->out,
                    (Box){right + NAME_INDENT, name->y - name->height / 2, room - NAME_INDENT,
                          name->height},
                    font, name->series->name);
    }
    free(names);
}

typedef struct {
    double left, right;
    int row;
} MarkPlace;

/* The lowest row in which `place` clears the `count` before it; MARK_ROWS if there is none. */
static int free_row(const MarkPlace *earlier, size_t count, MarkPlace place)
{
    bool taken[MARK_ROWS + 1] = {false};
    for (size_t i = 0; i < count; i++)
        taken[earlier[i].row] |=
            place.left < earlier[i].right + 6 && place.right + 6 > earlier[i].left;
    int row = 0;
    while (row < MARK_ROWS && taken[row])
        row++;
    return row;
}

/* The words of a mark go over the frame, in the lowest row where they cover no others. Returns the
 * rows used. With no `out` it only counts them. */
static int draw_marks(FILE *out, const Plot *plot, const ChartFrame *frame)
{
    const Box box = frame->box;
    MarkPlace *places = memory_new(plot->mark_count + 1, sizeof *places);
    int rows = 0;
    for (size_t i = 0; i < plot->mark_count; i++) {
        const PlotMark *mark = &plot->marks[i];
        const Font font = {.size = FONT_SMALL.size, .paint = paint_for_text(mark->colour)};
        const double x = frame_x(frame, mark->at);
        const double width = fmin(svg_text_width(font, mark->text.text), box.width);
        const double left = fmax(box.x, fmin(x - width / 2, box.x + box.width - width));
        places[i] = (MarkPlace){left, left + width, 0};
        const int row = places[i].row =
            *mark->text.text ? free_row(places, i, places[i]) : MARK_ROWS;
        if (out)
            fprintf(out,
                    "<path d=\"M%.1f %.1fv%.1f\" stroke=\"#%06x\" stroke-dasharray=\"4 3\"/>\n", x,
                    box.y - 3, box.height + 3, font.paint);
        if (row == MARK_ROWS)
            continue;
        rows = MAX(rows, row + 1);
        if (out)
            svg_text_in(out, (Box){left, box.y - 12 - 15 * row, width, 0},
                        font_aligned(font, ALIGN_CENTRE), mark->text.text);
    }
    free(places);
    return rows;
}

static double room_for_names(const Plot *plot, double width)
{
    double room = 8;
    for (size_t s = 0; s < plot->series_count; s++)
        if (plot->series[s].name)
            room = fmax(room, NAME_INDENT + svg_text_width(FONT_LABEL, plot->series[s].name));
    return fmin(room, width / 3);
}

void picture_add_plot(Picture *picture, const char *heading, const Plot *plot)
{
    ChartPanel panel = panel_begin(picture, heading);
    const Axis up = plot_vertical_axis(plot);
    const double names = room_for_names(plot, panel.box.width);
    Box box = panel.box;
    box.width -= names;
    /* The frame will be narrower than the box, by the labels of its vertical axis. */
    const ChartFrame narrowest = {{box.x, box.y, box.width - 100, box.height}, plot->across, up};
    const int marks = 15 * draw_marks(NULL, plot, &narrowest);
    box.y += marks;
    panel.box.height += marks;

    const Drawing drawing = {panel.out, plot, frame_of_axes(panel.out, box, &plot->across, &up)};
    draw_marks(panel.out, plot, &drawing.frame);
    for (size_t s = 0; s < plot->series_count; s++)
        if (plot->series[s].lows)
            draw_band(&drawing, &plot->series[s]);
    for (size_t s = 0; s < plot->series_count; s++)
        draw_line(&drawing, &plot->series[s]);
    for (size_t s = 0; s < plot->series_count; s++)
        draw_symbols(&drawing, s);
    draw_names(&drawing, names);
    panel_end(picture, &panel);
}
