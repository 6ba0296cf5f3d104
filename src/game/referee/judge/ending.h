/* When a game is over, and who has won it. */
#pragma once

#include "game/referee/judge/state.h"

/* Works out whether the turn just judged has ended the game. */
void ending_update(Judge *judge);
/* For a turn that comes after the game has ended. */
void ending_check_turn(Judge *judge, Step *step);
void ending_check_end(Judge *judge, Step *step);
/* For a game that stops with no end, of which nothing more is judged. */
void ending_check_break(Judge *judge, Step *step);
