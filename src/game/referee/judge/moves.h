/* The die, the square that it leads to, and the property that the program acted on. */
#pragma once

#include "game/referee/judge/state.h"

typedef struct {
    int place; /* the index of the property that was acted on; -1 if its prices are not known */
    bool lap;
    bool lap_unclear; /* the move was wrong, so the bonus may be paid or not */
} LoggedMove;

LoggedMove moves_check(Judge *judge, Step *step);
