#include "game/batch/screen/pages.h"

#include "base/language.h"
#include "game/batch/why/reasons.h"
#include "game/batch/why/tables.h"
#include "tui/chart.h"
#include "tui/table.h"

enum { GAP = 2, LEAST_CHART_HEIGHT = 5, LEAST_CHART_WIDTH = 24 };

static void draw_table(const PageView *view, Table *table, const char *title, Rect area)
{
    area = pane_draw(view, area, title);
    table_draw(view->canvas, &area, table, NULL);
}

static void draw_opening(const PageView *view, Rect area)
{
    const Accounts *accounts = &view->batch->accounts;
    Table table = opening_table(accounts, view->roster, area.width >= 100);
    draw_table(view, &table, opening_title(&view->batch->settings, accounts).text, area);
}

static void draw_survival(const PageView *view, Rect area)
{
    SurvivalPlot survival;
    survival_plot(&survival, &view->batch->settings, view->roster, &view->batch->accounts);
    chart_plot(view->canvas, pane_draw(view, area, survival_title()), &survival.plot);
}

/* The table and the chart side by side, or else the chart alone if it has the height. */
static void draw_bankruptcies(const PageView *view, Rect area)
{
    Table table = bankruptcy_table(&view->batch->accounts, view->roster);
    const int room = area.width - (area.height < LEAST_CHART_HEIGHT ? 0 : LEAST_CHART_WIDTH + GAP);
    const bool fits = table_fit(&table, room).widths[table.column_count - 1] > 0;
    if (area.height >= view->roster->count + 2 && (fits || area.height < LEAST_CHART_HEIGHT)) {
        const int width = table_width(&table);
        draw_table(view, &table, _("In whole games"), rect_take_left(&area, MIN(width, room)));
        rect_take_left(&area, GAP);
    }
    table_free(&table);
    if (area.height >= LEAST_CHART_HEIGHT && area.width >= LEAST_CHART_WIDTH)
        draw_survival(view, area);
}

static bool say_if_empty(const PageView *view, Rect area)
{
    const bool empty = view->batch->accounts.tally.games == 0;
    if (empty)
        canvas_message(view->canvas, area, STYLE_MUTED, _("no game has been played yet"));
    return empty;
}

void why_pane_draw(const PageView *view, Rect area)
{
    const Accounts *accounts = &view->batch->accounts;
    if (say_if_empty(view, area))
        return;
    area = pane_draw(view, area, reasons_heading(view->roster, accounts).text);
    const PageView unframed = {view->batch, view->roster, view->canvas, ROOM_SMALL};
    canvas_paragraph(
        view->canvas, &area, STYLE_PLAIN,
        reasons_sentences(&view->batch->settings, accounts, view->room == ROOM_HUGE ? "\n" : " ")
            .text);
    const int table_height = view->roster->count + 2;
    const int spare = area.height - 2 * table_height;
    rect_take_top(&area, area.height > table_height && spare != 0);
    if (area.height < table_height)
        return;
    draw_opening(&unframed, rect_take_top(&area, table_height));
    rect_take_top(&area, spare > 1);
    draw_bankruptcies(&unframed, area);
}

static void draw_reasons(const PageView *view, Rect *area)
{
    const Accounts *accounts = &view->batch->accounts;
    const Line sentences = reasons_sentences(&view->batch->settings, accounts, "\n");
    const int rows = text_wrapped_height(sentences.text, area->width - FRAME_COLUMNS);
    Rect inside = pane_draw(view, rect_take_top(area, rows + FRAME_ROWS),
                            reasons_heading(view->roster, accounts).text);
    canvas_paragraph(view->canvas, &inside, STYLE_PLAIN, sentences.text);
}

void why_page_draw(const PageView *view, Rect area)
{
    if (view->room == ROOM_SMALL) {
        why_pane_draw(view, area);
        return;
    }
    if (say_if_empty(view, area))
        return;
    const Accounts *accounts = &view->batch->accounts;
    const int table_height = view->roster->count + 1 + FRAME_ROWS;
    draw_reasons(view, &area);
    draw_opening(view, rect_take_top(&area, table_height));
    Rect row = rect_take_top(&area, table_height);
    Table table = bankruptcy_table(accounts, view->roster);
    const int width = MIN(table_width(&table) + FRAME_COLUMNS, row.width / 2);
    draw_table(view, &table, _("In whole games"), rect_take_left(&row, width));
    table = ruin_table(accounts, view->roster);
    draw_table(view, &table, _("How often each rival's rent ruins it"), row);
    if (view->room == ROOM_HUGE)
        squares_pane_draw(view, rect_take_right(&area, area.width * 2 / 5));
    draw_survival(view, area);
}
