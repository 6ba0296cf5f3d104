#include "game/display/board_file.h"

#include "base/figure.h"
#include "base/language.h"
#include "chart/table.h"
#include "game/board/read.h"
#include "game/display/never_buys.h"
#include "game/display/roster.h"
#include "game/display/settings_text.h"
#include "io/csv_writer.h"
#include "io/prose.h"

/* `seed` is that of a random board, or NULL. */
static void print_csv(FILE *out, const Board *board, const uint64_t *seed)
{
    const BoardMoney money = board->money;
    CsvWriter csv = {.out = out};
    csv_headings(&csv, line_format("name,price,rent%s%s%s", seed ? ",seed" : "",
                                   money.has_balance ? "," BALANCE_FIELD : "",
                                   money.has_bonus ? "," BONUS_FIELD : "")
                           .text);
    csv_end_row(&csv);
    for (int square = 0; square < SQUARES; square++) {
        csv_text(&csv, board->names[square]);
        csv_count(&csv, (uint64_t)board->prices.price[square]);
        csv_count(&csv, (uint64_t)board->prices.rent[square]);
        if (seed)
            csv_count(&csv, *seed);
        if (money.has_balance)
            csv_count(&csv, money.balance);
        if (money.has_bonus)
            csv_count(&csv, money.bonus);
        csv_end_row(&csv);
    }
}

void board_add_json(json_t *document, const Board *board)
{
    if (board->money.has_balance)
        data_set(document, BALANCE_FIELD, data_count(board->money.balance));
    if (board->money.has_bonus)
        data_set(document, BONUS_FIELD, data_count(board->money.bonus));
    json_t *squares = json_array();
    for (int square = 0; square < SQUARES; square++) {
        json_t *object = json_object();
        data_set(object, "name", data_text(board->names[square]));
        data_set(object, "price", json_integer(board->prices.price[square]));
        data_set(object, "rent", json_integer(board->prices.rent[square]));
        json_array_append_new(squares, object);
    }
    data_set(document, "squares", squares);
}

static void print_text(FILE *out, const Match *match)
{
    const Settings *settings = match->settings;
    Line title = settings_summary(settings);
    if (settings->random_board.used)
        line_join(&title, " · ", settings_match_title(settings, match->game).text);
    prose_line(out, title.text);
    putc('\n', out);
    static const TableColumn columns[] = {
        {.heading = "#"},
        {.heading = N_("name"), .side = COLUMN_LEFT},
        {.heading = N_("price")},
        {.heading = N_("rent")},
    };
    Table table = TABLE_OF(columns);
    for (int square = 0; square < SQUARES; square++) {
        table_add(&table, figure_whole(square + 1).text);
        table_add(&table, square_name(settings, square).text);
        table_add(&table, figure_whole(match->prices.price[square]).text);
        table_add(&table, figure_whole(match->prices.rent[square]).text);
    }
    table_finish(&table, out);
    never_buys_print(out, settings, &match->prices);
}

/* `drawn` is the match that drew a random board, or NULL. */
static void print_data(FILE *out, Format format, const Board *board, const Match *drawn)
{
    if (format == FORMAT_CSV) {
        print_csv(out, board, drawn ? &drawn->settings->seed : NULL);
        return;
    }
    json_t *document = data_document();
    if (drawn) {
        data_set(document, "seed", data_seed(drawn->settings->seed));
        data_set(document, "game", data_count(drawn->game));
    }
    board_add_json(document, board);
    data_print(out, document);
}

void board_write(FILE *out, Format format, const Board *board)
{
    print_data(out, format, board, NULL);
}

void board_print(FILE *out, Format format, const Match *match)
{
    Board board = match->settings->board;
    board.prices = match->prices;
    if (format == FORMAT_CSV || format == FORMAT_JSON)
        print_data(out, format, &board, match->settings->random_board.used ? match : NULL);
    else
        print_text(out, match);
}

Board board_with_money(const Settings *settings)
{
    Board board = settings->board;
    /* A handicap belongs to the players, and not to the board. */
    const bool own_balance = settings->balance != DEFAULT_BALANCE && !settings->balances[0];
    board.money = (BoardMoney){own_balance, settings->bonus != DEFAULT_BONUS, settings->balance,
                               settings->bonus};
    return board;
}
