/* What the panel keeps of a batch. */
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "game/batch/summary.h"
#include "support/run.h"
#include "support/test.h"

TEST(a_summary_keeps_the_first_games_and_the_extremes)
{
    enum { GAMES = 5000 };
    BatchSummary *summary = test_keep(memory_new(1, sizeof *summary));
    /* 7919 is prime, so the lengths are 1 to 5000, each once. */
    for (uint32_t game = 1; game <= GAMES; game++) {
        const uint32_t length = game * 7919 % GAMES + 1;
        summary_add(summary, (Span){game, 1}, &(Outcome){.rounds = length, .turns = length});
    }
    PlayedGame games[MOST_KEPT];
    const size_t count = summary_games(summary, games);
    int extreme = 0;
    for (size_t i = 0; i < count; i++)
        extreme += games[i].outcome.turns <= 100 || games[i].outcome.turns > GAMES - 100;
    ck_assert_uint_eq(count, MOST_KEPT);
    ck_assert_int_eq(extreme, 200);
    ck_assert_double_eq_tol(lengths_median(&summary->rounds), 2500, 25);
}

TEST(the_rounds_in_time_leave_out_the_timeouts)
{
    BatchSummary *summary = test_keep(memory_new(1, sizeof *summary));
    const Outcome timeout = {.rounds = 1000, .timeout = true};
    summary_add(summary, (Span){1, 3}, (Outcome[]){timeout, {.rounds = 30}, timeout});
    ck_assert_uint_eq(lengths_median(&summary->rounds), 1000);
    ck_assert_uint_eq(lengths_median(&summary->rounds_in_time), 30);
}
