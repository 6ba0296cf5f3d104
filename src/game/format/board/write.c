#include "game/format/board/write.h"

#include <inttypes.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/format/never_buys.h"
#include "game/format/roster.h"
#include "game/format/settings_text.h"
#include "io/prose.h"
#include "io/table.h"

static void print_csv(FILE *out, const Match *match)
{
    const Settings *settings = match->settings;
    fputs(settings->random_board.used ? "name,price,rent,seed\n" : "name,price,rent\n", out);
    for (int square = 0; square < SQUARES; square++) {
        data_print_csv_text(out, settings->board.names[square]);
        fprintf(out, ",%" PRId32 ",%" PRId32, match->prices.price[square],
                match->prices.rent[square]);
        if (settings->random_board.used)
            fprintf(out, ",%" PRIu64, settings->seed);
        putc('\n', out);
    }
}

static json_t *board_json(const Match *match)
{
    json_t *document = data_document();
    if (match->settings->random_board.used) {
        data_set(document, "seed", data_seed(match->settings->seed));
        data_set(document, "game", data_count(match->game));
    }
    json_t *squares = json_array();
    for (int square = 0; square < SQUARES; square++) {
        json_t *object = json_object();
        data_set(object, "name", data_text(match->settings->board.names[square]));
        data_set(object, "price", json_integer(match->prices.price[square]));
        data_set(object, "rent", json_integer(match->prices.rent[square]));
        json_array_append_new(squares, object);
    }
    data_set(document, "squares", squares);
    return document;
}

static void print_text(FILE *out, const Match *match)
{
    const Settings *settings = match->settings;
    Line title = settings_summary(settings);
    if (settings->random_board.used)
        line_join(&title, " · ", settings_match_title(settings, match->game).text);
    prose_line(out, title.text);
    putc('\n', out);
    Table table = {.alignment = "rlrr"};
    table_add(&table, "#");
    table_add(&table, _("name"));
    table_add(&table, _("price"));
    table_add(&table, _("rent"));
    for (int square = 0; square < SQUARES; square++) {
        table_add(&table, figure_whole(square + 1).text);
        table_add(&table, square_name(settings, square).text);
        table_add(&table, figure_whole(match->prices.price[square]).text);
        table_add(&table, figure_whole(match->prices.rent[square]).text);
    }
    table_finish(&table, out);
    never_buys_print(out, settings, &match->prices);
}

void board_print(FILE *out, Format format, const Match *match)
{
    if (format == FORMAT_CSV)
        print_csv(out, match);
    else if (format == FORMAT_JSON)
        data_print(out, board_json(match));
    else
        print_text(out, match);
}
