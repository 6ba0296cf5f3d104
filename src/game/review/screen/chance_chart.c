#include "game/review/screen/chance_chart.h"

#include "base/language.h"
#include "game/review/match_picture.h"
#include "game/review/words.h"
#include "tui/chart.h"

enum { MOST_SHIFT = 4, LEAST_HEIGHT_FOR_LABELS = 8 };

/* Where a turn falls across `row`; -1 if the curve does not reach it. */
static int column_of(const Curve *curve, Rect row, uint32_t turn)
{
    const uint64_t first = curve->turns[0];
    const uint64_t last = curve->turns[curve->count - 1];
    if (turn <= first || turn > last || row.width == 0)
        return -1;
    return row.x +
           (int)MIN((turn - first) * (uint64_t)row.width / (last - first), (uint64_t)row.width - 1);
}

/* The free column nearest to `wanted`; -1 if none is near. */
static int free_column(Rect row, int wanted, const int *taken, size_t count)
{
    for (int attempt = 0; attempt <= 2 * MOST_SHIFT; attempt++) {
        const int x = wanted + (attempt % 2 ? (attempt + 1) / 2 : -attempt / 2);
        bool is_free = x >= row.x && x < row.x + row.width;
        for (size_t i = 0; i < count; i++)
            is_free &= taken[i] != x;
        if (is_free)
            return x;
    }
    return -1;
}

static void draw_marks(Canvas *canvas, Rect row, const ChanceChart *chart)
{
    ReviewMarks marks = review_marks(chart->review);
    int taken[COUNT_OF(marks.items) + 1];
    size_t count = 0;
    const int chosen = column_of(chart->curve, row, chart->chosen);
    if (chosen >= 0) {
        const Line symbol = review_mark_at(chart->review, chart->chosen);
        canvas_cell(canvas, chosen, row.y, STYLE_SELECTED, symbol.text[0] ? symbol.text : "↓");
        taken[count++] = chosen;
    }
    for (const ReviewMark *mark = marks.items; mark < marks.items + marks.count; mark++) {
        const int wanted = column_of(chart->curve, row, mark->turn);
        const int x =
            wanted < 0 || mark->turn == chart->chosen ? -1 : free_column(row, wanted, taken, count);
        if (x < 0)
            continue;
        canvas_cell(canvas, x, row.y, mark->mistake ? grade_style(mark->mistake) : STYLE_ACCENT,
                    (const char[]){mark->symbol, '\0'});
        taken[count++] = x;
    }
}

void chance_chart_draw(Canvas *canvas, Rect area, const char *title, const ChanceChart *chart)
{
    PlotStore plot;
    match_plot_chances(&plot, chart->curve, chart->roster);
    if (area.height < LEAST_HEIGHT_FOR_LABELS)
        plot.plot.first_label = NULL;
    Rect top = rect_inset(rect_take_top(&area, 1), 1, 0);
    canvas_put(canvas, &top, STYLE_STRONG, title);
    const char *legend = _("1-5 errors · a-e rolls");
    if (chart->review && text_width(legend) + 2 <= top.width)
        canvas_text_right(canvas, top, STYLE_MUTED, legend);
    const Rect marks = rect_take_top(&area, chart->review != NULL);
    const Rect lines = chart_plot(canvas, area, &plot.plot);
    if (chart->review && marks.height > 0)
        draw_marks(canvas, (Rect){lines.x, marks.y, lines.width, 1}, chart);
}
