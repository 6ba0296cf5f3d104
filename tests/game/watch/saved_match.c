/* Saved matches: what they keep, and how a damaged one is refused. */
#include "game/watch/saved_match.h"

#include "game/commands/options/from_json.h"
#include "game/display/roster.h"
#include "game/fixture.h"
#include "game/model/position.h"
#include "support/run.h"
#include "support/test.h"

#define KEPT "\"$SOURCE\"/tests/game/watch/saved_match.json"

static void save(const History *history, const char *path)
{
    FILE *file = fopen(path, "w");
    ck_assert_ptr_nonnull(file);
    saved_match_print(file, history);
    fclose(file);
}

static void decide_at_random(History *history, Random *random)
{
    history_seat(history, (Player)random_below(random, history->now.match.settings->lineup.count));
    for (uint32_t count = random_below(random, 8); count > 0; count--) {
        history_wind(history, UINT64_MAX);
        if (history_question(history).blocks)
            history_decide(history, random_below(random, 2) ? CHOICE_BUY : CHOICE_PASS, false);
    }
    history_seat(history, NOBODY);
    history_wind(history, history->first_turn + random_below(random, 60));
}

/* What the option takes is narrower than what the rules do. */
static Settings typable_settings(Random *random)
{
    Settings settings = random_settings(random);
    uint32_t balances[MAX_PLAYERS];
    for (Player player = 0; player < MAX_PLAYERS; player++)
        balances[player] = 1 + settings.balance / 2 + random_below(random, 2) * 50;
    settings_set_balances(&settings, balances);
    settings.limit = MIN(settings.limit, 40);
    settings.board_name = "gone.csv";
    return settings;
}

TEST(a_saved_match_has_the_same_future_in_another_process)
{
    Random random = {.key = 18};
    for (int i = 0; i < 60; i++) {
        Settings settings = typable_settings(&random);
        Match middle = scripted(&settings, "", "");
        for (int turn = 0; turn < 7 && middle.ending == ENDING_NONE; turn++)
            match_turn(&middle, CHOICE_STRATEGY);
        const Position position = position_of(&middle);
        if (i % 2 && middle.ending == ENDING_NONE)
            settings.start = &position;
        const Match start = scripted(&settings, i % 3 ? "6152" : "", i % 3 ? "yn" : "");
        const MatchRecord record = record_new(&settings, 1, start.draws);
        History history;
        history_start(&history, &record);
        decide_at_random(&history, &random);
        save(&history, "m.json");
        history_wind(&history, UINT64_MAX);
        const Outcome outcome = match_outcome(&history.now.match);
        const json_t *last = run_json("banco trace m.json --format jsonl | tail -n 2 | head -n 1");
        ck_assert_double_eq(number_in(last, "turn"), outcome.turns);
        ck_assert_double_eq(number_in(last, "balance"), (double)history.now.last.balance);
        ck_assert_double_eq(number_in(last, "square"), history.now.last.square + 1);
        ck_assert_str_eq(string_in(last, "player"),
                         roster_of(&settings.lineup).ids[history.now.last.player].text);
        history_free(&history);
    }
}

/* Nothing earns rent or pays a bonus, and the two end level unless the person buys. */
TEST(a_match_of_very_many_decisions_opens_again_whole)
{
    enum { ROUNDS = 210000 };
    Settings settings = flat_settings(10, 0, "human,random:0");
    settings.board_name = "flat";
    settings.limit = ROUNDS;
    settings.bonus = 0;
    const MatchRecord record = record_new(&settings, 1, (GivenDraws){0});
    History history;
    history_start(&history, &record);
    for (int round = 1; round <= ROUNDS; round++) {
        history_decide(&history, round == ROUNDS ? CHOICE_BUY : CHOICE_PASS, round % 3 == 1);
        history_wind(&history, UINT64_MAX);
    }
    save(&history, "m.json");
    SavedMatch saved;
    Error error;
    ck_assert_msg(saved_match_load("m.json", settings_from_json, &saved, &error), "%s",
                  error.message.text);
    ck_assert_uint_eq(saved.record.decision_count, ROUNDS);
    ck_assert(record_matches(&saved.record, &history.record));
    saved_match_free(&saved);
    history_free(&history);

    assert_refused(run("sed 's/300003n/300003x/' m.json | banco trace -"), 1,
                   "more_decisions: after turn 300001, expected a later turn and y or n");
    assert_refused(run("sed 's/300003n/300001n/' m.json | banco trace -"), 1,
                   "more_decisions: after turn 300001, expected a later turn");
}

/* This file may never change: users have others like it. */
TEST(a_file_of_the_first_format_opens_whole)
{
    const char *trace = run_ok("banco trace " KEPT);
    assert_contains(trace,
                    "seed 7 · game 3 · board my-board.csv · balances 300/250/400 · bonus 80");
    assert_contains(trace, "   1  Ana rolls 4 and lands on Teresina. Ana buys Teresina for 100: "
                           "your choice. The balance is 200.");
    assert_contains(trace, "Ana passes on Belém: your choice");
    assert_contains(trace, "The match stops here: Ana has yet to decide on");
    assert_contains(run_ok("banco board --board " KEPT " --format csv"), "Teresina\",100,40");
}

static const struct {
    const char *edit, *complaint;
} DAMAGE[] = {
    {"2s/1/2/", "m.json:2: format: the file has format 2, from a newer banco"},
    {"30,$d", "the file is cut short"},
    {"s/\"seed\": \"7\"/\"seed\": \"seven\"/", "m.json:3: seed: expected the digits of a seed"},
    {"/\"game\"/d", "m.json:1: game: missing; expected a whole number from 1"},
    {"s/\"game\"/\"gaem\"/", "m.json:4: gaem: unknown field; did you mean 'game'?"},
    {"5s/[0-9][0-9]*/900/", "m.json:5: turn: the decision of turn"},
    {"s/cautious:/cautous:/", "m.json:8: settings.players: unknown value 'cautous'"},
    {"s/\"bonus\": 80/\"bonus\": -1/", "m.json:11: settings.bonus: '-1' is not a whole number"},
    {"s/\"bonus\": 80/\"taxes\": 1, &/", "settings.taxes: this release of banco has no such"},
    {"/\"bonus\"/d", "m.json:6: settings: \"bonus\" is missing"},
    {"10s/250, //", "--balance has 2 amounts for 3 players"},
    {"s/capped/half/", "m.json:13: settings.rules.rent: unknown value 'rent=half'"},
    {"s/\"4,1,/\"4,7,/", "m.json:15: dice: roll 2 is '7'; expected 1 to 6"},
    {"s/\"4,1,/\"3,1,/",
     "m.json:19: decisions[1]: this does not fit the match, where turn 1 takes Ana to square 4"},
    {"19s/Ana/2/",
     "m.json:19: decisions[1]: this does not fit the match, where turn 1 takes Ana to square 5"},
    {"s/\"price\": 100,/\"price\": 900,/", "where turn 1 brings nothing to decide"},
    {"s/\"turn\": 4,/\"turn\": 1,/",
     "m.json:20: decisions[2].turn: expected a whole number from 2"},
    {"/Teresina/d", "squares: expected 20 squares, not 19"},
};

TEST_EACH(a_damaged_file_gets_the_cause_and_the_place, DAMAGE)
{
    run_ok("sed '%s' " KEPT " >m.json", DAMAGE[_i].edit);
    assert_refused(run("banco trace m.json"), 1, DAMAGE[_i].complaint);
}

TEST(a_file_of_too_many_values_is_refused_and_commas_in_text_are_none)
{
    run_ok("{ echo '{\"seed\": ['; yes '{},' | head -n 1000000; echo '{}]}'; } > many.json");
    assert_refused(run("banco trace many.json"), 1, "more than the limit of 1000000 values");
    run_ok("{ printf '{\"dice\": \"'; yes , | head -n 1000001 | tr -d '\\n'; echo '\"}'; } > text");
    assert_refused(run("banco trace text"), 1, "not a match that banco saved");
}

TEST(a_file_cut_anywhere_says_so)
{
    for (int bytes = 1; bytes < 1500; bytes += 37)
        assert_refused(run("head -c %d " KEPT " | banco trace -", bytes), 1, "cut short");
}

TEST(another_kind_of_file_or_a_clashing_option_is_named)
{
    run_ok("banco board --format csv >b.csv; banco board --format json >b.json");
    write_file("p.json", "{\"players\": []}");
    assert_refused(run("banco watch b.csv"), 1, "a board file goes after --board");
    assert_refused(run("banco watch b.json"), 1, "it goes after --board");
    assert_refused(run("banco watch p.json"), 1, "it goes after --position");
    assert_refused(run("banco trace --position " KEPT), 1, "this is a saved match");
    static const char *const options[] = {"--bonus 100", "--game 1",          "--seed 7",
                                          "--dice 1",    "--rule zero=plays", "--balance 300"};
    for (size_t i = 0; i < COUNT_OF(options); i++)
        assert_refused(run("banco trace " KEPT " %s", options[i]), 2, "has its own settings");
}
