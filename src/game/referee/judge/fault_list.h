/* Every fault that the referee knows: its name, and then the fields of its FaultRow. To add one,
 * give it a row here, and blame it from the check that sees it. Where several faults could explain
 * a line equally well, the earliest is blamed.
 *
 * faults.h and faults.c each define FAULT and include this list. */
#ifdef FAULT
FAULT(FAULT_DIE_RANGE, KIND_DIE, HARM_GREAT, .weight = 6,
      .sentence = N_("The die shows a face outside 1 to 6."),
      .cause = N_("Usual cause: a random function whose ends are not what they seem: nextInt(6) "
                  "and Intn(6) give 0 to 5, and randint(1, 7) gives 1 to 7."))
FAULT(FAULT_DIE_UNFAIR, KIND_DIE, HARM_GREAT, .weight = 6, .sentence = N_("The die is not fair."),
      .cause = N_("Usual cause: an upper end that is left out, as in randrange(1, 6) or Next(1, "
                  "6), or rounding in place of flooring."))
FAULT(FAULT_DIE_REPEATS, KIND_DIE, HARM_GREAT, .weight = 6,
      .sentence = N_("A roll depends on the one before it."),
      .cause = N_("Usual cause: rolling once for several turns, or seeding a new generator from "
                  "the clock for each roll."))

FAULT(FAULT_LAP_LENGTH, KIND_MOVE, HARM_SOME, .weight = 6, .wider = FAULT_MOVE_WRONG,
      .sentence = N_("A lap is not 20 squares long."),
      .cause = N_("Usual cause: wrapping with 21 or 19 in place of 20, or a board with one square "
                  "too many or too few."))
FAULT(FAULT_SQUARE_IS_DIE, KIND_MOVE, HARM_GREAT, .weight = 6, .wider = FAULT_MOVE_WRONG,
      .sentence = N_("A player lands on the die's number, wherever it stood."),
      .cause = N_("Usual cause: position = die in place of position += die."))
FAULT(FAULT_ACTS_ON_DIE, KIND_MOVE, HARM_GREAT, .weight = 6,
      .sentence = N_("The property that is acted on is the die's number, not the player's square."),
      .cause = N_("Usual cause: board[die] in place of board[position]."))
FAULT(
    FAULT_RENT_OF_SQUARE_LEFT, KIND_MOVE, HARM_GREAT, .weight = 3, .hides_state = true,
    .sentence = N_("Rent is charged for the square just left, not for the one landed on."),
    .cause = N_(
        "Usual cause: looking up the property, or charging its rent, before the position changes."))
FAULT(FAULT_PRICE_CHANGES, KIND_MOVE, HARM_GREAT, .weight = 6, .hides_state = true,
      .sentence = N_("A square's price or rent changes in mid-game."),
      .cause = N_("Usual cause: acting on another square than the player's own, or drawing the "
                  "property anew at each landing."))
FAULT(FAULT_MOVE_WRONG, KIND_MOVE, HARM_GREAT, .weight = 20,
      .sentence = N_("The square does not follow from the die."),
      .cause = N_("Usual cause: dropping the steps that are left at the end of a lap, or rolling "
                  "once to print and again to move."))

FAULT(FAULT_BONUS_MISSING, KIND_BONUS, HARM_GREAT, .weight = 5, .hides_state = true,
      .sentence = N_("A lap does not pay its bonus."),
      .cause = N_("Usual cause: testing for the lap after the position has wrapped, or with > "
                  "where it needs >=."))
FAULT(FAULT_BONUS_EXTRA, KIND_BONUS, HARM_GREAT, .weight = 8, .hides_state = true,
      .sentence = N_("The bonus is paid without a lap."),
      .cause = N_("Usual cause: counting laps apart from the position, or paying both on reaching "
                  "the last square and on leaving it."))
FAULT(FAULT_BONUS_EACH_ROUND, KIND_BONUS, HARM_GREAT, .weight = 1,
      .sentence = N_("The bonus is paid in every round."),
      .cause = N_("Usual cause: taking a lap of the board for a round of the players."))
FAULT(FAULT_BONUS_REPLACES, KIND_BONUS, HARM_GREAT, .weight = 9, .hides_state = true,
      .sentence = N_("A lap sets the balance to the bonus, in place of adding it."),
      .cause = N_("Usual cause: balance = 100, or =+ in place of +=."))
FAULT(FAULT_BONUS_WRONG, KIND_BONUS, HARM_GREAT, .weight = 12, .hides_state = true,
      .sentence = N_("A lap pays the wrong amount."),
      .cause = N_(
          "Usual cause: another constant, or paying in two places. If you meant it, give --bonus."))

FAULT(FAULT_RENT_NOT_RECEIVED, KIND_RENT, HARM_GREAT, .weight = 6, .hides_state = true,
      .about_income = true, .sentence = N_("Rent never reaches the owner."),
      .cause = N_("Usual cause: charging the payer without crediting the owner, or crediting a "
                  "copy of the owner."))
FAULT(FAULT_LAST_RENT_NOT_RECEIVED, KIND_RENT, HARM_SOME, .weight = 5,
      .wider = FAULT_RENT_NOT_RECEIVED, .hides_state = true, .about_income = true,
      .sentence = N_("The owner gets nothing from a player who goes bankrupt."),
      .cause = N_("Usual cause: putting the payer out before the rent is handed over. The owner is "
                  "due all of it, or at least what the payer had."))
FAULT(FAULT_RECEIVED_WRONG, KIND_RENT, HARM_GREAT, .weight = 12, .hides_state = true,
      .about_income = true, .sentence = N_("An owner receives the wrong amount of rent."),
      .cause = N_("Usual cause: crediting another amount than was charged, or crediting it twice."))
FAULT(FAULT_RENT_MISSING, KIND_RENT, HARM_GREAT, .weight = 7, .hides_state = true,
      .sentence = N_("No rent is charged on another player's property."),
      .cause = N_("Usual cause: a purchase that does not record its owner, or a test that skips "
                  "the rent when the payer is short."))
FAULT(FAULT_RENT_UNOWNED, KIND_RENT, HARM_GREAT, .weight = 8, .hides_state = true,
      .sentence = N_("The rent is charged on a square that has no owner."),
      .cause = N_("Usual cause: an else that belongs to the wrong if, or a purchase that charges "
                  "the rent in place of the price."))
FAULT(FAULT_RENT_OWN, KIND_RENT, HARM_GREAT, .weight = 7, .hides_state = true,
      .sentence = N_("A player pays on its own property."),
      .cause = N_("Usual cause: testing only that the square has an owner, and not who that is."))
FAULT(FAULT_RENT_IS_PRICE, KIND_RENT, HARM_GREAT, .weight = 9, .wider = FAULT_RENT_WRONG,
      .hides_state = true, .sentence = N_("The price is charged in place of the rent."),
      .cause = N_("Usual cause: reading the wrong field of the property, or swapping the two when "
                  "it is built."))
FAULT(FAULT_RENT_WRONG, KIND_RENT, HARM_GREAT, .weight = 12, .hides_state = true,
      .sentence = N_("The rent that is charged is not the square's."),
      .cause = N_("Usual cause: charging twice, or both charging the rent and selling the square."))
FAULT(FAULT_BALANCE_DRIFTS, KIND_RENT, HARM_GREAT, .weight = 12, .hides_state = true,
      .sentence = N_("A balance changes for no reason that the rules give."),
      .cause = N_("Usual cause: money that goes to or from the wrong player."))

FAULT(FAULT_NO_MONEY, KIND_PURCHASE, HARM_GREAT, .weight = 6, .unmistakable = true,
      .sentence = N_("A player buys without the money."),
      .cause = N_(
          "Usual cause: asking only the strategy, and never whether the balance covers the price."))
FAULT(FAULT_BUYS_OWNED, KIND_PURCHASE, HARM_GREAT, .weight = 8, .hides_state = true,
      .sentence = N_("A square that has an owner is sold again."),
      .cause = N_("Usual cause: offering the square before testing for an owner, or a purchase "
                  "that does not record it."))
FAULT(FAULT_PURCHASE_FREE, KIND_PURCHASE, HARM_GREAT, .weight = 6, .hides_state = true,
      .sentence = N_("A purchase charges nothing."),
      .cause = N_("Usual cause: setting the owner without taking the price, or taking it from a "
                  "copy of the balance."))
FAULT(FAULT_PRICE_WRONG, KIND_PURCHASE, HARM_GREAT, .weight = 12, .hides_state = true,
      .sentence = N_("A purchase costs something other than the price."),
      .cause = N_("Usual cause: charging twice, or charging the rent as well."))
FAULT(FAULT_OWNER_WRONG, KIND_PURCHASE, HARM_GREAT, .weight = 8, .hides_state = true,
      .sentence = N_("A square changes hands without a purchase, or is paid for and does not."),
      .cause =
          N_("Usual cause: setting the owner and charging the price under different conditions."))

FAULT(FAULT_EXACT_CHANGE, KIND_STRATEGY, HARM_SOME, .weight = 3, .wider = FAULT_PASSES,
      .unmistakable = true,
      .sentence = N_("A player passes when the balance is exactly the price."),
      .cause = N_("Usual cause: balance > price, where exact change is enough."))
FAULT(FAULT_EXACT_RESERVE, KIND_STRATEGY, HARM_SOME, .weight = 3, .wider = FAULT_PASSES,
      .unmistakable = true,
      .sentence = N_("A player passes when exactly its reserve would be left."),
      .cause = N_("Usual cause: > 80, where the rule says that 80 is enough."))
FAULT(FAULT_RENT_AT_LIMIT, KIND_STRATEGY, HARM_SOME, .weight = 3, .wider = FAULT_BUYS,
      .unmistakable = true, .sentence = N_("A player buys when the rent is exactly its limit."),
      .cause = N_("Usual cause: >= 50, where the rule asks for a rent above 50."))
FAULT(FAULT_PASSES, KIND_STRATEGY, HARM_GREAT, .weight = 6,
      .sentence = N_("A player passes on a square that its strategy buys."),
      .cause = N_("Usual cause: a strategy that tests the wrong amount, or that is never called."))
FAULT(FAULT_BUYS, KIND_STRATEGY, HARM_GREAT, .weight = 6,
      .sentence = N_("A player buys a square that its strategy refuses."),
      .cause = N_("Usual cause: testing the price in place of the rent, or the balance before "
                  "paying in place of after."))
FAULT(FAULT_COIN_UNFAIR, KIND_STRATEGY, HARM_GREAT, .weight = 6,
      .sentence = N_("The coin is not fair."),
      .cause = N_("Usual cause: a range with three outcomes, as in randint(0, 2), or with only "
                  "one, as in nextInt(1)."))

FAULT(FAULT_PLAYS_ON, KIND_BANKRUPTCY, HARM_GREAT, .weight = 20,
      .sentence = N_("A bankrupt player plays on."),
      .cause = N_("Usual cause: testing the balance only after a rent, only at the end of the "
                  "round, or only after the bonus."))
FAULT(FAULT_OUT_AT_ZERO, KIND_BANKRUPTCY, HARM_SOME, .weight = 20, .wider = FAULT_PUT_OUT,
      .sentence = N_("A balance of 0 puts a player out at some times, and not at others."),
      .cause = N_("Usual cause: <= 0 in one place and < 0 in another. Either will do, if it is the "
                  "only one."))
FAULT(FAULT_PUT_OUT, KIND_BANKRUPTCY, HARM_GREAT, .weight = 8, .hides_state = true,
      .sentence = N_("A player who is not bankrupt stops playing."),
      .cause = N_("Usual cause: putting out a player who cannot afford a purchase, or removing the "
                  "wrong one from the list."))
FAULT(FAULT_PROPERTIES_KEPT, KIND_BANKRUPTCY, HARM_GREAT, .weight = 4, .hides_state = true,
      .sentence = N_("A loser's properties are not freed."),
      .cause = N_("Usual cause: removing the player without clearing the owner of each of its "
                  "squares at once."))
FAULT(FAULT_WRONG_SQUARES_FREED, KIND_BANKRUPTCY, HARM_GREAT, .weight = 4, .hides_state = true,
      .sentence = N_("A bankruptcy frees the squares of a player who is still in."),
      .cause = N_("Usual cause: using the loser's index after the loser has left the list, or "
                  "clearing every owner."))

FAULT(FAULT_LOST_TURN, KIND_TURN_ORDER, HARM_SOME, .weight = 6, .wider = FAULT_SKIPPED,
      .sentence = N_("A player loses a turn after someone goes out."),
      .cause = N_("Usual cause: removing a player from the list that the loop is walking. Walk a "
                  "copy of it."))
FAULT(
    FAULT_SKIPPED, KIND_TURN_ORDER, HARM_GREAT, .weight = 6,
    .sentence = N_("A player's turn is skipped."),
    .cause = N_(
        "Usual cause: an index that advances twice, or a continue that skips the @turn line too."))
FAULT(FAULT_REPEATED, KIND_TURN_ORDER, HARM_GREAT, .weight = 6,
      .sentence = N_("A player moves twice in a row."),
      .cause =
          N_("Usual cause: an index that does not advance, or a @turn line that is printed twice."))
FAULT(FAULT_OUT_OF_ORDER, KIND_TURN_ORDER, HARM_SOME, .weight = 6,
      .sentence = N_("The order of play changes within a game."),
      .cause = N_("Usual cause: shuffling or sorting the players in every round, and not once for "
                  "each game."))
FAULT(FAULT_ABSENT, KIND_TURN_ORDER, HARM_GREAT, .weight = 6,
      .sentence = N_("A player takes no part in a game."),
      .cause =
          N_("Usual cause: a loop that stops one player short. If you meant it, give --players."))

FAULT(FAULT_ORDER_FIXED, KIND_SHUFFLE, HARM_GREAT, .weight = 6,
      .sentence = N_("The order of play is not drawn for each game."),
      .cause = N_("Usual cause: never shuffling, shuffling once for all games, or shuffling a "
                  "copy. If you meant it, give --rule order=fixed."))
FAULT(FAULT_ORDER_UNEVEN, KIND_SHUFFLE, HARM_SOME, .weight = 6,
      .sentence = N_("Some orders of play come up more often than others."),
      .cause = N_("Usual cause: sorting with a random comparison, or drawing only who starts. Use "
                  "the language's own shuffle."))

FAULT(FAULT_OWNERS_LEFT, KIND_RESET, HARM_GREAT, .weight = 5, .hides_state = true,
      .sentence = N_("Owners are left over from the last game."),
      .cause = N_("Usual cause: building the board once for all games, or keeping it in a class "
                  "attribute or a default argument."))
FAULT(FAULT_BALANCE_LEFT, KIND_RESET, HARM_GREAT, .weight = 5, .hides_state = true,
      .sentence = N_("A player starts with the balance of the last game."),
      .cause = N_("Usual cause: building the players once for all games."))
FAULT(FAULT_SQUARE_LEFT, KIND_RESET, HARM_SOME, .weight = 0, .wider = FAULT_MOVE_WRONG,
      .hides_state = true, .sentence = N_("A player starts where it stood in the last game."),
      .cause = N_("Usual cause: a reset that forgets the position."))
FAULT(FAULT_LOSER_LEFT, KIND_RESET, HARM_GREAT, .weight = 6, .wider = FAULT_ABSENT,
      .hides_state = true, .sentence = N_("A loser of one game is missing from the next."),
      .cause = N_("Usual cause: a reset that forgets who is out, or removing losers from the only "
                  "list of players."))
FAULT(FAULT_OPENING_BALANCE, KIND_RESET, HARM_GREAT, .weight = 12, .hides_state = true,
      .sentence = N_("A player starts with the wrong balance."),
      .cause = N_("Usual cause: another constant, or a bonus paid on the first move. If you meant "
                  "it, give --balance."))

FAULT(FAULT_EXTRA_TURN, KIND_ENDING, HARM_SLIGHT, .weight = 6,
      .sentence = N_("The last player left takes one more turn."),
      .cause = N_("Usual cause: testing for the end only between rounds."))
FAULT(FAULT_ROUND_SHORT, KIND_ENDING, HARM_SLIGHT, .weight = 6,
      .sentence = N_("A game times out just short of the limit."),
      .cause = N_("Usual cause: range(1, 1000), or a count from 1 that is tested with < 1000."))
FAULT(FAULT_LIMIT_TURNS, KIND_ENDING, HARM_GREAT, .weight = 6, .wider = FAULT_ENDS_EARLY,
      .sentence = N_("The limit counts turns, not rounds."),
      .cause = N_("Usual cause: counting inside the loop over the players. If you meant it, give "
                  "--rule limit=turns."))
FAULT(FAULT_ENDS_EARLY, KIND_ENDING, HARM_GREAT, .weight = 8,
      .sentence = N_("A game ends while it should go on."),
      .cause = N_("Usual cause: ending at the first bankruptcy, or another limit. If you meant "
                  "one, give --rounds."))
FAULT(FAULT_ENDS_LATE, KIND_ENDING, HARM_SOME, .weight = 8,
      .sentence = N_("A game goes on after its end."),
      .cause = N_("Usual cause: a count from 0 that is tested with <= 1000, or no limit at all."))

FAULT(FAULT_FIRST_IN_WINS, KIND_WINNER, HARM_GREAT, .weight = 6, .wider = FAULT_WINNER_WRONG,
      .sentence = N_("A timeout is won by the first player still in, not by the richest."),
      .cause = N_("Usual cause: taking players[0] without sorting by balance, or sorting a copy."))
FAULT(FAULT_TIE_WRONG, KIND_WINNER, HARM_SLIGHT, .weight = 6, .wider = FAULT_WINNER_WRONG,
      .sentence = N_("A tie at a timeout does not go to the earlier player in the order."),
      .cause = N_("Usual cause: >= in the search for the highest balance, or taking the last of a "
                  "sorted list."))
FAULT(FAULT_LOSER_WINS, KIND_WINNER, HARM_GREAT, .weight = 6,
      .sentence = N_("A player who is out is named the winner."),
      .cause = N_("Usual cause: naming the player of the last turn, or choosing among all players "
                  "and not those still in."))
FAULT(FAULT_NO_WINNER, KIND_WINNER, HARM_GREAT, .weight = 6,
      .sentence = N_("A game has no winner."),
      .cause =
          N_("Usual cause: naming a winner only when one player is left, and none at a timeout."))
FAULT(FAULT_WINNER_WRONG, KIND_WINNER, HARM_GREAT, .weight = 6,
      .sentence = N_("The wrong player is named the winner."),
      .cause =
          N_("Usual cause: sorting the wrong way round, or by something other than the balance."))

FAULT(FAULT_SUMMARY_TIMEOUTS, KIND_SUMMARY, HARM_GREAT, .weight = 6,
      .sentence = N_("The printed number of timeouts is not that of the games."),
      .cause = N_("Usual cause: testing the count of rounds against the wrong number, or a counter "
                  "that is reset."))
FAULT(FAULT_SUMMARY_MEAN, KIND_SUMMARY, HARM_SOME, .weight = 6,
      .sentence = N_("The printed mean length is not that of the games."),
      .cause = N_("Usual cause: a count that starts at 1 or runs one past the end, or dividing by "
                  "another number of games."))
FAULT(FAULT_SUMMARY_WINS, KIND_SUMMARY, HARM_GREAT, .weight = 6,
      .sentence = N_("The printed wins are not those of the games."),
      .cause = N_("Usual cause: leaving out the wins by timeout, dividing by another number of "
                  "games, or printing a fraction with a percent sign."))
FAULT(FAULT_SUMMARY_BEST, KIND_SUMMARY, HARM_GREAT, .weight = 6,
      .sentence = N_("The strategy that is said to win most does not."),
      .cause = N_("Usual cause: max() over the names in place of the counts."))

FAULT(FAULT_PRINT_BEFORE_MOVE, KIND_LOG, HARM_SOME, .weight = 0,
      .sentence = N_("The @turn line is printed before the move."),
      .cause = N_("Move the print to the end of the turn, after the purchase or the rent."))
FAULT(FAULT_PRINT_BEFORE_SETTLING, KIND_LOG, HARM_SOME, .weight = 0,
      .sentence = N_("The @turn line is printed before the square is settled."),
      .cause = N_("Move the print to the end of the turn, after the purchase or the rent. If it is "
                  "there already, the turn settles the old square and only then moves."))
FAULT(FAULT_PRINT_AFTER_WIPE, KIND_LOG, HARM_SOME, .weight = 0, .hides_state = true,
      .sentence = N_("A loser's @turn line is printed after its square has been cleared."),
      .cause = N_("Move the print up, to just after the purchase or the rent."))
FAULT(FAULT_LAST_TURN_UNPRINTED, KIND_LOG, HARM_SOME, .weight = 1, .hides_state = true,
      .sentence = N_("The turn that bankrupts prints no @turn line."),
      .cause =
          N_("Move the print up, above the continue, break or return that follows a bankruptcy."))
FAULT(FAULT_IDLE_LINE, KIND_LOG, HARM_SOME, .weight = 0,
      .sentence = N_("A player who is out still prints @turn lines."),
      .cause = N_("Move the print inside the test that skips a player who is out."))
FAULT(FAULT_END_MISSING, KIND_LOG, HARM_SOME, .weight = 0, .hides_state = true,
      .sentence = N_("A game has no @end line."),
      .cause = N_("Print @end after every game, outside any test of who won or how."))
FAULT(FAULT_CRASH, KIND_LOG, HARM_GREAT, .weight = 0,
      .sentence = N_("The program crashed in mid-game."),
      .cause = N_("The traceback says where. If another fault is named, mend that first: it may be "
                  "the cause."))
#undef FAULT
#endif
