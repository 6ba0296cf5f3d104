/* A solution to the challenge as a person would write it, for the referee to judge. It shares no
 * code with the engine, and can be given the mistakes that people make. */
#pragma once

#include <stdio.h>

#include "base/macros.h"
#include "game/model/match.h"

typedef enum {
    BUG_DIE_FROM_ZERO,
    BUG_DIE_TO_SEVEN,
    BUG_DIE_TO_FIVE,
    BUG_ONE_ROLL_A_ROUND,
    BUG_LAP_OF_19,
    BUG_LAP_OF_21,
    BUG_LAP_DROPS_STEPS,
    BUG_SQUARE_IS_DIE,
    BUG_ACTS_ON_DIE,
    BUG_NO_BONUS,
    BUG_BONUS_TWICE_AT_THE_END,
    BUG_BONUS_REPLACES,
    BUG_BONUS_200,
    BUG_RENT_VANISHES,
    BUG_LAST_RENT_VANISHES,
    BUG_HALF_RENT_ARRIVES,
    BUG_NO_RENT,
    BUG_RENT_ON_DECLINING,
    BUG_RENT_ON_OWN,
    BUG_PRICE_AS_RENT,
    BUG_DOUBLE_RENT,
    BUG_BUYS_WITHOUT_MONEY,
    BUG_BUYS_OWNED,
    BUG_DISCOUNT,
    BUG_NO_EXACT_CHANGE,
    BUG_ABOVE_80,
    BUG_FROM_50,
    BUG_RESERVE_150,
    BUG_DEMANDS_PRICE,
    BUG_COIN_OF_THREE,
    BUG_OUT_BELOW_MINUS_50,
    BUG_OUT_AT_ZERO_BY_RENT,
    BUG_OUT_BELOW_20,
    BUG_KEEPS_PROPERTIES,
    BUG_REMOVES_WHILE_WALKING,
    BUG_AGAIN_ON_SIX,
    BUG_SHUFFLES_EACH_ROUND,
    BUG_THREE_PLAYERS,
    BUG_NO_SHUFFLE,
    BUG_ROTATES,
    BUG_KEEPS_OWNERS,
    BUG_KEEPS_BALANCES,
    BUG_KEEPS_SQUARES,
    BUG_STARTS_WITH_500,
    BUG_ENDS_BETWEEN_ROUNDS,
    BUG_ONE_ROUND_SHORT,
    BUG_COUNTS_TURNS,
    BUG_ENDS_AT_FIRST_LOSER,
    BUG_ONE_ROUND_OVER,
    BUG_FIRST_WINS,
    BUG_POOREST_WINS,
    BUG_NO_TIMEOUT_WINNER,
    BUG_RENT_GROWS,
    BUG_RENT_OF_SQUARE_LEFT,
    BUG_BONUS_AFTER_EACH_ROUND,
    BUG_BONUS_IN_EACH_TURN,
    BUG_FEE_ON_SIX,
    BUG_FREE_PURCHASE,
    BUG_TAKES_WHAT_IT_CANNOT_AFFORD,
    BUG_FREES_NEXT_PLAYER,
    BUG_FREES_EVERYONE,
    BUG_SKIPS_AFTER_LAP,
    BUG_KEEPS_LOSERS_OUT,
    BUG_LAST_OF_EQUALS_WINS,
    BUG_LAST_MOVER_WINS,
    BUG_COUNT,
    /* These have no row in PLANTED, as some show as several faults. */
    BUG_COUNTS_SEATS,
    BUG_NEVER_OUT,
    BUG_DEBTOR_LOSES_SQUARES,
    BUG_ENDS_AT_THIRD_DEBTOR,
    BUG_BUYS_FOR_RENT,
    BUG_FORGETS_OWNER,
} Bug;

__extension__ typedef unsigned __int128 Bugs;
#define BUG(name) ((Bugs)1 << BUG_##name)

/* Where the prints stand. */
typedef enum {
    PRINTS_RIGHT,
    PRINTS_BEFORE_ROLL,
    PRINTS_BEFORE_MOVE,
    PRINTS_BEFORE_BONUS,
    PRINTS_BEFORE_SETTLING,
    PRINTS_AFTER_WIPE,
    PRINTS_NO_LAST_TURN,
    PRINTS_IDLE_ONCE,
    PRINTS_IDLE_ALWAYS,
    PRINTS_NO_END,
    PRINTS_SOME_ENDS,
    PRINTS_TRACEBACKS, /* in place of the rest of every third game */
    PRINTS_COUNT,
} Prints;

typedef enum {
    PRICES_ROUND,
    PRICES_DRAWN,
    PRICES_WITH_CENTS,
    PRICES_UNROUNDED,
    PRICES_WITH_ZEROS
} PriceStyle;

/* What the last line of a loser shows. */
typedef enum { LOSER_IN_DEBT, LOSER_AT_ZERO, LOSER_AT_MINUS_ONE, LOSER_UNCHARGED } LoserBalance;

/* All zeros but `games` is a correct entrant, with the default readings. */
typedef struct {
    Bugs bugs;
    uint64_t seed;
    int games;
    int limit;         /* 0 for 1000 */
    uint32_t readings; /* the set of those that are not the default */
    int first_square;
    PriceStyle prices; /* all but the first are drawn anew for each game */
    Prints prints;
    bool no_die, no_terms, no_board, with_owner, roll_lines;
    bool never_wraps; /* its positions keep growing */
    LoserBalance loser;
} Entrant;

void entrant_print(const Entrant *entrant, FILE *out);
/* Free it afterwards. */
char *entrant_log(const Entrant *entrant);
/* The settings that the solution plays by, with its board of round prices. */
Settings entrant_settings(const Entrant *entrant);
