/* For each heuristic that no plainer test needs, a log that is judged wrongly without it. */
#include "game/referee/judging.h"
#include "game/referee/planted.h"
#include "support/test.h"

typedef enum {
    NAMED,   /* the fault is planted */
    CLEARED, /* it is not, and is not named */
    HEDGED,  /* it is not, and is at most said to follow from another */
} Due;

static const struct {
    Due due;
    Fault fault;
    Entrant entrant;
} WITNESSES[] = {
    /* A price is suspected only where the balance fell. */
    {CLEARED, FAULT_OWNER_WRONG, {.seed = 553, .games = 10, .limit = 30, .bugs = BUG(DISCOUNT) | BUG(RESERVE_150), .readings = 1 << ZERO_OUT, .with_owner = true}},
    /* An unexplained fall on one's own square is rent. */
    {CLEARED, FAULT_BALANCE_DRIFTS, {.seed = 21, .games = 10, .limit = 30, .bugs = BUG(RENT_ON_OWN), .prints = PRINTS_IDLE_ONCE, .readings = 1 << START_OUTSIDE | 1 << ZERO_OUT, .prices = PRICES_DRAWN, .loser = LOSER_AT_ZERO}},
    /* An amount that is known to be wrong takes the blame. */
    {NAMED, FAULT_RENT_AT_LIMIT, {.seed = 143, .games = 2, .limit = 30, .bugs = BUG(HALF_RENT_ARRIVES) | BUG(FROM_50), .readings = 1 << START_OUTSIDE | 1 << RENT_CAPPED | 1 << ZERO_ENDS}},
    /* A coin may have bought, at a wrong price. */
    {HEDGED, FAULT_OPENING_BALANCE, {.seed = 434, .games = 10, .limit = 12, .bugs = BUG(DIE_FROM_ZERO) | BUG(DISCOUNT) | BUG(BONUS_IN_EACH_TURN), .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER, .prices = PRICES_UNROUNDED, .no_die = true, .loser = LOSER_AT_ZERO}},
    /* After one unexplained balance, the next is no proof. */
    {CLEARED, FAULT_BALANCE_DRIFTS, {.seed = 210, .games = 5, .limit = 12, .bugs = BUG(DIE_FROM_ZERO) | BUG(DOUBLE_RENT), .prints = PRINTS_AFTER_WIPE, .readings = 1 << BONUS_AFTER | 1 << ZERO_ENDS, .prices = PRICES_UNROUNDED, .first_square = 1}},
    /* Two explanations that are as good prove neither. */
    {CLEARED, FAULT_RENT_MISSING, {.seed = 1156, .games = 10, .limit = 30, .bugs = BUG(PRICE_AS_RENT), .prints = PRINTS_IDLE_ALWAYS, .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << RENT_CAPPED, .prices = PRICES_WITH_ZEROS}},
    /* A purchase that cannot be seen is no toss of the coin. */
    {CLEARED, FAULT_COIN_UNFAIR, {.seed = 3, .games = 600, .limit = 30, .bugs = BUG(BONUS_REPLACES), .readings = 1 << BONUS_AFTER | 1 << RENT_CAPPED, .prices = PRICES_DRAWN}},
    /* An owner key cannot contradict an owner who is not known. */
    {CLEARED, FAULT_OWNER_WRONG, {.seed = 98, .games = 5, .limit = 12, .bugs = BUG(HALF_RENT_ARRIVES), .readings = 1 << START_OUTSIDE | 1 << RENT_CAPPED, .prices = PRICES_DRAWN, .first_square = 1, .with_owner = true}},
    /* A special case that is far commoner than its wider fault names the cause. */
    {NAMED, FAULT_RENT_IS_PRICE, {.seed = 655, .games = 10, .limit = 30, .bugs = BUG(PRICE_AS_RENT), .prints = PRINTS_IDLE_ALWAYS, .readings = 1 << START_OUTSIDE | 1 << RENT_CAPPED, .first_square = 1, .no_die = true}},
    /* A fault that reshapes the turns is no echo. */
    {NAMED, FAULT_WRONG_SQUARES_FREED, {.seed = 148, .games = 5, .limit = 30, .bugs = BUG(HALF_RENT_ARRIVES) | BUG(FREES_NEXT_PLAYER) | BUG(SKIPS_AFTER_LAP), .readings = 1 << ZERO_ENDS}},
    /* What is never certain may follow from a fault that hides state. */
    {HEDGED, FAULT_BONUS_MISSING, {.seed = 338, .games = 2, .limit = 12, .bugs = BUG(BONUS_REPLACES), .readings = 1 << START_OUTSIDE, .with_owner = true, .loser = LOSER_AT_ZERO}},
    /* What is seldom certain may follow from an earlier fault, such as one of bankruptcy. */
    {HEDGED, FAULT_PASSES, {.seed = 313, .games = 5, .limit = 12, .bugs = BUG(OUT_BELOW_MINUS_50), .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << ZERO_OUT, .prices = PRICES_DRAWN, .first_square = 1, .no_die = true}},
    /* What shows in few games of a mended log may follow from that. */
    {HEDGED, FAULT_LIMIT_TURNS, {.seed = 1821, .games = 10, .limit = 30, .prints = PRINTS_NO_LAST_TURN, .readings = 1 << BONUS_AFTER | 1 << RENT_CAPPED | 1 << ZERO_OUT, .no_die = true}},
    /* In a log that is much unexplained, all but the first finding may follow. */
    {HEDGED, FAULT_PRICE_WRONG, {.seed = 2656, .games = 10, .limit = 30, .bugs = BUG(FEE_ON_SIX), .prints = PRINTS_TRACEBACKS, .readings = 1 << START_OUTSIDE | 1 << ZERO_ENDS, .prices = PRICES_DRAWN, .first_square = 1, .no_die = true, .with_owner = true}},
    /* A repeated turn at the limit is no late end. */
    {CLEARED, FAULT_ENDS_LATE, {.seed = 432, .games = 10, .limit = 12, .bugs = BUG(DIE_TO_SEVEN) | BUG(AGAIN_ON_SIX) | BUG(NO_SHUFFLE), .readings = 1 << START_OUTSIDE | 1 << RENT_CAPPED | 1 << ZERO_ENDS, .prices = PRICES_DRAWN, .first_square = 1, .loser = LOSER_AT_ZERO}},
    /* A timeout that is overrun is certain in a spoilt game too. */
    {NAMED, FAULT_ENDS_LATE, {.seed = 2100, .games = 10, .limit = 30, .bugs = BUG(ONE_ROUND_OVER), .prints = PRINTS_NO_LAST_TURN, .readings = 1 << BONUS_AFTER | 1 << RENT_CAPPED}},
    /* A game that ends on a bankruptcy is not a round short. */
    {CLEARED, FAULT_ROUND_SHORT, {.seed = 624, .games = 5, .limit = 30, .bugs = BUG(ENDS_AT_FIRST_LOSER), .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << RENT_CAPPED | 1 << ZERO_OUT, .prices = PRICES_DRAWN, .first_square = 1}},
    /* A limit that other games outlast does not count turns. */
    {CLEARED, FAULT_LIMIT_TURNS, {.seed = 1976, .games = 10, .limit = 12, .bugs = BUG(ONE_ROLL_A_ROUND) | BUG(KEEPS_OWNERS), .prints = PRINTS_NO_LAST_TURN, .readings = 1 << BONUS_AFTER | 1 << RENT_CAPPED | 1 << ZERO_ENDS, .prices = PRICES_DRAWN, .first_square = 1}},
    /* Where solvent players are put out, so may the last loser have been. */
    {CLEARED, FAULT_LIMIT_TURNS, {.seed = 224, .games = 10, .limit = 12, .bugs = BUG(ACTS_ON_DIE) | BUG(OUT_BELOW_20), .readings = 1 << BONUS_AFTER, .prices = PRICES_DRAWN}},
    /* Where rent is lost, the winner need not have had the last of it. */
    {CLEARED, FAULT_WINNER_WRONG, {.seed = 5, .games = 10, .limit = 30, .bugs = BUG(RENT_VANISHES), .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << RENT_CAPPED, .prices = PRICES_DRAWN}},
    /* Owners are not left over where their squares are sold afresh. */
    {CLEARED, FAULT_OWNERS_LEFT, {.seed = 1244, .games = 10, .limit = 30, .bugs = BUG(RESERVE_150), .readings = 1 << BONUS_AFTER | 1 << RENT_CAPPED | 1 << ZERO_ENDS, .prices = PRICES_DRAWN, .first_square = 1}},
    /* An explanation should agree with the owner key. */
    {CLEARED, FAULT_OWNER_WRONG, {.seed = 146, .games = 10, .limit = 12, .bugs = BUG(NO_BONUS) | BUG(RENT_ON_DECLINING), .prints = PRINTS_AFTER_WIPE, .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER, .first_square = 1, .no_die = true, .with_owner = true}},
    /* On a square that may be left owned, uncertain rents may pass for a purchase. */
    {CLEARED, FAULT_WRONG_SQUARES_FREED, {.seed = 498, .games = 2, .limit = 30, .bugs = BUG(KEEPS_OWNERS), .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << ZERO_OUT}},
    /* A loser forfeits a bonus that is paid late. */
    {CLEARED, FAULT_BONUS_MISSING, {.seed = 1, .games = 10, .limit = 30, .bugs = BUG(RENT_ON_OWN), .readings = 1 << BONUS_AFTER | 1 << RENT_CAPPED | 1 << ZERO_OUT, .prices = PRICES_DRAWN, .first_square = 1}},
    /* A late bonus that replaces the balance hides the rent, */
    {CLEARED, FAULT_RENT_MISSING, {.seed = 42, .games = 10, .limit = 30, .bugs = BUG(BONUS_REPLACES) | BUG(KEEPS_PROPERTIES), .readings = 1 << BONUS_AFTER, .first_square = 1, .no_terms = true}},
    /* but only if every lap ends at the bonus. */
    {CLEARED, FAULT_PLAYS_ON, {.seed = 6, .games = 10, .limit = 30, .bugs = BUG(BONUS_REPLACES) | BUG(RENT_VANISHES) | BUG(RENT_ON_OWN), .readings = 1 << START_OUTSIDE | 1 << RENT_CAPPED}},
    /* With no dice, a ring is as long as the run of its numbers. */
    {CLEARED, FAULT_DIE_RANGE, {.seed = 2421, .games = 10, .limit = 30, .bugs = BUG(LAP_OF_19), .prints = PRINTS_BEFORE_MOVE, .readings = 1 << START_OUTSIDE | 1 << ZERO_OUT, .prices = PRICES_DRAWN, .no_die = true}},
    /* With no dice, the step shows that the die chooses the property. */
    {CLEARED, FAULT_ACTS_ON_DIE, {.seed = 2625, .games = 10, .limit = 30, .bugs = BUG(NO_RENT), .prints = PRINTS_NO_END, .readings = 1 << START_OUTSIDE | 1 << ZERO_ENDS, .prices = PRICES_DRAWN, .first_square = 1, .no_die = true, .with_owner = true}},
    /* A wiped loser says nothing of the ring. */
    {CLEARED, FAULT_DIE_RANGE, {.seed = 90, .games = 10, .limit = 30, .prints = PRINTS_AFTER_WIPE, .readings = 1 << BONUS_AFTER, .first_square = 1, .no_die = true, .with_owner = true}},
    /* Where owners are left over, the first game decides the readings. */
    {CLEARED, FAULT_PLAYS_ON, {.seed = 12, .games = 25, .limit = 30, .bugs = BUG(KEEPS_PROPERTIES) | BUG(KEEPS_OWNERS), .prices = PRICES_DRAWN}},
    /* In a short log, two wrong readings can cover for each other. */
    {CLEARED, FAULT_PASSES, {.seed = 53, .games = 1, .limit = 20, .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << RENT_CAPPED | 1 << ZERO_OUT}},
    /* What was seen under a wrong reading is no habit. */
    {CLEARED, FAULT_NO_MONEY, {.seed = 935, .games = 10, .limit = 30, .bugs = BUG(DOUBLE_RENT) | BUG(NO_SHUFFLE), .prints = PRINTS_AFTER_WIPE, .readings = 1 << RENT_CAPPED, .first_square = 1, .no_die = true, .no_terms = true}},
    /* A log with negative balances prints the turn that bankrupts. */
    {NAMED, FAULT_PUT_OUT, {.seed = 105, .games = 5, .limit = 12, .bugs = BUG(OUT_BELOW_20), .prints = PRINTS_SOME_ENDS, .readings = 1 << START_OUTSIDE | 1 << RENT_CAPPED}},
    /* Purchases are not free where most are paid for. */
    {CLEARED, FAULT_PURCHASE_FREE, {.seed = 6, .games = 25, .limit = 30, .bugs = BUG(KEEPS_PROPERTIES) | BUG(KEEPS_OWNERS), .readings = 1 << START_OUTSIDE | 1 << RENT_CAPPED}},
    /* Owners that are left over spoil a game from its start. */
    {CLEARED, FAULT_RENT_WRONG, {.seed = 1976, .games = 10, .limit = 12, .bugs = BUG(ONE_ROLL_A_ROUND) | BUG(KEEPS_OWNERS), .prints = PRINTS_NO_LAST_TURN, .readings = 1 << BONUS_AFTER | 1 << RENT_CAPPED | 1 << ZERO_ENDS, .prices = PRICES_DRAWN, .first_square = 1}},
    /* A wrong move spoils the game. */
    {CLEARED, FAULT_BONUS_WRONG, {.seed = 376, .games = 5, .limit = 12, .bugs = BUG(SQUARE_IS_DIE), .prints = PRINTS_AFTER_WIPE, .readings = 1 << BONUS_AFTER | 1 << RENT_CAPPED | 1 << ZERO_OUT, .prices = PRICES_UNROUNDED, .first_square = 1, .no_die = true}},
    /* A player who moves again was not wiped. */
    {CLEARED, FAULT_PLAYS_ON, {.seed = 2116, .games = 10, .limit = 30, .prints = PRINTS_AFTER_WIPE, .no_die = true, .no_terms = true}},
    /* At an end, no turn is unprinted that could not have bankrupted. */
    {CLEARED, FAULT_BONUS_WRONG, {.seed = 1015, .games = 2, .limit = 12, .bugs = BUG(ONE_ROUND_SHORT), .prints = PRINTS_NO_LAST_TURN, .readings = 1 << START_OUTSIDE, .with_owner = true}},
    /* A loser who idles may have money left, */
    {CLEARED, FAULT_DIE_RANGE, {.seed = 781, .games = 5, .limit = 12, .bugs = BUG(OUT_BELOW_20) | BUG(NO_TIMEOUT_WINNER), .prints = PRINTS_IDLE_ONCE, .readings = 1 << BONUS_AFTER | 1 << ZERO_OUT, .no_die = true}},
    /* and its lines are not those of a die that gives 0. */
    {CLEARED, FAULT_DIE_RANGE, {.seed = 480, .games = 2, .limit = 12, .bugs = BUG(FROM_50) | BUG(OUT_BELOW_20), .prints = PRINTS_IDLE_ONCE, .readings = 1 << BONUS_AFTER | 1 << ZERO_OUT, .first_square = 1, .no_die = true}},
    /* A player who moves again was not idling. */
    {CLEARED, FAULT_IDLE_LINE, {.seed = 2427, .games = 5, .limit = 12, .bugs = BUG(DIE_FROM_ZERO) | BUG(RENT_VANISHES) | BUG(OUT_BELOW_MINUS_50), .readings = 1 << START_OUTSIDE, .prices = PRICES_UNROUNDED, .loser = LOSER_AT_ZERO}},
    /* Dice that fit the next move show a print before the move. */
    {CLEARED, FAULT_MOVE_WRONG, {.seed = 616, .games = 5, .limit = 12, .bugs = BUG(STARTS_WITH_500), .prints = PRINTS_BEFORE_MOVE, .readings = 1 << RENT_CAPPED | 1 << ZERO_ENDS, .first_square = 1}},
    /* Prices that are paid a line late show a print before settling. */
    {CLEARED, FAULT_RENT_WRONG, {.seed = 1650, .games = 2, .limit = 30, .bugs = BUG(RENT_GROWS), .prints = PRINTS_BEFORE_SETTLING, .readings = 1 << START_OUTSIDE | 1 << RENT_CAPPED, .loser = LOSER_AT_ZERO}},
    /* Payments that fit their own line show that the print is not early. */
    {NAMED, FAULT_OPENING_BALANCE, {.seed = 13, .games = 5, .limit = 12, .bugs = BUG(ONE_ROLL_A_ROUND) | BUG(STARTS_WITH_500), .readings = 1 << ZERO_ENDS, .prices = PRICES_DRAWN, .first_square = 1, .loser = LOSER_AT_ZERO}},
    /* Losers who walked to the start were not wiped. */
    {CLEARED, FAULT_PRINT_AFTER_WIPE, {.seed = 92, .games = 1, .limit = 30, .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << RENT_CAPPED, .prices = PRICES_DRAWN}},
    /* Nor were they, if most are elsewhere. */
    {CLEARED, FAULT_PRINT_AFTER_WIPE, {.seed = 43, .games = 10, .limit = 30, .bugs = BUG(LAP_DROPS_STEPS), .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << RENT_CAPPED | 1 << ZERO_OUT, .prices = PRICES_DRAWN, .with_owner = true}},
    /* A loser idles also where the die gives 0. */
    {CLEARED, FAULT_MOVE_WRONG, {.seed = 456, .games = 10, .limit = 30, .bugs = BUG(DIE_FROM_ZERO) | BUG(KEEPS_LOSERS_OUT), .prints = PRINTS_IDLE_ALWAYS, .readings = 1 << BONUS_AFTER, .first_square = 1}},
    /* A loser who is back with the opening balance shows a new game, though the moves are wrong. */
    {CLEARED, FAULT_PRICE_CHANGES, {.seed = 20, .games = 2, .limit = 30, .bugs = BUG(SQUARE_IS_DIE), .prints = PRINTS_NO_END, .readings = 1 << START_OUTSIDE | 1 << ZERO_OUT, .prices = PRICES_WITH_ZEROS}},
    /* A game does not begin at the last line of the one before. */
    {CLEARED, FAULT_SQUARE_LEFT, {.seed = 586, .games = 5, .limit = 12, .prints = PRINTS_NO_END, .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << RENT_CAPPED, .first_square = 1, .no_die = true, .no_terms = true, .no_board = true, .loser = LOSER_AT_ZERO}},
    /* Nor does it begin with a wiped loser. */
    {CLEARED, FAULT_END_MISSING, {.seed = 146, .games = 10, .limit = 12, .bugs = BUG(NO_BONUS) | BUG(RENT_ON_DECLINING), .prints = PRINTS_AFTER_WIPE, .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER, .first_square = 1, .no_die = true, .with_owner = true}},
    /* A new game needs a first round of nearly everyone. */
    {CLEARED, FAULT_DIE_RANGE, {.seed = 1431, .games = 2, .limit = 12, .bugs = BUG(SQUARE_IS_DIE), .prints = PRINTS_BEFORE_MOVE, .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER, .first_square = 1}},
    /* A loser's line may come after its squares were freed. */
    {CLEARED, FAULT_OWNER_WRONG, {.seed = 154, .games = 10, .limit = 30, .bugs = BUG(RENT_ON_OWN), .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << ZERO_ENDS, .prices = PRICES_DRAWN, .first_square = 1, .with_owner = true}},
    /* A reading that hides incomes does not fit best for that. */
    {CLEARED, FAULT_PASSES, {.seed = 2527, .games = 5, .limit = 30, .bugs = BUG(OUT_BELOW_MINUS_50), .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << RENT_CAPPED | 1 << ZERO_ENDS, .loser = LOSER_AT_ZERO}},
    /* An unexplained balance on a square that may be left owned may have paid anyone. */
    {CLEARED, FAULT_WRONG_SQUARES_FREED, {.seed = 5, .games = 100, .limit = 30, .bugs = BUG(KEEPS_PROPERTIES) | BUG(RENT_OF_SQUARE_LEFT), .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << RENT_CAPPED, .prices = PRICES_DRAWN}},
    /* A wrong price still buys the square. */
    {NAMED, FAULT_RENT_NOT_RECEIVED, {.seed = 2379, .games = 10, .limit = 30, .bugs = BUG(RENT_VANISHES) | BUG(DISCOUNT), .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << ZERO_OUT, .prices = PRICES_DRAWN, .first_square = 1, .no_die = true}},
    /* A wrong rent may reach the owner, or the right one may. */
    {CLEARED, FAULT_NO_MONEY, {.seed = 1991, .games = 10, .limit = 12, .bugs = BUG(DOUBLE_RENT), .prints = PRINTS_NO_END, .readings = 1 << START_OUTSIDE | 1 << RENT_CAPPED, .prices = PRICES_DRAWN, .first_square = 1, .with_owner = true, .loser = LOSER_AT_ZERO}},
    /* The rent of a square that was left owned may have gone to anyone. */
    {CLEARED, FAULT_RENT_OWN, {.seed = 1805, .games = 10, .limit = 12, .bugs = BUG(FEE_ON_SIX), .prints = PRINTS_AFTER_WIPE, .readings = 1 << BONUS_AFTER | 1 << RENT_CAPPED | 1 << ZERO_ENDS, .no_die = true, .with_owner = true}},
    /* An owner who is not known gets only what a loser could pay. */
    {CLEARED, FAULT_PRICE_WRONG, {.seed = 39, .games = 1, .limit = 30, .readings = 1 << BONUS_AFTER | 1 << RENT_CAPPED, .prices = PRICES_WITH_ZEROS, .first_square = 1}},
    /* A square that charged its rent may have been bought. */
    {CLEARED, FAULT_COIN_UNFAIR, {.seed = 11, .games = 20, .limit = 50, .bugs = BUG(KEEPS_PROPERTIES) | BUG(KEEPS_OWNERS), .readings = 1 << START_OUTSIDE | 1 << RENT_CAPPED | 1 << ZERO_ENDS, .no_die = true}},
    /* With no prices, any change of balance may have paid anyone. */
    {CLEARED, FAULT_FIRST_IN_WINS, {.seed = 1164, .games = 5, .limit = 12, .bugs = BUG(REMOVES_WHILE_WALKING), .readings = 1 << ZERO_OUT, .no_terms = true, .no_board = true}},
    /* A player who is ruined on leaving a square pays an unknown amount. */
    {NAMED, FAULT_RENT_OF_SQUARE_LEFT, {.seed = 483, .games = 2, .limit = 30, .bugs = BUG(DIE_TO_SEVEN) | BUG(AGAIN_ON_SIX) | BUG(RENT_OF_SQUARE_LEFT), .readings = 1 << START_OUTSIDE | 1 << RENT_CAPPED | 1 << ZERO_OUT, .prices = PRICES_DRAWN, .no_die = true}},
    /* A player who plays on was not bankrupted by a rent that is in doubt. */
    {CLEARED, FAULT_PLAYS_ON, {.seed = 380, .games = 10, .limit = 30, .bugs = BUG(BONUS_REPLACES) | BUG(NO_EXACT_CHANGE), .prints = PRINTS_NO_LAST_TURN, .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << ZERO_OUT, .with_owner = true}},
    /* A loser may have fallen on a square whose price is not yet known. */
    {CLEARED, FAULT_ENDS_EARLY, {.seed = 1976, .games = 10, .limit = 12, .bugs = BUG(ONE_ROLL_A_ROUND) | BUG(KEEPS_OWNERS), .prints = PRINTS_NO_LAST_TURN, .readings = 1 << BONUS_AFTER | 1 << RENT_CAPPED | 1 << ZERO_ENDS, .prices = PRICES_DRAWN, .first_square = 1}},
    /* A bankruptcy that is not shown spoils the game. */
    {CLEARED, FAULT_BALANCE_DRIFTS, {.seed = 375, .games = 10, .limit = 30, .bugs = BUG(LAP_OF_19) | BUG(ACTS_ON_DIE), .prints = PRINTS_AFTER_WIPE, .readings = 1 << START_OUTSIDE | 1 << RENT_CAPPED | 1 << ZERO_ENDS, .prices = PRICES_DRAWN, .first_square = 1}},
    /* With no dice, a long first step starts from the last game's square, */
    {CLEARED, FAULT_MOVE_WRONG, {.seed = 49, .games = 5, .limit = 30, .bugs = BUG(NO_SHUFFLE) | BUG(KEEPS_SQUARES) | BUG(POOREST_WINS), .readings = 1 << START_OUTSIDE | 1 << RENT_CAPPED | 1 << ZERO_ENDS, .prices = PRICES_DRAWN, .no_die = true, .with_owner = true}},
    /* unless the die is known to give 7. */
    {CLEARED, FAULT_SQUARE_IS_DIE, {.seed = 587, .games = 5, .limit = 30, .bugs = BUG(DIE_TO_SEVEN) | BUG(RENT_ON_OWN), .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << RENT_CAPPED | 1 << ZERO_OUT, .no_die = true, .with_owner = true, .loser = LOSER_AT_ZERO}},
    /* A player who starts where it stood may pass the start. */
    {CLEARED, FAULT_BONUS_EXTRA, {.seed = 237, .games = 5, .limit = 12, .bugs = BUG(KEEPS_SQUARES) | BUG(TAKES_WHAT_IT_CANNOT_AFFORD), .readings = 1 << BONUS_AFTER | 1 << RENT_CAPPED | 1 << ZERO_OUT, .prices = PRICES_DRAWN, .no_die = true, .with_owner = true}},
    /* A game that ends at the limit has no last loser, */
    {CLEARED, FAULT_OWNERS_LEFT, {.seed = 929, .games = 10, .limit = 12, .bugs = BUG(RESERVE_150) | BUG(KEEPS_PROPERTIES), .readings = 1 << START_OUTSIDE | 1 << RENT_CAPPED, .prices = PRICES_DRAWN, .first_square = 1}},
    /* whether that counts rounds or turns. */
    {CLEARED, FAULT_PUT_OUT, {.seed = 139, .games = 20, .limit = 50, .bugs = BUG(DIE_FROM_ZERO) | BUG(SHUFFLES_EACH_ROUND) | BUG(COUNTS_TURNS), .readings = 1 << RENT_CAPPED, .first_square = 1}},
    /* A game that begins with one player left shows who is missing. */
    {NAMED, FAULT_LOSER_LEFT, {.seed = 112, .games = 5, .limit = 30, .bugs = BUG(BONUS_REPLACES) | BUG(KEEPS_LOSERS_OUT), .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << RENT_CAPPED, .first_square = 1}},
    /* A short game does not show that a player is absent. */
    {CLEARED, FAULT_ABSENT, {.seed = 528, .games = 10, .limit = 30, .bugs = BUG(KEEPS_BALANCES) | BUG(ENDS_AT_FIRST_LOSER), .readings = 1 << BONUS_AFTER, .prices = PRICES_DRAWN, .no_die = true}},
    /* A player who is passed over and never moves again was skipped. */
    {CLEARED, FAULT_OUT_OF_ORDER, {.seed = 732, .games = 5, .limit = 12, .bugs = BUG(OUT_BELOW_MINUS_50) | BUG(SKIPS_AFTER_LAP), .readings = 1 << ZERO_OUT, .prices = PRICES_UNROUNDED, .no_die = true}},
    /* So was one who waits for longer than the mover. */
    {NAMED, FAULT_SKIPPED, {.seed = 1587, .games = 10, .limit = 30, .bugs = BUG(AGAIN_ON_SIX) | BUG(KEEPS_SQUARES) | BUG(SKIPS_AFTER_LAP), .readings = 1 << START_OUTSIDE | 1 << ZERO_ENDS, .prices = PRICES_UNROUNDED, .first_square = 1}},
    /* A player with no money who sits out was not skipped. */
    {CLEARED, FAULT_OUT_AT_ZERO, {.seed = 2238, .games = 10, .limit = 12, .bugs = BUG(AGAIN_ON_SIX) | BUG(ONE_ROUND_SHORT) | BUG(RENT_GROWS), .readings = 1 << START_OUTSIDE | 1 << BONUS_AFTER | 1 << RENT_CAPPED | 1 << ZERO_OUT, .prices = PRICES_DRAWN, .loser = LOSER_AT_ZERO}},
};

TEST_EACH(a_heuristic_earns_its_place, WITNESSES)
{
    static Verdict verdict;
    const Due due = WITNESSES[_i].due;
    const Fault fault = WITNESSES[_i].fault;
    ck_assert(faults_have(faults_planted(&WITNESSES[_i].entrant), fault) == (due == NAMED));
    entrant_judge(&WITNESSES[_i].entrant, &verdict);
    const bool excused = due == HEDGED && ruling_may_follow(&verdict.ruling, fault);
    const bool named = faults_have(faults_found(&verdict), fault) && !excused;
    ck_assert_msg(named == (due == NAMED), "%s: %s", named ? "accused" : "missed",
                  FAULTS[fault].sentence);
}
