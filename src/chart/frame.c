/* The axes of a chart in a picture. */
#include <math.h>

#include "chart/panel.h"

enum { TITLE_ROOM = 22, LEAST_LABEL_ROOM = 36, TICK = 5, HEADROOM = 8 };

static double widest_label(const Axis *axis, const Ticks *ticks)
{
    double widest = 0;
    for (size_t i = 0; i < ticks->count; i++)
        widest = fmax(widest, svg_text_width(FONT_SMALL, axis_label(axis, ticks->values[i]).text));
    return widest;
}

/* As many ticks as leave their labels apart. */
static Ticks ticks_across(const Axis *axis, double width)
{
    int parts = (int)(width / 45);
    Ticks ticks = axis_ticks(axis, parts);
    while (parts > 1 && (double)ticks.count * (widest_label(axis, &ticks) + 20) > width)
        ticks = axis_ticks(axis, --parts);
    return ticks;
}

void frame_bottom_axis(FILE *out, Box box, const Axis *axis)
{
    const double y = box.y + box.height;
    const Ticks ticks = ticks_across(axis, box.width);
    svg_line(out, box.x, y, box.x + box.width, y, PAINT_FAINT, 1);
    for (size_t i = 0; i < ticks.count; i++) {
        const double x = box.x + box.width * axis_place(axis, ticks.values[i]);
        const Line label = axis_label(axis, ticks.values[i]);
        /* The last label may reach only a little past the end of the axis. */
        const double last = box.x + box.width + 20 - svg_text_width(FONT_SMALL, label.text) / 2;
        svg_line(out, x, y, x, y + TICK, PAINT_FAINT, 1);
        svg_text(out, fmin(x, last), y + 15, font_aligned(FONT_SMALL, ALIGN_CENTRE), label.text);
    }
    svg_text_in(out, (Box){box.x, y + AXIS_HEIGHT - 18, box.width, 18},
                font_aligned(FONT_LABEL, ALIGN_CENTRE), axis->title);
}

ChartFrame frame_of_axes(FILE *out, Box box, const Axis *across, const Axis *up)
{
    const Ticks ticks = axis_ticks(up, (int)(box.height / 45));
    /* The same room for all short labels lines up charts that stand one above another. */
    const double labels = fmax(widest_label(up, &ticks), LEAST_LABEL_ROOM);
    const double left = (up->title ? TITLE_ROOM : 0) + labels + 2 * TICK;
    const ChartFrame frame = {
        {box.x + left, box.y + HEADROOM, box.width - left, box.height - HEADROOM - AXIS_HEIGHT},
        *across,
        *up};
    for (size_t i = 0; i < ticks.count; i++) {
        const double y = frame_y(&frame, ticks.values[i]);
        svg_line(out, frame.box.x, y, frame.box.x + frame.box.width, y, PAINT_GRID, 1);
        svg_text(out, frame.box.x - TICK, y, font_aligned(FONT_SMALL, ALIGN_RIGHT),
                 axis_label(up, ticks.values[i]).text);
    }
    svg_text_upright(out, (Box){box.x, frame.box.y, TITLE_ROOM - TICK, frame.box.height},
                     FONT_LABEL, up->title);
    frame_bottom_axis(out, frame.box, across);
    return frame;
}
