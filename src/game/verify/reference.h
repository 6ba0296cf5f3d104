/* What a correct program prints, judged from a reference batch of our own. Each range allows for
 * the chance in both batches. */
#pragma once

#include "base/stats.h"
#include "game/play/batch.h"
#include "game/play/lengths.h"
#include "game/play/tally.h"

/* Start from all zeros. */
typedef struct {
    Tally tally;
    Lengths rounds, turns;
} Reference;

void reference_add(Reference *reference, const Outcome *outcomes, uint64_t count);
/* A run of `games` falls outside each range with a chance of at most `risk`. */
Interval reference_count_range(const Reference *reference, uint64_t seen, uint64_t games,
                               double risk);
Interval reference_mean_range(const Lengths *lengths, double mean, uint64_t games, double risk);

/* Where a program draws one board for its whole run, the board sways the figures far more than the
 * dice do. The reference is then many runs, each on a board of its own. A further run is beyond
 * all of so many, on a given side, once in 2501 times. */
enum { BOARD_RUNS = 2500 };

/* One figure of every run. */
typedef struct {
    Lengths values; /* each rounded, and one higher, since no length is 0 */
    double sum;
} RunFigure;

typedef struct {
    uint64_t games; /* of each run */
    RunFigure timeouts, rounds, turns, wins[MAX_PLAYERS];
} BoardRuns;

/* Adds BOARD_RUNS runs of `runs->games` games. False if the workers were stopped. */
bool board_runs_play(BoardRuns *runs, const Settings *settings, Workers workers, Progress progress);
/* The mean of the figure over `pooled` runs falls outside this with a chance of about `risk`. */
Interval board_runs_range(const RunFigure *figure, uint64_t pooled, double risk);
