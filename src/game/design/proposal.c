/* The cost is a sum of absolute changes, so the best board changes few amounts, as in a lasso. The
 * expected distance includes the doubts about the effects, so it stays where they hold. */
#include "game/design/proposal.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

enum { VALUES_EACH_WAY = 16, MOST_OPTIONS = 2 * VALUES_EACH_WAY + 8, MOST_MOVES = 8 * AMOUNTS };

static const double COST_OF_A_CHANGE = 0.05;
/* Added to every distance. It rounds the sharp bottom, where changing one amount at a time sticks.
 */
static const double SOFTENING = 0.003;

/* A value that an amount may take, compared with the one that it has. */
typedef struct {
    int32_t value;
    Rates effect;
    double cost, doubt;
} Alternative;

typedef struct {
    Alternative list[MOST_OPTIONS]; /* the first leaves the amount as it is */
    int count, chosen;
} Options;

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

static void offer(Options *options, int32_t value)
{
    for (int i = 0; i < options->count; i++)
        if (options->list[i].value == value)
            return;
    options->list[options->count++].value = value;
}

/* Values across the amount's reach, closer together near `from`, and on each side of its edges. */
static void offer_values(Options *options, const Goal *goal, const AmountEffects *effects,
                         int32_t from)
{
    for (int64_t i = -VALUES_EACH_WAY; i <= VALUES_EACH_WAY; i++) {
        const int64_t offset = effects->reach * i * llabs(i) / VALUES_EACH_WAY / VALUES_EACH_WAY;
        const int32_t value = goal_round(goal, from + (int32_t)offset, i > 0);
        if (abs(value - effects->value) <= effects->reach + (int32_t)goal->step)
            offer(options, value);
    }
    for (EdgeSide side = 0; side < EDGE_COUNT; side++) {
        const bool above = side == EDGE_ABOVE;
        if (effects->edges[side] == NO_EDGE)
            continue;
        offer(options, goal_round(goal, effects->edges[side], above));
        offer(options, goal_round(goal, effects->edges[side] + (above ? -1 : 1), !above));
    }
}

/* The first stays, being the value that the amount has. */
static void drop_far_values(Options *options, const Goal *goal, int32_t original)
{
    int kept = 1;
    for (int i = 1; i < options->count; i++)
        if (goal_allows_move(goal, original, options->list[i].value))
            options->list[kept++] = options->list[i];
    options->count = kept;
}

/* `partner` is the square's other amount. */
static bool fits_partner(const Trials *trials, int amount, int32_t value, int32_t partner)
{
    const bool is_price = amount < SQUARES;
    return goal_allows_square(&trials->settings->board.prices, amount % SQUARES,
                              is_price ? value : partner, is_price ? partner : value);
}

static void list_options(Options *options, const Trials *trials, const BoardEffects *measured,
                         int amount, int32_t from)
{
    const AmountEffects *effects = &measured->amounts[amount];
    const int32_t original = amount_get(&trials->settings->board.prices, amount);
    options->count = options->chosen = 0;
    offer(options, from);
    if (!goal_keeps(&trials->goal, amount)) {
        if (abs(original - effects->value) <= effects->reach)
            offer(options, original);
        offer_values(options, &trials->goal, effects, from);
        drop_far_values(options, &trials->goal, original);
    }
    const Rates now = effects_of_value(measured, amount, from);
    for (Alternative *option = options->list; option < options->list + options->count; option++) {
        option->effect = rates_plus(effects_of_value(measured, amount, option->value), -1, &now);
        option->cost = cost_of(trials, amount, option->value);
        option->doubt = effects_doubt(measured, amount, from, option->value);
    }
}

/* The sums of the chosen options. */
typedef struct {
    Rates rates;
    double cost, doubt;
} ChosenSums;

static ChosenSums outlook_with(ChosenSums outlook, const Options *options, int option)
{
    const Alternative *old = &options->list[options->chosen];
    const Alternative *new = &options->list[option];
    return (ChosenSums){rates_plus(rates_plus(outlook.rates, -1, &old->effect), 1, &new->effect),
                        outlook.cost - old->cost + new->cost,
                        outlook.doubt - old->doubt + new->doubt};
}

static double expected_distance(const ChosenSums *outlook, const Tradeoff *tradeoff, Player players)
{
    const double distance = goal_distance(&tradeoff->goal, &outlook->rates, players);
    return sqrt(distance * distance + tradeoff->doubt_weight * outlook->doubt +
                SOFTENING * SOFTENING);
}

/* False if no change of one amount is a gain. */
static bool improve(Options *all, ChosenSums *outlook, const Tradeoff *tradeoff,
                    const Trials *trials)
{
    const Player players = trials->settings->lineup.count;
    double least =
        outlook->cost + tradeoff->worth * expected_distance(outlook, tradeoff, players) - 1e-6;
    Options *changed = NULL;
    int best = 0;
    for (int amount = 0; amount < AMOUNTS; amount++) {
        Options *options = &all[amount];
        const Options *partner = &all[(amount + SQUARES) % AMOUNTS];
        for (int option = 0; option < options->count; option++) {
            if (!fits_partner(trials, amount, options->list[option].value,
                              partner->list[partner->chosen].value))
                continue;
            const ChosenSums tried = outlook_with(*outlook, options, option);
            const double score =
                tried.cost + tradeoff->worth * expected_distance(&tried, tradeoff, players);
            if (score < least) {
                least = score;
                changed = options;
                best = option;
            }
        }
    }
    if (changed) {
        *outlook = outlook_with(*outlook, changed, best);
        changed->chosen = best;
    }
    return changed != NULL;
}

Prices proposal_make(const Trials *trials, const BoardEffects *measured, const Candidate *from,
                     const Tradeoff *tradeoff)
{
    Options *all = memory_new(AMOUNTS, sizeof *all);
    for (int amount = 0; amount < AMOUNTS; amount++)
        list_options(&all[amount], trials, measured, amount, amount_get(&from->prices, amount));
    ChosenSums outlook = {.rates = rates_plus(rates_of(&from->tally), 1, &tradeoff->bias)};
    for (int moves = 0; moves < MOST_MOVES; moves++)
        if (!improve(all, &outlook, tradeoff, trials))
            break;
    Prices prices;
    for (int amount = 0; amount < AMOUNTS; amount++)
        amount_set(&prices, amount, all[amount].list[all[amount].chosen].value);
    free(all);
    return prices;
}

Move proposal_best_move(const Trials *trials, const BoardEffects *measured, const Candidate *from,
                        int amount)
{
    const Tradeoff tradeoff = {.goal = trials->goal, .doubt_weight = 1};
    const ChosenSums now = {.rates = rates_of(&from->tally)};
    Options options;
    list_options(&options, trials, measured, amount, amount_get(&from->prices, amount));
    const int32_t partner = amount_get(&from->prices, (amount + SQUARES) % AMOUNTS);
    Move best = {amount, options.list[0].value, INFINITY};
    for (int option = 1; option < options.count; option++) {
        const ChosenSums tried = outlook_with(now, &options, option);
        const double distance =
            expected_distance(&tried, &tradeoff, trials->settings->lineup.count);
        if (distance < best.distance &&
            fits_partner(trials, amount, options.list[option].value, partner))
            best = (Move){amount, options.list[option].value, distance};
    }
    return best;
}
