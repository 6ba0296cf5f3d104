/* How far the mean of some lengths may stray from that of a reference batch. */
#pragma once

#include "base/stats.h"
#include "game/play/lengths.h"

/* The mean of `games` further lengths falls outside this with a chance of at most `risk`. It allows
 * for the chance in both batches. */
Interval mean_range(const Lengths *lengths, double mean, uint64_t games, double risk);
