#include "cake/screens/monitors.h"

#include "base/figure.h"
#include "base/language.h"
#include "cake/format/words.h"
#include "cake/screens/style.h"
#include "tui/chart.h"

enum { NAME_WIDTH = 10, COUNT_WIDTH = 7, PERCENT_WIDTH = 7, LONGEST_BAR = 40 };

static void draw_count(Canvas *canvas, Rect *row, Style style, const char *name, uint32_t count)
{
    canvas_text(canvas, rect_take_left(row, NAME_WIDTH), style, name);
    canvas_text_right(canvas, rect_take_left(row, COUNT_WIDTH), STYLE_STRONG,
                      figure_count(count).text);
}

void cake_counts_draw(Canvas *canvas, Rect area, const CakeCensus *census, bool symbols)
{
    const uint32_t population = cake_population(census);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        const Style style = cake_style(kind);
        const double share = cake_share(census, kind);
        Rect row = rect_take_top(&area, 1);
        canvas_text(canvas, rect_take_left(&row, 2), style, symbols ? cake_symbol(kind) : "■");
        draw_count(canvas, &row, style, cake_kind_name(kind), census->alive[kind]);
        canvas_text_right(canvas, rect_take_left(&row, PERCENT_WIDTH), STYLE_PLAIN,
                          population ? figure_share(share).text : "–");
        rect_take_left(&row, 1);
        if (row.width >= 4)
            chart_bar(canvas, rect_take_left(&row, LONGEST_BAR), style, share);
    }
    rect_take_left(&area, 2);
    Rect row = rect_take_top(&area, 1);
    draw_count(canvas, &row, STYLE_PLAIN, _("total"), population);
    /* TRANSLATORS: in the tick on show; at most 24 columns, with 4 digits for each. */
    const Line turnover = line_format(_("births %s  deaths %s"), figure_count(census->births).text,
                                      figure_count(census->deaths).text);
    canvas_text(canvas, area, STYLE_PLAIN, turnover.text);
}

void cake_plot_draw(Canvas *canvas, Rect area, const CakeHistory *history, bool shares)
{
    CakeCourse course;
    CakePlot chart;
    cake_course_of(&course, history);
    cake_plot_fill(&chart, &course, shares);
    const Rect lines = chart_plot(canvas, area, &chart.plot);
    const char *title = chart.plot.measure;
    const Line last = chart.last_label;
    if (lines.width >= text_width(title) + 2 * text_width(last.text) - 6)
        canvas_text_centred(
            canvas, (Rect){lines.x, lines.y + lines.height, lines.width - text_width(last.text), 1},
            STYLE_MUTED, title);
}
