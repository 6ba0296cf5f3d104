/* What many runs add up to, in a fixed amount of memory. */
#pragma once

#include "base/stats.h"
#include "cake/study/batch.h"

enum { CAKE_SHARE_BINS = 20, CAKE_WORST_RUNS = 50 };

/* One kind's final share, over the runs that did not die out. */
typedef struct {
    double mean, squared_deviations, cubed_deviations;
    uint32_t histogram[CAKE_SHARE_BINS];
    CakeOutcome worst[CAKE_WORST_RUNS]; /* lowest share first */
    uint32_t worst_count;
} CakeShares;

/* Start from all zeros. Every run is led by one kind, tied or extinct. */
typedef struct {
    uint32_t runs;
    uint32_t leads[CAKE_KINDS], tied, extinct;
    uint64_t population; /* of all runs together */
    CakeShares shares[CAKE_KINDS];
    CakeOutcome latest;
} CakeTally;

void cake_tally_add(CakeTally *tally, const CakeOutcome *outcome);
double cake_tally_mean_population(const CakeTally *tally);
/* NAN unless some run has survivors. */
double cake_tally_mean_share(const CakeTally *tally, CakeKind kind);
/* Student's 95% interval of the mean share, cut to 0..1. False with fewer than two living runs. */
bool cake_tally_interval(const CakeTally *tally, CakeKind kind, Interval *interval);
/* Whether there is such an interval, and too few runs for it to be right 19 times in 20. */
bool cake_tally_is_rough(const CakeTally *tally, CakeKind kind);
/* The kind that leads most often, or CAKE_KINDS if none does, or if runs die out as often. */
CakeKind cake_tally_usual_leader(const CakeTally *tally);
/* Whether a stop came before all that was planned. */
bool cake_tally_partial(const CakeTally *tally, const CakePlan *plan);
