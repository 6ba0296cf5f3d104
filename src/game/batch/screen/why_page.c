#include "game/batch/screen/why_page.h"

#include "base/language.h"
#include "game/batch/why/reasons.h"
#include "game/batch/why/tables.h"
#include "game/display/screen/players.h"
#include "tui/chart.h"

enum {
    GAP = 2,
    LEAST_NAME = 13,
    LONGEST_CELL = 14,
    LEAST_CHART_HEIGHT = 5,
    LEAST_CHART_WIDTH = 24,
    TALLEST_CHART = 20,
    WIDEST = 130,
};

typedef struct {
    const Accounts *accounts;
    const Roster *roster;
    AccountColumn first, end;
} AccountTable;

static int column_width(const AccountTable *table, AccountColumn column)
{
    int width = 0;
    for (Player player = 0; player < table->roster->count; player++) {
        const Line cell = account_cell(table->accounts, table->roster, player, column);
        width = MAX(width, text_width(cell.text));
    }
    return GAP + MAX(MIN(width, LONGEST_CELL), text_width(account_heading(column)));
}

static int columns_width(const AccountTable *table)
{
    int width = 0;
    for (AccountColumn column = table->first; column < table->end; column++)
        width += column_width(table, column);
    return width;
}

/* The name gets what the columns leave, but never too little to know it by. */
static int name_width(const AccountTable *table, int room)
{
    return MIN(players_width(table->roster), MAX(LEAST_NAME, room - columns_width(table)));
}

/* A title, a heading and a row for each player, the best first. Columns that do not fit are left
 * out. */
static void draw_table(const AccountTable *table, const char *title, Canvas *canvas, Rect area)
{
    const Ranking ranking = tally_rank(&table->accounts->tally, table->roster->count);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG, title);
    Rect names = rect_take_left(&area, name_width(table, area.width));
    rect_take_top(&names, 1);
    for (Player place = 0; place < table->roster->count; place++)
        player_draw(canvas, rect_take_top(&names, 1), table->roster, ranking.order[place]);
    for (AccountColumn column = table->first; column < table->end; column++) {
        const int width = column_width(table, column);
        if (width > area.width)
            break;
        Rect cells = rect_take_left(&area, width);
        rect_take_left(&cells, GAP);
        canvas_text_right(canvas, rect_take_top(&cells, 1), STYLE_MUTED, account_heading(column));
        for (Player place = 0; place < table->roster->count; place++)
            canvas_text_right(
                canvas, rect_take_top(&cells, 1), STYLE_PLAIN,
                account_cell(table->accounts, table->roster, ranking.order[place], column).text);
    }
}

static void draw_bankruptcies(const LiveBatch *background, const Roster *roster, Canvas *canvas,
                              Rect area)
{
    const AccountTable table = {&background->accounts, roster, ACCOUNT_BANKRUPT, ACCOUNT_COLUMNS};
    const int room = area.width - LEAST_CHART_WIDTH - GAP;
    const int width = name_width(&table, room) + columns_width(&table);
    if (area.height >= roster->count + 2 && (width <= room || area.height < LEAST_CHART_HEIGHT)) {
        draw_table(&table, _("In whole games"), canvas, rect_take_left(&area, width));
        rect_take_left(&area, GAP);
    }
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
    draw_table(&(AccountTable){accounts, roster, ACCOUNT_BOUGHT, ACCOUNT_BANKRUPT},
               account_opening_title(&background->settings, accounts).text, canvas,
               rect_take_top(&area, table_height));
    rect_take_top(&area, spare > 0);
    draw_bankruptcies(background, roster, canvas, area);
}
