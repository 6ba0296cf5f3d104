/* What a designer asks of a board, and how far a board is from that. */
#pragma once

#include "game/play/tally.h"

/* A board's 20 prices and then its 20 rents, as one list of amounts. */
enum { AMOUNTS = 2 * SQUARES };
#define ALL_PRICES ((uint64_t)ALL_SQUARES)
#define ALL_RENTS (ALL_PRICES << SQUARES)

/* A board is even when every share of the wins is this close to equal. */
#define EVEN_TOLERANCE 0.01
#define USUAL_TIMEOUTS 0.02
/* The median game is within a length while no more than this share of the games is longer. */
#define MOST_LONG_GAMES 0.5

typedef struct {
    double timeouts;   /* the most that may time out, as a fraction of the games */
    uint64_t kept;     /* the set of amounts that a search must not change */
    uint32_t step;     /* an amount that it changes becomes a multiple of this */
    uint32_t length;   /* of the median game at most, in rounds; 0 for any */
    double max_change; /* the most that a search may move an amount, as a fraction; 0 for any */
} Goal;

/* Each player's share of the wins, then the square root of the share of timeouts, then the
 * share of games past the goal's length; or a change in those.
 * The root follows the rents almost in a straight line, and is as noisy as a share. */
enum { RATE_TIMEOUTS = MAX_PLAYERS, RATE_LONG, RATES };
typedef struct {
    double of[RATES];
} Rates;

static inline int32_t amount_get(const Prices *prices, int amount)
{
    return (amount < SQUARES ? prices->price : prices->rent)[amount % SQUARES];
}

static inline void amount_set(Prices *prices, int amount, int32_t value)
{
    (amount < SQUARES ? prices->price : prices->rent)[amount % SQUARES] = value;
}

/* The set that holds a square's price and its rent. */
static inline uint64_t amounts_of_square(int square)
{
    return UINT64_C(1) << square | UINT64_C(1) << (SQUARES + square);
}

static inline bool goal_keeps(const Goal *goal, int amount)
{
    return goal->kept >> amount & 1;
}

bool goal_equal(const Goal *one, const Goal *other);
/* Whether a search may take an amount that far from its original value. */
bool goal_allows_move(const Goal *goal, int32_t original, int32_t value);
/* A search puts no rent above its price, except where the original has that. */
bool goal_allows_square(const Prices *original, int square, int32_t price, int32_t rent);
/* The nearest multiple of the step on that side of the value, from one step to MAX_AMOUNT. */
int32_t goal_round(const Goal *goal, int32_t value, bool up);

typedef struct {
    int count;            /* of the amounts that differ */
    int64_t moved, total; /* the sum of the changes, and of the original amounts */
} Changes;

Changes changes_between(const Prices *original, const Prices *changed);

Rates rates_of(const Tally *tally);

/* `rates` plus `times` the change. */
static inline Rates rates_plus(Rates rates, double times, Rates change)
{
    for (int rate = 0; rate < RATES; rate++)
        rates.of[rate] += times * change.of[rate];
    return rates;
}

/* The sum of the products of the rates. */
double rates_dot(Rates one, Rates other);
/* The player whose share is furthest from equal, and how far it is. */
Player tally_least_even(const Tally *tally, Player players);
double tally_unevenness(const Tally *tally, Player players);

/* In a straight line from the rates to the nearest that are exactly even and within the limits. */
double goal_distance(const Goal *goal, Rates rates, Player players);
bool goal_shares_met(const Tally *tally, Player players);
bool goal_timeouts_met(const Goal *goal, const Tally *tally);
bool goal_length_met(const Tally *tally);
bool goal_met(const Goal *goal, const Tally *tally, Player players);
