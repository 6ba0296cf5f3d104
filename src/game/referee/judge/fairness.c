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
    const double seen = (double)count.seen;
    const double total = (double)count.total;
    const double p_value = 2 * fmin(pbinom(seen, total, count.share, true, false),
                                    pbinom(seen - 1, total, count.share, false, false));
    const double gap = fabs(seen - count.share * total);
    const Evidence *worst = &family->evidence;
    const bool wider = gap > fabs((double)worst->seen - worst->share * (double)worst->total);
    if (family->tests++ == 0 || p_value < family->p_value ||
        (p_value == family->p_value && wider)) {
        family->p_value = p_value;
        family->evidence = count;
    }
}

static Evidence count_of(uint64_t seen, uint64_t total, double share)
{
    return (Evidence){.seen = (int64_t)seen, .total = (int64_t)total, .share = share};
}

static bool accuse(Findings *findings, const Family *family, Fault fault, Step step)
{
    const bool fails = family->tests > 0 && family->p_value * family->tests < FAMILY_RISK;
    if (fails)
        findings_add(findings, &step, fault, family->evidence, SIGHT_CLEAN);
    return fails;
}

static void test_die(Findings *findings)
{
    const Draws *draws = &findings->draws;
    /* A die with a wrong face has been named, and without dice a wrong move looks like a roll. */
    bool muddled = findings->faults[FAULT_DIE_RANGE].count > 0 || draws->rolls == 0;
    for (Fault fault = 0; fault < FAULT_COUNT && findings->without_die > 0; fault++)
        muddled |= findings->faults[fault].count > 0 && FAULTS[fault].kind == KIND_MOVE;
    if (muddled)
        return;
    Family faces = {0};
    for (int face = 0; face < FACES; face++) {
        Evidence count = count_of(draws->faces[face], draws->rolls, 1.0 / FACES);
        count.due = face + 1;
        test_count(&faces, count);
    }
    Family repeats = {0};
    test_count(&repeats, count_of(draws->repeats, draws->rolls - 1, 1.0 / FACES));
    if (!accuse(findings, &faces, FAULT_DIE_UNFAIR, draws->first_roll))
        accuse(findings, &repeats, FAULT_DIE_REPEATS, draws->first_roll);
}

static void test_coins(Findings *findings, const Lineup *lineup)
{
    const Draws *draws = &findings->draws;
    Family coins = {0};
    for (Player player = 0; player < lineup->count; player++) {
        Evidence count = count_of(draws->heads[player], draws->tosses[player],
                                  lineup->strategies[player].policy.percent / 100.0);
        count.other = player;
        /* Where nobody buys, or a purchase cannot be told by its price, the coin is not what is
         * wrong. */
        if (count.total > 0 && findings->faults[FAULT_PRICE_WRONG].count == 0 &&
            (count.seen > 0 || findings->faults[FAULT_PASSES].count == 0))
            test_count(&coins, count);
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

/* In the evidence, `due` is a seat from 1, or else minus one more than the player who follows. */
static void test_order(Findings *findings, Player players)
{
    const Draws *draws = &findings->draws;
    if (draws->orders < 2)
        return;
    Family same = {0};
    test_count(&same, count_of(draws->same_orders, draws->orders - 1, chance_of_an_order(players)));
    Family seats = {0};
    Family neighbours = {0};
    for (Player player = 0; player < players; player++) {
        for (Player other = 0; other < players; other++) {
            Evidence count = count_of(draws->seats[player][other], draws->orders, 1.0 / players);
            count.other = player;
            count.due = other + 1;
            test_count(&seats, count);
            count.seen = (int64_t)draws->follows[player][other];
            count.share = 1.0 / (players - 1);
            count.due = -1 - other;
            if (other != player)
                test_count(&neighbours, count);
        }
    }
    const bool fixed = 10 * draws->same_orders >= 8 * (draws->orders - 1);
    if (fixed && accuse(findings, &same, FAULT_ORDER_FIXED, draws->second_game)) {
        findings->faults[FAULT_ORDER_FIXED].count = draws->same_orders;
        return;
    }
    same.evidence.other = NOBODY;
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
