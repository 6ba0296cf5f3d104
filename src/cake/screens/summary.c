#include "cake/screens/summary.h"

#include "base/figure.h"
#include "base/language.h"
#include "cake/format/words.h"
#include "cake/screens/style.h"
#include "tui/chart.h"

enum {
    NAME_WIDTH = 12,
    FIGURE_WIDTH = 7,
    INTERVAL_WIDTH = 17,
    LEADS_WIDTH = 18,
    LONGEST_BAR = 50,
    RUN_WIDTH = 7,
    SHARE_WIDTH = 11,
    LIST_WIDTH = RUN_WIDTH + CAKE_KINDS * SHARE_WIDTH + 2,
    TALLEST_HISTOGRAM = 20,
};

/* One row of the table, cut into its columns. */
typedef struct {
    Rect name, share, bar, interval, leads;
} Columns;

static Columns columns_of(Rect row)
{
    const int spare = row.width - NAME_WIDTH - FIGURE_WIDTH - INTERVAL_WIDTH - LEADS_WIDTH;
    Columns columns;
    columns.name = rect_take_left(&row, NAME_WIDTH);
    columns.share = rect_take_left(&row, FIGURE_WIDTH);
    columns.bar = rect_inset(rect_take_left(&row, MIN(spare, LONGEST_BAR)), 1, 0);
    columns.interval = rect_take_left(&row, spare < 0 ? 0 : INTERVAL_WIDTH);
    columns.leads = rect_take_left(&row, LEADS_WIDTH);
    return columns;
}

static void draw_kind(Canvas *canvas, Rect row, const CakeTally *tally, CakeKind kind, bool chosen)
{
    Columns columns = columns_of(row);
    const double mean = tally->shares[kind].mean;
    canvas_hotspot(canvas, row, ACTION_PICK_KIND, (int)kind);
    canvas_text(canvas, columns.name, cake_style(kind),
                line_format("%s%s", chosen ? "▸" : " ", cake_kind_name(kind)).text);
    canvas_text_right(canvas, columns.share, STYLE_STRONG, figure_share(mean).text);
    chart_bar(canvas, columns.bar, cake_style(kind), mean);
    canvas_text_right(canvas, columns.interval, STYLE_PLAIN,
                      cake_share_interval_text(tally, kind).text);
    canvas_text_right(canvas, rect_take_right(&columns.leads, FIGURE_WIDTH + 1), STYLE_PLAIN,
                      figure_share(stats_share(tally->leads[kind], tally->runs)).text);
    canvas_text_right(canvas, columns.leads, STYLE_STRONG, figure_count(tally->leads[kind]).text);
}

static void draw_table(Canvas *canvas, Rect *area, const CakeTally *tally, CakeKind chosen)
{
    Columns headings = columns_of(rect_take_top(area, 1));
    headings.name.width += headings.share.width;
    canvas_text_right(canvas, headings.name, STYLE_MUTED, _("mean share"));
    /* xgettext:no-c-format */
    canvas_text_right(canvas, headings.interval, STYLE_MUTED, _("95% interval"));
    canvas_text_right(canvas, headings.leads, STYLE_MUTED, _("runs led"));
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
        draw_kind(canvas, rect_take_top(area, 1), tally, kind, kind == chosen);
}

static void draw_histogram(Canvas *canvas, Rect area, const CakeShares *shares, CakeKind kind)
{
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG, cake_spread_title(kind).text);
    area = rect_take_top(&area, TALLEST_HISTOGRAM);
    const int bin_width = MIN(area.width / CAKE_SHARE_BINS, 4);
    area.width = bin_width * CAKE_SHARE_BINS;
    const Rect labels = rect_take_bottom(&area, 1);
    canvas_text(canvas, labels, STYLE_MUTED, "0%");
    canvas_text_centred(canvas, labels, STYLE_MUTED, "50%");
    canvas_text_right(canvas, labels, STYLE_MUTED, "100%");
    canvas_fill(canvas, rect_take_bottom(&area, 1), STYLE_MUTED, "─");
    uint32_t tallest = 0;
    for (int bin = 0; bin < CAKE_SHARE_BINS; bin++)
        tallest = MAX(tallest, shares->histogram[bin]);
    for (int bin = 0; bin < CAKE_SHARE_BINS; bin++)
        chart_column(canvas, rect_take_left(&area, bin_width), cake_style(kind),
                     stats_share(shares->histogram[bin], tallest));
}

/* Takes the next column off a row of the list: room for its heading, and a part of what is spare.
 */
static Rect take_share_column(Rect *row, CakeKind kind)
{
    int needed[CAKE_KINDS] = {0};
    int spare = row->width;
    for (CakeKind later = kind; later < CAKE_KINDS; later++) {
        needed[later] = MAX(text_width(cake_kind_name(later)) + 1, FIGURE_WIDTH);
        spare -= needed[later];
    }
    return rect_take_left(row, needed[kind] + spare / (int)(CAKE_KINDS - kind));
}

static void draw_run(Canvas *canvas, Rect row, const CakeOutcome *outcome, bool chosen)
{
    const Style style = chosen ? STYLE_SELECTED : STYLE_PLAIN;
    canvas_fill(canvas, row, style, " ");
    canvas_text_right(canvas, rect_take_left(&row, RUN_WIDTH), style,
                      line_format("%u", outcome->run).text);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        const bool leads = cake_leader(outcome->census.alive) == kind;
        canvas_text_right(canvas, take_share_column(&row, kind),
                          (Style){.bold = leads, .reverse = chosen},
                          figure_share(cake_share(&outcome->census, kind)).text);
    }
}

static void draw_list(Canvas *canvas, Rect area, const CakeShares *shares, CakeKind kind,
                      Scroll *runs)
{
    /* TRANSLATORS: %s is modest, fair or greedy; at most 36 columns in all. */
    const Line title = line_format(_("Where the %s type did worst"), cake_kind_name(kind));
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG, title.text);
    Rect headings = rect_take_top(&area, 1);
    scroll_frame_list(runs, canvas, &area, (int)shares->worst_count);
    headings.width = area.width;
    canvas_text_right(canvas, rect_take_left(&headings, RUN_WIDTH), STYLE_MUTED, _("run"));
    for (CakeKind column = 0; column < CAKE_KINDS; column++)
        canvas_text_right(canvas, take_share_column(&headings, column), STYLE_MUTED,
                          cake_kind_name(column));
    for (int i = runs->first; i < (int)shares->worst_count && area.height > 0; i++) {
        const Rect row = rect_take_top(&area, 1);
        canvas_hotspot(canvas, row, ACTION_PICK_RUN, i);
        draw_run(canvas, row, &shares->worst[i], i == runs->cursor);
    }
}

void cake_summary_draw(Canvas *canvas, Rect area, const CakePlan *plan, const CakeTally *tally,
                       CakeKind kind, Scroll *runs)
{
    const bool roomy = area.height >= 16;
    canvas_paragraph(canvas, &area, STYLE_STRONG, cake_describe_tally(plan, tally).text);
    rect_take_top(&area, roomy);
    if (tally->extinct == tally->runs)
        return;
    draw_table(canvas, &area, tally, kind);
    if (*cake_describe_roughness(tally) && area.height >= 8)
        canvas_text(canvas, rect_take_top(&area, 1), STYLE_MUTED, cake_describe_roughness(tally));
    rect_take_top(&area, roomy);
    /* The list gives up a little width if that lets the histogram have two columns a bin. */
    const int histogram_width = MIN(area.width - LIST_WIDTH + 4, 4 * CAKE_SHARE_BINS);
    if (histogram_width >= 2 * CAKE_SHARE_BINS) {
        draw_histogram(canvas,
                       rect_take_left(&area, histogram_width - histogram_width % CAKE_SHARE_BINS),
                       &tally->shares[kind], kind);
        rect_take_left(&area, area.width > LIST_WIDTH ? 3 : 1);
    }
    draw_list(canvas, rect_take_left(&area, LIST_WIDTH), &tally->shares[kind], kind, runs);
}
