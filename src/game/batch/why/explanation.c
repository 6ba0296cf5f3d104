#include "game/batch/why/explanation.h"

#include <math.h>

#include "base/language.h"
#include "chart/table.h"
#include "game/batch/why/reasons.h"
#include "game/batch/why/tables.h"
#include "game/display/answers.h"
#include "game/play/start.h"
#include "io/prose.h"

static void print_survival(FILE *out, const BatchResults *results, const Roster *roster)
{
    static const uint32_t after[] = {5, 10, 20, 50, 100, MAX_LIMIT};
    const Settings *settings = results->settings;
    const Ranking ranking = tally_rank(&results->accounts->tally, roster->count);
    uint32_t rounds[COUNT_OF(after)];
    size_t count = 0;
    do
        rounds[count] = MIN(start_round(settings) - 1 + after[count], settings->limit);
    while (rounds[count++] < settings->limit);
    Table table = {0};
    table_add_column(&table, (TableColumn){_("after round"), .side = COLUMN_LEFT});
    for (size_t i = 0; i < count; i++)
        table_add_column(&table, (TableColumn){.heading = figure_count(rounds[i]).text});
    for (Player place = 0; place < roster->count; place++) {
        const Player player = ranking.order[place];
        table_add(&table, roster->names[player].text);
        for (size_t i = 0; i < count; i++)
            table_add(&table, answer_percent(
                                  survival_share(settings, results->accounts, player, rounds[i]), 0)
                                  .text);
    }
    table_finish(&table, out);
}

static void print_why(FILE *out, const BatchResults *results)
{
    const Accounts *accounts = results->accounts;
    const Roster roster = roster_of(&results->settings->lineup);
    const Line sentences = reasons_sentences(results->settings, accounts, " ");
    prose_print(out, "\n%s%s\n", reasons_heading(&roster, accounts).text,
                sentences.text[0] ? ":" : ".");
    if (sentences.text[0])
        prose_paragraph(out, 0, sentences.text);
    prose_print(out, "\n%s:\n", opening_title(results->settings, accounts).text);
    Table opening = opening_table(accounts, &roster, false);
    table_finish(&opening, out);
    prose_print(out, "\n%s:\n", _("In whole games"));
    Table bankruptcies = bankruptcy_table(accounts, &roster);
    table_finish(&bankruptcies, out);
    prose_print(out, "\n%s:\n", survival_title());
    print_survival(out, results, &roster);
}

static void print_squares(FILE *out, const Settings *settings, const Worths *worths)
{
    Table table = worth_table(settings, worths, false);
    putc('\n', out);
    prose_paragraph(out, 0, worth_legend(worths).text);
    table_finish(&table, out);
}

void explanation_print(FILE *out, const BatchResults *results)
{
    if (results->accounts->tally.games > 0)
        print_why(out, results);
    if (results->worths->games > 0)
        print_squares(out, results->settings, results->worths);
}

static json_t *number_or_null(double value)
{
    return isnan(value) ? json_null() : data_rounded(value);
}

static json_t *items_json(const Accounts *accounts, Player player,
                          double (*mean)(const Accounts *, Player, Item))
{
    static const char *const keys[ITEM_COUNT] = {"bought", "spent", "rent_received", "rent_paid",
                                                 "bonuses"};
    json_t *object = json_object();
    for (Item item = 0; item < ITEM_COUNT; item++)
        data_set(object, keys[item], data_rounded(mean(accounts, player, item)));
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

static json_t *worth_json(const char *name, const Worth *worth)
{
    json_t *object = json_object();
    data_set(object, "name", data_text(name));
    data_set(object, "offers", data_count((uint64_t)worth->offers));
    data_set(object, "bought", data_count((uint64_t)worth->taken));
    data_set(object, "worth", number_or_null(worth_points(worth)));
    data_set(object, "margin", number_or_null(worth_margin(worth)));
    return object;
}

static json_t *square_json(const BatchResults *results, const Roster *roster, int square)
{
    const Settings *settings = results->settings;
    const Worth *worths = results->worths->of[square];
    json_t *object = json_pack("{si}", "square", square + 1);
    json_object_update_new(object, worth_json(settings->board.names[square], &worths[EVERYONE]));
    Prices prices;
    if (start_prices(settings, &prices)) {
        data_set(object, "price", json_integer(prices.price[square]));
        data_set(object, "rent", json_integer(prices.rent[square]));
    }
    json_t *players = json_array();
    for (Player player = 0; player < roster->count; player++)
        json_array_append_new(players, worth_json(roster->ids[player].text, &worths[player]));
    data_set(object, "players", players);
    return object;
}

static json_t *lengths_json(const BatchSummary *summary, uint32_t limit)
{
    json_t *lengths = json_array();
    for (size_t bin = 0; bin < LENGTH_BINS; bin++) {
        const uint64_t games = summary->rounds.counts[bin];
        if (games > 0)
            json_array_append_new(
                lengths,
                json_pack("{sososo}", "rounds", data_count(MIN(lengths_of_bin(bin), limit)),
                          "games", data_count(games), "timeouts",
                          data_count(games - summary->rounds_in_time.counts[bin])));
    }
    return lengths;
}

void explanation_add_json(json_t *document, const BatchResults *results)
{
    const Settings *settings = results->settings;
    const Accounts *accounts = results->accounts;
    const Roster roster = roster_of(&settings->lineup);
    for (Player player = 0; player < roster.count; player++) {
        json_t *object = json_array_get(json_object_get(document, "players"), player);
        json_t *opening = items_json(accounts, player, accounts_opening_mean);
        data_set(opening, "rent_per_100", number_or_null(accounts_return(accounts, player)));
        data_set(object, "accounts", items_json(accounts, player, accounts_whole_mean));
        data_set(object, "opening", opening);
        data_set(object, "bankruptcies", bankruptcies_json(&accounts->of[player], &roster));
    }
    json_t *squares = json_array();
    for (int square = 0; square < SQUARES; square++)
        json_array_append_new(squares, square_json(results, &roster, square));
    data_set(document, "opening_end", data_count(accounts_opening_end(settings)));
    data_set(document, "square_games", data_count(results->worths->games));
    data_set(document, "squares", squares);
    data_set(document, "lengths", lengths_json(results->summary, settings->limit));
}
