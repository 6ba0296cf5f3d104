/* What is known of a run so far: its population over time, and whether it has come to repeat. */
#pragma once

#include "life/model/cells.h"
#include "life/model/rule.h"

/* Up to this many generations every one is sampled, so a repeat is seen as it happens. Then every
 * second one is, and so on: memory stays bounded, and a repeat is seen that much later. */
enum { CYCLE_SAMPLES = 1 << 15 };

/* Two boards count as the same when both fields agree; two that differ do so by chance 2^-64. */
typedef struct {
    uint64_t fingerprint, population;
} CycleSample;

typedef struct {
    LifeRule rule;
    uint64_t recorded; /* generations, from 0 */
    CycleSample last;
    CycleSample *samples; /* of the generations 0, spacing, 2 × spacing… */
    uint32_t sample_count;
    uint64_t spacing;
    uint16_t *slots; /* a hash table by fingerprint: 1 + the index of a sample, or 0 */
    /* Once `period` is not 0, generation `since` and every later one comes again that much later.
     * `noticed` is the generation that showed it. */
    uint64_t period, since, noticed;
} CycleDetector;

CycleDetector cycle_detector_new(LifeRule rule);
void cycle_detector_free(CycleDetector *detector);
/* Takes the generations in order, from 0, until there is a period. */
void cycle_detector_record(CycleDetector *detector, const Cells *cells);
/* Takes whole periods off `generation`, so that a repeating run need not be computed that far. The
 * result has the same cells, and so does the generation before it, which shows the newborn. */
uint64_t cycle_detector_fold(const CycleDetector *detector, uint64_t generation);
/* The population of the last sample at or before `generation`. */
uint64_t cycle_detector_population(const CycleDetector *detector, uint64_t generation);
