#include "game/referee/report/faults.h"

#include "base/language.h"

static const struct {
    const char *sentence, *cause;
} WORDS[FAULT_COUNT] = {
    [FAULT_DIE_RANGE] = {N_("The die shows a face outside 1 to 6."),
                         N_("Usual cause: a random function whose ends are not what they seem: "
                            "nextInt(6) and Intn(6) give 0 to 5, and randint(1, 7) gives 1 to 7.")},
    [FAULT_DIE_UNFAIR] = {N_("The die is not fair."),
                          N_("Usual cause: an upper end that is left out, as in randrange(1, 6) or "
                             "Next(1, 6), or rounding in place of flooring.")},
    [FAULT_DIE_REPEATS] = {N_("A roll depends on the one before it."),
                           N_("Usual cause: rolling once for several turns, or seeding a new "
                              "generator from the clock for each roll.")},
    [FAULT_LAP_LENGTH] = {N_("A lap is not 20 squares long."),
                          N_("Usual cause: wrapping with 21 or 19 in place of 20, or a board with "
                             "one square too many or too few.")},
    [FAULT_SQUARE_IS_DIE] = {N_("A player lands on the die's number, wherever it stood."),
                             N_("Usual cause: position = die in place of position += die.")},
    [FAULT_ACTS_ON_DIE] =
        {N_("The property that is acted on is the die's number, not the player's square."),
         N_("Usual cause: board[die] in place of board[position].")},
    [FAULT_PRICE_CHANGES] = {N_("A square's price or rent changes in mid-game."),
                             N_("Usual cause: acting on another square than the player's own, or "
                                "drawing the property anew at each landing.")},
    [FAULT_MOVE_WRONG] = {N_("The square does not follow from the die."),
                          N_("Usual cause: dropping the steps that are left at the end of a lap, "
                             "or rolling once to print and again to move.")},
    [FAULT_BONUS_MISSING] = {N_("A lap does not pay its bonus."),
                             N_("Usual cause: testing for the lap after the position has wrapped, "
                                "or with > where it needs >=.")},
    [FAULT_BONUS_EXTRA] = {N_("The bonus is paid without a lap."),
                           N_("Usual cause: counting laps apart from the position, or paying both "
                              "on reaching the last square and on leaving it.")},
    [FAULT_BONUS_REPLACES] = {N_("A lap sets the balance to the bonus, in place of adding it."),
                              N_("Usual cause: balance = 100, or =+ in place of +=.")},
    [FAULT_BONUS_WRONG] = {N_("A lap pays the wrong amount."),
                           N_("Usual cause: another constant, or paying in two places. If you "
                              "meant it, give --bonus.")},
    [FAULT_RENT_NOT_RECEIVED] = {N_("Rent never reaches the owner."),
                                 N_("Usual cause: charging the payer without crediting the owner, "
                                    "or crediting a copy of the owner.")},
    [FAULT_LAST_RENT_NOT_RECEIVED] =
        {N_("The owner gets nothing from a player who goes bankrupt."),
         N_("Usual cause: putting the payer out before the rent is handed over. The owner is due "
            "all of it, or at least what the payer had.")},
    [FAULT_RECEIVED_WRONG] =
        {N_("An owner receives the wrong amount of rent."),
         N_("Usual cause: crediting another amount than was charged, or crediting it twice.")},
    [FAULT_RENT_MISSING] = {N_("No rent is charged on another player's property."),
                            N_("Usual cause: a purchase that does not record its owner, or a test "
                               "that skips the rent when the payer is short.")},
    [FAULT_RENT_UNOWNED] = {N_("The rent is charged on a square that has no owner."),
                            N_("Usual cause: an else that belongs to the wrong if, or a purchase "
                               "that charges the rent in place of the price.")},
    [FAULT_RENT_OWN] =
        {N_("A player pays on its own property."),
         N_("Usual cause: testing only that the square has an owner, and not who that is.")},
    [FAULT_RENT_IS_PRICE] = {N_("The price is charged in place of the rent."),
                             N_("Usual cause: reading the wrong field of the property, or swapping "
                                "the two when it is built.")},
    [FAULT_RENT_WRONG] =
        {N_("The rent that is charged is not the square's."),
         N_("Usual cause: charging twice, or both charging the rent and selling the square.")},
    [FAULT_BALANCE_DRIFTS] = {N_("A balance changes for no reason that the rules give."),
                              N_("Usual cause: money that goes to or from the wrong player, or a "
                                 "@turn line printed before the square is settled.")},
    [FAULT_NO_MONEY] = {N_("A player buys without the money."),
                        N_("Usual cause: asking only the strategy, and never whether the balance "
                           "covers the price.")},
    [FAULT_BUYS_OWNED] = {N_("A square that has an owner is sold again."),
                          N_("Usual cause: offering the square before testing for an owner, or a "
                             "purchase that does not record it.")},
    [FAULT_PRICE_WRONG] = {N_("A purchase costs something other than the price."),
                           N_("Usual cause: charging twice, or charging the rent as well.")},
    [FAULT_OWNER_WRONG] =
        {N_("A square changes hands without a purchase, or is paid for and does not."),
         N_("Usual cause: setting the owner and charging the price under different conditions.")},
    [FAULT_EXACT_CHANGE] = {N_("A player passes when the balance is exactly the price."),
                            N_("Usual cause: balance > price, where exact change is enough.")},
    [FAULT_EXACT_RESERVE] = {N_("A player passes when exactly its reserve would be left."),
                             N_("Usual cause: > 80, where the rule says that 80 is enough.")},
    [FAULT_RENT_AT_LIMIT] = {N_("A player buys when the rent is exactly its limit."),
                             N_("Usual cause: >= 50, where the rule asks for a rent above 50.")},
    [FAULT_PASSES] =
        {N_("A player passes on a square that its strategy buys."),
         N_("Usual cause: a strategy that tests the wrong amount, or that is never called.")},
    [FAULT_BUYS] = {N_("A player buys a square that its strategy refuses."),
                    N_("Usual cause: testing the price in place of the rent, or the balance before "
                       "paying in place of after.")},
    [FAULT_COIN_UNFAIR] = {N_("The coin is not fair."),
                           N_("Usual cause: a range with three outcomes, as in randint(0, 2), or "
                              "with only one, as in nextInt(1).")},
    [FAULT_PLAYS_ON] = {N_("A bankrupt player plays on."),
                        N_("Usual cause: testing the balance only after a rent, only at the end of "
                           "the round, or only after the bonus.")},
    [FAULT_OUT_AT_ZERO] = {N_("A balance of 0 puts a player out at some times, and not at others."),
                           N_("Usual cause: <= 0 in one place and < 0 in another. Either will do, "
                              "if it is the only one.")},
    [FAULT_PUT_OUT] = {N_("A player who is not bankrupt stops playing."),
                       N_("Usual cause: putting out a player who cannot afford a purchase, or "
                          "removing the wrong one from the list.")},
    [FAULT_PROPERTIES_KEPT] = {N_("A loser's properties are not freed."),
                               N_("Usual cause: removing the player without clearing the owner of "
                                  "each of its squares at once.")},
    [FAULT_LOST_TURN] = {N_("A player loses a turn after someone goes out."),
                         N_("Usual cause: removing a player from the list that the loop is "
                            "walking. Walk a copy of it.")},
    [FAULT_SKIPPED] = {N_("A player's turn is skipped."),
                       N_("Usual cause: an index that advances twice, or a continue that skips the "
                          "@turn line too.")},
    [FAULT_REPEATED] =
        {N_("A player moves twice in a row."),
         N_("Usual cause: an index that does not advance, or a @turn line that is printed twice.")},
    [FAULT_OUT_OF_ORDER] = {N_("The order of play changes within a game."),
                            N_("Usual cause: shuffling or sorting the players in every round, and "
                               "not once for each game.")},
    [FAULT_ABSENT] =
        {N_("A player takes no part in a game."),
         N_("Usual cause: a loop that stops one player short. If you meant it, give --players.")},
    [FAULT_ORDER_FIXED] = {N_("The order of play is not drawn for each game."),
                           N_("Usual cause: never shuffling, shuffling once for all games, or "
                              "shuffling a copy. If you meant it, give --rule order=fixed.")},
    [FAULT_ORDER_UNEVEN] = {N_("Some orders of play come up more often than others."),
                            N_("Usual cause: sorting with a random comparison, or drawing only who "
                               "starts. Use the language's own shuffle.")},
    [FAULT_OWNERS_LEFT] = {N_("Owners are left over from the last game."),
                           N_("Usual cause: building the board once for all games, or keeping it "
                              "in a class attribute or a default argument.")},
    [FAULT_BALANCE_LEFT] = {N_("A player starts with the balance of the last game."),
                            N_("Usual cause: building the players once for all games.")},
    [FAULT_SQUARE_LEFT] = {N_("A player starts where it stood in the last game."),
                           N_("Usual cause: a reset that forgets the position.")},
    [FAULT_LOSER_LEFT] = {N_("A loser of one game is missing from the next."),
                          N_("Usual cause: a reset that forgets who is out, or removing losers "
                             "from the only list of players.")},
    [FAULT_OPENING_BALANCE] = {N_("A player starts with the wrong balance."),
                               N_("Usual cause: another constant, or a bonus paid on the first "
                                  "move. If you meant it, give --balance.")},
    [FAULT_EXTRA_TURN] = {N_("The last player left takes one more turn."),
                          N_("Usual cause: testing for the end only between rounds.")},
    [FAULT_ROUND_SHORT] =
        {N_("A game times out just short of the limit."),
         N_("Usual cause: range(1, 1000), or a count from 1 that is tested with < 1000.")},
    [FAULT_LIMIT_TURNS] = {N_("The limit counts turns, not rounds."),
                           N_("Usual cause: counting inside the loop over the players. If you "
                              "meant it, give --rule limit=turns.")},
    [FAULT_ENDS_EARLY] = {N_("A game ends while it should go on."),
                          N_("Usual cause: ending at the first bankruptcy, or another limit. If "
                             "you meant one, give --rounds.")},
    [FAULT_ENDS_LATE] =
        {N_("A game goes on after its end."),
         N_("Usual cause: a count from 0 that is tested with <= 1000, or no limit at all.")},
    [FAULT_FIRST_IN_WINS] =
        {N_("A timeout is won by the first player still in, not by the richest."),
         N_("Usual cause: taking players[0] without sorting by balance, or sorting a copy.")},
    [FAULT_TIE_WRONG] = {N_("A tie at a timeout does not go to the earlier player in the order."),
                         N_("Usual cause: >= in the search for the highest balance, or taking the "
                            "last of a sorted list.")},
    [FAULT_LOSER_WINS] = {N_("A player who is out is named the winner."),
                          N_("Usual cause: naming the player of the last turn, or choosing among "
                             "all players and not those still in.")},
    [FAULT_NO_WINNER] =
        {N_("A game has no winner."),
         N_("Usual cause: naming a winner only when one player is left, and none at a timeout.")},
    [FAULT_WINNER_WRONG] =
        {N_("The wrong player is named the winner."),
         N_("Usual cause: sorting the wrong way round, or by something other than the balance.")},
    [FAULT_SUMMARY_TIMEOUTS] = {N_("The printed number of timeouts is not that of the games."),
                                N_("Usual cause: testing the count of rounds against the wrong "
                                   "number, or a counter that is reset.")},
    [FAULT_SUMMARY_MEAN] = {N_("The printed mean length is not that of the games."),
                            N_("Usual cause: a count that starts at 1 or runs one past the end, or "
                               "dividing by another number of games.")},
    [FAULT_SUMMARY_WINS] = {N_("The printed wins are not those of the games."),
                            N_("Usual cause: leaving out the wins by timeout, or dividing by "
                               "another number of games.")},
    [FAULT_SUMMARY_BEST] = {N_("The strategy that is said to win most does not."),
                            N_("Usual cause: max() over the names in place of the counts.")},
};

const char *fault_sentence(Fault fault)
{
    return _(WORDS[fault].sentence);
}

const char *fault_cause(Fault fault)
{
    return _(WORDS[fault].cause);
}
