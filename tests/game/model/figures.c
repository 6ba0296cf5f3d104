/* Whole batches against figures from an independent program, and the games that seeds give. */
#include "support/run.h"
#include "support/test.h"

/* A million games a row, on the default board. */
static const struct {
    const char *reading;
    double timeouts, rounds, turns, wins[4];
} EXPECTED[] = {
    {"start=first", 9.3, 141, 334, {27.1, 36.2, 15.4, 21.4}},
    {"start=outside", 9.7, 145, 345, {26.8, 36.4, 15.4, 21.4}},
    {"bonus-paid=after", 7.3, 120, 287, {27.3, 29.9, 20.6, 22.2}},
    {"rent=capped", 8.9, 138, 328, {27.3, 35.1, 16.6, 21.0}},
    {"zero=out", 8.9, 137, 324, {25.7, 36.3, 16.6, 21.4}},
    {"zero=ends", 9.2, 139, 331, {26.9, 35.8, 15.8, 21.5}},
    {"limit=turns", 9.6, 90, 228, {26.9, 36.3, 15.5, 21.3}},
    {"order=fixed", 8.5, 132, 315, {34.7, 37.2, 12.6, 15.5}},
};

/* Each tolerance is about four standard errors, with the rounding of the table. */
TEST_EACH(each_reading_gives_its_known_figures, EXPECTED)
{
    const json_t *batch = run_json("banco batch --seed 5 --games 200000 --format json --rule %s",
                                   EXPECTED[_i].reading);
    ck_assert_double_eq_tol(number_in(batch, "timeouts") / 2000, EXPECTED[_i].timeouts, 0.33);
    ck_assert_double_eq_tol(number_in(batch, "mean_rounds"), EXPECTED[_i].rounds, 3.2);
    ck_assert_double_eq_tol(number_in(batch, "mean_turns"), EXPECTED[_i].turns, 6.5);
    for (size_t player = 0; player < 4; player++)
        ck_assert_double_eq_tol(
            number_in(json_array_get(json_object_get(batch, "players"), player), "win_percent"),
            EXPECTED[_i].wins[player], 0.5);
}

TEST(the_first_seat_wins_most)
{
    const json_t *seats =
        json_object_get(run_json("banco batch --seed 5 --games 50000 --format json"), "seat_wins");
    ck_assert_double_eq_tol(json_number_value(json_array_get(seats, 0)) / 500, 32, 1.3);
    ck_assert_double_eq_tol(json_number_value(json_array_get(seats, 3)) / 500, 19, 1.3);
}

/* Each "$ command" of the catalogue is run again, and must print what stands under it. */
TEST(seeds_give_the_games_in_the_catalogue)
{
    ck_assert_str_eq(run_ok("sed -n 's/^\\$ //p' \"$SOURCE/tests/game/model/catalogue.txt\" | "
                            "while read -r command; do "
                            "echo \"\\$ $command\"; sh -c \"$command\"; done | diff - "
                            "\"$SOURCE/tests/game/model/catalogue.txt\" || true"),
                     "");
    assert_contains(read_file(SOURCE_DIR "/tests/game/model/catalogue.txt"), "$ banco batch");
}

static const char *const THREADED[] = {
    "batch --games 5000 --format csv",
    "batch --games 5000 --format json",
    "trace --chances 300",
    "sweep --vary bonus=0:100:50 --games 2000",
    "verify --rounds 20 --timeouts 280",
};

TEST_EACH(output_does_not_depend_on_the_threads, THREADED)
{
    const char *alone = run("banco %s --seed 9 --threads 1", THREADED[_i]).out;
    ck_assert_uint_gt(strlen(alone), 200);
    ck_assert(strcmp(alone, run("banco %s --seed 9 --threads 2", THREADED[_i]).out) == 0);
    ck_assert(strcmp(alone, run("banco %s --seed 9 --threads 37", THREADED[_i]).out) == 0);
}

static const char *const SHIPPED[][2] = {{"capitals", "demanding"},
                                         {"beaches", "impulsive"},
                                         {"rivers", "demanding"},
                                         {"sertao", "cautious"}};

TEST_EACH(each_shipped_board_has_the_winner_that_the_manual_names, SHIPPED)
{
    const json_t *batch =
        run_json("banco batch --seed 1 --games 20000 --format json --board %s", SHIPPED[_i][0]);
    ck_assert_str_eq(json_string_value(json_array_get(json_object_get(batch, "best"), 0)),
                     SHIPPED[_i][1]);
    ck_assert(json_is_true(json_object_get(batch, "decided")));
}
