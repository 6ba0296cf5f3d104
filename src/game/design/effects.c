#include "game/design/effects.h"

#include <math.h>
#include <stdlib.h>

enum {
    PAIRS = 384,
    SHAKES_IN_REACH = 4,
    JUMP_ODDS = 12, /* a shaken board crosses a given edge once in so many */
    /* Of the fit, for each amount: its slope, then its jumps. */
    TERMS_EACH = 1 + EDGE_COUNT,
    TERMS = AMOUNTS * TERMS_EACH,
    FIT_PASSES = 40,
};

/* Pulls the terms that few pairs speak of towards no effect. It weighs as much as so many pairs. */
static const double DAMPING = 8;
/* What the fit cannot see. Effects do not quite add up, and any change of a price alters which
 * pairs of squares a player can afford, which bumps the shares a little. */
static const double RELATIVE_ERROR = 0.3;
static const double PRICE_BUMP = 0.0015;
static const double RENT_BUMP = 0.0005;

/* Two bits for each player: whether it ever buys the square, and whether it does at the start. */
static uint32_t buyers(const Settings *settings, Prices prices, int amount, int32_t value)
{
    const int square = amount % SQUARES;
    amount_set(&prices, amount, value);
    uint32_t bits = 0;
    for (Player player = 0; player < settings->lineup.count; player++) {
        const int32_t threshold =
            strategy_threshold(&settings->lineup.strategies[player], &prices, square);
        const int64_t left = (int64_t)settings_balance(settings, player) - prices.price[square];
        bits = bits << 2 | (uint32_t)(threshold != NEVER) << 1 | (left >= threshold);
    }
    return bits;
}

/* The value nearest the amount's own, on the way to `far`, at which the buyers differ. */
static int32_t find_edge(const Settings *settings, const Prices *prices, int amount, int32_t far)
{
    int32_t near = amount_get(prices, amount);
    const uint32_t own = buyers(settings, *prices, amount, near);
    if (buyers(settings, *prices, amount, far) == own)
        return NO_EDGE;
    while (abs(far - near) > 1) {
        const int32_t middle = (near + far) / 2;
        *(buyers(settings, *prices, amount, middle) == own ? &near : &far) = middle;
    }
    return far;
}

static AmountEffects lay_out(const Trials *trials, const Prices *prices, int amount)
{
    const int32_t value = amount_get(prices, amount);
    AmountEffects effects = {.value = value, .edges = {NO_EDGE, NO_EDGE}};
    if (goal_keeps(&trials->goal, amount))
        return effects;
    effects.reach = MAX((value + trials_money(trials)) / 2, (int32_t)trials->goal.step);
    effects.edges[EDGE_BELOW] =
        find_edge(trials->settings, prices, amount, MAX(value - effects.reach, 0));
    effects.edges[EDGE_ABOVE] =
        find_edge(trials->settings, prices, amount, MIN(value + effects.reach, MAX_AMOUNT));
    return effects;
}

static bool crosses(const AmountEffects *effects, EdgeSide side, int32_t value)
{
    const int32_t edge = effects->edges[side];
    return edge != NO_EDGE && (side == EDGE_BELOW ? value <= edge : value >= edge);
}

static int32_t shake_size(const AmountEffects *effects)
{
    return howmany(effects->reach, SHAKES_IN_REACH);
}

/* The amount moved up or down but short of its edges; or, now and then, just over one. */
static int32_t shaken(const AmountEffects *effects, bool up, Random *random)
{
    const uint32_t side = random_below(random, JUMP_ODDS);
    if (side < EDGE_COUNT && effects->edges[side] != NO_EDGE)
        return effects->edges[side];
    const int32_t value = effects->value + (up ? 1 : -1) * shake_size(effects);
    if (crosses(effects, up ? EDGE_ABOVE : EDGE_BELOW, value))
        return up ? effects->edges[EDGE_ABOVE] - 1 : effects->edges[EDGE_BELOW] + 1;
    return CLAMP(value, 0, MAX_AMOUNT);
}

/* How the first board of a pair differs from the second. */
typedef struct {
    double terms[TERMS];
    Rates rates;
} Difference;

typedef struct {
    const Trials *trials;
    const BoardEffects *measured;
    Span games; /* of the first pair; the others follow */
    /* The normal equations. */
    double products[TERMS][TERMS];
    Rates sums[TERMS];
    double squares; /* of the differences in rates */
} Fit;

static void play_pair(const void *context, Span pair, void *result)
{
    const Fit *fit = context;
    Trials trials = *fit->trials;
    trials.workers.threads = 1;
    const Span games = {fit->games.first + pair.first * fit->games.count, fit->games.count};
    Random random = {.key = random_keys(~trials.settings->seed, games.first, 0).first};
    const uint64_t ups = random_next(&random);
    Difference *difference = result;
    *difference = (Difference){.terms = {0}};
    for (int sign = 1; sign >= -1; sign -= 2) {
        Prices prices;
        for (int amount = 0; amount < AMOUNTS; amount++) {
            const AmountEffects *effects = &fit->measured->amounts[amount];
            const int32_t value = shaken(effects, (ups >> amount & 1) == (sign > 0), &random);
            amount_set(&prices, amount, value);
            double *terms = &difference->terms[(size_t)amount * TERMS_EACH];
            terms[0] += (double)(sign * (value - effects->value)) / MAX(shake_size(effects), 1);
            for (EdgeSide side = 0; side < EDGE_COUNT; side++)
                terms[1 + side] += sign * crosses(effects, side, value);
        }
        Tally tally = {0};
        trials_play(&trials, &prices, games, &tally);
        difference->rates = rates_plus(difference->rates, sign, rates_of(&tally));
    }
}

static bool add_pair(void *context, Span pair, const void *result)
{
    (void)pair;
    Fit *fit = context;
    const Difference *difference = result;
    fit->squares += rates_dot(difference->rates, difference->rates);
    for (int row = 0; row < TERMS; row++) {
        const double term = difference->terms[row];
        for (int column = 0; term != 0 && column < TERMS; column++)
            fit->products[row][column] += term * difference->terms[column];
        fit->sums[row] = rates_plus(fit->sums[row], term, difference->rates);
    }
    return true;
}

/* Gauss–Seidel, which settles fast because the amounts are shaken independently. */
static void solve(const Fit *fit, Rates *found)
{
    for (int pass = 0; pass < FIT_PASSES; pass++) {
        for (int row = 0; row < TERMS; row++) {
            Rates rest = fit->sums[row];
            for (int column = 0; column < TERMS; column++)
                if (column != row && fit->products[row][column] != 0)
                    rest = rates_plus(rest, -fit->products[row][column], found[column]);
            found[row] = rates_plus((Rates){{0}}, 1 / (fit->products[row][row] + DAMPING), rest);
        }
    }
}

static void read_effects(const Fit *fit, BoardEffects *measured)
{
    Rates found[TERMS] = {{{0}}};
    solve(fit, found);
    double unexplained = fit->squares;
    int freedom = PAIRS;
    for (int row = 0; row < TERMS; row++) {
        unexplained -= rates_dot(found[row], fit->sums[row]);
        freedom -= fit->products[row][row] > 0;
    }
    for (int row = 0; row < TERMS; row++) {
        AmountEffects *effects = &measured->amounts[row / TERMS_EACH];
        const double variance =
            fmax(unexplained, 0) / freedom / (fit->products[row][row] + DAMPING);
        const double shake = MAX(shake_size(effects), 1);
        if (row % TERMS_EACH == 0) {
            effects->slope = rates_plus((Rates){{0}}, 1 / shake, found[row]);
            effects->slope_variance = variance / (shake * shake);
        } else {
            effects->jumps[row % TERMS_EACH - 1] = found[row];
            effects->jump_variances[row % TERMS_EACH - 1] = variance;
        }
    }
}

bool effects_measure(Trials *trials, const Prices *prices, uint64_t games, BoardEffects *measured)
{
    for (int amount = 0; amount < AMOUNTS; amount++)
        measured->amounts[amount] = lay_out(trials, prices, amount);
    const uint64_t each = howmany(games, UINT64_C(2) * PAIRS);
    Fit fit = {trials, measured, .games = {trials_take(trials, each * PAIRS).first, each}};
    parallel_run(&(ParallelJob){{0, PAIRS}, 1, sizeof(Difference), &fit, play_pair, add_pair},
                 trials->workers);
    read_effects(&fit, measured);
    return !workers_stopped(trials->workers);
}

void effects_blend(BoardEffects *measured, const BoardEffects *earlier)
{
    for (int amount = 0; amount < AMOUNTS; amount++) {
        AmountEffects *effects = &measured->amounts[amount];
        const AmountEffects *old = &earlier->amounts[amount];
        /* Past an edge the square has other buyers, and so another slope. */
        if (crosses(old, EDGE_BELOW, effects->value) || crosses(old, EDGE_ABOVE, effects->value))
            continue;
        effects->slope =
            rates_plus(effects->slope, 0.5, rates_plus(old->slope, -1, effects->slope));
        effects->slope_variance = (effects->slope_variance + old->slope_variance) / 4;
    }
}

/* Past an edge the square has other buyers, and its slope may even have the other sign. So the
 * slope is followed only as far as the edge, and the rest of the way counts as doubt. */
static int32_t up_to_edge(const AmountEffects *effects, int32_t value)
{
    for (EdgeSide side = 0; side < EDGE_COUNT; side++)
        if (crosses(effects, side, value))
            return effects->edges[side];
    return value;
}

static Rates effect_at(const AmountEffects *effects, int32_t value)
{
    Rates effect =
        rates_plus((Rates){{0}}, up_to_edge(effects, value) - effects->value, effects->slope);
    for (EdgeSide side = 0; side < EDGE_COUNT; side++)
        effect = rates_plus(effect, crosses(effects, side, value), effects->jumps[side]);
    return effect;
}

Rates effects_of_move(const AmountEffects *effects, int32_t from, int32_t to)
{
    return rates_plus(effect_at(effects, to), -1, effect_at(effects, from));
}

double effects_doubt(const BoardEffects *measured, int amount, int32_t from, int32_t to)
{
    if (from == to)
        return 0;
    const AmountEffects *effects = &measured->amounts[amount];
    const double moved = to - from;
    const double far = (double)(to - effects->value) / effects->reach;
    const Rates change = effects_of_move(effects, from, to);
    const double bump = amount < SQUARES ? PRICE_BUMP : RENT_BUMP;
    const double beyond = moved - (up_to_edge(effects, to) - up_to_edge(effects, from));
    double doubt = beyond * beyond * rates_dot(effects->slope, effects->slope) +
                   effects->slope_variance * moved * moved + bump * bump +
                   RELATIVE_ERROR * RELATIVE_ERROR * (1 + far * far) * rates_dot(change, change);
    for (EdgeSide side = 0; side < EDGE_COUNT; side++)
        if (crosses(effects, side, from) != crosses(effects, side, to))
            doubt += effects->jump_variances[side];
    return doubt;
}
