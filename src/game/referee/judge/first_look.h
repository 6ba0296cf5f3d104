/* What a log's lines show before any is played: the shape of the program's ring and amounts. */
#pragma once

#include "game/referee/judge/state.h"

/* Sets the judge's habits of the ring and of the amounts, from the log's first entries. */
void first_look_set_habits(Judge *judge, const Entry *entries, size_t count);
/* How far two amounts may differ through rounding alone. */
Money first_look_tolerance(const Entry *entries, size_t count);
