#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "cake/model/world.h"
#include "support/test.h"

enum { MEETINGS = 6000 };

static const CakeSettings DEFAULTS = CAKE_DEFAULTS;

static CakeWorld world;

/* Coordinates in patches. */
static CakePoint at(double x, double y)
{
    return (CakePoint){(uint32_t)(x / CAKE_SIDE * 0x1p32), (uint32_t)(y / CAKE_SIDE * 0x1p32)};
}

static double patches_along(uint32_t step)
{
    return (int32_t)step * 0x1p-32 * CAKE_SIDE;
}

/* Two agents on one patch, in tick 1, who were there before it. */
static void set_pair(CakeKind one, CakeKind other, CakeLottery lottery)
{
    cake_world_setup(&world, &(CakeSettings){.lottery = lottery}, 1);
    cake_world_add(&world, one, at(7.1, 9.1));
    cake_world_add(&world, other, at(7.9, 9.9));
    world.state.census.tick = 1;
}

/* Within five standard deviations. */
static void assert_binomial(double count, double trials, double rate)
{
    ck_assert_double_eq_tol(count, trials * rate, 5 * sqrt(trials * rate * (1 - rate)));
}

static const struct {
    CakeKind one, other;
    bool survive;
} PAIRINGS[] = {
    {CAKE_MODEST, CAKE_MODEST, true}, {CAKE_MODEST, CAKE_FAIR, true},
    {CAKE_MODEST, CAKE_GREEDY, true}, {CAKE_FAIR, CAKE_FAIR, true},
    {CAKE_FAIR, CAKE_GREEDY, false},  {CAKE_GREEDY, CAKE_GREEDY, false},
};

TEST_EACH(a_pair_lives_unless_it_asks_for_more_than_the_cake, PAIRINGS)
{
    for (uint32_t mover = 0; mover < 2; mover++) {
        set_pair(PAIRINGS[_i].one, PAIRINGS[_i].other, CAKE_LOTTERY_ONCE);
        cake_world_eat(&world, mover, &(Random){.key = 1});
        const CakeCensus *census = &world.state.census;
        const bool survive = PAIRINGS[_i].survive;
        ck_assert(world.state.agents[0].dead != survive && world.state.agents[1].dead != survive);
        ck_assert_uint_eq(census->deaths, survive ? 0 : 2);
        ck_assert_uint_eq(cake_population(census), survive ? 2 + census->births : 0);
    }
}

TEST(three_on_a_patch_do_not_eat)
{
    set_pair(CAKE_GREEDY, CAKE_GREEDY, CAKE_LOTTERY_ONCE);
    cake_world_add(&world, CAKE_FAIR, at(7.5, 9.5));
    Random lottery = {.key = 1};
    for (uint32_t mover = 0; mover < 3; mover++)
        cake_world_eat(&world, mover, &lottery);
    ck_assert_uint_eq(cake_population(&world.state.census), 3);
    ck_assert_uint_eq(lottery.used, 0);
}

TEST(neighbours_across_a_patch_border_do_not_meet)
{
    cake_world_setup(&world, &(CakeSettings){0}, 1);
    cake_world_add(&world, CAKE_GREEDY, at(7.999, 9.5));
    cake_world_add(&world, CAKE_GREEDY, at(8.001, 9.5));
    cake_world_eat(&world, 0, &(Random){.key = 1});
    ck_assert_uint_eq(world.state.census.deaths, 0);
}

static const struct {
    CakeKind kind, partner;
    double rate;
} RATES[] = {{CAKE_MODEST, CAKE_GREEDY, 1.0 / 3},
             {CAKE_FAIR, CAKE_MODEST, 1.0 / 2},
             {CAKE_GREEDY, CAKE_MODEST, 2.0 / 3}};

TEST_EACH(the_lottery_pays_in_proportion_to_the_appetite, RATES)
{
    Random lottery = {.key = 7};
    uint32_t births = 0;
    for (uint32_t meeting = 0; meeting < MEETINGS; meeting++) {
        set_pair(RATES[_i].kind, RATES[_i].partner, CAKE_LOTTERY_ONCE);
        cake_world_eat(&world, meeting % 2, &lottery);
        births += world.state.census.alive[RATES[_i].kind] - 1;
    }
    assert_binomial(births, MEETINGS, RATES[_i].rate);
}

TEST(a_newborn_is_a_copy_at_its_parents_place)
{
    Random lottery = {.key = 3};
    do {
        set_pair(CAKE_MODEST, CAKE_GREEDY, CAKE_LOTTERY_ONCE);
        cake_world_eat(&world, 0, &lottery);
    } while (world.state.census.births < 2);
    for (const CakeAgent *parent = world.state.agents; parent < world.state.agents + 2; parent++) {
        ck_assert_uint_eq(parent[2].kind, parent->kind);
        ck_assert_mem_eq(&parent[2].place, &parent->place, sizeof parent->place);
    }
}

static const struct {
    CakeLottery lottery;
    uint64_t draws_at_second_meeting, draws_with_newborn;
} READINGS[] = {{CAKE_LOTTERY_ONCE, 0, 1}, {CAKE_LOTTERY_REPEAT, 2, 2}};

TEST_EACH(only_the_repeat_reading_lets_an_agent_draw_again, READINGS)
{
    Random first = {.key = 5};
    do {
        set_pair(CAKE_FAIR, CAKE_FAIR, READINGS[_i].lottery);
        cake_world_eat(&world, 0, &first);
    } while (world.state.census.births > 0);
    Random second = {.key = 6};
    cake_world_eat(&world, 1, &second);
    ck_assert_uint_eq(second.used, READINGS[_i].draws_at_second_meeting);
}

TEST_EACH(only_the_repeat_reading_lets_a_newborn_draw, READINGS)
{
    cake_world_setup(&world, &(CakeSettings){.lottery = READINGS[_i].lottery}, 1);
    cake_world_add(&world, CAKE_FAIR, at(1.5, 1.5));
    world.state.census.tick = 1;
    cake_world_add(&world, CAKE_FAIR, at(1.5, 1.5));
    Random lottery = {.key = 1};
    cake_world_eat(&world, 0, &lottery);
    ck_assert_uint_eq(lottery.used, READINGS[_i].draws_with_newborn);
}

TEST(the_world_wraps_both_ways)
{
    CakeHeadings headings = {0};
    cake_headings_set(&headings, 2);
    const CakePoint *steps = headings.steps;
    enum { QUARTER = CAKE_HEADINGS / 4, HALF = 2 * QUARTER };
    ck_assert_uint_eq(cake_patch(cake_moved(at(50.5, 0.5), steps[0])), 1);
    ck_assert_uint_eq(cake_patch(cake_moved(at(3.5, 49.5), steps[QUARTER])), 3);
    ck_assert_uint_eq(cake_patch(cake_moved(at(0.5, 0.5), steps[HALF])), 49);
    ck_assert_uint_eq(cake_patch(cake_moved(at(0.5, 1.5), steps[HALF + QUARTER])), 2550);
    ck_assert_uint_eq(cake_patch(cake_moved(at(0.5, 0.5), steps[HALF + QUARTER / 2])), 2600);
}

static const struct {
    CakeMotion motion;
    double stride;
} STRIDES[] = {{{0.8, 4}, 1.8}, {{1, 10}, 1}, {{0, 0}, 1}, {{0, 10}, 11}, {{0.5, 3}, 2.5}};

TEST_EACH(steps_agree_with_trigonometry, STRIDES)
{
    CakeHeadings headings = {0};
    cake_headings_set(&headings, cake_stride(STRIDES[_i].motion));
    double worst = 0;
    for (int i = 0; i < CAKE_HEADINGS; i++) {
        const double angle = 2 * M_PI * i / CAKE_HEADINGS;
        worst = fmax(worst,
                     hypot(patches_along(headings.steps[i].x) - STRIDES[_i].stride * cos(angle),
                           patches_along(headings.steps[i].y) - STRIDES[_i].stride * sin(angle)));
    }
    ck_assert_double_lt(worst, 1e-6);
}

TEST_EACH(a_lone_agent_takes_one_step_a_tick_in_any_direction, STRIDES)
{
    enum { TICKS = 4000, SECTORS = 8 };
    cake_world_setup(&world, &(CakeSettings){.agents = 1, .weights = {1}}, (uint32_t)_i);
    uint32_t sectors[SECTORS] = {0};
    double worst = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        const CakePoint before = world.state.agents[0].place;
        cake_world_tick(&world, STRIDES[_i].motion);
        const double x = patches_along(world.state.agents[0].place.x - before.x);
        const double y = patches_along(world.state.agents[0].place.y - before.y);
        worst = fmax(worst, fabs(hypot(x, y) - STRIDES[_i].stride));
        sectors[(int)((atan2(y, x) / (2 * M_PI) + 1) * SECTORS + 1e-3) % SECTORS]++;
    }
    ck_assert_double_lt(worst, 1e-6);
    for (int sector = 0; sector < SECTORS; sector++)
        assert_binomial(sectors[sector], TICKS, 1.0 / SECTORS);
}

TEST(setup_draws_kinds_by_weight_and_places_evenly)
{
    enum { AGENTS = 60000 };
    cake_world_setup(&world, &(CakeSettings){.agents = AGENTS, .weights = {1, 0, 5}}, 1);
    assert_binomial(world.state.census.alive[CAKE_MODEST], AGENTS, 1.0 / 6);
    ck_assert_uint_eq(world.state.census.alive[CAKE_FAIR], 0);
    double chi_square = 0;
    const double expected = (double)AGENTS / CAKE_PATCHES;
    for (int patch = 0; patch < CAKE_PATCHES; patch++)
        chi_square += pow(world.patches[patch].count - expected, 2) / expected;
    ck_assert_double_eq_tol(chi_square, CAKE_PATCHES - 1, 5 * sqrt(2 * CAKE_PATCHES));
}

static void assert_consistent(void)
{
    CakePatch *patches = memory_new(CAKE_PATCHES, sizeof *patches);
    uint32_t alive[CAKE_KINDS] = {0};
    for (uint32_t i = 0; i < world.state.count; i++) {
        const CakeAgent *agent = &world.state.agents[i];
        CakePatch *patch = &patches[cake_patch(agent->place)];
        *patch = (CakePatch){patch->count + 1, patch->indices ^ i};
        alive[agent->kind] += !agent->dead;
    }
    ck_assert_mem_eq(alive, world.state.census.alive, sizeof alive);
    ck_assert(memcmp(patches, world.patches, sizeof world.patches) == 0);
    free(patches);
}

TEST_LOOP(the_books_balance_after_every_tick_at_any_settings, 12)
{
    Random random = {.key = (uint64_t)_i};
    CakeSettings settings = {.seed = random_next(&random), .lottery = (CakeLottery)(_i % 2)};
    settings.agents = 1 + random_below(&random, 3000);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
        settings.weights[kind] = 1 + random_below(&random, CAKE_MAX_WEIGHT);
    cake_world_setup(&world, &settings, 1);
    for (int tick = 0; tick < 25; tick++) {
        const uint32_t before = world.state.count;
        const double viscosity = random_below(&random, 11) / 10.0;
        cake_world_tick(&world, (CakeMotion){viscosity, random_below(&random, 11)});
        const CakeCensus *census = &world.state.census;
        ck_assert_uint_eq(world.state.count, before + census->births - census->deaths);
        assert_consistent();
    }
}

/* From a separate implementation in Python, which keeps a list of the agents on each patch. */
static const struct {
    CakeSettings settings;
    uint32_t run, ticks;
    uint32_t alive[CAKE_KINDS];
} PROMISES[] = {
    {{1, 200, {50, 50, 50}, {0.8, 4}, CAKE_LOTTERY_ONCE}, 1, 0, {64, 75, 61}},
    {{1, 200, {50, 50, 50}, {0.8, 4}, CAKE_LOTTERY_ONCE}, 1, 50, {2545, 12527, 0}},
    {{1, 200, {7, 7, 7}, {0.8, 4}, CAKE_LOTTERY_ONCE}, 1, 50, {2545, 12527, 0}},
    {{UINT64_MAX, 200, {50, 50, 50}, {0.8, 4}, CAKE_LOTTERY_REPEAT}, 1000000, 30, {1448, 2777, 69}},
    {{42, 500, {3, 1, 2}, {0.35, 7.5}, CAKE_LOTTERY_ONCE}, 7, 40, {11151, 755, 1927}},
};

TEST_EACH(a_seed_gives_the_run_that_it_always_gave, PROMISES)
{
    /* What the world held before must not matter. */
    cake_world_setup(&world, &DEFAULTS, 9);
    cake_world_tick(&world, DEFAULTS.motion);
    cake_world_setup(&world, &PROMISES[_i].settings, PROMISES[_i].run);
    while (world.state.census.tick < PROMISES[_i].ticks)
        cake_world_tick(&world, PROMISES[_i].settings.motion);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
        ck_assert_uint_eq(world.state.census.alive[kind], PROMISES[_i].alive[kind]);
}
