#include "game/batch/why/tables.h"

#include <math.h>

#include "base/language.h"
#include "base/top_list.h"
#include "game/display/answers.h"
#include "game/display/tables.h"
#include "game/play/start.h"

enum { FEWEST_ROUNDS_SHOWN = 10, LEAST_NAME = 13 };

static const char NONE[] = "–";
static const double BANKRUPTCIES_SHOWN = 0.85;

static void add_amount(Table *table, double amount, int decimals)
{
    table_add(table, isnan(amount) ? NONE : figure_fixed(amount, decimals).text);
}

/* The columns of the opening: the items, with the return on spending after the rent received. */
static double opening_figure(const Accounts *accounts, Player player, int column)
{
    if (column == ITEM_RENT_RECEIVED + 1)
        return accounts_return(accounts, player);
    return accounts_opening_mean(accounts, player, (Item)(column - (column > ITEM_RENT_RECEIVED)));
}

Table opening_table(const Accounts *accounts, const Roster *roster, bool bars)
{
    static const char *const headings[ITEM_COUNT + 1] = {N_("bought"),      N_("spent"),
                                                         N_("rent earned"), N_("per 100 spent"),
                                                         N_("rent paid"),   N_("bonuses")};
    static const TableColumn names[] = {{PLAYER_COLUMN, .cut_to = LEAST_NAME}};
    Table table = TABLE_OF(names);
    double most[COUNT_OF(headings)] = {0};
    for (int i = 0; i < (int)COUNT_OF(headings); i++) {
        table_add_column(&table, (TableColumn){.heading = _(headings[i])});
        table_add_column(&table, (TableColumn){"", .hidden = !bars, .gap = COLUMN_GAP_ONE,
                                               .least = 3, .drop = 1, .stretches = true});
        for (Player player = 0; player < roster->count; player++)
            most[i] = fmax(most[i], opening_figure(accounts, player, i));
    }
    const Ranking ranking = tally_rank(&accounts->tally, roster->count);
    for (Player place = 0; place < roster->count; place++) {
        const Player player = ranking.order[place];
        table_add_player(&table, roster, player);
        for (int i = 0; i < (int)COUNT_OF(headings); i++) {
            const double figure = opening_figure(accounts, player, i);
            add_amount(&table, figure, i == ITEM_BOUGHT);
            table_add_meter(&table, style_series(player), figure > 0 ? figure / most[i] : 0);
        }
    }
    return table;
}

Table bankruptcy_table(const Accounts *accounts, const Roster *roster)
{
    static const TableColumn columns[] = {
        {PLAYER_COLUMN, .cut_to = LEAST_NAME},
        {.heading = N_("bankrupt")},
        {.heading = N_("median round")},
        {N_("ruined most by"), COLUMN_LEFT, .cut_to = LEAST_NAME},
    };
    const Ranking ranking = tally_rank(&accounts->tally, roster->count);
    Table table = TABLE_OF(columns);
    for (Player place = 0; place < roster->count; place++) {
        const Player player = ranking.order[place];
        const Lengths *rounds = &accounts->of[player].bankruptcies;
        const Player creditor = accounts_main_creditor(accounts, player);
        table_add_player(&table, roster, player);
        table_add(&table,
                  answer_percent(stats_share(rounds->total, accounts->tally.games), 0).text);
        add_amount(&table, rounds->total > 0 ? (double)lengths_median(rounds) : NAN, 0);
        table_add(&table, creditor == NOBODY ? NONE : roster->names[creditor].text);
    }
    return table;
}

Table ruin_table(const Accounts *accounts, const Roster *roster)
{
    static const TableColumn names[] = {{PLAYER_COLUMN, .cut_to = LEAST_NAME}};
    const Ranking ranking = tally_rank(&accounts->tally, roster->count);
    const Player *const order = ranking.order;
    Table table = TABLE_OF(names);
    uint64_t most = 0;
    for (Player place = 0; place < roster->count; place++) {
        table_add_column(
            &table,
            (TableColumn){.heading = line_format(_("by %s"), roster->letters[order[place]]).text});
        table_add_column(&table, (TableColumn){"", .gap = COLUMN_GAP_ONE, .least = 3, .drop = 1,
                                               .stretches = true});
        for (Player owner = 0; owner < roster->count; owner++)
            most = MAX(most, accounts->of[place].bankrupt_to[owner]);
    }
    for (Player place = 0; place < roster->count; place++) {
        table_add_player(&table, roster, order[place]);
        for (const Player *owner = order; owner < order + roster->count; owner++) {
            const uint64_t games = accounts->of[order[place]].bankrupt_to[*owner];
            table_add(&table,
                      *owner == order[place]
                          ? NONE
                          : answer_percent(stats_share(games, accounts->tally.games), 0).text);
            table_add_meter(&table, style_series(*owner), stats_share(games, most));
        }
    }
    return table;
}

static bool is_worth_more(const void *square, const void *other, const void *context)
{
    const Worths *worths = context;
    const Worth *one = &worths->of[*(const int *)square][EVERYONE];
    const Worth *rival = &worths->of[*(const int *)other][EVERYONE];
    return one->offers > 0 && (rival->offers == 0 || worth_points(one) > worth_points(rival));
}

Table worth_table(const Settings *settings, const Worths *worths, bool ranked)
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
    Prices prices = {0};
    Table table = TABLE_OF(columns);
    table.columns[5].hidden = table.columns[6].hidden = !start_prices(settings, &prices);
    int best[SQUARES];
    for (int square = 0; square < SQUARES; square++)
        top_list_offer(&(TopList){best, SQUARES, sizeof *best, is_worth_more, worths},
                       (size_t)square, &square);
    for (int row = 0; row < SQUARES; row++) {
        const int square = ranked ? best[row] : row;
        const Worth *worth = &worths->of[square][EVERYONE];
        table_add_styled(&table, STYLE_MUTED, figure_whole(square + 1).text);
        table_add(&table, square_name(settings, square).text);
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

Line opening_title(const Settings *settings, const Accounts *accounts)
{
    const uint64_t games = accounts->tally.games;
    return line_format(
        ngettext("Up to round %s, in %s game", "Up to round %s, the mean of %s games", games),
        figure_count(accounts_opening_end(settings)).text, figure_count(games).text);
}

/* A round number of them, or else all up to the limit. */
static uint32_t rounds_shown(const Settings *settings, const Accounts *accounts)
{
    const uint32_t before = start_round(settings) - 1;
    for (uint32_t rounds = FEWEST_ROUNDS_SHOWN; before + rounds < settings->limit;
         rounds = (uint32_t)figure_round_step(rounds + 1)) {
        uint64_t shown = 0;
        uint64_t all = 0;
        for (const PlayerAccount *account = accounts->of; account < accounts->of + MAX_PLAYERS;
             account++) {
            shown += lengths_up_to(&account->bankruptcies, before + rounds);
            all += account->bankruptcies.total;
        }
        if ((double)shown >= BANKRUPTCIES_SHOWN * (double)all)
            return rounds;
    }
    return settings->limit - before;
}

double survival_share(const Settings *settings, const Accounts *accounts, Player player,
                      uint32_t round)
{
    return start_has_player(settings, player) ? 1 - accounts_out_by(accounts, player, round) : 0;
}

void survival_plot(SurvivalPlot *survival, const Settings *settings, const Roster *roster,
                   const Accounts *accounts)
{
    const uint32_t first = start_round(settings) - 1;
    const uint32_t rounds = rounds_shown(settings, accounts);
    const uint32_t steps = MIN(rounds, MOST_SURVIVAL_POINTS - 1);
    for (Player player = 0; player < roster->count; player++) {
        for (uint32_t step = 0; step <= steps; step++)
            survival->values[player][step] =
                100 * survival_share(settings, accounts, player, first + step * rounds / steps);
        survival->series[player] = (Series){.values = survival->values[player],
                                            .style = style_series(player),
                                            .letter = roster->letters[player][0],
                                            .name = roster->names[player].text};
    }
    survival->first_label = line_format("%s", figure_count(first).text);
    survival->last_label = line_format(_("round %s"), figure_count(first + rounds).text);
    survival->plot = (Plot){.series = survival->series,
                            .series_count = roster->count,
                            .count = steps + 1,
                            .high = 100,
                            .unit = "%",
                            .first_label = survival->first_label.text,
                            .last_label = survival->last_label.text,
                            .measure = _("share of the games"),
                            .across = {_("round"), first, first + rounds, .whole = true}};
}

const char *survival_title(void)
{
    return _("Not bankrupt yet");
}

Line worth_text(const Worth *worth)
{
    const double points = round(10 * worth_points(worth)) / 10;
    if (isnan(points))
        return line_format("%s", NONE);
    return line_format("%s%s",
                       points > 0   ? "+"
                       : points < 0 ? "-"
                                    : "",
                       figure_fixed(fabs(points), 1).text);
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
