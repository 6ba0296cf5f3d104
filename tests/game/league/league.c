#include "game/league/league.h"

#include <stdlib.h>

#include "game/fixture.h"
#include "game/league/coverage.h"
#include "game/league/standings.h"
#include "support/test.h"

static LeagueScore *played(const League *league)
{
    LeagueScore *score = score_new(league);
    league_play(league, (Workers){0}, NO_PROGRESS, score);
    return score;
}

static const struct {
    size_t entrants;
    uint32_t seats;
    bool every_table;
    size_t tables;
    uint64_t games_each;
} SCHEDULES[] = {{2, 0, true, 1, 1},     {3, 0, true, 1, 1},     {8, 0, true, 70, 35},
                 {9, 0, false, 9, 4},    {12, 2, true, 66, 11},  {30, 0, false, 15, 2},
                 {200, 0, false, 50, 1}, {199, 6, false, 199, 6}};

/* Nobody can buy, so the first seat wins every game: one game in `seats` is each entrant's. */
TEST_EACH(all_sit_equally_often_and_in_every_seat, SCHEDULES)
{
    Settings settings = flat_settings(1000, 1, "impulsive,impulsive");
    settings.limit = 1;
    League league = league_of_built_in(&settings, SCHEDULES[_i].entrants, 600);
    league.seats = SCHEDULES[_i].seats;
    LeagueScore *score = played(&league);
    const Standings standings = standings_of(&league, score);
    const Schedule schedule = standings.schedule;
    ck_assert(schedule.every_table == SCHEDULES[_i].every_table);
    ck_assert_uint_eq(schedule.tables, SCHEDULES[_i].tables);
    ck_assert_uint_eq(schedule.games_each, SCHEDULES[_i].games_each);
    uint64_t wins = 0;
    for (size_t row = 0; row < league.count; row++) {
        const Meeting *own = standings_meeting(&standings, row, row);
        uint64_t opponents_beaten = 0;
        for (size_t other = 0; other < league.count; other++)
            opponents_beaten += standings_duel(&standings, row, other).won;
        ck_assert_uint_eq(opponents_beaten, own->wins * (schedule.seats - 1U));
        ck_assert_double_eq_tol(stats_share(own->wins, standings.games), 1.0 / schedule.seats,
                                0.08);
        wins += own->wins;
    }
    ck_assert_uint_eq(wins * schedule.seats, standings.games * league.count);
    free(score);
    league_free(&league);
}

TEST(the_game_to_watch_is_one_that_the_row_won_against_the_column)
{
    const Settings usual = usual_settings(3);
    League league = league_of_built_in(&usual, 11, 60);
    for (size_t i = 0; i < league.count; i++)
        league.entrants[i].label[0] = (char)('a' + i);
    LeagueScore *score = played(&league);
    for (size_t cell = 0; cell < league.count * league.count; cell++) {
        Settings settings;
        Match match;
        const uint64_t game = league_example(&league, &score->meetings[cell], &settings);
        match_start(&match, &settings, game, (GivenDraws){0});
        match_finish(&match);
        uint32_t seated = 0;
        for (Player player = 0; player < settings.lineup.count; player++)
            seated |= 1U << (settings.lineup.labels[player][0] - 'a');
        const size_t row = cell / league.count, column = cell % league.count;
        const size_t winner =
            (size_t)(settings.lineup.labels[match_outcome(&match).winner][0] - 'a');
        ck_assert(seated >> row & seated >> column & 1);
        ck_assert((winner == row) == (score->meetings[cell].wins > 0));
    }
    free(score);
    league_free(&league);
}

/* Every table, and then a draw. */
TEST_LOOP(intervals_and_places_hold_as_often_as_they_claim, 2)
{
    Settings settings = usual_settings(1);
    settings.limit = 30;
    League league = league_of_built_in(&settings, 8 + (size_t)_i, _i ? 200 : 700);
    const Coverage coverage = coverage_count(&league, 150, 1500);
    ck_assert_double_eq_tol(stats_share(coverage.held, coverage.intervals), 0.955, 0.025);
    ck_assert_double_ge(stats_share(coverage.all_places_held, coverage.leagues), 0.95);
    ck_assert_double_le(stats_share(coverage.called_clear, coverage.even_pairs), 0.08);
    league_free(&league);
}

TEST(a_stopped_league_claims_nothing)
{
    const Settings settings = usual_settings(1);
    League league = league_of_built_in(&settings, 5, 100);
    LeagueScore *score = score_new(&league);
    const atomic_bool stop = true;
    league_play(&league, (Workers){.stop = &stop}, NO_PROGRESS, score);
    const Standings standings = standings_of(&league, score);
    ck_assert(standings_are_partial(&standings));
    ck_assert(standings.rows[0].worst == 5 && standings.rows[4].best == 1);
    ck_assert_double_eq(standings.rows[0].interval.high, 1);
    free(score);
    league_free(&league);
}

/* Of 100 tosses of a coin, 60 heads have a two-sided p of 0.057, and 61 of 0.035. */
TEST_LOOP(two_entrants_are_told_apart_as_by_the_binomial_test, 2)
{
    const Settings settings = usual_settings(1);
    League league = league_of_built_in(&settings, 2, 100);
    LeagueScore *score = score_new(&league);
    const uint64_t won = 60 + (uint64_t)_i, lost = 100 - won;
    score->deals = 100;
    score->meetings[0] = (Meeting){won, .products = won};
    score->meetings[1] = (Meeting){won, .lead_squares = 100};
    score->meetings[2] = (Meeting){lost, .lead_squares = 100};
    score->meetings[3] = (Meeting){lost, .products = lost};
    const Standings standings = standings_of(&league, score);
    ck_assert_uint_eq(standings.rows[0].worst, _i ? 1 : 2);
    ck_assert_int_eq(standings_duel(&standings, 0, 1).clear, _i);
    ck_assert_int_eq(standings.rows[0].interval.low > 0.5, _i);
    free(score);
    league_free(&league);
}
