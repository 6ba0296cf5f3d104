#include "cake/screens/summary.h"

#include "base/figure.h"
#include "base/language.h"
#include "cake/format/charts.h"
#include "cake/format/words.h"
#include "tui/histogram.h"
#include "tui/table.h"

enum { LIST_WIDTH = 42, TALLEST_HISTOGRAM = 20 };

static void draw_kinds(Canvas *canvas, Rect *area, const CakeTally *tally, CakeKind chosen)
{
    static const TableColumn columns[] = {
        {.side = COLUMN_LEFT, .least = 10},
        {N_("mean share"), .least = 7},
        {"", .most = 48, .gap = COLUMN_GAP_ONE, .drop = 2, .stretches = true},
        /* xgettext:no-c-format */
        {N_("95% interval"), .least = 16, .drop = 1},
        {.least = 8},
        {N_("runs led"), .least = 6},
    };
    Table table = TABLE_OF(columns);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        const double mean = tally->shares[kind].mean;
        table_add_styled(
            &table, cake_style(kind),
            line_format("%s%s", kind == chosen ? "▸" : " ", cake_kind_name(kind)).text);
        table_add_styled(&table, STYLE_STRONG, figure_share(mean).text);
        table_add_bar(&table, cake_style(kind), mean);
        table_add(&table, cake_share_interval_text(tally, kind).text);
        table_add_styled(&table, STYLE_STRONG, figure_count(tally->leads[kind]).text);
        table_add(&table, figure_share(stats_share(tally->leads[kind], tally->runs)).text);
    }
    table_draw(canvas, area, &table, &(TableControls){.click = ACTION_PICK_KIND});
}

static void draw_histogram(Canvas *canvas, Rect area, const CakeTally *tally, CakeKind kind)
{
    HistogramColumn columns[CAKE_SHARE_BINS];
    const Histogram histogram = cake_share_histogram(tally, kind, columns);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG, cake_spread_title(kind).text);
    histogram_draw(canvas, rect_take_top(&area, TALLEST_HISTOGRAM), &histogram, ACTION_NONE);
}

static void draw_list(Canvas *canvas, Rect area, const CakeShares *shares, CakeKind kind,
                      Scroll *runs)
{
    /* TRANSLATORS: %s is modest, fair or greedy; at most 36 columns in all. */
    const Line title = line_format(_("Where the %s type did worst"), cake_kind_name(kind));
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG, title.text);
    Table table = {0};
    table_add_column(&table, (TableColumn){_("run"), .most = 7, .stretches = true});
    for (CakeKind each = 0; each < CAKE_KINDS; each++)
        table_add_column(&table, (TableColumn){cake_kind_name(each), .gap = COLUMN_GAP_ONE,
                                               .least = 6, .stretches = true});
    for (size_t i = 0; i < shares->worst_count; i++) {
        const CakeCensus *census = &shares->worst[i].census;
        table_add(&table, figure_digits(shares->worst[i].run).text);
        for (CakeKind each = 0; each < CAKE_KINDS; each++)
            table_add_styled(&table, (Style){.bold = cake_leader(census->alive) == each},
                             figure_share(cake_share(census, each)).text);
    }
    table_draw(canvas, &area, &table,
               &(TableControls){runs, CURSOR_HIGHLIGHTED, .click = ACTION_PICK_RUN});
}

void cake_summary_draw(Canvas *canvas, Rect area, const CakePlan *plan, const CakeTally *tally,
                       CakeKind kind, Scroll *runs)
{
    const bool roomy = area.height >= 16;
    canvas_paragraph(canvas, &area, STYLE_STRONG, cake_describe_tally(plan, tally).text);
    rect_take_top(&area, roomy);
    if (tally->extinct == tally->runs)
        return;
    draw_kinds(canvas, &area, tally, kind);
    if (*cake_describe_roughness(tally) && area.height >= 8)
        canvas_text(canvas, rect_take_top(&area, 1), STYLE_MUTED, cake_describe_roughness(tally));
    rect_take_top(&area, roomy);
    /* The list gives up a little width if that lets the histogram have two columns a bin. */
    const int histogram_width = MIN(area.width - LIST_WIDTH + 4, 4 * CAKE_SHARE_BINS);
    if (histogram_width >= 2 * CAKE_SHARE_BINS) {
        draw_histogram(canvas,
                       rect_take_left(&area, histogram_width - histogram_width % CAKE_SHARE_BINS),
                       tally, kind);
        rect_take_left(&area, area.width > LIST_WIDTH ? 3 : 1);
    }
    draw_list(canvas, rect_take_left(&area, LIST_WIDTH), &tally->shares[kind], kind, runs);
}
