/* Going back and forth, and telling how a run ends. */
#include "life/study/timeline.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "life/format/classics.h"
#include "life/format/words.h"
#include "life/model/summary.h"
#include "life/naive.h"
#include "support/test.h"

static void go_to(Timeline *timeline, uint64_t target)
{
    while (timeline_approach(timeline, target))
        continue;
}

static Pattern classic(const char *name, LifeSetup requested)
{
    Pattern pattern;
    Error error;
    ck_assert(pattern_open(&pattern, name, requested, &error));
    return pattern;
}

/* A board's timeline works on a copy. */
static void start_on_board(Timeline *timeline, Pattern start)
{
    timeline_start(timeline, &start.world, start.rule);
    pattern_free(&start);
}

/* Every generation up to `last`, by the naive Life. */
static Naive *naive_run(const Cells *start, LifeRule rule, size_t last)
{
    const size_t size = (size_t)start->width * (size_t)start->height;
    Naive *run = memory_new(last + 1, sizeof *run);
    run[0] = naive_from(start, rule);
    for (size_t i = 1; i <= last; i++) {
        run[i] = run[i - 1];
        run[i].alive = memcpy(memory_new(size, 1), run[i - 1].alive, size);
        naive_step(&run[i]);
    }
    return run;
}

/* Further than there are checkpoints. The odd cases never settle, and the even ones do. */
TEST_LOOP(a_boards_generation_is_the_same_however_it_is_reached, 8)
{
    enum { LAST = 20000 };
    const LifeRule rule =
        _i % 2 ? (LifeRule){1 << 3 | 1 << 4, 1 << 1 | 1 << 3 | 1 << 4} : LIFE_CONWAY;
    Random random = {.key = (uint64_t)_i};
    Cells cells = cells_new(17, 15, _i % 4 < 2);
    cells_fill_random(&cells, 0.4, (uint64_t)_i);
    Naive *run = naive_run(&cells, rule, LAST);
    Timeline timeline;
    start_on_board(&timeline, (Pattern){.world.cells = cells, .rule = rule});
    go_to(&timeline, LAST);
    for (int jump = 0; jump < 60; jump++) {
        const uint32_t target = random_below(&random, jump % 2 ? LAST + 1 : 150);
        /* A way that is given up halfway must leave a true generation too. */
        timeline_approach(&timeline, random_below(&random, LAST));
        ck_assert(naive_matches(&run[timeline.generation], &timeline.now.cells));
        go_to(&timeline, target);
        ck_assert(naive_matches(&run[target], &timeline.now.cells));
        ck_assert(naive_matches(&run[MAX(target, 1) - 1], &timeline.before.cells));
        ck_assert_uint_eq(timeline_population(&timeline).low,
                          cells_population(&timeline.now.cells));
    }
    ck_assert(_i % 2 ? timeline.checkpoint_count == LIFE_CHECKPOINTS
                     : timeline.log.ending.period > 0);
    for (size_t i = 0; i <= LAST; i++)
        naive_free(&run[i]);
    free(run);
    timeline_free(&timeline);
}

static const struct {
    const char *name;
    Edges edges;
    LifeEndingKind kind;
    uint64_t since, period, noticed;
} BOARD_ENDINGS[] = {
    {"glider", EDGES_HARD, LIFE_ENDING_STILL, 23, 1, 24},
    {"glider", EDGES_WRAP, LIFE_ENDING_REPEATING, 0, 32, 32},
    {"beehive", EDGES_UNSAID, LIFE_ENDING_STILL, 0, 1, 1},
    {"blinker", EDGES_UNSAID, LIFE_ENDING_REPEATING, 0, 2, 2},
    {"pulsar", EDGES_UNSAID, LIFE_ENDING_REPEATING, 0, 3, 3},
    {"octagon", EDGES_UNSAID, LIFE_ENDING_REPEATING, 0, 5, 5},
    {"pentadecathlon", EDGES_UNSAID, LIFE_ENDING_REPEATING, 0, 15, 15},
    {"spaceship", EDGES_UNSAID, LIFE_ENDING_REPEATING, 0, 48,
     48}, /* 24 cells at half a cell each */
    {"diehard", EDGES_UNSAID, LIFE_ENDING_DEAD, 130, 1, 130},
};

TEST_EACH(an_ending_shows_from_the_generation_that_proves_it, BOARD_ENDINGS)
{
    Timeline timeline;
    start_on_board(&timeline,
                   classic(BOARD_ENDINGS[_i].name, (LifeSetup){.edges = BOARD_ENDINGS[_i].edges}));
    go_to(&timeline, BOARD_ENDINGS[_i].noticed);
    ck_assert_int_eq(timeline_ending(&timeline).kind, BOARD_ENDINGS[_i].kind);
    ck_assert_uint_eq(timeline.log.ending.since, BOARD_ENDINGS[_i].since);
    ck_assert_uint_eq(timeline.log.ending.period, BOARD_ENDINGS[_i].period);
    go_to(&timeline, LIFE_MAX_GENERATIONS + 1);
    ck_assert_uint_eq(timeline.generation, LIFE_MAX_GENERATIONS);
    ck_assert_int_eq(timeline_ending(&timeline).kind, BOARD_ENDINGS[_i].kind);
    go_to(&timeline, BOARD_ENDINGS[_i].noticed - 1);
    ck_assert_int_eq(timeline_ending(&timeline).kind, LIFE_ENDING_OPEN);
    timeline_free(&timeline);
}

TEST(an_empty_board_is_not_dead_where_nothing_gives_birth)
{
    Timeline timeline;
    start_on_board(&timeline, (Pattern){.world.cells = cells_new(4, 4, true),
                                        .rule = (LifeRule){.birth = 1 << 0}});
    ck_assert_int_eq(timeline_ending(&timeline).kind, LIFE_ENDING_OPEN);
    go_to(&timeline, 101);
    ck_assert_uint_eq(timeline_population(&timeline).low, 16);
    ck_assert_uint_eq(timeline.log.ending.period, 2);
    timeline_free(&timeline);
}

TEST(a_period_longer_than_the_samples_is_found_exactly)
{
    const uint64_t period = UINT64_C(4) * 181 * 191;
    Timeline timeline;
    start_on_board(
        &timeline,
        classic("glider", (LifeSetup){.width = 181, .height = 191, .edges = EDGES_WRAP}));
    const Area start = cells_bounds(&timeline.now.cells);
    go_to(&timeline, 1000000 * period - 4);
    ck_assert_uint_gt(timeline.log.spacing, 1);
    ck_assert_uint_eq(timeline.log.ending.period, period);
    ck_assert_int_eq(cells_bounds(&timeline.now.cells).x, start.x - 1);
    ck_assert_uint_eq(timeline_population(&timeline).low, 5);
    timeline_free(&timeline);
}

TEST(the_checkpoints_of_a_large_board_stay_within_their_bytes)
{
    enum { SIDE = 4096, BOARD_BYTES = SIDE * SIDE / 8 };
    Timeline timeline;
    start_on_board(&timeline, classic("glider", (LifeSetup){.width = SIDE, .height = SIDE}));
    const Area start = cells_bounds(&timeline.now.cells);
    go_to(&timeline, 1100);
    ck_assert_uint_le(timeline.checkpoint_count * BOARD_BYTES, LIFE_CHECKPOINT_BYTES);
    go_to(&timeline, 12);
    ck_assert_int_eq(cells_bounds(&timeline.now.cells).y, start.y + 3);
    timeline_free(&timeline);
}

/* The board has room for 16 checkpoints, which over 60 generations is one in 4. */
TEST(a_step_back_early_in_a_large_run_replays_little)
{
    Timeline timeline;
    start_on_board(&timeline, classic("glider", (LifeSetup){.width = 4096, .height = 4096}));
    go_to(&timeline, 60);
    for (int step = 0; step < 4; step++)
        timeline_approach(&timeline, 59);
    ck_assert_uint_eq(timeline.generation, 59);
    go_to(&timeline, 60);
    for (size_t i = 1; i < timeline.checkpoint_count; i++)
        ck_assert(timeline.checkpoints[i - 1].generation < timeline.checkpoints[i].generation);
    timeline_free(&timeline);
}

/* More generations than there are checkpoints. The odd cases have little memory. */
TEST_LOOP(a_generation_is_the_same_however_it_is_reached, 4)
{
    enum { LAST = 1500 };
    static Summary stepped[LAST + 1];
    Naive naive = naive_soup(100, 0, LIFE_CONWAY, (uint64_t)_i);
    World start = {.plane = naive_to_plane(&naive, (CellPoint){0, 0}, _i % 2 ? 1 << 20 : 1 << 28)};
    PlaneRun run = plane_run_new(start.plane, LIFE_CONWAY);
    Timeline timeline;
    timeline_start(&timeline, &start, LIFE_CONWAY);
    for (; run.generation <= LAST; plane_run_advance(&run, run.generation + 1))
        stepped[run.generation] = plane_summary(run.plane);
    Random random = {.key = (uint64_t)_i};
    for (int jump = 0; jump < 200; jump++) {
        const uint32_t target = random_below(&random, jump % 2 ? LAST + 1 : 400);
        /* A way that is given up halfway must leave a true generation too. */
        timeline_approach(&timeline, random_below(&random, LAST));
        ck_assert_uint_eq(plane_summary(timeline.now.plane).shape,
                          stepped[timeline.generation].shape);
        timeline_approach(&timeline, 0);
        go_to(&timeline, target);
        ck_assert_uint_eq(timeline.generation, target);
        const Summary now = plane_summary(timeline.now.plane);
        ck_assert_mem_eq(&now, &stepped[target], sizeof now);
        ck_assert(plane_summary(timeline.before.plane).shape == stepped[MAX(target, 1) - 1].shape);
    }
    timeline_free(&timeline);
    plane_run_free(&run);
    ck_assert_uint_eq(start.plane.tree->pin_count, 0);
    world_free(&start);
    naive_free(&naive);
}

static bool shows(const World *world, const Naive *naive)
{
    return world_is_bounded(world) ? naive_matches(naive, &world->cells)
                                   : naive_matches_plane(naive, (CellPoint){0, 0}, world->plane);
}

static void assert_at(Timeline *timeline, const Naive *run, uint64_t generation)
{
    go_to(timeline, generation);
    ck_assert_uint_eq(timeline->generation, generation);
    ck_assert(shows(&timeline->now, &run[generation]));
    ck_assert(shows(&timeline->before, &run[MAX(generation, 1) - 1]));
    ck_assert_double_eq(timeline_population_at(timeline, generation),
                        (double)world_population(&timeline->now).low);
}

/* Their ash stays within the margin. The even cases are on a board, and the odd on the plane. */
TEST_LOOP(steps_and_the_end_agree_with_the_naive_life, 6)
{
    static const struct {
        const char *name;
        uint64_t end;
    } runs[] = {{"diehard", 130}, {"pentadecathlon", 15}, {"beehive", 1}};
    enum { LAST = 140, SIDE = 64 };
    Pattern start = classic(runs[_i / 2].name, (LifeSetup){.width = SIDE, .height = SIDE});
    Naive *run = naive_run(&start.world.cells, start.rule, LAST);
    if (_i % 2) {
        world_free(&start.world);
        start.world.plane = naive_to_plane(&run[0], (CellPoint){0, 0}, 1 << 24);
    }
    Timeline timeline;
    timeline_start(&timeline, &start.world, start.rule);
    go_to(&timeline, TIMELINE_END);
    ck_assert_uint_eq(timeline.generation, runs[_i / 2].end);
    for (uint64_t generation = timeline.generation; generation < LAST; generation++)
        assert_at(&timeline, run, generation);
    go_to(&timeline, TIMELINE_END);
    ck_assert_uint_eq(timeline.generation, LAST - 1);
    for (uint64_t back = 0; back <= LAST; back++)
        assert_at(&timeline, run, LAST - back);
    go_to(&timeline, TIMELINE_END);
    ck_assert_uint_eq(timeline.generation, runs[_i / 2].end);
    assert_at(&timeline, run, timeline.generation);
    for (size_t i = 0; i <= LAST; i++)
        naive_free(&run[i]);
    free(run);
    timeline_free(&timeline);
    pattern_free(&start);
}

static Line ending_of(Pattern *pattern)
{
    Timeline timeline;
    timeline_start(&timeline, &pattern->world, pattern->rule);
    go_to(&timeline, TIMELINE_END);
    const Line text = life_ending_text(timeline_ending(&timeline));
    go_to(&timeline, 0);
    ck_assert_int_eq(timeline_ending(&timeline).kind, LIFE_ENDING_OPEN);
    timeline_free(&timeline);
    pattern_free(pattern);
    return text;
}

static const char *const CLASSIC_ENDINGS[][2] = {
    {"diehard", "Died out at generation 130."},
    {"beehive", "Stands still from generation 0."},
    {"pentadecathlon", "Repeats with period 15 from generation 0."},
    {"glider", "A spaceship of period 4 from generation 0, flying diagonally at c/4."},
    {"spaceship", "A spaceship of period 4 from generation 0, flying straight at c/2."},
    {"r-pentomino", "has settled from generation 1103,"},
    {"acorn", "has settled from generation 5206,"},
    {"gosper-gun", "gains 5 in each period of 30,"},
};

TEST_EACH(the_classics_end_as_published, CLASSIC_ENDINGS)
{
    Pattern start = classic(CLASSIC_ENDINGS[_i][0], (LifeSetup){.unbounded = true});
    const Line text = ending_of(&start);
    assert_contains(text.text, CLASSIC_ENDINGS[_i][1]);
}

static const char *const ENDINGS[][2] = {
    /* The population stays at 9 for nearly 4,000 generations, until the glider and the block
       destroy each other. */
    {"bo$2bo$3o1000$1001b2o$1001b2o!", "Died out at generation 3996."},
    /* A glider and a block that it will not reach in the time that the search has. */
    {"bo$2bo$3o1000000$1000001b2o$1000001b2o!",
     "Gave up looking for an end: there is none by generation 100000."},
};

TEST_EACH(a_quiet_stretch_is_not_taken_for_the_end, ENDINGS)
{
    Source source;
    Pattern pattern;
    Error error;
    ck_assert(source_decode(&source, "f", ENDINGS[_i][0], strlen(ENDINGS[_i][0]), &error) &&
              pattern_parse(&pattern, &source, (LifeSetup){.memory_mib = 16}, &error));
    source_free(&source);
    const Line text = ending_of(&pattern);
    assert_contains(text.text, ENDINGS[_i][1]);
}

/* The gun has 36 cells, and adds a glider of 5 in every 30 generations. */
TEST(the_curve_is_estimated_over_a_jump_and_exact_once_the_ending_is_known)
{
    Pattern gun = classic("gosper-gun", (LifeSetup){0});
    Timeline timeline;
    timeline_start(&timeline, &gun.world, gun.rule);
    go_to(&timeline, 3000000);
    ck_assert_double_eq_tol(timeline_population_at(&timeline, 1500000), 250036, 50);
    go_to(&timeline, TIMELINE_END);
    ck_assert_double_eq(timeline_population_at(&timeline, 1500000), 250036);
    timeline_free(&timeline);
    pattern_free(&gun);
}

/* This rule never settles, and the log has by then kept only every eighth generation. */
TEST(a_board_is_searched_for_a_million_generations_and_further_if_it_goes_on)
{
    Pattern soup =
        pattern_random((LifeSetup){.width = 17, .height = 15, .edges = EDGES_WRAP}, 40, 1);
    soup.rule = (LifeRule){1 << 3 | 1 << 4, 1 << 1 | 1 << 3 | 1 << 4};
    Timeline timeline;
    start_on_board(&timeline, soup);
    go_to(&timeline, TIMELINE_END);
    ck_assert_uint_eq(timeline.generation, 1000000);
    for (uint64_t generation = 1000008; generation > 1000000; generation--) {
        go_to(&timeline, generation);
        ck_assert_int_eq(timeline_ending(&timeline).kind, LIFE_ENDING_UNKNOWN);
        ck_assert_uint_eq(timeline_ending(&timeline).noticed, generation);
        ck_assert_uint_eq(timeline_population(&timeline).low,
                          cells_population(&timeline.now.cells));
    }
    timeline_free(&timeline);
}

TEST(steps_on_the_plane_show_the_ending_as_it_comes)
{
    Pattern glider = classic("glider", (LifeSetup){.unbounded = true});
    Timeline timeline;
    timeline_start(&timeline, &glider.world, glider.rule);
    go_to(&timeline, 4);
    ck_assert_int_eq(timeline_ending(&timeline).kind, LIFE_ENDING_SPACESHIP);
    timeline_free(&timeline);
    pattern_free(&glider);
}

/* Under this rule the soup grows without end, and never repeats itself. */
TEST(checkpoints_give_way_to_a_run_that_is_short_of_memory_and_it_can_still_go_back)
{
    const LifeRule rule = {1 << 3 | 1 << 4, 1 << 1 | 1 << 3 | 1 << 4};
    Naive naive = naive_soup(100, 2, rule, 1);
    World start = {.plane = naive_to_plane(&naive, (CellPoint){0, 0}, 1 << 20)};
    Timeline timeline;
    timeline_start(&timeline, &start, rule);
    for (uint64_t generation = 1; generation <= 300; generation++)
        go_to(&timeline, generation);
    ck_assert_uint_eq(timeline.log.count, 301);
    go_to(&timeline, 1000000);
    ck_assert_int_eq(timeline.outcome, PLANE_OUT_OF_MEMORY);
    ck_assert_uint_le(timeline.checkpoint_count, 2);
    go_to(&timeline, 1);
    naive_step(&naive);
    ck_assert_int_eq(timeline.outcome, PLANE_OK);
    ck_assert(shows(&timeline.now, &naive));
    timeline_free(&timeline);
    world_free(&start);
    naive_free(&naive);
}

TEST(speeds_are_in_the_usual_notation)
{
    const LifeEnding knight = {LIFE_ENDING_SPACESHIP, .period = 6, .shift = {-1, -2}};
    const LifeEnding quick = {LIFE_ENDING_SPACESHIP, .period = 10, .shift = {0, -4}};
    const LifeEnding light = {LIFE_ENDING_SPACESHIP, .period = 1, .shift = {1, 0}};
    const Line text = line_format("%s %s %s", life_ending_text(knight).text,
                                  life_ending_text(quick).text, life_ending_text(light).text);
    assert_contains(text.text, "obliquely at (2,1)c/6.");
    assert_contains(text.text, "straight at 2c/5.");
    assert_contains(text.text, "straight at c.");
}
