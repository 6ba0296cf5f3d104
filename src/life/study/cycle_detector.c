#include "life/study/cycle_detector.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/random.h"

enum { SLOTS = 2 * CYCLE_SAMPLES };

CycleDetector cycle_detector_new(LifeRule rule)
{
    return (CycleDetector){.rule = rule,
                           .samples = memory_new(CYCLE_SAMPLES, sizeof(CycleSample)),
                           .spacing = 1,
                           .slots = memory_new(SLOTS, sizeof(uint16_t))};
}

void cycle_detector_free(CycleDetector *detector)
{
    free(detector->samples);
    free(detector->slots);
}

static CycleSample sample_of(const Cells *cells)
{
    CycleSample sample = {.population = cells_population(cells)};
    for (size_t i = 0; i < cells_word_count(cells); i++)
        if (cells->words[i])
            sample.fingerprint += random_at(cells->words[i], i);
    return sample;
}

static bool samples_equal(CycleSample a, CycleSample b)
{
    return a.fingerprint == b.fingerprint && a.population == b.population;
}

/* The slot that holds this sample, or else the free one where it belongs. */
static uint16_t *slot_of(const CycleDetector *detector, CycleSample sample)
{
    size_t slot = sample.fingerprint % SLOTS;
    while (detector->slots[slot] &&
           !samples_equal(detector->samples[detector->slots[slot] - 1], sample))
        slot = (slot + 1) % SLOTS;
    return &detector->slots[slot];
}

static void store_sample(CycleDetector *detector, CycleSample sample)
{
    detector->samples[detector->sample_count++] = sample;
    *slot_of(detector, sample) = (uint16_t)detector->sample_count;
}

static void thin_out(CycleDetector *detector)
{
    memset(detector->slots, 0, SLOTS * sizeof *detector->slots);
    detector->sample_count = 0;
    detector->spacing *= 2;
    for (size_t i = 0; i < CYCLE_SAMPLES; i += 2)
        store_sample(detector, detector->samples[i]);
}

static void set_cycle(CycleDetector *detector, uint64_t since, uint64_t generation)
{
    detector->since = since;
    detector->noticed = generation;
    detector->period = MAX(generation - since, 1);
}

void cycle_detector_record(CycleDetector *detector, const Cells *cells)
{
    const uint64_t generation = detector->recorded++;
    const CycleSample sample = sample_of(cells);
    const uint16_t earlier = *slot_of(detector, sample);
    if (sample.population == 0 && !life_rule_gives(detector->rule, false, 0))
        set_cycle(detector, generation, generation);
    else if (generation > 0 && samples_equal(sample, detector->last))
        set_cycle(detector, generation - 1, generation);
    else if (earlier)
        set_cycle(detector, (earlier - 1U) * detector->spacing, generation);
    detector->last = sample;
    if (detector->period > 0 || generation % detector->spacing != 0)
        return;
    if (detector->sample_count == CYCLE_SAMPLES)
        thin_out(detector);
    store_sample(detector, sample);
}

uint64_t cycle_detector_fold(const CycleDetector *detector, uint64_t generation)
{
    if (detector->period == 0 || generation <= detector->since)
        return generation;
    return detector->since + 1 + (generation - detector->since - 1) % detector->period;
}

uint64_t cycle_detector_population(const CycleDetector *detector, uint64_t generation)
{
    const uint64_t folded = cycle_detector_fold(detector, generation);
    if (folded + 1 >= detector->recorded)
        return detector->last.population;
    return detector->samples[folded / detector->spacing].population;
}
