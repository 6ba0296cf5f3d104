#include "chart/bar_chart.h"

#include <math.h>

#include "chart/panel.h"

enum { GAP = 8, ROW_HEIGHT = 36 };

static double reach_of(const ChartBar *bar)
{
    return fmax(bar->value, bar->interval.high);
}

static void draw_bar(FILE *out, Box row, const Axis *axis, const ChartBar *bar)
{
    const double middle = row.y + row.height / 2;
    const double length = row.width * axis_place(axis, bar->value);
    svg_rect(out, (Box){row.x, row.y + row.height / 6, length, row.height * 2 / 3},
             paint_of(bar->style.colour));
    if (bar->interval.high > bar->interval.low) {
        const double low = row.x + row.width * axis_place(axis, bar->interval.low);
        const double high = row.x + row.width * axis_place(axis, bar->interval.high);
        /* Black on a white rim, to show both on the bar and beside it. */
        for (int pass = 0; pass < 2; pass++)
            fprintf(out, "<path d=\"M%.1f %.1fv10m0-5H%.1fm0-5v10\" fill=\"none\" %s/>\n", low,
                    middle - 5, high,
                    pass ? "stroke=\"#000\" stroke-width=\"1.5\""
                         : "stroke=\"#fff\" stroke-width=\"3\" stroke-linecap=\"square\"");
    }
    Font font = FONT_LABEL;
    font.bold = bar->style.bold;
    svg_text(out, row.x + row.width * axis_place(axis, reach_of(bar)) + GAP, middle, font,
             bar->text.text);
}

double bar_chart_draw(FILE *out, Box box, const BarChart *chart, size_t first, size_t count)
{
    const Font bold = {.size = FONT_LABEL.size, .bold = true};
    double names = 0, highest = 0;
    for (size_t i = 0; i < chart->count; i++) {
        const ChartBar *bar = &chart->bars[i];
        names = fmax(names, svg_text_width(FONT_LABEL, bar->name.text));
        highest = fmax(highest, reach_of(bar));
    }
    Axis axis = chart->axis;
    if (axis.low == axis.high)
        axis.high = axis_round_top(highest);
    names = fmin(names, 0.36 * box.width);
    const double pitch = fmin(ROW_HEIGHT, (box.height - AXIS_HEIGHT) / fmax((double)count, 1));
    const double room = box.width - names - GAP;
    Box area = {box.x + names + GAP, box.y, room - 2 * GAP, pitch * (double)count};
    for (size_t i = 0; i < chart->count; i++) {
        const ChartBar *bar = &chart->bars[i];
        const double left = room - GAP - svg_text_width(bold, bar->text.text);
        area.width = fmin(area.width, fmax(left / axis_place(&axis, reach_of(bar)), room / 4));
    }
    frame_bottom_axis(out, area, &axis);
    for (size_t i = first; i < first + count; i++) {
        const double y = box.y + pitch * (double)(i - first);
        svg_name_in(out, (Box){box.x, y, names, pitch}, font_aligned(FONT_LABEL, ALIGN_RIGHT),
                    chart->bars[i].name.text);
        draw_bar(out, (Box){area.x, y, area.width, pitch}, &axis, &chart->bars[i]);
    }
    svg_line(out, area.x, area.y, area.x, area.y + area.height, PAINT_FAINT, 1);
    return area.height + AXIS_HEIGHT;
}

void picture_add_some_bars(Picture *picture, const char *heading, const BarChart *chart,
                           size_t first, size_t count)
{
    ChartPanel panel = panel_begin(picture, heading);
    panel.box.height = INFINITY;
    panel.box.height = bar_chart_draw(panel.out, panel.box, chart, first, count);
    panel_end(picture, &panel);
}

void picture_add_bars(Picture *picture, const char *heading, const BarChart *chart)
{
    picture_add_some_bars(picture, heading, chart, 0, chart->count);
}
