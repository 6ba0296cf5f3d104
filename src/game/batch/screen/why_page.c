#include "game/batch/screen/pages.h"

#include "base/language.h"
#include "game/batch/why/report.h"
#include "game/display/tables.h"
#include "tui/chart.h"
#include "tui/table.h"

enum { GAP = 2, LEAST_CHART_HEIGHT = 5, LEAST_CHART_WIDTH = 24 };

static void draw_opening(const PageView *view, Rect area)
{
    pane_draw_table(view, area, opening_title(view->results).text,
                    opening_table(view->results, area.width >= 100));
}

static void draw_survival(const PageView *view, Rect area)
{
    PlotStore survival;
    survival_plot(&survival, view->results);
    area = pane_draw(view, area, survival_title());
    if (view->room == ROOM_HUGE && area.height >= 4 * view->players) {
        Table table = survival_table(view->results);
        table_draw(view->canvas, &area, &table, NULL);
        rect_take_top(&area, 1);
    }
    chart_plot(view->canvas, area, &survival.plot);
}

/* The table and the chart side by side, or else the chart alone if it has the height. */
static void draw_bankruptcies(const PageView *view, Rect area)
{
    Table table = bankruptcy_table(view->results);
    const int room = area.width - (area.height < LEAST_CHART_HEIGHT ? 0 : LEAST_CHART_WIDTH + GAP);
    const bool fits = table_fit(&table, room).widths[table.column_count - 1] > 0;
    if (area.height >= view->players + 2 && (fits || area.height < LEAST_CHART_HEIGHT)) {
        const int width = table_width(&table);
        pane_draw_table(view, rect_take_left(&area, MIN(width, room)), _("In whole games"), table);
        rect_take_left(&area, GAP);
    } else {
        table_free(&table);
    }
    if (area.height >= LEAST_CHART_HEIGHT && area.width >= LEAST_CHART_WIDTH)
        draw_survival(view, area);
}

void why_pane_draw(const PageView *view, Rect area)
{
    const BatchResults *results = view->results;
    if (!results_have(results, PART_WHY)) {
        canvas_message(view->canvas, area, STYLE_MUTED, _("no game has been played yet"));
        return;
    }
    area = pane_draw(view, area, reasons_heading(results).text);
    const PageView unframed = {results, view->canvas, ROOM_SMALL, .players = view->players};
    canvas_paragraph(view->canvas, &area, STYLE_PLAIN,
                     reasons_sentences(results, view->room == ROOM_HUGE ? "\n" : " ").text);
    const int table_height = view->players + 2;
    const int spare = area.height - 2 * table_height;
    rect_take_top(&area, area.height > table_height && spare != 0);
    if (area.height < table_height)
        return;
    draw_opening(&unframed, rect_take_top(&area, table_height));
    rect_take_top(&area, spare > 1);
    draw_bankruptcies(&unframed, area);
}

void why_page_draw(const PageView *view, Rect area)
{
    const BatchResults *results = view->results;
    if (view->room == ROOM_SMALL || !results_have(results, PART_WHY)) {
        why_pane_draw(view, area);
        return;
    }
    const Line reasons = reasons_sentences(results, "\n");
    const int rows = text_wrapped_height(reasons.text, area.width - FRAME_COLUMNS);
    Rect inside =
        pane_draw(view, rect_take_top(&area, rows + FRAME_ROWS), reasons_heading(results).text);
    canvas_paragraph(view->canvas, &inside, STYLE_PLAIN, reasons.text);

    const int table_height = pane_height_for_players(view);
    draw_opening(view, rect_take_top(&area, table_height));
    Rect row = rect_take_top(&area, table_height);
    const Table endings = bankruptcy_table(results);
    const int width = MIN(table_width(&endings) + FRAME_COLUMNS, row.width / 2);
    pane_draw_table(view, rect_take_left(&row, width), _("In whole games"), endings);
    pane_draw_table(view, row, _("How often each rival's rent ruins it"), ruin_table(results));
    if (view->room == ROOM_HUGE) {
        Rect side = rect_take_right(&area, area.width * 2 / 5);
        if (side.height >= SQUARES_PANE_HEIGHT + table_height)
            pane_draw_table(view, rect_take_top(&side, table_height), _("Wins"),
                            wins_table(&results->roster, &results->summary.tally));
        squares_pane_draw(view, side);
    }
    draw_survival(view, area);
}
