/* Every way of finishing many matches that this processor has gives the same games. */
#include "game/model/play_out.h"

#include "base/macros.h"
#include "game/fixture.h"
#include "game/model/position.h"
#include "game/plain.h"
#include "support/test.h"

enum { MOST = 21 }; /* matches at a time: more than two vectors, and not a whole number of them */

static Match stepped_to_the_end(Match match)
{
    while (match.ending == ENDING_NONE)
        match_turn(&match, CHOICE_STRATEGY);
    return match;
}

static void step_at_most(Match *match, uint32_t turns)
{
    for (; turns > 0 && match->ending == ENDING_NONE; turns--)
        match_turn(match, CHOICE_STRATEGY);
}

#define SAME(field) (memcmp(&one->field, &other->field, sizeof one->field) == 0)

static bool is_same_match(const Match *one, const Match *other)
{
    return SAME(game) && SAME(keys) && SAME(prices) && SAME(players) && SAME(wanted) &&
           SAME(turn) && SAME(round) && SAME(round_dice) && SAME(in) && SAME(waiting) &&
           SAME(unowned) && SAME(ending) && SAME(balance) && SAME(square) && SAME(owned) &&
           SAME(owner);
}

static void check_against_steps(const Match *starts, size_t count)
{
    Match expected[MOST];
    for (size_t i = 0; i < count; i++)
        expected[i] = stepped_to_the_end(starts[i]);
    for (size_t index = 0; engine_at(index); index++) {
        Match matches[MOST];
        memcpy(matches, starts, count * sizeof *starts);
        engine_at(index)->play_out(matches, count, NOBODY);
        for (size_t i = 0; i < count; i++)
            if (!is_same_match(&matches[i], &expected[i]))
                ck_abort_msg("%s: match %zu ends at turn %u, and by steps at %u",
                             engine_at(index)->name, i, matches[i].turn, expected[i].turn);
    }
}

static Settings with_handicaps(Settings settings, Random *random)
{
    for (Player player = 0; player < settings.lineup.count; player++)
        if (random_below(random, 4) == 0)
            settings.balances[player] = 1 + random_below(random, settings.balance);
    return settings;
}

TEST(every_engine_agrees_with_the_plain_version)
{
    Random random = {.key = 1};
    for (int i = 0; i < 500; i++) {
        const Settings settings = random_settings(&random);
        const uint64_t first = 1 + random_next(&random) % (MAX_GAMES - MOST);
        Outcome expected[MOST];
        for (size_t game = 0; game < MOST; game++)
            expected[game] = plain_game(&settings, first + game);
        for (size_t index = 0; engine_at(index); index++) {
            Match matches[MOST];
            matches_start(matches, MOST, &settings, first);
            engine_at(index)->play_out(matches, MOST, NOBODY);
            for (size_t game = 0; game < MOST; game++)
                assert_same_outcome(match_outcome(&matches[game]), expected[game]);
        }
    }
}

TEST(from_any_turn_every_engine_leaves_the_match_that_stepping_does)
{
    Random random = {.key = 2};
    for (int i = 0; i < 500; i++) {
        const Settings settings = with_handicaps(random_settings(&random), &random);
        const size_t count = 1 + random_below(&random, MOST);
        Match starts[MOST];
        matches_start(starts, count, &settings, 1);
        for (size_t game = 0; game < count; game++)
            step_at_most(&starts[game], random_below(&random, 40));
        check_against_steps(starts, count);
    }
}

TEST(matches_started_together_are_those_started_singly)
{
    Random random = {.key = 3};
    for (int i = 0; i < 500; i++) {
        Settings settings = with_handicaps(random_settings(&random), &random);
        Match match;
        match_start(&match, &settings, 1, (GivenDraws){0});
        step_at_most(&match, random_below(&random, 12));
        const Position position = position_of(&match);
        if (i % 2 && match.ending == ENDING_NONE)
            settings.start = &position;
        Match together[MOST];
        matches_start(together, MOST, &settings, 77);
        for (size_t game = 0; game < MOST; game++) {
            match_start(&match, &settings, 77 + game, (GivenDraws){0});
            if (!is_same_match(&together[game], &match))
                ck_abort_msg("settings %d, game %zu", i, game);
        }
        check_against_steps(together, 9);
    }
}

TEST(balances_at_and_past_the_edge_of_a_lane_stay_exact)
{
    static const int64_t edges[] = {1 << 30, INT32_MAX, UINT32_MAX, MAX_BALANCE - 1};
    /* The last square is wanted but seldom bought, so few matches go quiet. One player has
     * all the others, and gains as fast as anyone can. */
    Settings settings = flat_settings(MAX_AMOUNT, MAX_AMOUNT,
                                      "random:0,random:0,random:0,random:0,random:0,random:1");
    settings.bonus = MAX_AMOUNT;
    settings.limit = 600;
    Match starts[MOST];
    matches_start(starts, MOST, &settings, 1);
    for (size_t i = 0; i < MOST; i++) {
        for (Seat seat = 0; seat < MAX_PLAYERS; seat++)
            starts[i].balance[seat] = 1 << 29;
        starts[i].balance[0] = edges[i / 3 % COUNT_OF(edges)] + (int64_t)(i % 3) - 1;
        memset(starts[i].owner, 0, SQUARES - 1);
        match_refresh(&starts[i]);
    }
    check_against_steps(starts, MOST);
    ck_assert_int_gt(stepped_to_the_end(starts[0]).balance[0], INT32_MAX);
}

TEST(a_debt_too_large_for_a_lane_is_kept)
{
    const Settings settings = usual_settings(1);
    Match starts[MOST];
    matches_start(starts, MOST, &settings, 1);
    for (size_t i = 0; i < MOST; i++) {
        starts[i].in &= ~1U;
        starts[i].balance[0] = -(INT64_C(1) << (20 + i));
    }
    check_against_steps(starts, MOST);
}

TEST(watching_a_player_gives_that_player_s_fate_and_stops_early)
{
    Random random = {.key = 4};
    for (size_t index = 0; engine_at(index); index++) {
        int unfinished = 0;
        for (int i = 0; i < 200; i++) {
            const Settings settings = random_settings(&random);
            const Player watched = random_below(&random, settings.lineup.count);
            Match matches[MOST];
            matches_start(matches, MOST, &settings, 1);
            engine_at(index)->play_out(matches, MOST, watched);
            for (size_t game = 0; game < MOST; game++) {
                const bool won = plain_game(&settings, 1 + game).winner == watched;
                if (match_won_by(&matches[game], watched) != won)
                    ck_abort_msg("%s: settings %d, game %zu", engine_at(index)->name, i, game);
                unfinished += matches[game].ending == ENDING_NONE;
            }
        }
        ck_assert_int_gt(unfinished, 0);
    }
}

TEST(matches_of_different_settings_may_be_mixed)
{
    const Settings settings[] = {usual_settings(1), flat_settings(100, 60, "impulsive,random")};
    Match matches[MOST];
    for (size_t i = 0; i < MOST; i++)
        match_start(&matches[i], &settings[i / 9 % 2], 1 + i, (GivenDraws){0});
    matches_play_out(matches, MOST, NOBODY);
    for (size_t i = 0; i < MOST; i++)
        assert_same_outcome(match_outcome(&matches[i]), plain_game(&settings[i / 9 % 2], 1 + i));
}
