/* A run that can be wound back. It keeps a few numbers for every tick and a fixed number of whole
 * states; any other tick is played again from the nearest state before it. */
#pragma once

#include "cake/model/world.h"

enum { CAKE_CHECKPOINTS = 32 };

typedef struct {
    CakeCensus census;
    CakeMotion motion; /* of the tick that follows */
} CakeRecord;

/* Start from all zeros. */
typedef struct {
    CakeWorld world;
    CakeRecord *records; /* by tick, up to `furthest` */
    uint32_t furthest;
    CakeState checkpoints[CAKE_CHECKPOINTS]; /* by rising tick; the first is tick 0 */
    uint32_t checkpoint_count;
} CakeHistory;

void cake_history_start(CakeHistory *history, const CakeSettings *settings, uint32_t run);
void cake_history_free(CakeHistory *history);

static inline const CakeRecord *cake_history_now(const CakeHistory *history)
{
    return &history->records[history->world.state.census.tick];
}

/* Plays one tick or jumps to one checkpoint on the way to `target`, which must not be the present
 * tick. False if the run cannot go on: nobody is alive, or it is at CAKE_MAX_TICKS. */
bool cake_history_approach(CakeHistory *history, uint64_t target);
/* Applies from the present tick on. A real change forgets the ticks after it. */
void cake_history_steer(CakeHistory *history, CakeMotion motion);
/* Whether the motion changed on the way to the present tick, so that no settings give this run. */
bool cake_history_steered(const CakeHistory *history);
