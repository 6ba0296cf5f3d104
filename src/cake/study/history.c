#include "cake/study/history.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { CHECKPOINT_PERIOD = 8 };

static uint32_t present(const CakeTimeline *timeline)
{
    return timeline->world.state.census.tick;
}

static void record(CakeTimeline *timeline, CakeMotion motion)
{
    timeline->furthest = present(timeline);
    if (timeline->furthest >= timeline->record_room) {
        timeline->record_room = 2 * timeline->record_room + 256;
        timeline->records =
            memory_resize(timeline->records, timeline->record_room, sizeof *timeline->records);
    }
    timeline->records[timeline->furthest] = (CakeRecord){timeline->world.state.census, motion};
}

/* The last checkpoint that is not after `tick`. */
static uint32_t checkpoint_before(const CakeTimeline *timeline, uint64_t tick)
{
    uint32_t index = timeline->checkpoint_count - 1;
    while (timeline->checkpoints[index].census.tick > tick)
        index--;
    return index;
}

/* Gaps may grow with their distance from the present, so going back a little costs little. */
static uint32_t least_missed(const CakeTimeline *timeline)
{
    const CakeState *states = timeline->checkpoints;
    uint32_t best = 1;
    double least = INFINITY;
    for (uint32_t i = 1; i + 1 < CAKE_CHECKPOINTS; i++) {
        const double gap = states[i + 1].census.tick - states[i - 1].census.tick;
        const double loss = gap / fabs((double)states[i].census.tick - present(timeline));
        if (loss < least) {
            least = loss;
            best = i;
        }
    }
    return best;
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

static void keep_checkpoint(CakeTimeline *timeline)
{
    CakeState *states = timeline->checkpoints;
    if (timeline->checkpoint_count == CAKE_CHECKPOINTS)
        shift(states, least_missed(timeline), --timeline->checkpoint_count);
    const uint32_t place = checkpoint_before(timeline, present(timeline)) + 1;
    shift(states, timeline->checkpoint_count++, place);
    cake_world_save(&timeline->world, &states[place]);
}

void cake_timeline_start(CakeTimeline *timeline, const CakeSettings *settings, uint32_t run)
{
    cake_world_setup(&timeline->world, settings, run);
    record(timeline, settings->motion);
    cake_world_save(&timeline->world, &timeline->checkpoints[0]);
    timeline->checkpoint_count = 1;
}

void cake_timeline_free(CakeTimeline *timeline)
{
    for (uint32_t i = 0; i < CAKE_CHECKPOINTS; i++)
        free(timeline->checkpoints[i].agents);
    free(timeline->records);
    cake_world_free(&timeline->world);
}

bool cake_timeline_approach(CakeTimeline *timeline, uint64_t target)
{
    const CakeRecord now = *cake_timeline_now(timeline);
    const CakeState *nearest = &timeline->checkpoints[checkpoint_before(timeline, target)];
    if (target < now.census.tick || nearest->census.tick > now.census.tick) {
        cake_world_restore(&timeline->world, nearest);
        return true;
    }
    if (cake_population(&now.census) == 0 || now.census.tick == CAKE_MAX_TICKS)
        return false;
    cake_world_tick(&timeline->world, now.motion);
    if (present(timeline) > timeline->furthest)
        record(timeline, now.motion);
    if (present(timeline) % CHECKPOINT_PERIOD == 0)
        keep_checkpoint(timeline);
    return true;
}

void cake_timeline_steer(CakeTimeline *timeline, CakeMotion motion)
{
    if (cake_same_motion(motion, cake_timeline_now(timeline)->motion))
        return;
    record(timeline, motion);
    timeline->checkpoint_count = checkpoint_before(timeline, present(timeline)) + 1;
}

bool cake_timeline_steered(const CakeTimeline *timeline)
{
    for (uint32_t tick = 1; tick < present(timeline); tick++)
        if (!cake_same_motion(timeline->records[tick].motion, timeline->records[0].motion))
            return true;
    return false;
}
