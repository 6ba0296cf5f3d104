/* The money of a turn: the bonus, the rent, the purchase and the bankruptcy. The ledger is brought
 * to what the log says, whether that was right or not. */
#pragma once

#include "game/referee/judge/moves.h"
#include "game/referee/judge/order.h"

/* Leaves `judge->match` just after the turn. True if the log and the engine agreed in full. */
bool money_check(Judge *judge, Step *step, LoggedMove move, AfterTurn after);
/* These two are for a turn that bankrupts, of which the log shows no square and no balance. Whether
 * some roll could do that; and putting the player out. */
bool money_can_ruin(Judge *judge, Player player, AfterTurn after);
void money_ruin(Judge *judge, const Entry *entry);
