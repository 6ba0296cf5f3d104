/* A moment between two turns, as a plain value that can be edited, saved and played on from. The
 * board and the dice are no part of it: they come from the settings and the game's number. */
#pragma once

#include "game/model/match.h"

/* Far above what play can reach, and still exact as a JSON number. */
#define MAX_BALANCE INT64_C(1000000000000000)

typedef struct {
    Player player;
    bool out;
    int32_t square;  /* or OUTSIDE */
    int64_t balance; /* 0 or less for a player who is out */
} PositionSeat;

typedef struct Position {
    PositionSeat seats[MAX_PLAYERS]; /* in order of play: the whole line-up, those out included */
    Seat owner[SQUARES];             /* or NOBODY */
    Seat next;                       /* who is about to move */
    uint32_t round;                  /* in which that move falls, from 1 */
    uint32_t turns_played;
} Position;

typedef enum {
    POSITION_OK,
    /* About a seat. */
    POSITION_UNKNOWN_PLAYER,
    POSITION_PLAYER_TWICE,
    POSITION_OFF_THE_BOARD,
    POSITION_CANNOT_BE_OUTSIDE, /* only before a player's first move, under START_OUTSIDE */
    POSITION_BANKRUPT_BUT_IN,
    POSITION_OUT_WITH_MONEY,
    POSITION_BALANCE_TOO_LARGE, /* past MAX_BALANCE, either way */
    POSITION_NEXT_NOT_IN,
    /* About a square, and the seat that owns it. */
    POSITION_OWNER_NOT_IN,
    /* About the whole. */
    POSITION_TOO_FEW_IN,
    POSITION_ONE_ABOVE_ZERO, /* which has ended the game, under ZERO_ENDS */
    POSITION_ROUND_ZERO,
    POSITION_PAST_LIMIT,
    POSITION_TURNS_DO_NOT_FIT_ROUND,
} PositionFault;

/* Why no match can go on from a position. */
typedef struct {
    PositionFault fault;
    Seat seat;      /* NOBODY unless the fault is about one */
    int32_t square; /* OUTSIDE unless the fault is about one */
} PositionCheck;

/* That of a match that has ended does not pass the check. */
Position position_of(const Match *match);
/* The turns played if those who are out never moved: for a source that gives only the round. */
uint32_t position_fewest_turns(const Position *position, const Settings *settings);
/* Whether it is how a game begins, in whatever order of play. */
bool position_is_opening(const Position *position, const Settings *settings);
bool position_equal(const Position *one, const Position *other, const Settings *settings);
/* The first fault found. It asks whether play can go on, not whether play could have led here. */
PositionCheck position_check(const Position *position, const Settings *settings);

/* Moves a started match, even one that has ended, to a position that would pass the check. It
 * keeps its board, its dice and what is left of its script. Checks nothing, and is cheap. */
void match_set_position(Match *match, const Position *position);

/* Edits that bring other changes with them. None checks the result. */

/* A player who goes out loses its properties and its move. One who comes back gets its starting
 * balance. */
void position_toggle_out(Position *position, const Settings *settings, Seat seat);
void position_set_next(Position *position, const Settings *settings, Seat seat);
void position_set_round(Position *position, const Settings *settings, uint32_t round);
