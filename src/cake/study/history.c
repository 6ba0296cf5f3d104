#include "cake/study/history.h"

#include <stdlib.h>
#include <string.h>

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

/* Moves a checkpoint within the list, so that its memory is used again. */
static void shift(CakeState *states, uint32_t from, uint32_t to)
{
    const CakeState moved = states[from];
    if (from < to)
        memmove(&states[from], &states[from + 1], (to - from) * sizeof moved);
    else
        memmove(&states[to + 1], &states[to], (from - to) * sizeof moved);
    states[to] = moved;
}

static void keep_checkpoint(CakeHistory *history)
{
    CakeState *states = history->checkpoints;
    if (history->checkpoint_count == CAKE_CHECKPOINTS)
        shift(states, least_useful(history), --history->checkpoint_count);
    const uint32_t place = checkpoint_before(history, present(history)) + 1;
    shift(states, history->checkpoint_count++, place);
    cake_state_copy(&states[place], &history->world.state);
}

void cake_history_start(CakeHistory *history, const CakeSettings *settings, uint32_t run)
{
    cake_world_setup(&history->world, settings, run);
    record(history, settings->motion);
    cake_state_copy(&history->checkpoints[0], &history->world.state);
    history->checkpoint_count = 1;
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
