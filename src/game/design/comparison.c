#include "game/design/comparison.h"

#include <math.h>

/* Stricter than usual, because up to eight figures are tested at a time. */
static const double LEVEL = 0.01;
static const double ERRORS_AT_LEVEL = 2.576;

void comparison_add(Comparison *comparison, const Outcome *before, const Outcome *after,
                    uint64_t count)
{
    tally_add(&comparison->before, before, count);
    tally_add(&comparison->after, after, count);
    tally_add_long(&comparison->before, comparison->length, before, count);
    tally_add_long(&comparison->after, comparison->length, after, count);
    for (uint64_t i = 0; i < count; i++) {
        for (Player player = 0; player < MAX_PLAYERS; player++)
            paired_add(&comparison->rates[player], before[i].winner == player,
                       after[i].winner == player);
        paired_add(&comparison->rates[RATE_TIMEOUTS], before[i].timeout, after[i].timeout);
        const double longer = (double)after[i].rounds - before[i].rounds;
        comparison->round_squares += longer * longer;
    }
}

bool comparison_rate_differs(const Comparison *comparison, int rate)
{
    return paired_p_value(comparison->rates[rate]) < LEVEL;
}

/* Were the boards alike, each game's difference would be as likely of either sign, and their sum
 * would have the sum of their squares as its variance. */
bool comparison_length_differs(const Comparison *comparison)
{
    const double longer = (double)comparison->after.rounds - (double)comparison->before.rounds;
    return fabs(longer) > ERRORS_AT_LEVEL * sqrt(comparison->round_squares);
}
