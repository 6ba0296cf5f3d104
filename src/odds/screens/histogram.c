#include "odds/screens/histogram.h"

#include <math.h>

#include "base/figure.h"
#include "base/language.h"
#include "odds/format/probability.h"
#include "tui/chart.h"

enum { WIDEST_BAR = 12, CAPTIONED_BAR = 7, LEAST_COUNTS = 6 };

/* A tail smaller than this would not show. */
static const double INVISIBLE = 1e-4;

/* Bar N holds `span` counts from `first` + N × `span` on. */
typedef struct {
    const OddsTable *table;
    int first, span, count;
    int width;     /* of a bar and the gap after it */
    int threshold; /* the first count of the tail */
} Bars;

static Bars fit_bars(const OddsTable *table, uint64_t at_least, int columns)
{
    const OddsRange bulk = odds_bulk(table, INVISIBLE);
    const int last = (int)MIN(MAX(bulk.last, LEAST_COUNTS - 1), table->moves);
    Bars bars = {.table = table,
                 .first = (int)bulk.first,
                 .span = 1,
                 .threshold = (int)MIN(at_least, table->moves + 1)};
    const int counts = last - bars.first + 1;
    if (counts > columns) {
        /* The tail must start between two bars, which can cost one bar more. */
        bars.span = (counts + columns - 2) / (columns - 1);
        bars.first -= ((bars.first - bars.threshold) % bars.span + bars.span) % bars.span;
    }
    bars.count = (last - bars.first) / bars.span + 1;
    bars.width = MIN(columns / bars.count, WIDEST_BAR);
    return bars;
}

static int first_count(const Bars *bars, int bar)
{
    return bars->first + bar * bars->span;
}

static double bar_chance(const Bars *bars, int bar)
{
    double sum = 0;
    for (int count = MAX(first_count(bars, bar), 0); count < first_count(bars, bar + 1); count++)
        sum += extended_value(odds_exactly(bars->table, (uint64_t)count).yes);
    return sum;
}

/* `caption` may be NULL; it takes the row above the bar. */
static void draw_bar(Canvas *canvas, Rect column, bool counted, double fraction,
                     const char *caption)
{
    const Style style = counted ? STYLE_ACCENT : STYLE_MUTED;
    const ColumnRows rows = chart_column(canvas, column, style, fraction);
    if (!counted && !canvas_has_colour(canvas))
        canvas_fill(canvas, rows.filled, style, "▒");
    if (caption)
        canvas_text_centred(canvas, (Rect){column.x, rows.reached.y - 1, column.width, 1}, style,
                            caption);
}

static void draw_bars(Canvas *canvas, Rect area, const Bars *bars)
{
    const bool captioned = bars->width >= CAPTIONED_BAR && area.height >= 4;
    double tallest = 0;
    for (int bar = 0; bar < bars->count; bar++)
        tallest = fmax(tallest, bar_chance(bars, bar));
    rect_take_top(&area, captioned);
    for (int bar = 0; bar < bars->count; bar++) {
        const double chance = bar_chance(bars, bar);
        Rect column = rect_take_left(&area, bars->width);
        rect_take_right(&column, bars->width > 2);
        draw_bar(canvas, column, first_count(bars, bar) >= bars->threshold, chance / tallest,
                 captioned ? figure_share(chance).text : NULL);
    }
}

/* A round number of counts between labels that leaves them apart. */
static int label_period(const Bars *bars)
{
    const int room = text_width(figure_whole(first_count(bars, bars->count)).text) + 2;
    const int least = bars->span * howmany(room, bars->width);
    return (int)figure_round_step((uint64_t)least);
}

static void draw_labels(Canvas *canvas, Rect row, const Bars *bars)
{
    const int period = label_period(bars);
    for (int count = 0; count < first_count(bars, bars->count); count += period) {
        const Figure label = figure_whole(count);
        const int width = text_width(label.text);
        const int middle = (count - bars->first) / bars->span * bars->width + (bars->width - 1) / 2;
        const int x = middle - width / 2;
        if (count >= bars->first && x >= 0 && x + width <= row.width)
            canvas_text(canvas, (Rect){row.x + x, row.y, width, 1}, STYLE_PLAIN, label.text);
    }
}

/* The axis is heavy under the tail and names it, so that nothing rests on colour. */
static void draw_axis(Canvas *canvas, Rect row, const Bars *bars, uint64_t at_least)
{
    const Line name = line_format(_("%s or more: %s"), figure_count(at_least).text,
                                  probability_percent(odds_at_least(bars->table, at_least)).text);
    const int before = CLAMP((bars->threshold - bars->first) / bars->span, 0, bars->count);
    Rect tail = row;
    Rect rest = rect_take_left(&tail, before < bars->count ? before * bars->width : row.width);
    canvas_fill(canvas, rest, STYLE_MUTED, "─");
    canvas_fill(canvas, tail, STYLE_ACCENT, "═");
    if (text_width(name.text) + 4 <= tail.width)
        canvas_text_centred(canvas, tail, STYLE_ACCENT, line_format(" %s ", name.text).text);
    else
        canvas_put_right(canvas, &rest, STYLE_ACCENT, line_format(" %s → ", name.text).text);
}

void odds_histogram_draw(Canvas *canvas, Rect area, const OddsTable *table, uint64_t at_least,
                         Action pick)
{
    const Bars bars = fit_bars(table, at_least, area.width);
    area = rect_centred(area, MAX(bars.count * bars.width, 3 * WIDEST_BAR), area.height);
    for (int bar = 0; bar < bars.count; bar++)
        canvas_hotspot(canvas, (Rect){area.x + bar * bars.width, area.y, bars.width, area.height},
                       pick, MAX(first_count(&bars, bar), 0));
    draw_labels(canvas, rect_take_bottom(&area, 1), &bars);
    draw_axis(canvas, rect_take_bottom(&area, 1), &bars, at_least);
    draw_bars(canvas, area, &bars);
}
