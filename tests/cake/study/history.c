#include "cake/study/history.h"
#include "support/test.h"

static const CakeSettings DEFAULTS = CAKE_DEFAULTS;
/* An odd one out, so it never dies out, and its ticks cost next to nothing. */
static const CakeSettings GREEDY_FEW = {.agents = 41, .weights = {0, 0, 1}, .motion = {0.8, 4}};

static CakeHistory history;
static CakeWorld straight;

static uint32_t present(void)
{
    return history.world.state.census.tick;
}

/* Returns how many moves of the history it took. */
static uint32_t go_to(uint64_t tick)
{
    uint32_t moves = 0;
    while (present() != tick && cake_history_approach(&history, tick))
        moves++;
    return moves;
}

/* Compares with a run that was never wound back, and had `motions[t]` after tick t. */
static void assert_as_if_straight(const CakeSettings *settings, const CakeMotion *motions)
{
    cake_world_setup(&straight, settings, 1);
    for (uint32_t tick = 0; tick < present(); tick++)
        cake_world_tick(&straight, motions[tick]);
    const CakeState *state = &history.world.state;
    const CakeRecord *now = cake_history_now(&history);
    ck_assert_mem_eq(&state->census, &straight.state.census, sizeof state->census);
    ck_assert_mem_eq(&now->census, &straight.state.census, sizeof state->census);
    ck_assert(memcmp(state->agents, straight.state.agents, state->count * sizeof(CakeAgent)) == 0);
    ck_assert(cake_same_motion(now->motion, motions[present()]));
}

static void wander(const CakeSettings *settings, uint32_t ticks, uint64_t seed)
{
    static CakeMotion motions[2000];
    for (size_t tick = 0; tick < COUNT_OF(motions); tick++)
        motions[tick] = settings->motion;
    cake_history_start(&history, settings, 1);
    Random random = {.key = seed};
    for (int jump = 0; jump < 30; jump++) {
        const uint32_t target = random_below(&random, ticks);
        go_to(target);
        ck_assert_uint_eq(present(), target);
        assert_as_if_straight(settings, motions);
        if (random_below(&random, 3) > 0)
            continue;
        const CakeMotion motion = {jump / 31.0, random_below(&random, 11)};
        cake_history_steer(&history, motion);
        for (size_t tick = target; tick < COUNT_OF(motions); tick++)
            motions[tick] = motion;
    }
}

TEST_LOOP(any_jump_is_exact_across_changes_of_motion, 3)
{
    wander(&DEFAULTS, 36, (uint64_t)_i);
}

TEST_LOOP(jumps_stay_exact_once_checkpoints_are_thinned, 3)
{
    wander(&GREEDY_FEW, 2000, (uint64_t)_i);
}

TEST(a_change_forgets_the_future_and_the_same_motion_does_not)
{
    cake_history_start(&history, &DEFAULTS, 1);
    go_to(20);
    go_to(5);
    cake_history_steer(&history, DEFAULTS.motion);
    ck_assert_uint_eq(history.furthest, 20);
    cake_history_steer(&history, (CakeMotion){0, 4});
    ck_assert_uint_eq(history.furthest, 5);
    ck_assert(!cake_history_steered(&history));
    go_to(6);
    ck_assert(cake_history_steered(&history));
}

TEST(going_back_stays_cheap_in_a_long_run)
{
    enum { LENGTH = 50000, STEPS = 5000 };
    cake_history_start(&history, &GREEDY_FEW, 1);
    go_to(LENGTH);
    ck_assert_uint_le(go_to(LENGTH - 1), 8);
    uint32_t moves = 0;
    for (int step = 0; step < STEPS; step++)
        moves += go_to(present() - 1);
    ck_assert_uint_le(moves / STEPS, 12);
    ck_assert_uint_eq(go_to(0), 1);
}

TEST(a_run_ends_at_extinction)
{
    cake_history_start(&history, &(CakeSettings){.agents = 2, .weights = {0, 0, 1}}, 1);
    go_to(UINT64_MAX);
    ck_assert_uint_lt(present(), CAKE_MAX_TICKS);
    ck_assert_uint_eq(history.world.state.count, 0);
    go_to(present() - 1);
    ck_assert_uint_eq(history.world.state.count, 2);
}

TEST(a_run_ends_at_the_limit_on_ticks)
{
    cake_history_start(&history, &(CakeSettings){.agents = 1, .weights = {1}}, 1);
    go_to(UINT64_MAX);
    ck_assert_uint_eq(present(), CAKE_MAX_TICKS);
}
