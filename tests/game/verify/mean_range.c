/* The range of a mean that a reference batch allows. */
#include "game/verify/mean_range.h"

#include <math.h>

#include "support/test.h"

/* Half of the games last 100 and half 200. By Chernoff's bound for a fair coin, n games have a mean
 * of 160 or more with a chance of at most exp(-n × divergence). Two batches of 400 differ as one of
 * 200 does from the truth. */
TEST(the_range_of_a_mean_allows_for_chance_in_both_batches)
{
    Lengths lengths = {0};
    for (int game = 0; game < 400; game++)
        lengths_add(&lengths, game % 2 ? 100 : 200);
    const double divergence = 0.6 * log(0.6 / 0.5) + 0.4 * log(0.4 / 0.5);
    const double for_unseen_games = 150 * divergence / 2;
    const Interval range = mean_range(&lengths, 150, 400, 2 * exp(-200 * divergence));
    ck_assert_double_eq_tol(range.low, 140 - for_unseen_games, 0.01);
    ck_assert_double_eq_tol(range.high, 160 + for_unseen_games, 0.01);
}
