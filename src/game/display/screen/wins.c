#include "game/display/screen/wins.h"

#include "base/figure.h"
#include "base/language.h"
#include "base/stats.h"
#include "game/display/answers.h"
#include "game/display/screen/players.h"
#include "tui/chart.h"

enum { GAP = 2, LEAST_BAR = 10, LEAST_NAME = 15, ALL_COLUMNS = 63 };

typedef enum { WINS, SHARE, INTERVAL, BY_ELIMINATION, BY_TIMEOUT, COLUMN_COUNT } Column;

/* NOBODY gives the heading. */
static Line cell_text(const Tally *tally, Player player, Column column)
{
    static const char *const headings[COLUMN_COUNT] = {N_("wins"), N_("share"),
                                                       /* xgettext:no-c-format */
                                                       N_("95% interval"), N_("outright"),
                                                       N_("on timeout")};
    if (player == NOBODY)
        return line_format("%s", _(headings[column]));
    const uint64_t wins = tally->wins[player];
    if (column == SHARE)
        return answer_share(wins, tally->games);
    if (column == INTERVAL)
        return answer_interval(tally, player);
    const uint64_t late = tally->timeout_wins[player];
    return line_format("%s", figure_count(column == WINS         ? wins
                                          : column == BY_TIMEOUT ? late
                                                                 : wins - late)
                                 .text);
}

/* The name, then a width for each Column. Those that leave the bar no room get none. */
typedef struct {
    int name, columns[COLUMN_COUNT];
} Widths;

static Widths measure(const Roster *roster, const Tally *tally, int room)
{
    Widths widths = {.name = MIN(players_width(roster), MAX(LEAST_NAME, room - ALL_COLUMNS))};
    room -= widths.name;
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        int width = text_width(cell_text(tally, NOBODY, column).text);
        for (Player player = 0; player < roster->count; player++) {
            const int needed = text_width(cell_text(tally, player, column).text);
            width = MAX(width, needed);
        }
        if (room - width - GAP < (column > INTERVAL ? LEAST_BAR : 0))
            break;
        room -= widths.columns[column] = width + GAP;
    }
    return widths;
}

/* The bar runs to the share, and a whisker on to the top of its interval. */
static void draw_bar(Canvas *canvas, Rect row, const Tally *tally, Player player, double scale)
{
    const double high = stats_share_interval(tally->wins[player], tally->games).high;
    const int reach = (int)(high / scale * row.width + 0.5);
    canvas_fill(canvas, (Rect){row.x, row.y, MIN(reach, row.width), row.height}, STYLE_MUTED, "─");
    chart_bar(canvas, row, style_series(player), tally_share(tally, player) / scale);
}

void wins_draw(Canvas *canvas, Rect *area, const Roster *roster, const Tally *tally)
{
    const Ranking ranking = tally_rank(tally, roster->count);
    const Widths widths = measure(roster, tally, area->width);
    const double scale = stats_share_interval(tally->wins[ranking.order[0]], tally->games).high;
    for (int place = -1; place < roster->count; place++) {
        const Player player = place < 0 ? NOBODY : ranking.order[place];
        Rect row = rect_take_top(area, 1);
        const Rect name = rect_take_left(&row, widths.name);
        Rect cells[COLUMN_COUNT];
        cells[WINS] = rect_take_left(&row, widths.columns[WINS]);
        cells[SHARE] = rect_take_left(&row, widths.columns[SHARE]);
        for (Column column = BY_TIMEOUT; column > SHARE; column--)
            cells[column] = rect_take_right(&row, widths.columns[column]);
        for (Column column = 0; column < COLUMN_COUNT; column++)
            canvas_text_right(canvas, cells[column], place < 0 ? STYLE_MUTED : STYLE_PLAIN,
                              cell_text(tally, player, column).text);
        if (place < 0)
            continue;
        player_draw(canvas, name, roster, player);
        rect_take_left(&row, 1);
        draw_bar(canvas, row, tally, player, scale);
    }
}
