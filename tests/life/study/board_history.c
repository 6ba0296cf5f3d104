/* Going back and forth, and telling how a run ends. */
#include "life/study/board_history.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "life/format/start.h"
#include "life/naive.h"
#include "support/test.h"

static void go_to(BoardHistory *history, uint64_t generation)
{
    while (history->generation != generation)
        board_history_approach(history, generation);
}

static BoardHistory classic_on(const char *name, LifeSetup requested)
{
    LifeStart start = life_start_classic(classic_find(name), requested);
    free(start.pattern.comments);
    return board_history_new(start.pattern.world.cells, LIFE_CONWAY);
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
TEST_LOOP(a_generation_is_the_same_however_it_is_reached, 8)
{
    enum { LAST = 2 * BOARD_HISTORY_CHECKPOINTS + 300 };
    const LifeRule rule =
        _i % 2 ? (LifeRule){1 << 3 | 1 << 4, 1 << 1 | 1 << 3 | 1 << 4} : LIFE_CONWAY;
    Random random = {.key = (uint64_t)_i};
    Cells cells = cells_new(17, 15, _i % 4 < 2);
    cells_fill_random(&cells, 0.4, (uint64_t)_i);
    Naive *run = naive_run(&cells, rule, LAST);
    BoardHistory history = board_history_new(cells, rule);
    for (int jump = 0; jump < 200; jump++) {
        const uint32_t target = random_below(&random, jump % 2 ? LAST + 1 : 150);
        /* A way that is given up halfway must leave a true generation too. */
        board_history_approach(&history, random_below(&random, LAST));
        ck_assert(naive_matches(&run[history.generation], &history.evolution.now));
        go_to(&history, target);
        ck_assert(naive_matches(&run[target], &history.evolution.now));
        ck_assert(target == 0 || naive_matches(&run[target - 1], &history.evolution.before));
        ck_assert_uint_eq(board_history_population(&history),
                          cells_population(&history.evolution.now));
    }
    ck_assert(_i % 2 ? history.spacing > 1 : history.detector.period > 0);
    for (size_t i = 0; i <= LAST; i++)
        naive_free(&run[i]);
    free(run);
    board_history_free(&history);
}

static const struct {
    const char *name;
    Edges edges;
    LifeEndingKind kind;
    uint64_t since, period, noticed;
} ENDINGS[] = {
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

TEST_EACH(an_ending_shows_from_the_generation_that_proves_it, ENDINGS)
{
    BoardHistory history = classic_on(ENDINGS[_i].name, (LifeSetup){.edges = ENDINGS[_i].edges});
    go_to(&history, ENDINGS[_i].noticed);
    ck_assert_int_eq(board_history_ending(&history).kind, ENDINGS[_i].kind);
    ck_assert_uint_eq(history.detector.since, ENDINGS[_i].since);
    ck_assert_uint_eq(history.detector.period, ENDINGS[_i].period);
    go_to(&history, LIFE_MAX_GENERATIONS);
    ck_assert_int_eq(board_history_ending(&history).kind, ENDINGS[_i].kind);
    go_to(&history, ENDINGS[_i].noticed - 1);
    ck_assert_int_eq(board_history_ending(&history).kind, LIFE_ENDING_OPEN);
    board_history_free(&history);
}

TEST(an_empty_board_is_not_dead_where_nothing_gives_birth)
{
    BoardHistory history = board_history_new(cells_new(4, 4, true), (LifeRule){.birth = 1 << 0});
    ck_assert_int_eq(board_history_ending(&history).kind, LIFE_ENDING_OPEN);
    go_to(&history, 101);
    ck_assert_uint_eq(board_history_population(&history), 16);
    ck_assert_uint_eq(history.detector.period, 2);
    board_history_free(&history);
}

TEST(a_period_longer_than_the_samples_is_found_exactly)
{
    const uint64_t period = UINT64_C(4) * 101 * 103;
    BoardHistory history =
        classic_on("glider", (LifeSetup){.width = 101, .height = 103, .edges = EDGES_WRAP});
    const Area start = cells_bounds(&history.evolution.now);
    go_to(&history, 1000000 * period - 4);
    ck_assert_uint_gt(history.detector.spacing, 1);
    ck_assert_uint_eq(history.detector.period, period);
    ck_assert_int_eq(cells_bounds(&history.evolution.now).x, start.x - 1);
    ck_assert_uint_eq(board_history_population(&history), 5);
    board_history_free(&history);
}

TEST(the_checkpoints_of_a_large_board_stay_within_their_bytes)
{
    enum { SIDE = 4096, BOARD_BYTES = SIDE * SIDE / 8 };
    BoardHistory history = classic_on("glider", (LifeSetup){.width = SIDE, .height = SIDE});
    const Area start = cells_bounds(&history.evolution.now);
    go_to(&history, 40);
    ck_assert_uint_le(history.checkpoint_count * BOARD_BYTES, BOARD_HISTORY_BYTES);
    go_to(&history, 12);
    ck_assert_int_eq(cells_bounds(&history.evolution.now).y, start.y + 3);
    board_history_free(&history);
}
