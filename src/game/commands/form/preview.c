/* Beside the form: the four answers and the board, as a ring where there is room. */
#include "base/figure.h"
#include "base/language.h"
#include "game/commands/form/state.h"
#include "game/display/answers.h"
#include "game/display/rules_text.h"
#include "game/display/screen/players.h"
#include "game/display/tables.h"
#include "tui/table.h"

enum { LEAST_FOR_SENTENCES = 50, RING_HEIGHT = 25, LIST_COLUMNS = 3 };

static void draw_shares(const FormAnswers *answers, Canvas *canvas, Rect *area)
{
    static const TableColumn columns[] = {
        {.side = COLUMN_LEFT, .cut_to = 12},
        {.gap = COLUMN_GAP_ONE, .least = 6},
        {.gap = COLUMN_GAP_ONE, .least = 7, .drop = 1, .stretches = true}};
    const Tally *tally = &answers->tally;
    const Player best = tally_rank(tally, answers->roster.count).order[0];
    Table table = TABLE_OF(columns);
    for (Player player = 0; player < answers->roster.count; player++) {
        table_add_player(&table, &answers->roster, player);
        table_add(&table, answer_share(tally->wins[player], tally->games).text);
        table_add_meter(&table, player_style(player),
                        tally_share(tally, player) / MAX(tally_share(tally, best), 0.5));
    }
    table_draw(canvas, area, &table, NULL);
}

Line form_winner(const FormAnswers *answers)
{
    if (answers->tally.games == 0)
        return (Line){""};
    const Ranking ranking = tally_rank(&answers->tally, answers->roster.count);
    return line_format(ranking.leaders > 1 ? _("a tie: %s")
                       : ranking.decided   ? _("%s wins most")
                                           : _("%s leads; maybe luck"),
                       answer_leaders(&answers->roster, &ranking).text);
}

static void draw_answers(const Form *form, Canvas *canvas, Rect *area)
{
    const FormAnswers *answers = &form->answers;
    const Tally *tally = &answers->tally;
    Rect title = rect_take_top(area, 1);
    canvas_put(canvas, &title, STYLE_STRONG, line_format(_("In %d games"), DEFAULT_GAMES).text);
    if (form->task.running)
        canvas_text_right(canvas, title, STYLE_WARNING, _("playing…"));
    if (tally->games == 0)
        return;
    draw_shares(answers, canvas, area);
    rect_take_top(area, area->width >= LEAST_FOR_SENTENCES);
    canvas_text(canvas, rect_take_top(area, 1), STYLE_PLAIN, form_winner(answers).text);
    canvas_text(
        canvas, rect_take_top(area, 1), STYLE_PLAIN,
        line_format(_("%s time out"), answer_share(tally->timeouts, tally->games).text).text);
    canvas_text(canvas, rect_take_top(area, 1), STYLE_PLAIN, answer_length(tally).text);
    if (answers->of_human)
        canvas_paragraph(canvas, area, STYLE_MUTED, _("Here the human always buys."));
}

static Line amounts_of(const Prices *prices, int square)
{
    return line_format("%s/%s", figure_within(prices->price[square], 4).text,
                       figure_within(prices->rent[square], 4).text);
}

/* In up to three columns, each with the squares' numbers and names as far as they fit. */
static void draw_list(const Settings *settings, const Prices *prices, Canvas *canvas, Rect area)
{
    const int across = MIN(howmany(SQUARES, MAX(area.height, 1)), LIST_COLUMNS);
    const int rows = howmany(SQUARES, across);
    Table table = {0};
    for (int i = 0; i < across; i++) {
        table_add_column(&table, (TableColumn){.gap = COLUMN_GAP_ONE, .drop = 1});
        table_add_column(
            &table,
            (TableColumn){.side = COLUMN_LEFT, .gap = COLUMN_GAP_ONE, .cut_to = 9, .drop = 2});
        table_add_column(&table, (TableColumn){.gap = COLUMN_GAP_ONE});
    }
    for (int cell = 0; cell < rows * across; cell++) {
        const int square = cell % across * rows + cell / across;
        const bool exists = square < SQUARES;
        table_add_styled(&table, STYLE_MUTED, exists ? figure_whole(square + 1).text : "");
        table_add(&table, exists ? settings->board.names[square] : "");
        table_add(&table, exists ? amounts_of(prices, square).text : "");
    }
    table_draw(canvas, &area, &table, NULL);
}

static void draw_square(const Settings *settings, const Prices *prices, Canvas *canvas, Rect area,
                        int square)
{
    const Roster roster = roster_of(&settings->lineup);
    area = rect_inset(area, area.width > 16, area.height > 4);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG,
                line_format("%d %s", square + 1, settings->board.names[square]).text);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_PLAIN, amounts_of(prices, square).text);
    for (Player player = 0; player < roster.count; player++) {
        const bool may_buy =
            strategy_threshold(&settings->lineup.strategies[player], prices, square) != NEVER;
        canvas_put(canvas, &area, may_buy ? player_style(player) : STYLE_MUTED,
                   line_format("%s ", may_buy ? roster.letters[player] : "·").text);
    }
}

static void draw_ring(const Form *form, const Prices *prices, Canvas *canvas, Rect area)
{
    const Settings *settings = &form->values.settings;
    const Ring ring = ring_fit(area);
    ring_draw(&ring, canvas);
    for (int square = 0; square < SQUARES; square++)
        draw_square(settings, prices, canvas, ring_square(&ring, square), square);
    const Line rules = rules_paragraph(settings);
    rect_take_top(&area, ring.area.height + 1);
    area = rect_centred(area, ring.area.width - 2, area.height);
    if (text_wrapped_height(rules.text, area.width) <= area.height)
        canvas_paragraph(canvas, &area, STYLE_PLAIN, rules.text);

    Rect centre = ring_centre(&ring);
    centre = rect_inset(centre, centre.width / 16, centre.height > 18);
    canvas_text(canvas, rect_take_bottom(&centre, 1), STYLE_MUTED,
                settings->random_board.used ? _("The board of game 1: price/rent, and who may buy.")
                                            : _("A square shows price/rent, and who may buy it."));
    draw_answers(form, canvas, &centre);
    const Roster roster = roster_of(&settings->lineup);
    if (centre.height < roster.count + 2)
        return;
    rect_take_top(&centre, 1);
    for (Player player = 0; player < roster.count; player++) {
        Rect row = rect_take_top(&centre, 1);
        canvas_put(canvas, &row, player_style(player), roster.letters[player]);
        canvas_text(canvas, rect_inset(row, 1, 0), STYLE_PLAIN,
                    strategy_sentence(&settings->lineup.strategies[player]).text);
    }
}

void form_draw_preview(const Form *form, Canvas *canvas, Rect area)
{
    const Settings *settings = &form->values.settings;
    Match match;
    match_start(&match, settings, 1, (GivenDraws){0});
    if (area.width >= RING_LEAST_WIDTH && area.height >= RING_HEIGHT) {
        draw_ring(form, &match.prices, canvas, area);
        return;
    }
    draw_answers(form, canvas, &area);
    rect_take_top(&area, area.height > howmany(SQUARES, LIST_COLUMNS) + 1);
    Rect title = rect_take_top(&area, 1);
    canvas_put(canvas, &title, STYLE_STRONG,
               settings->random_board.used ? _("Board of game 1") : _("Board"));
    canvas_text(canvas, rect_inset(title, 2, 0), STYLE_MUTED, _("price/rent"));
    draw_list(settings, &match.prices, canvas, area);
}
