#include "game/batch/why/report.h"

#include <math.h>

#include "base/language.h"
#include "game/display/answers.h"
#include "game/display/tables.h"
#include "game/play/start.h"
#include "io/prose.h"

enum { FEWEST_ROUNDS_SHOWN = 10, MOST_SURVIVAL_STEPS = 200, LEAST_NAME = 13 };

static const char NONE[] = "–";
static const double BANKRUPTCIES_SHOWN = 0.85;

static void add_amount(Table *table, double amount, int decimals)
{
    table_add(table, isnan(amount) ? NONE : figure_fixed(amount, decimals).text);
}

/* A column of figures, and on screen one of `bars` beside it. */
static void add_columns(Table *table, const char *heading, bool bars)
{
    table_add_column(table, (TableColumn){.heading = heading});
    table_add_column(table,
                     (TableColumn){"", .hidden = !bars, .screen_only = true, .gap = COLUMN_GAP_ONE,
                                   .least = 3, .drop = 1, .stretches = true});
}

/* The columns of the opening: the items, with the return on spending after the rent received. */
static double opening_figure(const Accounts *accounts, Player player, int column)
{
    if (column == ITEM_RENT_RECEIVED + 1)
        return accounts_return(accounts, player);
    return accounts_mean(accounts, player, PERIOD_OPENING,
                         (Item)(column - (column > ITEM_RENT_RECEIVED)));
}

Table opening_table(const BatchResults *results, bool bars)
{
    static const char *const headings[ITEM_COUNT + 1] = {N_("bought"),      N_("spent"),
                                                         N_("rent earned"), N_("per 100 spent"),
                                                         N_("rent paid"),   N_("bonuses")};
    static const TableColumn names[] = {{PLAYER_COLUMN, .cut_to = LEAST_NAME}};
    const Accounts *accounts = &results->accounts;
    const Roster *roster = &results->roster;
    Table table = TABLE_OF(names);
    double most[COUNT_OF(headings)] = {0};
    for (int i = 0; i < (int)COUNT_OF(headings); i++) {
        add_columns(&table, _(headings[i]), bars);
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

Table bankruptcy_table(const BatchResults *results)
{
    static const TableColumn columns[] = {
        {PLAYER_COLUMN, .cut_to = LEAST_NAME},
        {.heading = N_("bankrupt")},
        {.heading = N_("median round")},
        {N_("ruined most by"), COLUMN_LEFT, .cut_to = LEAST_NAME},
    };
    const Accounts *accounts = &results->accounts;
    const Roster *roster = &results->roster;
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

Table ruin_table(const BatchResults *results)
{
    static const TableColumn names[] = {{PLAYER_COLUMN, .cut_to = LEAST_NAME}};
    const Accounts *accounts = &results->accounts;
    const Roster *roster = &results->roster;
    const Ranking ranking = tally_rank(&accounts->tally, roster->count);
    const Player *const order = ranking.order;
    Table table = TABLE_OF(names);
    uint64_t most = 0;
    for (Player place = 0; place < roster->count; place++) {
        add_columns(&table, line_format(_("by %s"), roster->letters[order[place]]).text, true);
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

Line opening_title(const BatchResults *results)
{
    const uint64_t games = results->accounts.tally.games;
    return line_format(
        ngettext("Up to round %s, in %s game", "Up to round %s, the mean of %s games", games),
        figure_count(accounts_opening_end(&results->settings)).text, figure_count(games).text);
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

/* 0 for a player who is out from the start. */
static double survival_share(const BatchResults *results, Player player, uint32_t round)
{
    return start_has_player(&results->settings, player)
               ? 1 - accounts_out_by(&results->accounts, player, round)
               : 0;
}

Table survival_table(const BatchResults *results)
{
    static const uint32_t after[] = {5, 10, 20, 50, 100, MAX_LIMIT};
    static const TableColumn names[] = {{N_("after round"), COLUMN_LEFT, .cut_to = LEAST_NAME}};
    const Settings *settings = &results->settings;
    const Ranking ranking = tally_rank(&results->accounts.tally, results->roster.count);
    Table table = TABLE_OF(names);
    uint32_t rounds[COUNT_OF(after)];
    size_t count = 0;
    do {
        rounds[count] = MIN(start_round(settings) - 1 + after[count], settings->limit);
        add_columns(&table, figure_count(rounds[count]).text, true);
    } while (rounds[count++] < settings->limit);
    for (Player place = 0; place < results->roster.count; place++) {
        const Player player = ranking.order[place];
        table_add_player(&table, &results->roster, player);
        for (size_t i = 0; i < count; i++) {
            const double share = survival_share(results, player, rounds[i]);
            table_add(&table, answer_percent(share, 0).text);
            table_add_meter(&table, style_series(player), share);
        }
    }
    return table;
}

void survival_plot(PlotStore *store, const BatchResults *results)
{
    const Roster *roster = &results->roster;
    const uint32_t first = start_round(&results->settings) - 1;
    const uint32_t rounds = rounds_shown(&results->settings, &results->accounts);
    const uint32_t steps = MIN(rounds, MOST_SURVIVAL_STEPS);
    for (Player player = 0; player < roster->count; player++) {
        for (uint32_t step = 0; step <= steps; step++)
            store->values[player][step] =
                100 * survival_share(results, player, first + step * rounds / steps);
        store->series[player] = (Series){.values = store->values[player],
                                         .style = style_series(player),
                                         .letter = roster->letters[player][0],
                                         .name = roster->names[player].text};
    }
    store->first_label = line_format("%s", figure_count(first).text);
    store->last_label = line_format(_("round %s"), figure_count(first + rounds).text);
    store->plot = (Plot){.series = store->series,
                         .series_count = roster->count,
                         .count = steps + 1,
                         .high = 100,
                         .unit = "%",
                         .first_label = store->first_label.text,
                         .last_label = store->last_label.text,
                         .measure = _("share of the games"),
                         .across = {_("round"), first, first + rounds, .whole = true}};
}

const char *survival_title(void)
{
    return _("Not bankrupt yet");
}

static void print_table(FILE *out, const char *title, Table table)
{
    prose_print(out, "\n%s:\n", title);
    table_finish(&table, out);
}

void why_print(FILE *out, const BatchResults *results)
{
    const Line sentences = reasons_sentences(results, " ");
    prose_print(out, "\n%s%s\n", reasons_heading(results).text, sentences.text[0] ? ":" : ".");
    if (sentences.text[0])
        prose_paragraph(out, 0, sentences.text);
    print_table(out, opening_title(results).text, opening_table(results, false));
    print_table(out, _("In whole games"), bankruptcy_table(results));
    print_table(out, survival_title(), survival_table(results));
}

static json_t *items_json(const Accounts *accounts, Player player, Period period)
{
    static const char *const keys[ITEM_COUNT] = {"bought", "spent", "rent_received", "rent_paid",
                                                 "bonuses"};
    json_t *object = json_object();
    for (Item item = 0; item < ITEM_COUNT; item++)
        data_set(object, keys[item], data_rounded(accounts_mean(accounts, player, period, item)));
    return object;
}

static json_t *bankruptcies_json(const PlayerAccount *account, const Roster *roster)
{
    const Lengths *rounds = &account->bankruptcies;
    json_t *to = json_object();
    for (Player player = 0; player < roster->count; player++)
        data_set(to, roster->ids[player].text, data_count(account->bankrupt_to[player]));
    json_t *by_round = json_array();
    for (size_t bin = 0; bin < LENGTH_BINS; bin++)
        if (rounds->counts[bin] > 0)
            json_array_append_new(by_round,
                                  json_pack("{soso}", "round", data_count(lengths_of_bin(bin)),
                                            "games", data_count(rounds->counts[bin])));
    json_t *object = json_object();
    data_set(object, "games", data_count(rounds->total));
    data_set(object, "median_round",
             rounds->total > 0 ? data_count(lengths_median(rounds)) : json_null());
    data_set(object, "to", to);
    data_set(object, "by_round", by_round);
    return object;
}

void why_add_json(json_t *document, const BatchResults *results)
{
    const Accounts *accounts = &results->accounts;
    for (Player player = 0; player < results->roster.count; player++) {
        json_t *object = json_array_get(json_object_get(document, "players"), player);
        json_t *opening = items_json(accounts, player, PERIOD_OPENING);
        data_set(opening, "rent_per_100", data_rounded(accounts_return(accounts, player)));
        data_set(object, "accounts", items_json(accounts, player, PERIOD_WHOLE));
        data_set(object, "opening", opening);
        data_set(object, "bankruptcies",
                 bankruptcies_json(&accounts->of[player], &results->roster));
    }
    data_set(document, "opening_end", data_count(accounts_opening_end(&results->settings)));
}

void why_add_to_picture(Picture *picture, const BatchResults *results)
{
    PlotStore survival;
    survival_plot(&survival, results);
    picture_title(picture, reasons_heading(results).text);
    picture_add_plot(picture, survival_title(), &survival.plot);
}
