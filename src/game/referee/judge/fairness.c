#include "game/referee/judge/fairness.h"

#define MATHLIB_STANDALONE
#include <Rmath.h>
#include <math.h>

/* The risk is shared evenly among the six families of tests below, and within each family among
 * its counts. Each count gets an exact binomial test, so no log is too short for them. */
static const double FAMILY_RISK = FAIRNESS_RISK / 6;

/* The count of a family that chance explains least. */
typedef struct {
    int tests;
    double p_value;
    Evidence evidence;
} Family;

static void test_count(Family *family, Evidence count)
{
    const double seen = (double)count.frequency.seen;
    const double total = (double)count.frequency.total;
    const double share = count.frequency.share;
    const double p_value = 2 * fmin(pbinom(seen, total, share, true, false),
                                    pbinom(seen - 1, total, share, false, false));
    const double gap = fabs(seen - share * total);
    const Frequency *worst = &family->evidence.frequency;
    const bool wider = gap > fabs((double)worst->seen - worst->share * (double)worst->total);
    if (family->tests++ == 0 || p_value < family->p_value ||
        (p_value == family->p_value && wider)) {
        family->p_value = p_value;
        family->evidence = count;
    }
}

static bool accuse(Findings *findings, const Family *family, Fault fault, Step step)
{
    const bool fails = family->tests > 0 && family->p_value * family->tests < FAMILY_RISK;
    if (fails)
        findings_add(findings, &step, fault, family->evidence, CERTAIN);
    return fails;
}

/* The rolls that bankrupt are no fair sample. Where they are missing, they are taken to have fallen
 * as best suits the program. */
static bool is_within_unseen(const Draws *draws, const Family *family)
{
    const Frequency *worst = &family->evidence.frequency;
    const double gap = fabs((double)worst->seen - worst->share * (double)worst->total);
    return gap < (double)draws->unseen_rolls;
}

static void test_die(Findings *findings)
{
    const Draws *draws = &findings->draws;
    /* A wrong face is a finding already. Without dice, wrong moves would pass for rolls. */
    bool untestable = findings->faults[FAULT_DIE_RANGE].count > 0 || draws->rolls == 0;
    static const Fault moves[] = {FAULT_LAP_LENGTH, FAULT_SQUARE_IS_DIE, FAULT_MOVE_WRONG,
                                  FAULT_SQUARE_LEFT};
    for (size_t index = 0; index < COUNT_OF(moves) && findings->without_die > 0; index++)
        untestable |= findings->faults[moves[index]].count > 0;
    if (untestable)
        return;
    Family faces = {0};
    for (int face = 0; face < FACES; face++)
        test_count(&faces,
                   (Evidence){.face = face + 1,
                              .frequency = {draws->faces[face], draws->rolls, 1.0 / FACES}});
    Family repeats = {0};
    test_count(&repeats, (Evidence){.frequency = {draws->repeats, draws->rolls - 1, 1.0 / FACES}});
    if (!is_within_unseen(draws, &faces) &&
        accuse(findings, &faces, FAULT_DIE_UNFAIR, draws->first_roll))
        return;
    if (!is_within_unseen(draws, &repeats))
        accuse(findings, &repeats, FAULT_DIE_REPEATS, draws->first_roll);
}

static void test_coins(Findings *findings, const Lineup *lineup)
{
    const Draws *draws = &findings->draws;
    /* A purchase cannot be read if it costs another amount, or may cost the rent. */
    if (findings->faults[FAULT_PRICE_WRONG].count > 0 ||
        findings->faults[FAULT_RENT_UNOWNED].count > 0)
        return;
    Family coins = {0};
    for (Player player = 0; player < lineup->count; player++) {
        const Frequency heads = {draws->heads[player], draws->tosses[player],
                                 lineup->strategies[player].policy.percent / 100.0};
        /* The coin is not to blame where nobody buys at all. */
        if (heads.total > 0 && (heads.seen > 0 || findings->faults[FAULT_PASSES].count == 0))
            test_count(&coins, (Evidence){.other = player, .frequency = heads});
    }
    accuse(findings, &coins, FAULT_COIN_UNFAIR, draws->first_toss[coins.evidence.other]);
}

static double chance_of_an_order(Player players)
{
    return 1 / gammafn(players + 1);
}

bool fairness_can_test_order(const Draws *draws, Player players)
{
    return draws->orders > 1 &&
           2 * pow(chance_of_an_order(players), (double)draws->orders - 1) < FAMILY_RISK;
}

static void test_order(Findings *findings, Player players)
{
    const Draws *draws = &findings->draws;
    if (draws->orders < 2)
        return;
    Family same = {0};
    test_count(&same, (Evidence){.frequency = {draws->same_orders, draws->orders - 1,
                                               chance_of_an_order(players)}});
    Family seats = {0};
    Family neighbours = {0};
    for (Player player = 0; player < players; player++) {
        for (Player other = 0; other < players; other++) {
            const Frequency sits = {draws->seats[player][other], draws->orders, 1.0 / players};
            test_count(&seats, (Evidence){.other = player, .frequency = sits, .seat = other + 1});
            const Frequency leads = {draws->follows[player][other], draws->orders,
                                     1.0 / (players - 1)};
            if (other != player)
                test_count(&neighbours, (Evidence){.other = player,
                                                   .frequency = leads,
                                                   .followed = true,
                                                   .follower = other});
        }
    }
    const bool fixed = 10 * draws->same_orders >= 8 * (draws->orders - 1);
    if (fixed && accuse(findings, &same, FAULT_ORDER_FIXED, draws->second_game)) {
        findings->faults[FAULT_ORDER_FIXED].count = draws->same_orders;
        return;
    }
    if (!accuse(findings, &seats, FAULT_ORDER_UNEVEN, draws->second_game) &&
        !accuse(findings, &neighbours, FAULT_ORDER_UNEVEN, draws->second_game))
        accuse(findings, &same, FAULT_ORDER_UNEVEN, draws->second_game);
}

void fairness_test(Findings *findings, const Settings *settings)
{
    test_die(findings);
    test_coins(findings, &settings->lineup);
    if (rules_have(settings->rules, ORDER_RANDOM))
        test_order(findings, settings->lineup.count);
}
