/* The distribution, against exact fractions. */
#include <math.h>

#include "base/random.h"
#include "odds/model/odds.h"
#include "support/test.h"

static double value(Probability chance)
{
    return extended_value(chance.yes);
}

/* From exact fractions. The doubles are the nearest ones, so they must match to the last bit. */
static const struct {
    uint32_t closings, at_least;
    double nearest, logarithm;
} EXACT[] = {
    {0, 0, 1.0, 0.0},
    {0, 1, 0.0, -INFINITY},
    {1, 1, 0.17196647800421314, -0.764556203305595},
    {1, 5, 6.969171937625632e-08, -7.156818820794936},
    {1, 6, 0.0, -INFINITY},
    {4, 2, 0.16828188627651205, -0.7739626286083969},
    {100, 1, 0.9999999936204227, -2.7706152389599966e-09},
    {100, 60, 2.8980097979888164e-15, -14.53790015054004},
    {200, 1000, 0.0, -1431.3637641589874},
    {4000, 1500, 6.70300573520913e-139, -138.17373040901614},
    {10000, 1700, 0.9998705838036513, -5.620837715875497e-05},
    {10000, 1852, 0.5018660577459837, -0.2994121755713631},
    {10000, 3500, 8.457766702647138e-267, -266.07274429851645},
    {10000, 3650, 4.77984806375e-312, -311.3205859080162},
    {10000, 25000, 0.0, -21144.785240003137},
    {10000, 50000, 0.0, -71568.18820794937},
};

TEST_EACH(a_tail_is_the_nearest_double_to_the_exact_fraction, EXACT)
{
    OddsTable table = odds_table_new(EXACT[_i].closings);
    const Probability chance = odds_at_least(&table, EXACT[_i].at_least);
    ck_assert_msg(value(chance) == EXACT[_i].nearest, "%.17g", value(chance));
    const double logarithm = EXACT[_i].logarithm;
    if (logarithm == 0 || isinf(logarithm))
        ck_assert(probability_log10(chance) == logarithm);
    else
        ck_assert_double_eq_tol(probability_log10(chance) / logarithm, 1, 1e-14);
    odds_table_free(&table);
}

TEST(counting_every_outcome_of_one_closing_gives_the_same_figures)
{
    enum { OUTCOMES = 27 * 27 * 27 * 27 * 27 };
    uint32_t ways[ODDS_OPPONENTS + 1] = {0};
    for (uint32_t outcome = 0; outcome < OUTCOMES; outcome++) {
        int hits = 0;
        for (uint32_t draws = outcome, opponent = 0; opponent < 5; opponent++, draws /= 27)
            hits += draws % 27 == UF_SAO_PAULO;
        ways[hits]++;
    }
    OddsTable table = odds_table_new(1);
    double fewer = 0;
    for (uint32_t count = 0; count <= ODDS_OPPONENTS; fewer += ways[count++]) {
        ck_assert_double_eq(value(odds_exactly(&table, count)), (double)ways[count] / OUTCOMES);
        ck_assert_double_eq(value(odds_at_least(&table, count)), (OUTCOMES - fewer) / OUTCOMES);
        ck_assert_double_eq(value(odds_at_most(&table, count)), (fewer + ways[count]) / OUTCOMES);
    }
    odds_table_free(&table);
}

/* Every small number of closings, the limit, and some between. */
static uint32_t closings_of_case(uint32_t index)
{
    if (index < 60)
        return index;
    return index == 60 ? ODDS_MAX_CLOSINGS : random_scale(random_at(1, index), ODDS_MAX_CLOSINGS);
}

TEST(every_distribution_adds_up_to_one_around_its_expected_count)
{
    for (uint32_t index = 0; index < 80; index++) {
        OddsTable table = odds_table_new(closings_of_case(index));
        double sum = 0;
        double mean = 0;
        for (uint32_t count = 0; count <= table.moves; count++) {
            sum += value(odds_exactly(&table, count));
            mean += count * value(odds_exactly(&table, count));
        }
        ck_assert_double_eq_tol(sum, 1, 1e-14);
        ck_assert_double_eq_tol(mean, odds_expected(&table), 1e-10);
        odds_table_free(&table);
    }
}

TEST(the_tail_never_rises_and_is_certain_or_impossible_only_at_its_ends)
{
    for (uint32_t index = 0; index < 80; index++) {
        OddsTable table = odds_table_new(closings_of_case(index));
        Probability before = odds_at_least(&table, 0);
        bool sound = probability_certain(before);
        for (uint32_t count = 1; count <= table.moves + 1; count++) {
            const Probability chance = odds_at_least(&table, count);
            sound &= value(chance) <= value(before) &&
                     probability_log10(chance) <= probability_log10(before);
            sound &= !probability_certain(chance) &&
                     probability_impossible(chance) == (count > table.moves);
            sound &= fabs(value(chance) + value(odds_at_most(&table, count - 1)) - 1) < 1e-15;
            before = chance;
        }
        ck_assert_msg(sound, "at %u closings", closings_of_case(index));
        odds_table_free(&table);
    }
}

TEST(a_subnormal_is_rounded_once)
{
    /* Two and a half of the smallest double, and a little more or less. */
    ck_assert_double_eq(extended_value((ExtendedFloat){0.625, 1e-20, -1072}), 0x3p-1074);
    ck_assert_double_eq(extended_value((ExtendedFloat){0.625, -1e-20, -1072}), 0x2p-1074);
}
