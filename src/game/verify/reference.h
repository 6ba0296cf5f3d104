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
