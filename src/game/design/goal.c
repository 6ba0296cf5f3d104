#include "game/design/goal.h"

#include <math.h>
#include <stdlib.h>

#include "base/stats.h"

/* So that a share exactly on a limit is within it, however the division was rounded. */
static const double ROUNDING = 1e-12;

/* A little below MOST_LONG_GAMES, so that other dice stay within that. */
static const double AIMED_LONG_GAMES = 0.485;

bool goal_equal(const Goal *one, const Goal *other)
{
    return one->timeouts == other->timeouts && one->kept == other->kept &&
           one->step == other->step && one->length == other->length &&
           one->max_change == other->max_change;
}

bool goal_allows_move(const Goal *goal, int32_t original, int32_t value)
{
    return goal->max_change == 0 ||
           abs(value - original) <= (goal->max_change + ROUNDING) * original;
}

bool goal_allows_square(const Prices *original, int square, int32_t price, int32_t rent)
{
    return rent <= price || original->rent[square] > original->price[square];
}

int32_t goal_round(const Goal *goal, int32_t value, bool up)
{
    const int32_t step = (int32_t)goal->step;
    const int32_t steps = up ? howmany(value, step) : value / step;
    return CLAMP(steps, 1, MAX_AMOUNT / step) * step;
}

Changes changes_between(const Prices *original, const Prices *changed)
{
    Changes changes = {0};
    for (int amount = 0; amount < AMOUNTS; amount++) {
        const int32_t moved = abs(amount_get(changed, amount) - amount_get(original, amount));
        changes.count += moved > 0;
        changes.moved += moved;
        changes.total += amount_get(original, amount);
    }
    return changes;
}

Rates rates_of(const Tally *tally)
{
    Rates rates;
    for (Player player = 0; player < MAX_PLAYERS; player++)
        rates.of[player] = tally_share(tally, player);
    rates.of[RATE_TIMEOUTS] = sqrt(stats_share(tally->timeouts, tally->games));
    rates.of[RATE_LONG] = stats_share(tally->long_games, tally->games);
    return rates;
}

double rates_dot(Rates one, Rates other)
{
    double sum = 0;
    for (int rate = 0; rate < RATES; rate++)
        sum += one.of[rate] * other.of[rate];
    return sum;
}

Player tally_least_even(const Tally *tally, Player players)
{
    Player furthest = 0;
    for (Player player = 1; player < players; player++)
        if (fabs(tally_share(tally, player) - 1.0 / players) >
            fabs(tally_share(tally, furthest) - 1.0 / players))
            furthest = player;
    return furthest;
}

double tally_unevenness(const Tally *tally, Player players)
{
    return fabs(tally_share(tally, tally_least_even(tally, players)) - 1.0 / players);
}

double goal_distance(const Goal *goal, Rates rates, Player players)
{
    const double excess = fmax(rates.of[RATE_TIMEOUTS] - sqrt(goal->timeouts), 0);
    const double too_long = fmax(rates.of[RATE_LONG] - AIMED_LONG_GAMES, 0);
    double sum = excess * excess + too_long * too_long;
    for (Player player = 0; player < players; player++) {
        const double miss = rates.of[player] - 1.0 / players;
        sum += miss * miss;
    }
    return sqrt(sum);
}

bool goal_shares_met(const Tally *tally, Player players)
{
    return tally_unevenness(tally, players) <= EVEN_TOLERANCE + ROUNDING;
}

bool goal_timeouts_met(const Goal *goal, const Tally *tally)
{
    return stats_share(tally->timeouts, tally->games) <= goal->timeouts + ROUNDING;
}

bool goal_length_met(const Tally *tally)
{
    return stats_share(tally->long_games, tally->games) <= MOST_LONG_GAMES;
}

bool goal_met(const Goal *goal, const Tally *tally, Player players)
{
    return goal_shares_met(tally, players) && goal_timeouts_met(goal, tally) &&
           goal_length_met(tally);
}
