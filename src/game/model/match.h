/* The rules engine. A match is a small value: copy it to try something out. */
#pragma once

#include "base/random.h"
#include "game/model/settings.h"

/* A place in one game's order of play. */
typedef uint8_t Seat;

enum {
    NOBODY = MAX_PLAYERS, /* as a Seat or a Player */
    OUTSIDE = -1,         /* the square before the first, under START_OUTSIDE */
};

/* Dice and coins that are used up, in order, before the seed's own. */
typedef struct {
    const uint8_t *dice;
    size_t dice_count;
    const bool *coins;
    size_t coin_count;
} GivenDraws;

typedef enum {
    ENDING_NONE,
    ENDING_ELIMINATION,
    ENDING_LAST_ABOVE_ZERO, /* under ZERO_ENDS */
    ENDING_TIMEOUT,
} Ending;

typedef struct {
    const Settings *settings;
    uint64_t game;
    RandomKeys keys;
    GivenDraws draws; /* what is left of it */
    Prices prices;
    Player players[MAX_PLAYERS];  /* by seat */
    uint32_t wanted[MAX_PLAYERS]; /* by seat: the set of squares that its strategy could buy */

    uint32_t turn, round; /* of the latest turn; 0 before the first */
    uint64_t round_dice;
    uint32_t in;      /* the set of seats that are still in */
    uint32_t waiting; /* those of them that have yet to move in this round */
    uint32_t unowned; /* a set of squares */
    Ending ending;
    /* By seat. The rent of an unowned square is 0 and goes to the extra slot, which spares a
     * branch.
     */
    int64_t balance[MAX_PLAYERS + 1];
    int32_t square[MAX_PLAYERS]; /* by seat */
    uint32_t owned[MAX_PLAYERS]; /* by seat: a set of squares */
    Seat owner[SQUARES];
} Match;

typedef enum {
    TURN_BUY,
    TURN_DECLINE,
    TURN_CANNOT_AFFORD,
    TURN_PAY_RENT,
    TURN_OWN_SQUARE
} TurnAction;

/* What settled an offer that the player could afford. */
typedef enum {
    REASON_ALL_AGREED,  /* every condition of the strategy */
    REASON_ONE_REFUSED, /* the turn's `condition` */
    REASON_CHOSEN,      /* by the caller's Choice, either way */
} Reason;

/* Lets the caller decide in the strategy's place, should the turn bring an affordable offer. */
typedef enum { CHOICE_STRATEGY, CHOICE_BUY, CHOICE_PASS } Choice;

/* What happened in a turn. */
typedef struct {
    uint32_t number, round;
    Seat seat;
    Player player;
    Player owner; /* who was paid, for TURN_PAY_RENT */
    uint8_t die;
    int32_t from, square;
    TurnAction action;
    Reason reason;
    Condition condition; /* for REASON_ONE_REFUSED */
    int32_t threshold;   /* of an affordable offer: what the strategy wanted left, or NEVER */
    int32_t bonus;       /* what the lap paid */
    int32_t amount;      /* what the player was charged */
    int32_t received;    /* what the owner got */
    int64_t funds;       /* the balance with which the player met the square */
    int64_t balance;     /* after the turn */
    bool script_failed;  /* so it passed, and a failure is pending: the match counts for nothing */
    bool bankrupt;
    uint8_t freed; /* properties that the bankruptcy left without an owner */
} Turn;

/* What a roll would bring to the seat that moves next. */
typedef struct {
    bool
        affordable; /* the square is for sale and the funds cover its price, so there is a choice */
    Seat seat;
    int32_t square;
    int64_t funds; /* the balance with which the player would meet the square */
} Offer;

typedef struct {
    uint32_t rounds, turns;
    Player winner;
    Seat seat; /* the winner's */
    bool timeout;
} Outcome;

/* Game number `game` of the settings' seed, before its first turn. The settings must outlive the
 * match, and so must the arrays of its draws. */
void match_start(Match *match, const Settings *settings, uint64_t game, GivenDraws draws);
/* Starts so many games with no given draws, from number `first` on, faster than one at a time. */
void matches_start(Match *matches, size_t count, const Settings *settings, uint64_t first);
/* Call after setting a started match's `players`, `in`, `owner` or `round` by hand. It works out
 * the fields that follow from those: wanted, unowned, owned and round_dice. */
void match_refresh(Match *match);
/* Plays one turn of a match that has not ended. */
Turn match_turn(Match *match, Choice choice);
/* Plays to the end, as match_turn() would but much faster, reporting nothing. The match must have
 * no given draws left. */
void match_finish(Match *match);
/* Finishes many matches, several times faster than one at a time if dozens in a row point to the
 * same settings. None may have given draws left. Unless `watched` is NOBODY, a match may be left
 * unfinished once that player is out: ask match_won_by(). */
void matches_play_out(Match *matches, size_t count, Player watched);
/* Of a match that matches_play_out() has played. */
bool match_won_by(const Match *match, Player player);
/* Gives the rest of the match other dice and coins. Each `index` gives a different future, and the
 * same one every time. */
void match_fork_dice(Match *match, uint32_t index);

/* The die that the next turn will roll, in a match that has not ended. */
uint32_t match_next_die(const Match *match);
/* What the next turn would offer if it rolled `die`. */
Offer match_offer(const Match *match, uint32_t die);

/* Of a match that has ended. */
Outcome match_outcome(const Match *match);
Seat match_next_seat(const Match *match);
int match_holdings(const Match *match, Seat seat);

static inline bool match_is_in(const Match *match, Seat seat)
{
    return match->in >> seat & 1;
}
