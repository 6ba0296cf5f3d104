/* How sure a count is: exact intervals and tests, from R's mathematics library. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A p-value below this is taken for a real difference. */
#define STATS_LEVEL 0.05

typedef struct {
    double low, high;
} Interval;

/* count / total, and 0 when there is nothing to divide by. */
double stats_share(uint64_t count, uint64_t total);
/* The 95% Clopper–Pearson interval of a share, as fractions of one. */
Interval stats_share_interval(uint64_t count, uint64_t total);
/* The p-value of the exact two-sided binomial test that two counts have the same rate. */
double stats_even_test(uint64_t one, uint64_t other);
/* Half the width of Student's 95% interval for a mean of `count` values, two or more. */
double stats_mean_margin(double variance, uint64_t count);
/* Something happened `seen` times in `total`. This is the least count in `trials` more that
 * Fisher's exact test, one-sided at `risk`, does not call rarer. */
uint64_t stats_least_alike(uint64_t seen, uint64_t total, uint64_t trials, double risk);

/* Two things compared on the same dice: how often each succeeded. Only the trials in which they
 * differ carry any error, so a small lead shows far sooner than in two separate batches. Start
 * from all zeros. */
typedef struct {
    uint64_t trials, both, only_first, only_second;
} Paired;

static inline void paired_add(Paired *paired, bool first, bool second)
{
    paired->trials++;
    paired->both += first && second;
    paired->only_first += first && !second;
    paired->only_second += second && !first;
}

double paired_first_share(Paired paired);
double paired_second_share(Paired paired);
/* The first share less the second, and half the width of its 95% interval. */
double paired_lead(Paired paired);
double paired_margin(Paired paired);
/* McNemar's exact two-sided test that the two succeed as often. */
double paired_p_value(Paired paired);
