/* The one place where words are put to what happens in a match. */
#pragma once

#include "game/display/roster.h"
#include "game/model/match.h"

/* Each takes the match for its board and settings, which no turn changes. */

/* How a match that has not moved yet begins: in what order, and with what money. */
Line story_start(const Match *match, const Roster *roster);
/* The die, the square and the lap, as a sentence. */
Line story_move(const Match *match, const Roster *roster, const Turn *turn);
/* What the player did there, and why. It has no full stop, to suit a log. */
Line story_action(const Match *match, const Roster *roster, const Turn *turn);
Line story_bankruptcy(const Roster *roster, const Turn *turn);
/* The move, the action and any bankruptcy. */
Line story_turn(const Match *match, const Roster *roster, const Turn *turn);
/* Who won and why, of a match that has ended. */
Line story_ending(const Match *match, const Roster *roster);

typedef struct {
    Line text;
    bool ruinous; /* some roll would put the buyer out */
} RentsAhead;

/* For the offer that the next turn brings: the rents within the roll after it. */
RentsAhead story_rents_ahead(const Match *match);
