#include "life/study/run_log.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { SLOTS = 2 * RUN_LOG_SAMPLES };

RunLog run_log_new(bool can_die)
{
    return (RunLog){.can_die = can_die,
                    .samples = memory_resize(NULL, RUN_LOG_SAMPLES, sizeof(RunSample)),
                    .spacing = 1,
                    .slots = memory_new(SLOTS, sizeof(uint32_t))};
}

void run_log_free(RunLog *log)
{
    free(log->samples);
    free(log->slots);
}

static bool are_alike(RunSample a, RunSample b)
{
    return a.shape == b.shape && a.population.low == b.population.low;
}

/* The slot that holds a sample like this, or else the free one where it belongs. */
static uint32_t *slot_of(const RunLog *log, RunSample sample)
{
    size_t slot = sample.shape % SLOTS;
    while (log->slots[slot] && !are_alike(log->samples[log->slots[slot] - 1], sample))
        slot = (slot + 1) % SLOTS;
    return &log->slots[slot];
}

static void store(RunLog *log, uint64_t index, RunSample sample)
{
    log->samples[index] = sample;
    *slot_of(log, sample) = (uint32_t)index + 1;
}

static void thin_out(RunLog *log)
{
    memset(log->slots, 0, SLOTS * sizeof *log->slots);
    log->spacing *= 2;
    for (size_t i = 0; i < RUN_LOG_SAMPLES / 2; i++)
        store(log, i, log->samples[2 * i]);
}

static LifeEnding repeat(uint64_t since, CellPoint from, uint64_t now, CellPoint to)
{
    const CellPoint shift = {to.x - from.x, to.y - from.y};
    LifeEnding ending = {LIFE_ENDING_SPACESHIP, since, now - since, now, shift, 0};
    if (shift.x == 0 && shift.y == 0)
        ending.kind = ending.period == 1 ? LIFE_ENDING_STILL : LIFE_ENDING_REPEATING;
    return ending;
}

void run_log_add(RunLog *log, RunSample sample)
{
    const uint64_t now = log->count++;
    const uint32_t earlier = *slot_of(log, sample);
    if (log->can_die && !population_exceeds(sample.population, 0))
        log->ending = (LifeEnding){LIFE_ENDING_DEAD, .since = now, .period = 1, .noticed = now};
    else if (now > 0 && are_alike(sample, log->last))
        log->ending = repeat(now - 1, log->last.corner, now, sample.corner);
    else if (earlier)
        log->ending = repeat((earlier - 1) * log->spacing, log->samples[earlier - 1].corner, now,
                             sample.corner);
    log->last = sample;
    if (log->ending.period > 0 || now % log->spacing != 0)
        return;
    if (now / log->spacing == RUN_LOG_SAMPLES)
        thin_out(log);
    store(log, now / log->spacing, sample);
}

uint64_t life_ending_fold(const LifeEnding *ending, uint64_t generation)
{
    if (ending->period == 0 || generation <= ending->since)
        return generation;
    return ending->since + 1 + (generation - ending->since - 1) % ending->period;
}

double run_log_population(const RunLog *log, uint64_t generation)
{
    if (generation >= log->count && log->ending.period == 0)
        return NAN;
    const uint64_t folded = life_ending_fold(&log->ending, generation);
    const uint64_t periods = (generation - folded) / MAX(log->ending.period, 1);
    const RunSample *sample =
        folded + 1 >= log->count ? &log->last : &log->samples[folded / log->spacing];
    return population_approximate(sample->population) +
           (double)periods * (double)log->ending.growth;
}
