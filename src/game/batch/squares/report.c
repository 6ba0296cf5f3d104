#include "game/batch/squares/report.h"

#include <math.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/top_list.h"
#include "chart/tile_ring.h"
#include "game/display/tables.h"
#include "game/play/start.h"
#include "io/prose.h"

Line worth_text(const Worth *worth)
{
    /* Adding 0 turns -0 into 0. */
    const double points = round(10 * worth_points(worth)) / 10 + 0.0;
    return isnan(points) ? (Line){"–"}
                         : line_format(points > 0 ? "+%s" : "%s", figure_fixed(points, 1).text);
}

Line worth_margin_text(const Worth *worth)
{
    const double margin = worth_margin(worth);
    return isnan(margin) ? (Line){""}
                         : line_format("± %s", figure_fixed(fmax(margin, 0.1), 1).text);
}

double worth_scale(const Worths *worths)
{
    double scale = 1;
    for (int square = 0; square < SQUARES; square++)
        scale = fmax(scale, fabs(worth_points(&worths->of[square][EVERYONE])));
    return scale;
}

Style worth_style(const Worth *worth)
{
    if (!worth_is_clear(worth))
        return STYLE_MUTED;
    return (Style){.colour = worth->gain > 0 ? COLOUR_ACCENT : COLOUR_WARNING};
}

Line worth_legend(const Worths *worths)
{
    return line_format(
        ngettext("Worth: the percentage points that buying adds to the chance to win. From %s "
                 "game, in which both buying and passing were tried.",
                 "Worth: the percentage points that buying adds to the chance to win. From %s "
                 "games, in which both buying and passing were tried.",
                 worths->games),
        figure_count(worths->games).text);
}

typedef struct {
    int square;
    const Worth *worth;
} RankedSquare;

static bool is_worth_more(const void *square, const void *other, const void *context)
{
    (void)context;
    const Worth *one = ((const RankedSquare *)square)->worth;
    const Worth *rival = ((const RankedSquare *)other)->worth;
    return one->offers > 0 && (rival->offers == 0 || worth_points(one) > worth_points(rival));
}

/* For a player or EVERYONE, the best first. Returns how many were on offer; the others follow. */
static int rank_squares(const Worths *worths, int player, RankedSquare ranking[SQUARES])
{
    int offered = 0;
    for (int square = 0; square < SQUARES; square++) {
        top_list_offer(&(TopList){ranking, SQUARES, sizeof *ranking, is_worth_more, NULL},
                       (size_t)square, &(RankedSquare){square, &worths->of[square][player]});
        offered += worths->of[square][player].offers > 0;
    }
    return offered;
}

Table worth_table(const BatchResults *results, bool ranked)
{
    static const TableColumn columns[] = {
        {.heading = ""},
        {N_("square"), COLUMN_LEFT, .cut_to = 10},
        {.heading = N_("worth")},
        {"", COLUMN_LEFT, .drop = 1},
        {"", .screen_only = true, .gap = COLUMN_GAP_ONE, .least = 8, .stretches = true},
        {N_("price"), .drop = 2},
        {N_("rent"), .drop = 2},
    };
    const Worths *worths = &results->worths;
    Prices prices = {0};
    Table table = TABLE_OF(columns);
    table.columns[5].hidden = table.columns[6].hidden = !start_prices(&results->settings, &prices);
    RankedSquare ranking[SQUARES];
    rank_squares(worths, EVERYONE, ranking);
    for (int row = 0; row < SQUARES; row++) {
        const int square = ranked ? ranking[row].square : row;
        const Worth *worth = &worths->of[square][EVERYONE];
        table_add_styled(&table, STYLE_MUTED, figure_whole(square + 1).text);
        table_add(&table, square_name(&results->settings, square).text);
        table_add(&table, worth_text(worth).text);
        table_add_styled(&table, STYLE_MUTED, worth_margin_text(worth).text);
        const double size = worth->offers > 0 ? fabs(worth_points(worth)) / worth_scale(worths) : 0;
        TableCell *bar = table_add_meter(&table, worth_style(worth), size);
        if (worth->gain < 0)
            bar->glyph = "░";
        table_add(&table, figure_whole(prices.price[square]).text);
        table_add(&table, figure_whole(prices.rent[square]).text);
    }
    return table;
}

Table extremes_table(const BatchResults *results)
{
    static const TableColumn columns[] = {
        {PLAYER_COLUMN, .cut_to = 10}, {N_("best buy"), COLUMN_LEFT, .cut_to = 10},
        {"", .gap = COLUMN_GAP_ONE},   {N_("worst buy"), COLUMN_LEFT, .cut_to = 10},
        {"", .gap = COLUMN_GAP_ONE},
    };
    Table table = TABLE_OF(columns);
    for (Player player = 0; player < results->roster.count; player++) {
        RankedSquare ranking[SQUARES];
        const int offered = rank_squares(&results->worths, player, ranking);
        const RankedSquare ends[] = {ranking[0], ranking[MAX(offered - 1, 0)]};
        table_add_player(&table, &results->roster, player);
        for (size_t i = 0; i < COUNT_OF(ends); i++) {
            table_add(&table, offered ? square_name(&results->settings, ends[i].square).text : "");
            table_add_styled(&table, worth_style(ends[i].worth), worth_text(ends[i].worth).text);
        }
    }
    return table;
}

void squares_print(FILE *out, const BatchResults *results)
{
    Table table = worth_table(results, false);
    putc('\n', out);
    prose_paragraph(out, 0, worth_legend(&results->worths).text);
    table_finish(&table, out);
}

static json_t *worth_json(const char *name, const Worth *worth)
{
    json_t *object = json_object();
    data_set(object, "name", data_text(name));
    data_set(object, "offers", data_count((uint64_t)worth->offers));
    data_set(object, "bought", data_count((uint64_t)worth->taken));
    data_set(object, "worth", data_rounded(worth_points(worth)));
    data_set(object, "margin", data_rounded(worth_margin(worth)));
    return object;
}

static json_t *square_json(const BatchResults *results, int square)
{
    const Settings *settings = &results->settings;
    const Worth *worths = results->worths.of[square];
    json_t *object = json_pack("{si}", "square", square + 1);
    json_object_update_new(object, worth_json(settings->board.names[square], &worths[EVERYONE]));
    Prices prices;
    if (start_prices(settings, &prices)) {
        data_set(object, "price", json_integer(prices.price[square]));
        data_set(object, "rent", json_integer(prices.rent[square]));
    }
    json_t *players = json_array();
    for (Player player = 0; player < results->roster.count; player++)
        json_array_append_new(players,
                              worth_json(results->roster.ids[player].text, &worths[player]));
    data_set(object, "players", players);
    return object;
}

void squares_add_json(json_t *document, const BatchResults *results)
{
    json_t *squares = json_array();
    for (int square = 0; square < SQUARES; square++)
        json_array_append_new(squares, square_json(results, square));
    data_set(document, "square_games", data_count(results->worths.games));
    data_set(document, "squares", squares);
}

static Line best_buy(const BatchResults *results)
{
    RankedSquare ranking[SQUARES];
    rank_squares(&results->worths, EVERYONE, ranking);
    for (const RankedSquare *best = ranking; best < ranking + SQUARES; best++)
        if (best->worth->gain > 0 && worth_is_clear(best->worth))
            return line_format(_("Buying %s did most for the chance to win: %s points."),
                               square_name(&results->settings, best->square).text,
                               worth_text(best->worth).text);
    return line_format("%s", _("No square is clearly worth buying."));
}

void squares_add_to_picture(Picture *picture, const BatchResults *results)
{
    const Worths *worths = &results->worths;
    RingTile tiles[SQUARES];
    for (int square = 0; square < SQUARES; square++) {
        const Worth *worth = &worths->of[square][EVERYONE];
        tiles[square] =
            (RingTile){line_format("%d", square + 1),
                       square_name(&results->settings, square),
                       {worth_text(worth), worth_margin_text(worth)},
                       worth_style(worth),
                       worth_is_clear(worth) ? fabs(worth_points(worth)) / worth_scale(worths) : 0};
    }
    picture_title(picture, best_buy(results).text);
    picture_add_ring(picture, _("What each square is worth"),
                     &(TileRing){tiles, SQUARES, worth_legend(worths).text, NULL});
}
