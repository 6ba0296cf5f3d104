/* What the judge has seen in a log: each fault's count and first line, and the counts that the
 * tests of chance and the check of the summary need. */
#pragma once

#include "game/play/tally.h"
#include "game/referee/judge/faults.h"
#include "game/referee/log/entry.h"

/* One entry, beside what the rules made due. */
typedef struct {
    Entry entry;
    uint64_t game, turn; /* from 1; the turn within its game */
    uint32_t round;
    Faults faults;
    Player due_player;    /* to move, or NOBODY; at an end, to win, or UNKNOWN if nobody has yet */
    bool judged;          /* whether the amounts below and `due` were worked out */
    int32_t from, square; /* where the player stood and was due to land, in the log's numbers */
    int32_t price, rent;  /* of the square, wherever they came from */
    Money before;         /* the balance on the player's last line, or the opening one */
    Money received;       /* the rents due to the player since then */
    Turn due;             /* the engine's own account of the turn */
} Step;

/* How often something came up, for a test of chance. */
typedef struct {
    uint64_t seen, total;
    double share; /* the part of `total` that chance would give */
} Frequency;

/* What a fault's words need besides the step. Whatever does not apply is 0. */
typedef struct {
    Entry earlier; /* the line that led to this one */
    Player other;  /* who should have played or won, owned the square, or is being counted */
    int32_t face;  /* of the die */
    int32_t lap_length;
    Ending ending; /* that was due */
    int players_in;
    Money named_balance, winner_balance; /* of the winner in the log, and of the right one */
    Frequency frequency;
    int seat;      /* from 1, if the frequency is that of `other` playing there */
    bool followed; /* whether it is that of `other` playing just before `follower` */
    Player follower;
} Evidence;

/* How sure the judge is that a line shows a fault. */
typedef enum {
    AMBIGUOUS, /* other faults explain the line as well */
    LIKELY,    /* an earlier fault of the game may have put the ledger wrong */
    CERTAIN,
} Certainty;

typedef struct {
    uint64_t count;  /* of the lines that show it */
    uint64_t likely; /* those that are LIKELY or CERTAIN */
    uint64_t certain;
    uint64_t games, last_game; /* how many show it, and the latest of them */
    uint64_t suspected; /* for a wrong amount: the unexplained turns that it could be behind */
    uint64_t cleared;   /* and the turns in which that amount was right */
    uint32_t players;   /* the set of those whose likely lines show it */
    bool may_follow;    /* it shows only in games that another fault had already spoilt */
    Step step;          /* the first likely line, or else the first */
    Evidence evidence;
} Finding;

/* What has to come up in a log before a rule, or its edge, is tested. */
typedef enum {
    CASE_LAP,
    CASE_PURCHASE,
    CASE_RENT,
    CASE_EXACT_CHANGE,
    CASE_EXACT_RESERVE,
    CASE_RENT_AT_LIMIT,
    CASE_ZERO,
    CASE_BANKRUPTCY,
    CASE_FREED_SQUARE,
    CASE_LAST_ONE_LEFT,
    CASE_TIMEOUT,
    CASE_TIE,
    CASE_SECOND_GAME,
    CASE_COUNT,
} Case;

/* The counts behind the tests of the die, the coins and the draw of the order. */
typedef struct {
    uint64_t faces[FACES], rolls, repeats; /* a repeat equals the roll before it */
    uint64_t unseen_rolls; /* those that bankrupted a player, where the log leaves them out */
    uint64_t tosses[MAX_PLAYERS], heads[MAX_PLAYERS];
    uint64_t orders, same_orders;               /* the same as in the game before */
    uint64_t seats[MAX_PLAYERS][MAX_PLAYERS];   /* by player, then seat */
    uint64_t follows[MAX_PLAYERS][MAX_PLAYERS]; /* by player, then who plays next */
    int32_t last_roll;
    Player last_order[MAX_PLAYERS];
    Step first_roll, first_toss[MAX_PLAYERS], second_game;
} Draws;

/* The turns in which a fault of the bonus, of the rent or of buying could have shown. */
typedef struct {
    uint64_t laps, rents, offers;
} Occasions;

/* Start from all zeros. */
typedef struct {
    Finding faults[FAULT_COUNT];
    uint64_t cases[CASE_COUNT];
    Occasions chances[2]; /* before a fault has spoilt the game, and after */
    uint64_t misfit;      /* the weights of all faults seen: how badly the habits fit the log */
    uint64_t games, turns;
    uint64_t longest_game;                /* in turns */
    uint64_t without_die, without_prices; /* turns with no die; with no price or no rent */
    uint64_t off_board;                   /* turns whose price or rent is not the given board's */
    uint64_t negative_balances;
    uint64_t unexplained;   /* turns whose balance no known fault gives */
    uint64_t winners;       /* ends whose winner could be checked */
    uint64_t plain_laps;    /* laps whose move was right */
    uint64_t purchases;     /* in games that no fault had spoilt */
    uint64_t bought_afresh; /* purchases of squares that the last game left owned */
    bool cut_short;         /* the last game has no end */
    Draws draws;
    Tally tally;             /* of the games that ended, as the log played them */
    uint64_t without_winner; /* those of them whose winner is not known */
    uint64_t ended_early;    /* those that ended early, and may or may not count as timeouts */
} Findings;

/* Notes that the step shows the fault, in the step too. */
void findings_add(Findings *findings, Step *step, Fault fault, Evidence evidence,
                  Certainty certainty);
