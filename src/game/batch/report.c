#include "game/batch/report.h"

#include "base/language.h"
#include "base/stats.h"
#include "game/display/answers.h"
#include "game/display/never_buys.h"
#include "game/display/settings_json.h"
#include "game/display/settings_text.h"
#include "game/display/tables.h"
#include "game/play/start.h"
#include "io/csv_writer.h"
#include "io/prose.h"

json_t *notes_to_json(const Notes *notes)
{
    json_t *list = json_array();
    for (size_t i = 0; i < notes->count; i++)
        json_array_append_new(list, data_text(notes->of[i].text));
    return list;
}

Notes report_warnings(const Settings *settings)
{
    const Roster roster = roster_of(&settings->lineup);
    Notes warnings = {.count = 0};
    Prices prices;
    if (!start_prices(settings, &prices))
        return warnings;
    for (Player player = 0; player < roster.count; player++) {
        const Line reason = never_buys_reason(settings, &prices, player, roster.names[player].text);
        if (reason.text[0])
            warnings.of[warnings.count++] = reason;
    }
    return warnings;
}

static void print_answers(FILE *out, const Settings *settings, const Roster *roster,
                          const Tally *tally, const Ranking *ranking)
{
    Line shares = {""};
    for (Player player = 0; player < roster->count; player++) {
        line_join(&shares, ", ", roster->names[player].text);
        line_append(&shares, " %s", answer_share(tally->wins[player], tally->games).text);
    }
    static const TableColumn columns[] = {{.side = COLUMN_LEFT}, {.side = COLUMN_LEFT}};
    Table table = TABLE_OF(columns);
    table_add(&table, _("Timeouts"));
    table_add(&table, answer_timeouts(settings, tally).text);
    table_add(&table, _("Mean length"));
    table_add(&table, answer_length(tally).text);
    table_add(&table, _("Wins"));
    table_add(&table, shares.text);
    table_add(&table, _("Most wins"));
    table_add(&table, answer_most_wins(roster, tally, ranking).text);
    table_finish(&table, out);
}

void report_print(FILE *out, const Settings *settings, const Tally *tally, uint64_t asked)
{
    const Roster roster = roster_of(&settings->lineup);
    const Ranking ranking = tally_rank(tally, roster.count);
    print_answers(out, settings, &roster, tally, &ranking);
    putc('\n', out);
    Table wins = wins_table(&roster, tally);
    table_finish(&wins, out);
    const Notes warnings = report_warnings(settings);
    for (size_t i = 0; i < warnings.count; i++)
        prose_print(out, "\n%s\n", warnings.of[i].text);
    putc('\n', out);
    prose_paragraph(
        out, 0, line_format("%s %s", answer_verdict(&roster, &ranking).text, answer_caveat()).text);
    if (tally->games < asked)
        prose_line(out, answer_partial(tally->games, asked).text);
    prose_line(out, settings_batch_caption(settings, tally->games).text);
}

static json_t *player_json(const Roster *roster, const Tally *tally, Player player)
{
    const Interval interval = stats_share_interval(tally->wins[player], tally->games);
    json_t *object = json_object();
    data_set(object, "name", data_text(roster->ids[player].text));
    data_set(object, "wins", data_count(tally->wins[player]));
    data_set(object, "win_percent", data_rounded(100 * tally_share(tally, player)));
    data_set(object, "interval", data_percent_interval(interval));
    data_set(object, "timeout_wins", data_count(tally->timeout_wins[player]));
    return object;
}

json_t *report_json(const Settings *settings, const Tally *tally, uint64_t asked)
{
    language_make_neutral();
    const Roster roster = roster_of(&settings->lineup);
    const Ranking ranking = tally_rank(tally, roster.count);
    json_t *players = json_array();
    json_t *best = json_array();
    json_t *seats = json_array();
    for (Player i = 0; i < roster.count; i++) {
        json_array_append_new(players, player_json(&roster, tally, i));
        json_array_append_new(seats, data_count(tally->seat_wins[i]));
        if (i < ranking.leaders)
            json_array_append_new(best, data_text(roster.ids[ranking.order[i]].text));
    }
    Notes notes = report_warnings(settings);
    if (tally->games < asked)
        notes.of[notes.count++] = answer_partial(tally->games, asked);
    json_t *document = data_document();
    data_set(document, "seed", data_seed(settings->seed));
    data_set(document, "games", data_count(tally->games));
    data_set(document, "timeouts", data_count(tally->timeouts));
    data_set(document, "mean_rounds", data_rounded(tally_mean_rounds(tally)));
    data_set(document, "mean_turns", data_rounded(tally_mean_turns(tally)));
    data_set(document, "players", players);
    data_set(document, "seat_wins", seats);
    data_set(document, "best", best);
    data_set(document, "decided", json_boolean(ranking.decided));
    data_set(document, "partial", json_boolean(tally->games < asked));
    data_set(document, "notes", notes_to_json(&notes));
    data_set(document, "settings", settings_json(settings));
    return document;
}

void report_print_csv_header(FILE *out)
{
    CsvWriter csv = {.out = out};
    csv_headings(&csv, "game,winner,rounds,turns,timeout,seed,seat");
    csv_end_row(&csv);
}

void report_print_csv_rows(FILE *out, const Roster *roster, uint64_t seed, Span span,
                           const Outcome *outcomes)
{
    CsvWriter csv = {.out = out};
    bool plain[MAX_PLAYERS] = {false}; /* too slow to find out in every row */
    for (Player player = 0; player < roster->count; player++)
        plain[player] = csv_is_plain(roster->ids[player].text);
    for (uint64_t i = 0; i < span.count; i++) {
        const Player winner = outcomes[i].winner;
        csv_count(&csv, span.first + i);
        (plain[winner] ? csv_word : csv_text)(&csv, roster->ids[winner].text);
        csv_count(&csv, outcomes[i].rounds);
        csv_count(&csv, outcomes[i].turns);
        csv_flag(&csv, outcomes[i].timeout);
        csv_count(&csv, seed);
        csv_count(&csv, outcomes[i].seat + 1U);
        csv_end_row(&csv);
    }
}
