/* What --players takes, and what the players are then called. */
#include "game/display/roster.h"
#include "game/fixture.h"
#include "support/run.h"
#include "support/test.h"

#define FIVE(value) value "/" value "/" value "/" value "/" value
#define PLAN_OF(value) "plan:" FIVE(value) "/" FIVE(value) "/" FIVE(value) "/" FIVE(value)

/* On capitals the rent is above 50 from the tenth square on. */
static const char *const TWINS[][2] = {
    {"impulsive", PLAN_OF("0")},
    {"cautious", PLAN_OF("80")},
    {"demanding", "plan:x/x/x/x/x/x/x/x/x/0/0/0/0/0/0/0/0/0/0/0"},
    {"random", "random+" PLAN_OF("0")},
    {"impulsive", "investor:0+thrifty:290+early:1000"},
    {"thrifty:105", "plan:0/0/0/0/0/0/x/x/x/x/x/x/x/x/x/x/x/x/x/x"},
};

TEST_EACH(a_plan_equal_to_a_strategy_plays_the_same_games, TWINS)
{
    const char *command = "banco batch --seed 7 --format csv --players cautious:9,random:70,me=";
    ck_assert_str_eq(run_ok("%s%s", command, TWINS[_i][0]), run_ok("%s%s", command, TWINS[_i][1]));
}

TEST(six_of_the_longest_entries_are_printed_whole)
{
    const char *entry = "demanding:1000000+cautious:1000000+random:100+investor:10000+"
                        "thrifty:1000000+early:1000000+" PLAN_OF("1000000");
    const char *list = run_ok("for n in 1 2 3 4 5 6; do printf 'p%%063d=%s\\n' $n; done | "
                              "paste -sd, | tr -d '\\n' | tee list",
                              entry);
    const json_t *batch = run_json("banco batch --games 1 --format json --players $(cat list)");
    ck_assert_str_eq(string_in(json_object_get(batch, "settings"), "players"), list);
}

static const char *const REASONS[][2] = {
    {"investor:37", "buys Rio Branco for 90: rent 34 is at least 37% of the price"},
    {"investidor:38", "passes on Rio Branco: rent 34 is less than 38% of the price"},
    {"thrifty:90", "for 90: price 90 is not above 90"},
    {"economico:89", "Rio Branco: price 90 is above 89"},
    {"early:1", "this is round 1, and it buys until round 1"},
    {"apressado:0", "this is round 1, and it stopped buying after round 0"},
    {PLAN_OF("0"), "plan buys Rio Branco for 90: its plan always buys this square"},
    {PLAN_OF("x"), "plan passes on Rio Branco: its plan never buys this square"},
    {PLAN_OF("210"), "it has 210 left, and its plan wants only 210 in reserve"},
    {"Zé Ninguém=" PLAN_OF("211"), "Zé Ninguém passes on Rio Branco: it would have 210 left"},
};

TEST_EACH(each_condition_gives_its_reason, REASONS)
{
    assert_contains(run_ok("banco trace --seed 1 --rule order=fixed --dice 3 --rounds 1 "
                           "--players '%s,cautious' | tr -s ' \\n' ' '",
                           REASONS[_i][0]),
                    REASONS[_i][1]);
}

static const char *const REFUSALS[][2] = {
    {"plan", "plan takes 20 values"},
    {"plan:0/0", "plan takes 20 values"},
    {PLAN_OF("0") "/0", "plan takes 20 values"},
    {PLAN_OF("1000001"), "from 0 to 1000000"},
    {"=cautious", "'' is no label"},
    {"a.b=cautious", "'a.b' is no label"},
    {"2=cautious", "'2' is no label"},
    {"a\tb=cautious", "is no label"},
    {"cautious=20", "as in cautious:20"},
    {"ana=cautious,Ana=impulsive", "two players are called 'ana'"},
    {"random=cautious", "two players are called 'random'"},
    {"aleatorio=cautious", "two players are called 'aleatorio'"},
    {"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa=cautious",
     "longer than 64 bytes"},
};

TEST_EACH(a_bad_entry_is_refused_with_its_cause, REFUSALS)
{
    assert_refused(run("banco batch --players '%s,random'", REFUSALS[_i][0]), 2, REFUSALS[_i][1]);
}

static const char *const LETTERS[][2] = {
    {"demanding:70,demanding", "MD"},
    {"demanding,demanding:70", "DM"},
    {"investor,impulsive,early,thrifty," PLAN_OF("0"), "NIETP"},
    {"dan=impulsive,demanding,cautious:5,Célia=random", "ADUC"},
    {"名=random,字=random", "UV"},
};

TEST_EACH(the_four_strategies_keep_their_letters, LETTERS)
{
    const Settings settings = flat_settings(1, 1, LETTERS[_i][0]);
    const Roster roster = roster_of(&settings.lineup);
    for (Player player = 0; player < roster.count; player++)
        ck_assert_int_eq(roster.letters[player][0], LETTERS[_i][1][player]);
}

static const struct {
    const char *name;
    int player; /* -1 if it names nobody */
} NAMES[] = {{"ZE", 0},          {"cautious", 1},  {"cauteloso#2", 2},
             {"exigente:70", 3}, {"demanding", 3}, {"investor", 0},
             {"4", 3},           {"5", -1},        {"impulsive", -1}};

TEST_EACH(a_player_is_found_by_any_name_that_is_its_alone, NAMES)
{
    const Settings settings = flat_settings(1, 1, "Zé=investor,cautious,cautious,demanding:70");
    Player player;
    Error error;
    const bool found = roster_find(&settings.lineup, NAMES[_i].name, &player, &error);
    ck_assert_int_eq(found ? player : -1, NAMES[_i].player);
}
