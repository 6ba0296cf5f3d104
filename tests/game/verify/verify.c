/* The verdict on a program's figures. */
#include <math.h>
#include <stdlib.h>

#include "game/fixture.h"
#include "game/verify/alarms.h"
#include "game/verify/verify.h"
#include "support/run.h"
#include "support/test.h"

/* At 1 in 100, more than 20 of 1000 would come about once in a thousand times. */
TEST(a_correct_program_is_rarely_called_wrong)
{
    const Settings settings = usual_settings(12);
    ck_assert_int_le(count_false_alarms(&settings, 50000, 300, 1000), 20);
    ck_assert_int_le(count_false_alarms(&settings, 50000, 3, 1000), 20);
}

/* The figures are those of the table in figures.c. */
static const struct {
    const char *figures;
    int status;
    const char *says;
} CLAIMS[] = {
    {"--timeouts 28 --mean-rounds 141,2 --wins 27%,36%,15%,21%", 0, "Plausible is not proof"},
    {"--games 1000000000000 --timeouts 9.3% --wins '27,1;36,2;15,4;21,4'", 0, "Yes"},
    {"--timeouts 40 --mean-rounds 95", 3, "The games that timed out"},
    {"--mean-rounds 141 --mean-turns 240 --format json", 3, "\"conflicts\": [\"turns\"]"},
    {"--board rivers --mean-turns 1,790", 3, "thousands mark"},
    {"--timeouts 0", 3, "too low"},
    /* 108 of 300 is 36.00% and 109 is 36.33%. */
    {"--wins 27.0,36.2,15.3,21.3", 0, "36.2% of 300 is not a whole number of games"},
    {"--wins 25.0,34.0,14.0,19.0", 3, "add up to 92%"},
    {"--wins 77,108,47,68", 0, "300 games"},
    {"--wins 270,360,155,215", 0, "1000 games"},
    {"--wins 0.26,0.37,0.15,0.22", 0, " 37% "},
    {"--wins 0.2,0.3,0.11,0.1", 3, "add up to 71%"},
    {"--wins 20,30,10,10", 3, "add up to 70%"},
    {"--wins 0.26%,0.37%,0.15%,0.22%", 3, "add up to 1%"},
    {"--wins 75,99,42,57", 3, "add up to 273 in 300 games"},
    {"--games 3000 --wins 34.7,37.2,12.6,15.5 --format json", 3, "\"fits\": [\"order=fixed\"]"},
    {"--games 3000 --mean-turns 141 --format json", 3, "\"slips\": [\"rounds-as-turns\"]"},
    {"--games 3000 --mean-turns 141 --wins 34.7,37.2,12.6,15.5 --format json", 3,
     "\"rounds-as-turns+order=fixed\""},
    {"--games 3000 --mean-rounds 334", 3, "given as rounds counts turns"},
};

TEST_EACH(verify_gives_its_verdict_and_what_would_fit, CLAIMS)
{
    const Run result = run("banco verify --seed 3 %s", CLAIMS[_i].figures);
    ck_assert_int_eq(result.status, CLAIMS[_i].status);
    assert_contains(result.out, CLAIMS[_i].says);
}

TEST(a_true_share_is_whole_games_however_it_is_rounded_or_cut)
{
    static const uint64_t games[] = {1, 7, 300, 3000};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        for (uint64_t wins = 0; wins <= games[i]; wins++) {
            const uint64_t cut = 10000 * wins / games[i];
            const uint64_t rounded = (20000 * wins + games[i]) / (2 * games[i]);
            Claim claim = {.games = games[i]};
            claim.figures[MEASURE_WINS] =
                (PrintedFigure){true, true, (double)cut / 100, .decimals = 2};
            claim.figures[MEASURE_TIMEOUTS] =
                (PrintedFigure){true, true, (double)rounded / 100, .decimals = 2};
            ck_assert(!claim_splits_a_game(&claim, MEASURE_WINS));
            ck_assert(!claim_splits_a_game(&claim, MEASURE_TIMEOUTS));
        }
    }
}

/* Short games keep this quick; the benchmark measures the rate on the challenge's own. */
TEST(one_board_for_a_run_is_rarely_called_wrong_if_verify_is_told)
{
    Settings settings = usual_settings(4);
    settings.limit = 40;
    settings.random_board = (RandomBoard){.used = true, .price = {50, 250}, .rent = {10, 150}};
    ck_assert_int_ge(count_board_alarms(&settings, 100, 1, 100), 20);
    settings.random_board.same = true;
    ck_assert_int_le(count_board_alarms(&settings, 100, 1, 1000), 20);
}

/* No board lets a game of one round end early, so only the slack for rounding is left. */
TEST(the_range_over_boards_is_as_narrow_as_the_runs_are_alike)
{
    const Run result = run("banco verify --seed 1 --games 5 --rounds 1 --random-board 50-60,10-20 "
                           "--same-board --mean-rounds 2.2");
    ck_assert_int_eq(result.status, 3);
    assert_contains(result.out, "0.5 – 1.5");
}
