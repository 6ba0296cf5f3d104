/* The settings that every command of the game takes. */
#include "game/display/answers.h"
#include "game/fixture.h"
#include "support/run.h"
#include "support/test.h"

TEST(settings_show_in_every_result)
{
    const char *settings =
        "--seed 1 --players cauteloso:50,EXIGENTE:40+aleatorio,cautious:50 --balance 500 --bonus 0 "
        "--rounds 70 --rule zero=out --random-board 10-20:5,5-60% --same-board";
    const json_t *batch = run_json("banco batch --format json %s", settings);
    const json_t *shown = json_object_get(batch, "settings");
    ck_assert(number_in(shown, "balance") == 500 && number_in(shown, "bonus") == 0 &&
              number_in(shown, "rounds") == 70);
    ck_assert_str_eq(string_in(json_object_get(shown, "rules"), "zero"), "out");
    const json_t *players = json_object_get(batch, "players");
    ck_assert_str_eq(string_in(json_array_get(players, 1), "name"), "demanding:40+random");
    ck_assert_str_eq(string_in(json_array_get(players, 2), "name"), "cautious:50#2");
    const char *const commands[] = {"batch", "trace", "board", "sweep --vary rules --games 9",
                                    "verify --timeouts 1"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_contains(run("banco %s %s", commands[i], settings).out,
                        "one random board 10-20:5,5-60% · balance 500 · bonus 0 · limit 70 · "
                        "zero=out");
}

TEST(every_player_has_a_letter_of_its_own)
{
    const Settings settings =
        flat_settings(1, 1, "cautious,cautious,cautious,random,random,impulsive");
    const Roster roster = roster_of(&settings.lineup);
    const char letters[] = "CAURNI";
    for (Player player = 0; player < 6; player++)
        ck_assert_int_eq(roster.letters[player][0], letters[player]);
}

TEST(a_random_board_is_new_each_game_and_within_its_ranges)
{
    ck_assert_str_eq(run_ok("for game in $(seq 9); do banco board --random-board 7-9,3-4 --seed 1 "
                            "--game $game --format csv; "
                            "done | cut -d, -f2,3 | sort -u | tr '\\n' ' '"),
                     "7,3 7,4 8,3 8,4 9,3 9,4 price,rent ");
}

static const char *const MISUSES[][2] = {
    {"bacth", "did you mean 'batch'?"},
    {"batch /dev/null", "goes after --board"},
    {"batch --game 5", "did you mean '--games'?"},
    {"batch --format jsno", "did you mean 'json'?"},
    {"batch --players impulsive,cautios", "did you mean 'cautious'?"},
    {"batch --players impulsive", "expected 2 to 6 players"},
    {"batch --players random,random,random,random,random,random,random", "not 7"},
    {"batch --players random:101,random", "from 0 to 100"},
    {"batch --players random:,random", "from 0 to 100"},
    {"batch --players impulsive:3,random", "takes no number"},
    {"batch --players cautious+cautious:3,random", "the same condition twice"},
    {"batch --players human,random", "only in 'banco watch'"},
    {"watch --players human,random", "only in 'banco watch'"},
    {"watch --players human,human", "only one player may be human"},
    {"batch --rule zero=otu", "did you mean 'zero=out'?"},
    {"batch --rule limit=everything", "expected one of: limit=rounds, limit=turns"},
    {"batch --random-board 9-1,1-2", "from 9 to 1000000"},
    {"batch --random-board 1-9", "expected PRICES,RENTS"},
    {"batch --same-board", "needs --random-board"},
    {"batch --random-board 1-9,1-9 --board rivers", "cannot be used together"},
    {"trace --dice 1,7", "roll 2 is '7'"},
    {"trace --coins y,,n", "coin 2 is ''"},
    {"sweep", "needs --vary"},
    {"sweep --vary cautious=1:2", "expected cautious=FROM:TO:STEP"},
    {"sweep --vary cautious=5:1:1", "TO: '1' is not a whole number from 5"},
    {"sweep --vary cautious=1:5:0", "STEP: '0'"},
    {"sweep --vary bonus=0:1000:1", "1001 values"},
    {"sweep --vary random=0:9:1 --players random,random", "exactly one such player"},
    {"verify", "needs a figure"},
    {"verify --wins 50,50", "expected 4 shares"},
    {"verify --timeouts 301", "more than the games"},
};

TEST_EACH(bad_usage_exits_2_and_says_what_is_wrong, MISUSES)
{
    assert_refused(run("banco %s", MISUSES[_i][0]), 2, MISUSES[_i][1]);
}
