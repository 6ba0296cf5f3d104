/* The place of one chart in a picture, and the frame that charts with two axes share. Only chart/
 * uses this. */
#pragma once

#include "chart/axis.h"
#include "chart/bar_chart.h"
#include "chart/picture.h"
#include "chart/svg.h"

typedef struct {
    FILE *out;
    Box box; /* under the heading. Its height is a suggestion, which the chart may change */
} ChartPanel;

/* `heading` may be NULL. */
ChartPanel panel_begin(Picture *picture, const char *heading);
void panel_end(Picture *picture, const ChartPanel *panel);

/* Bars can also stand inside another chart. This draws `count` of them from `first` on, at the
 * scale that suits them all, and returns how much of the height they took. */
double bar_chart_draw(FILE *out, Box box, const BarChart *chart, size_t first, size_t count);

/* The room that labels and a title need under a chart. */
enum { AXIS_HEIGHT = 44 };

typedef struct {
    Box box; /* where the data go */
    Axis across, up;
} ChartFrame;

/* Draws both axes and the grid in `box`. */
ChartFrame frame_of_axes(FILE *out, Box box, const Axis *across, const Axis *up);
/* Draws an axis along the bottom of `box`, with its labels and title below that. */
void frame_bottom_axis(FILE *out, Box box, const Axis *axis);

static inline double frame_x(const ChartFrame *frame, double value)
{
    return frame->box.x + frame->box.width * axis_place(&frame->across, value);
}

static inline double frame_y(const ChartFrame *frame, double value)
{
    return frame->box.y + frame->box.height * (1 - axis_place(&frame->up, value));
}
