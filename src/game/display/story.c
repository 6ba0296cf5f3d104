#include "game/display/story.h"

#include "base/figure.h"
#include "base/language.h"
#include "game/model/position.h"

#define MONEY(amount) figure_whole(amount).text

Line story_start(const Match *match, const Roster *roster)
{
    const Settings *settings = match->settings;
    const Position position = position_of(match);
    const bool level = !settings->balances[0] && position_is_opening(&position, settings);
    Line order = {""};
    for (Seat seat = 0; seat < roster->count; seat++)
        if (match_is_in(match, seat))
            line_join(&order, ", ",
                      line_format(level ? "%s" : _("%s with %s"),
                                  roster->names[match->players[seat]].text,
                                  MONEY(match->balance[seat]))
                          .text);
    if (level)
        return line_format(_("Each player starts with %s. The order of play is %s."),
                           MONEY(settings->balance), order.text);
    if (!settings->start)
        return line_format(_("The order of play is %s."), order.text);
    return line_format(_("Play starts in round %s, with %s to move. The order is %s."),
                       figure_count(position.round).text,
                       roster->names[match->players[position.next]].text, order.text);
}

Line story_move(const Match *match, const Roster *roster, const Turn *turn)
{
    const char *name = roster->names[turn->player].text;
    const Line square = square_name(match->settings, turn->square);
    if (turn->player == roster->you)
        return turn->bonus == 0
                   ? line_format(_("You roll %d and land on %s."), turn->die, square.text)
                   : line_format(_("You roll %d, get %s for the lap and land on %s."), turn->die,
                                 MONEY(turn->bonus), square.text);
    if (turn->bonus == 0)
        return line_format(_("%s rolls %d and lands on %s."), name, turn->die, square.text);
    return line_format(_("%s rolls %d, gets %s for the lap and lands on %s."), name, turn->die,
                       MONEY(turn->bonus), square.text);
}

static Line reasons_to_buy(const Strategy *strategy, Purchase purchase)
{
    Line reasons = {""};
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++) {
        const Term *term = strategy_term(strategy, condition);
        if (term && CONDITIONS[condition].reason)
            line_join(&reasons, "; ", CONDITIONS[condition].reason(term, purchase, true).text);
    }
    return reasons.text[0] ? reasons : line_format("%s", _("it buys whatever it can pay for"));
}

static Line reason_for(const Match *match, const Turn *turn)
{
    const Strategy *strategy = &match->settings->lineup.strategies[turn->player];
    const Purchase purchase = purchase_of(&match->prices, turn->square, turn->funds, turn->round);
    switch (turn->reason) {
    case REASON_ALL_AGREED: return reasons_to_buy(strategy, purchase);
    case REASON_ONE_REFUSED:
        return CONDITIONS[turn->condition].reason(strategy_term(strategy, turn->condition),
                                                  purchase, false);
    default: return line_format("%s", _("your choice"));
    }
}

static Line rent_paid(const Roster *roster, const Turn *turn, const char *square)
{
    const char *name = roster->names[turn->player].text;
    const char *owner = roster->names[turn->owner].text;
    if (turn->received < turn->amount)
        return line_format(_("%s owes %s in rent for %s, but can pay %s only %s"), name,
                           MONEY(turn->amount), square, owner, MONEY(turn->received));
    return line_format(_("%s pays %s in rent to %s for %s"), name, MONEY(turn->amount), owner,
                       square);
}

static Line your_action(const Match *match, const Roster *roster, const Turn *turn,
                        const char *square)
{
    switch (turn->action) {
    case TURN_BUY: return line_format(_("You buy %s for %s"), square, MONEY(turn->amount));
    case TURN_DECLINE: return line_format(_("You pass on %s"), square);
    case TURN_CANNOT_AFFORD:
        return line_format(_("You cannot afford %s: it costs %s, and you have %s"), square,
                           MONEY(match->prices.price[turn->square]), MONEY(turn->funds));
    case TURN_PAY_RENT:
        return turn->received < turn->amount
                   ? line_format(_("You owe %s in rent for %s, but can pay %s only %s"),
                                 MONEY(turn->amount), square, roster->names[turn->owner].text,
                                 MONEY(turn->received))
                   : line_format(_("You pay %s in rent to %s for %s"), MONEY(turn->amount),
                                 roster->names[turn->owner].text, square);
    default: return line_format(_("You already own %s"), square);
    }
}

Line story_action(const Match *match, const Roster *roster, const Turn *turn)
{
    const char *name = roster->names[turn->player].text;
    const Line square = square_name(match->settings, turn->square);
    if (turn->player == roster->you)
        return your_action(match, roster, turn, square.text);
    switch (turn->action) {
    case TURN_BUY:
        return line_format(_("%s buys %s for %s: %s"), name, square.text, MONEY(turn->amount),
                           reason_for(match, turn).text);
    case TURN_DECLINE:
        return line_format(_("%s passes on %s: %s"), name, square.text,
                           reason_for(match, turn).text);
    case TURN_CANNOT_AFFORD:
        return line_format(_("%s cannot afford %s: it costs %s, and the balance is %s"), name,
                           square.text, MONEY(match->prices.price[turn->square]),
                           MONEY(turn->funds));
    case TURN_PAY_RENT: return rent_paid(roster, turn, square.text);
    default: return line_format(_("%s already owns %s"), name, square.text);
    }
}

Line story_bankruptcy(const Roster *roster, const Turn *turn)
{
    const char *name = roster->names[turn->player].text;
    if (turn->player == roster->you)
        return line_format(_("You are out, with a balance of %s."), MONEY(turn->balance));
    if (turn->freed == 0)
        return line_format(_("%s is out, with a balance of %s."), name, MONEY(turn->balance));
    return line_format(
        ngettext("%s is out, with a balance of %s. Its %d property is for sale again.",
                 "%s is out, with a balance of %s. Its %d properties are for sale again.",
                 turn->freed),
        name, MONEY(turn->balance), turn->freed);
}

Line story_turn(const Match *match, const Roster *roster, const Turn *turn)
{
    Line story = story_move(match, roster, turn);
    line_append(&story, " %s.", story_action(match, roster, turn).text);
    if (turn->bankrupt)
        line_append(&story, " %s", story_bankruptcy(roster, turn).text);
    return story;
}

static bool is_tied(const Match *match, Seat winner)
{
    bool tied = false;
    for (Seat seat = winner + 1; seat < MAX_PLAYERS; seat++)
        tied |= match_is_in(match, seat) && match->balance[seat] == match->balance[winner];
    return tied;
}

/* The sentences for a win, and the figure that they give. */
typedef struct {
    const char *yours, *theirs;
    Figure figure;
} Win;

static Win win_of(const Match *match, Outcome outcome)
{
    const Figure round = figure_count(outcome.rounds);
    const Figure balance = figure_whole(match->balance[outcome.seat]);
    if (match->ending == ENDING_ELIMINATION)
        return (Win){_("You win in round %s: everyone else is out."),
                     _("%s wins in round %s: everyone else is out."), round};
    if (match->ending == ENDING_LAST_ABOVE_ZERO)
        return (Win){_("You win in round %s: nobody else is above 0."),
                     _("%s wins in round %s: nobody else is above 0."), round};
    if (is_tied(match, outcome.seat))
        return (Win){_("You win on timeout: the richest are tied at %s, and you play first."),
                     _("%s wins on timeout: the richest are tied at %s, and it plays first."),
                     balance};
    return (Win){_("You win on timeout with the highest balance, %s."),
                 _("%s wins on timeout with the highest balance, %s."), balance};
}

Line story_ending(const Match *match, const Roster *roster)
{
    const Outcome outcome = match_outcome(match);
    const Win win = win_of(match, outcome);
    if (outcome.winner == roster->you)
        return line_format(win.yours, win.figure.text);
    const Line theirs =
        line_format(win.theirs, roster->names[outcome.winner].text, win.figure.text);
    return roster->you == NOBODY ? theirs : line_format(_("You lose. %s"), theirs.text);
}

/* The buyer's next turn after buying, if nobody else moved in between. */
static Turn turn_after_buying(const Match *before, uint8_t die)
{
    Match match = *before;
    match_turn(&match, CHOICE_BUY);
    if (match.ending != ENDING_NONE)
        return (Turn){.action = TURN_OWN_SQUARE};
    match.waiting = 1U << match_next_seat(before);
    match.draws = (GivenDraws){.dice = &die, .dice_count = 1};
    return match_turn(&match, CHOICE_PASS);
}

RentsAhead story_rents_ahead(const Match *match)
{
    Line rents = {""};
    int ruinous = 0;
    for (int die = 1; die <= FACES; die++) {
        const Turn turn = turn_after_buying(match, (uint8_t)die);
        ruinous += turn.bankrupt;
        if (turn.action == TURN_PAY_RENT)
            line_join(&rents, ", ",
                      line_format(_("%s on a %d"), figure_whole(turn.amount).text, die).text);
    }
    Line text = rents.text[0] ? line_format(_("Rents within your next roll: %s."), rents.text)
                              : line_format("%s", _("No rent lies within your next roll, so far."));
    if (ruinous > 0)
        line_join(&text, " ",
                  line_format(ngettext("If you buy, %d roll in 6 puts you out.",
                                       "If you buy, %d rolls in 6 put you out.", (size_t)ruinous),
                              ruinous)
                      .text);
    return (RentsAhead){text, ruinous > 0};
}
