#include "game/batch/screen/pages.h"

#include "base/language.h"
#include "game/batch/why/reasons.h"
#include "game/batch/why/tables.h"
#include "tui/chart.h"
#include "tui/table.h"

enum {
    GAP = 2,
    LEAST_CHART_HEIGHT = 5,
    LEAST_CHART_WIDTH = 24,
    TALLEST_CHART = 20,
    WIDEST = 130,
};

static void draw_table(Table *table, const char *title, Canvas *canvas, Rect area)
{
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG, title);
    table_draw(canvas, &area, table, NULL);
}

/* The table and the chart side by side, or else the chart alone if it has the height. */
static void draw_bankruptcies(const LiveBatch *background, const Roster *roster, Canvas *canvas,
                              Rect area)
{
    Table table = bankruptcy_table(&background->accounts, roster);
    table.columns[table.column_count - 1].side = COLUMN_RIGHT;
    const int room = area.width - (area.height < LEAST_CHART_HEIGHT ? 0 : LEAST_CHART_WIDTH + GAP);
    const bool fits = table_fit(&table, room).widths[table.column_count - 1] > 0;
    if (area.height >= roster->count + 2 && (fits || area.height < LEAST_CHART_HEIGHT)) {
        const int width = table_width(&table);
        draw_table(&table, _("In whole games"), canvas, rect_take_left(&area, MIN(width, room)));
        rect_take_left(&area, GAP);
    }
    table_free(&table);
    if (area.height < LEAST_CHART_HEIGHT || area.width < LEAST_CHART_WIDTH)
        return;
    SurvivalPlot survival;
    survival_plot(&survival, &background->settings, roster, &background->accounts);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG, survival_title());
    area.height = MIN(area.height, TALLEST_CHART);
    chart_plot(canvas, area, &survival.plot);
}

void why_page_draw(const LiveBatch *background, const Roster *roster, Canvas *canvas, Rect area)
{
    const Accounts *accounts = &background->accounts;
    if (accounts->tally.games == 0) {
        canvas_message(canvas, area, STYLE_MUTED, _("no game has been played yet"));
        return;
    }
    area.width = MIN(area.width, WIDEST);
    const Line sentences = reasons_sentences(&background->settings, accounts);
    const int table_height = roster->count + 2;
    int spare =
        area.height - 1 - text_wrapped_height(sentences.text, area.width) - 2 * table_height;
    rect_take_top(&area, spare > 6);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_ACCENT,
                reasons_heading(roster, accounts).text);
    canvas_paragraph(canvas, &area, STYLE_PLAIN, sentences.text);
    rect_take_top(&area, spare-- > 0);
    if (area.height < table_height)
        return;
    Table opening = opening_table(accounts, roster);
    draw_table(&opening, opening_title(&background->settings, accounts).text, canvas,
               rect_take_top(&area, table_height));
    rect_take_top(&area, spare > 0);
    draw_bankruptcies(background, roster, canvas, area);
}
