#include "cake/screens/monitors.h"

#include "base/figure.h"
#include "base/language.h"
#include "cake/format/charts.h"
#include "cake/format/words.h"
#include "cake/screens/map.h"
#include "tui/chart.h"
#include "tui/table.h"

void cake_counts_draw(Canvas *canvas, Rect area, const CakeCensus *census, bool symbols)
{
    static const TableColumn columns[] = {
        {.side = COLUMN_LEFT, .least = 12},
        {.gap = COLUMN_GAP_NONE, .least = 7},
        {.gap = COLUMN_GAP_ONE, .least = 6},
        {.most = 40, .gap = COLUMN_GAP_ONE, .least = 4, .stretches = true},
    };
    const uint32_t population = cake_population(census);
    Table table = TABLE_OF(columns);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        const double share = cake_share(census, kind);
        table_add_styled(
            &table, cake_style(kind),
            line_format("%s %s", symbols ? cake_symbol(kind) : "■", cake_kind_name(kind)).text);
        table_add_styled(&table, STYLE_STRONG, figure_count(census->alive[kind]).text);
        table_add(&table, population ? figure_share(share).text : "–");
        table_add_bar(&table, cake_style(kind), share);
    }
    table_add(&table, line_format("  %s", _("total")).text);
    table_add_styled(&table, STYLE_STRONG, figure_count(population).text);
    table_add(&table, "");
    table_add(&table, "");
    table_draw(canvas, &area, &table, NULL);
    rect_take_left(&area, 2);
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
