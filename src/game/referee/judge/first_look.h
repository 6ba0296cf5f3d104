/* What a log's lines show before any is played: whether the log itself is sound, and the shape of
 * the program's ring and amounts. */
#pragma once

#include "game/referee/judge/state.h"

/* Sets the judge's habits of the ring and of the amounts, from the log's first entries. */
void first_look_set_habits(Judge *judge, const Entry *entries, size_t count);
/* How far two amounts may differ through rounding alone. */
Money first_look_tolerance(const Entry *entries, size_t count);
/* In a log with no end at all, the first entry at which a new game plainly begins; or NULL. */
const Entry *first_look_unmarked_game(const Judge *judge, const Entry *entries, size_t count);
