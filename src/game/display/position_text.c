#include "game/display/position_text.h"

#include "base/figure.h"
#include "base/language.h"

static Line seat_fault(PositionCheck check, const Position *position, const Settings *settings)
{
    const Roster roster = roster_of(&settings->lineup);
    const PositionSeat *own = &position->seats[check.seat];
    const char *name = roster.names[own->player].text;
    const Figure balance = figure_whole(own->balance);
    switch (check.fault) {
    case POSITION_PLAYER_TWICE: return line_format(_("%s is listed twice"), name);
    case POSITION_OFF_THE_BOARD: return line_format(_("%s is not on a square of the board"), name);
    case POSITION_CANNOT_BE_OUTSIDE:
        return line_format(_("%s can be on square 0 only before a first move under start=outside"),
                           name);
    case POSITION_BANKRUPT_BUT_IN:
        return own->balance < 0
                   ? line_format(_("%s is still in, with a negative balance of %s"), name,
                                 balance.text)
                   : line_format(_("%s is still in with 0, which is bankrupt under zero=out"),
                                 name);
    case POSITION_OUT_WITH_MONEY:
        return line_format(_("%s is out, yet has a balance of %s"), name, balance.text);
    case POSITION_BALANCE_TOO_LARGE:
        return line_format(_("the balance of %s is past the limit of %s"), name,
                           figure_whole(MAX_BALANCE).text);
    case POSITION_OWNER_NOT_IN:
        return line_format(_("%s is out, and so cannot own square %d"), name, check.square + 1);
    default: return line_format(_("%s is out, and so cannot move next"), name);
    }
}

Line position_fault_text(PositionCheck check, const Position *position, const Settings *settings)
{
    switch (check.fault) {
    case POSITION_OK: return (Line){""};
    case POSITION_UNKNOWN_PLAYER: return line_format("%s", _("a player is not in the line-up"));
    case POSITION_TOO_FEW_IN: return line_format("%s", _("at least two players must still be in"));
    case POSITION_ONE_ABOVE_ZERO:
        return line_format("%s",
                           _("only one player is above 0, which ends a game under zero=ends"));
    case POSITION_ROUND_ZERO: return line_format("%s", _("rounds count from 1"));
    case POSITION_PAST_LIMIT:
        return line_format(rules_have(settings->rules, LIMIT_TURNS)
                               ? _("the game would have ended by then, after turn %s")
                               : _("the game would have ended by then, after round %s"),
                           figure_count(settings->limit).text);
    case POSITION_TURNS_DO_NOT_FIT_ROUND:
        return line_format(_("the turns played, %s, do not fit round %s"),
                           figure_count(position->turns_played).text,
                           figure_count(position->round).text);
    default: return seat_fault(check, position, settings);
    }
}
