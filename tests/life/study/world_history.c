/* Going back and forth on the plane, and telling how a run ends. */
#include "life/study/world_history.h"

#include "base/random.h"
#include "life/format/start.h"
#include "life/format/words.h"
#include "life/model/summary.h"
#include "life/naive.h"
#include "support/test.h"

static void go_to(WorldHistory *history, uint64_t target)
{
    while (world_history_approach(history, target))
        continue;
}

/* More generations than there are checkpoints. The odd cases have little memory. */
TEST_LOOP(a_generation_is_the_same_however_it_is_reached, 4)
{
    enum { LAST = 1500 };
    static Summary stepped[LAST + 1];
    Naive naive = naive_soup(100, 0, LIFE_CONWAY, (uint64_t)_i);
    World start = {.plane = naive_to_plane(&naive, (CellPoint){0, 0}, _i % 2 ? 1 << 20 : 1 << 28)};
    PlaneRun run = plane_run_new(start.plane, LIFE_CONWAY);
    WorldHistory history;
    world_history_start(&history, &start, LIFE_CONWAY);
    for (; run.generation <= LAST; plane_run_advance(&run, run.generation + 1))
        stepped[run.generation] = plane_summary(run.plane);
    Random random = {.key = (uint64_t)_i};
    for (int jump = 0; jump < 200; jump++) {
        const uint32_t target = random_below(&random, jump % 2 ? LAST + 1 : 400);
        /* A way that is given up halfway must leave a true generation too. */
        world_history_approach(&history, random_below(&random, LAST));
        ck_assert_uint_eq(plane_summary(world_history_now(&history).plane).shape,
                          stepped[world_history_generation(&history)].shape);
        world_history_approach(&history, 0);
        go_to(&history, target);
        ck_assert_uint_eq(world_history_generation(&history), target);
        const Summary now = plane_summary(world_history_now(&history).plane);
        ck_assert_mem_eq(&now, &stepped[target], sizeof now);
        World before;
        ck_assert(world_history_before(&history, &before) == (target > 0));
        ck_assert(target == 0 || plane_summary(before.plane).shape == stepped[target - 1].shape);
    }
    world_history_free(&history);
    plane_run_free(&run);
    ck_assert_uint_eq(start.plane.tree->pin_count, 0);
    world_free(&start);
    naive_free(&naive);
}

static Line ending_of(Pattern *pattern)
{
    WorldHistory history;
    world_history_start(&history, &pattern->world, pattern->rule);
    go_to(&history, WORLD_HISTORY_END);
    const Line text = life_ending_text(world_history_ending(&history));
    go_to(&history, 0);
    ck_assert_int_eq(world_history_ending(&history).kind, LIFE_ENDING_OPEN);
    world_history_free(&history);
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
    LifeStart start =
        life_start_classic(classic_find(CLASSIC_ENDINGS[_i][0]), (LifeSetup){.unbounded = true});
    const Line text = ending_of(&start.pattern);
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
