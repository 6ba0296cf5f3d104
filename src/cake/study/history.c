#include "cake/study/history.h"

#include <stdlib.h>

#include "base/checkpoints.h"
#include "base/memory.h"

enum { CHECKPOINT_PERIOD = 8 };

static uint32_t present(const CakeHistory *history)
{
    return history->world.state.census.tick;
}

static void record(CakeHistory *history, CakeMotion motion)
{
    history->furthest = present(history);
    size_t earlier = history->furthest;
    APPEND(history->records, earlier, (CakeRecord){history->world.state.census, motion});
}

/* The last checkpoint that is not after `tick`. */
static uint32_t checkpoint_before(const CakeHistory *history, uint64_t tick)
{
    uint32_t index = history->checkpoint_count - 1;
    while (history->checkpoints[index].census.tick > tick)
        index--;
    return index;
}

static uint32_t least_useful(const CakeHistory *history)
{
    uint64_t ticks[CAKE_CHECKPOINTS];
    for (size_t i = 0; i < CAKE_CHECKPOINTS; i++)
        ticks[i] = history->checkpoints[i].census.tick;
    return (uint32_t)checkpoint_least_useful(ticks, CAKE_CHECKPOINTS, present(history));
}

static int by_tick(const void *one, const void *other)
{
    const CakeState *a = one, *b = other;
    return (a->census.tick > b->census.tick) - (a->census.tick < b->census.tick);
}

static void keep_checkpoint(CakeHistory *history)
{
    const bool full = history->checkpoint_count == CAKE_CHECKPOINTS;
    const uint32_t place = full ? least_useful(history) : history->checkpoint_count++;
    cake_state_copy(&history->checkpoints[place], &history->world.state);
    qsort(history->checkpoints, history->checkpoint_count, sizeof(CakeState), by_tick);
}

void cake_history_start(CakeHistory *history, const CakeSettings *settings, uint32_t run)
{
    cake_world_setup(&history->world, settings, run);
    record(history, settings->motion);
    history->checkpoint_count = 0;
    keep_checkpoint(history);
}

void cake_history_free(CakeHistory *history)
{
    for (uint32_t i = 0; i < CAKE_CHECKPOINTS; i++)
        free(history->checkpoints[i].agents);
    free(history->records);
    cake_world_free(&history->world);
}

bool cake_history_approach(CakeHistory *history, uint64_t target)
{
    const CakeRecord now = *cake_history_now(history);
    const CakeState *nearest = &history->checkpoints[checkpoint_before(history, target)];
    if (target < now.census.tick || nearest->census.tick > now.census.tick) {
        cake_world_restore(&history->world, nearest);
        return true;
    }
    if (cake_population(&now.census) == 0 || now.census.tick == CAKE_MAX_TICKS)
        return false;
    cake_world_tick(&history->world, now.motion);
    if (present(history) > history->furthest)
        record(history, now.motion);
    if (present(history) % CHECKPOINT_PERIOD == 0)
        keep_checkpoint(history);
    return true;
}

void cake_history_steer(CakeHistory *history, CakeMotion motion)
{
    if (cake_same_motion(motion, cake_history_now(history)->motion))
        return;
    record(history, motion);
    history->checkpoint_count = checkpoint_before(history, present(history)) + 1;
}

bool cake_history_steered(const CakeHistory *history)
{
    for (uint32_t tick = 1; tick < present(history); tick++)
        if (!cake_same_motion(history->records[tick].motion, history->records[0].motion))
            return true;
    return false;
}
