#include "chart/histogram.h"

#include <math.h>

#include "chart/panel.h"

enum { APART_WIDTH = 28, TEXT_ROOM = 12, TAIL_ROOM = 24 };

static const Font CAPTION = {.size = 12, .paint = PAINT_INK, .alignment = ALIGN_CENTRE};

/* Anything above zero shows. Returns the column's top. */
static double draw_column(FILE *out, const ChartFrame *frame, double x, double width,
                          const HistogramColumn *column)
{
    const double bottom = frame->box.y + frame->box.height;
    if (!(column->height > 0))
        return bottom;
    const double top = fmin(frame_y(frame, column->height), bottom - 1);
    svg_rect(out, (Box){x, top, width, bottom - top}, paint_of(column->colour));
    return top;
}

static void draw_apart(FILE *out, const ChartFrame *frame, double room, const Histogram *histogram)
{
    const double middle = frame->box.x + frame->box.width + room / 2 + 8;
    const double left = middle - APART_WIDTH / 2.0, right = left + APART_WIDTH;
    const double bottom = frame->box.y + frame->box.height;
    const double top = draw_column(out, frame, left, APART_WIDTH, &histogram->apart);
    if (histogram->apart.height > frame->up.high)
        svg_line(out, left - 2, top + 26, right + 2, top + 16, PAINT_PAPER, 5);
    svg_line(out, left - 4, bottom, right + 4, bottom, PAINT_FAINT, 1);
    svg_text(out, middle, top - 9, CAPTION, histogram->apart.text);
    svg_text(out, middle, bottom + 15, font_aligned(FONT_SMALL, ALIGN_CENTRE),
             histogram->apart_name);
}

/* A rule over the tail, with its name over that. */
static void draw_tail(FILE *out, const ChartFrame *frame, const Histogram *histogram)
{
    const Font font = {FONT_LABEL.size, paint_of(COLOUR_ACCENT), .bold = true};
    const Line name = line_format("%s →", histogram->tail_name);
    const double x = frame_x(frame, histogram->tail_start), y = frame->box.y - TEXT_ROOM - 10;
    const double right = frame->box.x + frame->box.width;
    svg_line(out, x, y, right, y, font.paint, 2);
    if (histogram->tail_start > frame->across.low && histogram->tail_start < frame->across.high)
        svg_line(out, x, y, x, frame->box.y + frame->box.height, font.paint, 1);
    svg_text(out, fmin(x, right - svg_text_width(font, name.text)), y - 12, font, name.text);
}

void histogram_share_out(HistogramColumn *columns, int count, double from, double to, double amount)
{
    for (int i = (int)from; i < to && i < count; i++)
        columns[i].height += amount * (fmin(to, i + 1) - fmax(from, i)) / (to - from);
}

double histogram_scale(const Histogram *histogram)
{
    double peak = 0;
    for (size_t i = 0; i < histogram->count; i++)
        peak = fmax(peak, histogram->columns[i].height);
    const double apart = histogram->apart.height;
    return peak > 0 ? fmax(peak, fmin(apart, 2 * peak)) : apart;
}

void picture_add_histogram(Picture *picture, const char *heading, const Histogram *histogram)
{
    const ChartPanel panel = panel_begin(picture, heading);
    Axis up = histogram->up;
    if (up.low == up.high)
        up.high = axis_round_top(histogram_scale(histogram));
    const double apart = histogram->apart_name
                             ? 24 + fmax(svg_text_width(CAPTION, histogram->apart_name),
                                         svg_text_width(CAPTION, histogram->apart.text))
                             : 0;
    const double above = TEXT_ROOM + (histogram->tail_name ? TAIL_ROOM : 0);
    const Box box = {panel.box.x, panel.box.y + above, panel.box.width - apart - 8,
                     panel.box.height - above};
    const ChartFrame frame = frame_of_axes(panel.out, box, &histogram->across, &up);
    const double pitch = frame.box.width / fmax((double)histogram->count, 1);
    const double gap = fmin(pitch / 8, 6);
    double widest_text = 0;
    for (size_t i = 0; i < histogram->count; i++)
        widest_text = fmax(widest_text, svg_text_width(CAPTION, histogram->columns[i].text));
    for (size_t i = 0; i < histogram->count; i++) {
        const double x = frame.box.x + pitch * (double)i;
        const double top =
            draw_column(panel.out, &frame, x + gap / 2, pitch - gap, &histogram->columns[i]);
        if (widest_text <= pitch)
            svg_text(panel.out, x + pitch / 2, top - 9, CAPTION, histogram->columns[i].text);
    }
    if (histogram->apart_name)
        draw_apart(panel.out, &frame, apart, histogram);
    if (histogram->tail_name)
        draw_tail(panel.out, &frame, histogram);
    panel_end(picture, &panel);
}
