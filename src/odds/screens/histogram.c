#include "odds/screens/histogram.h"

#include <math.h>

#include "base/figure.h"
#include "odds/format/chart.h"
#include "tui/chart.h"

enum { WIDEST_BAR = 12, CAPTIONED_BAR = 7 };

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

static void draw_bars(Canvas *canvas, Rect area, const OddsBars *bars, int pitch)
{
    const bool captioned = pitch >= CAPTIONED_BAR && area.height >= 4;
    double tallest = 0;
    for (int bar = 0; bar < bars->count; bar++)
        tallest = fmax(tallest, odds_bar_chance(bars, bar));
    rect_take_top(&area, captioned);
    for (int bar = 0; bar < bars->count; bar++) {
        const double chance = odds_bar_chance(bars, bar);
        Rect column = rect_take_left(&area, pitch);
        rect_take_right(&column, pitch > 2);
        draw_bar(canvas, column, odds_bar_start(bars, bar) >= bars->threshold, chance / tallest,
                 captioned ? figure_share(chance).text : NULL);
    }
}

/* A round number of counts between labels that leaves them apart. */
static int label_period(const OddsBars *bars, int pitch)
{
    const int room = text_width(figure_whole(odds_bar_start(bars, bars->count)).text) + 2;
    const int least = bars->span * howmany(room, pitch);
    return (int)figure_round_step((uint64_t)least);
}

static void draw_labels(Canvas *canvas, Rect row, const OddsBars *bars, int pitch)
{
    const int period = label_period(bars, pitch);
    for (int count = 0; count < odds_bar_start(bars, bars->count); count += period) {
        const Figure label = figure_whole(count);
        const int width = text_width(label.text);
        const int middle = (count - bars->first) / bars->span * pitch + (pitch - 1) / 2;
        const int x = middle - width / 2;
        if (count >= bars->first && x >= 0 && x + width <= row.width)
            canvas_text(canvas, (Rect){row.x + x, row.y, width, 1}, STYLE_PLAIN, label.text);
    }
}

/* The axis is heavy under the tail and names it, so that nothing rests on colour. */
static void draw_axis(Canvas *canvas, Rect row, const OddsBars *bars, int pitch, uint64_t at_least)
{
    const Line name = odds_tail_name(bars->table, at_least);
    const int before = CLAMP((bars->threshold - bars->first) / bars->span, 0, bars->count);
    Rect tail = row;
    Rect rest = rect_take_left(&tail, before < bars->count ? before * pitch : row.width);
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
    const OddsBars bars = odds_bars_fit(table, at_least, area.width);
    const int pitch = MIN(area.width / bars.count, WIDEST_BAR); /* a bar and the gap after it */
    area = rect_centred(area, MAX(bars.count * pitch, 3 * WIDEST_BAR), area.height);
    for (int bar = 0; bar < bars.count; bar++)
        canvas_hotspot(canvas, (Rect){area.x + bar * pitch, area.y, pitch, area.height}, pick,
                       MAX(odds_bar_start(&bars, bar), 0));
    draw_labels(canvas, rect_take_bottom(&area, 1), &bars, pitch);
    draw_axis(canvas, rect_take_bottom(&area, 1), &bars, pitch, at_least);
    draw_bars(canvas, area, &bars, pitch);
}
