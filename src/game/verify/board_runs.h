/* What correct programs print that draw one board for their whole run. The board sways the figures
 * far more than the dice do, so the reference is many runs, each on a board of its own. */
#pragma once

#include "base/stats.h"
#include "game/play/batch.h"
#include "game/play/lengths.h"

/* A further run is beyond all of so many, on a given side, once in 2501 times. */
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
