/* The cost is a sum of absolute changes, so the best board changes few amounts, as in a lasso. The
 * expected distance includes the doubts about the effects, so it stays where they hold. */
#include "game/design/proposal.h"

#include <math.h>
#include <stdlib.h>

enum { VALUES_EACH_WAY = 16, MOST_OPTIONS = 2 * VALUES_EACH_WAY + 8, MOST_MOVES = 8 * AMOUNTS };

static const double COST_OF_A_CHANGE = 0.05;
/* Added to every distance. It rounds the sharp bottom, where moves of one amount get stuck. */
static const double SOFTENING = 0.003;

/* What to expect of a board; or how one value of an amount changes that. */
typedef struct {
    Rates rates;
    double cost, doubt;
} Prediction;

/* The values that an amount may take. The first leaves it as it is. */
typedef struct {
    int32_t values[MOST_OPTIONS];
    Prediction changes[MOST_OPTIONS];
    int count, chosen;
} Options;

typedef struct {
    const Trials *trials;
    const Tradeoff *tradeoff;
    Options options[AMOUNTS];
    Prediction outlook; /* with the chosen values */
} Proposer;

static double cost_of(const Trials *trials, int amount, int32_t value)
{
    const int32_t moved = abs(value - amount_get(&trials->settings->board.prices, amount));
    return moved == 0 ? 0 : (double)moved / trials_money(trials) + COST_OF_A_CHANGE;
}

double proposal_cost(const Trials *trials, const Prices *prices)
{
    double cost = 0;
    for (int amount = 0; amount < AMOUNTS; amount++)
        cost += cost_of(trials, amount, amount_get(prices, amount));
    return cost;
}

static void offer(Proposer *proposer, int amount, int32_t value)
{
    const Trials *trials = proposer->trials;
    Options *options = &proposer->options[amount];
    for (int i = 0; i < options->count; i++)
        if (options->values[i] == value)
            return;
    if (goal_allows_move(&trials->goal, amount_get(&trials->settings->board.prices, amount), value))
        options->values[options->count++] = value;
}

/* The original value; others across the amount's reach, closer together near `from`; and one on
 * each side of each edge. */
static void offer_values(Proposer *proposer, int amount, const AmountEffects *effects, int32_t from)
{
    const Goal *goal = &proposer->trials->goal;
    const int32_t original = amount_get(&proposer->trials->settings->board.prices, amount);
    if (abs(original - effects->value) <= effects->reach)
        offer(proposer, amount, original);
    for (int64_t i = -VALUES_EACH_WAY; i <= VALUES_EACH_WAY; i++) {
        const int64_t offset = effects->reach * i * llabs(i) / VALUES_EACH_WAY / VALUES_EACH_WAY;
        const int32_t value = goal_round(goal, from + (int32_t)offset, i > 0);
        if (abs(value - effects->value) <= effects->reach + (int32_t)goal->step)
            offer(proposer, amount, value);
    }
    for (EdgeSide side = 0; side < EDGE_COUNT; side++) {
        const bool above = side == EDGE_ABOVE;
        if (effects->edges[side] == NO_EDGE)
            continue;
        offer(proposer, amount, goal_round(goal, effects->edges[side], above));
        offer(proposer, amount, goal_round(goal, effects->edges[side] + (above ? -1 : 1), !above));
    }
}

static void list_options(Proposer *proposer, const BoardEffects *measured, const Candidate *start)
{
    proposer->outlook.rates = rates_plus(rates_of(&start->tally), 1, proposer->tradeoff->bias);
    for (int amount = 0; amount < AMOUNTS; amount++) {
        const AmountEffects *effects = &measured->amounts[amount];
        const int32_t from = amount_get(&start->prices, amount);
        Options *options = &proposer->options[amount];
        options->values[options->count++] = from;
        if (!goal_keeps(&proposer->trials->goal, amount))
            offer_values(proposer, amount, effects, from);
        for (int i = 0; i < options->count; i++)
            options->changes[i] =
                (Prediction){effects_of_move(effects, from, options->values[i]),
                             cost_of(proposer->trials, amount, options->values[i]),
                             effects_doubt(measured, amount, from, options->values[i])};
    }
}

static Prediction outlook_with(const Proposer *proposer, int amount, int option)
{
    const Options *options = &proposer->options[amount];
    const Prediction *now = &proposer->outlook;
    const Prediction *old = &options->changes[options->chosen];
    const Prediction *new = &options->changes[option];
    return (Prediction){rates_plus(rates_plus(now->rates, -1, old->rates), 1, new->rates),
                        now->cost - old->cost + new->cost, now->doubt - old->doubt + new->doubt};
}

static double score_of(const Proposer *proposer, Prediction outlook)
{
    const Tradeoff *tradeoff = proposer->tradeoff;
    const double distance =
        goal_distance(&tradeoff->goal, outlook.rates, proposer->trials->settings->lineup.count);
    return tradeoff->cost_weight * outlook.cost +
           tradeoff->worth * sqrt(distance * distance + tradeoff->doubt_weight * outlook.doubt +
                                  SOFTENING * SOFTENING);
}

static int32_t chosen_value(const Proposer *proposer, int amount)
{
    return proposer->options[amount].values[proposer->options[amount].chosen];
}

static bool suits_square(const Proposer *proposer, int amount, int32_t value)
{
    const int square = amount % SQUARES;
    return goal_allows_square(&proposer->trials->settings->board.prices, square,
                              amount < SQUARES ? value : chosen_value(proposer, square),
                              amount < SQUARES ? chosen_value(proposer, SQUARES + square) : value);
}

typedef struct {
    int amount, option;
    double score;
} Switch;

/* Replaces `*best` with the amount's best other option, if that scores less. */
static void try_options(const Proposer *proposer, int amount, Switch *best)
{
    const Options *options = &proposer->options[amount];
    for (int option = 0; option < options->count; option++) {
        if (option == options->chosen || !suits_square(proposer, amount, options->values[option]))
            continue;
        const double score = score_of(proposer, outlook_with(proposer, amount, option));
        if (score < best->score)
            *best = (Switch){amount, option, score};
    }
}

/* False if no change of one amount is a gain. */
static bool improve(Proposer *proposer)
{
    Switch best = {.amount = AMOUNTS, .score = score_of(proposer, proposer->outlook) - 1e-6};
    for (int amount = 0; amount < AMOUNTS; amount++)
        try_options(proposer, amount, &best);
    if (best.amount == AMOUNTS)
        return false;
    proposer->outlook = outlook_with(proposer, best.amount, best.option);
    proposer->options[best.amount].chosen = best.option;
    return true;
}

Prices proposal_make(const Trials *trials, const BoardEffects *measured, const Candidate *from,
                     const Tradeoff *tradeoff)
{
    Proposer proposer = {trials, .tradeoff = tradeoff};
    list_options(&proposer, measured, from);
    for (int moves = 0; moves < MOST_MOVES; moves++)
        if (!improve(&proposer))
            break;
    Prices prices;
    for (int amount = 0; amount < AMOUNTS; amount++)
        amount_set(&prices, amount, chosen_value(&proposer, amount));
    return prices;
}

void proposal_single_moves(const Trials *trials, const BoardEffects *measured,
                           const Candidate *from, Move moves[AMOUNTS])
{
    Proposer proposer = {trials,
                         .tradeoff = &(Tradeoff){trials->goal, .worth = 1, .doubt_weight = 1}};
    list_options(&proposer, measured, from);
    for (int amount = 0; amount < AMOUNTS; amount++) {
        Switch best = {.score = INFINITY};
        try_options(&proposer, amount, &best);
        moves[amount] = (Move){amount, proposer.options[amount].values[best.option], best.score};
    }
}
