/* The squares of a match: their names, prices, owners and tokens. */
#pragma once

#include "game/display/roster.h"
#include "game/display/screen/ring.h"
#include "game/play/history.h"

typedef struct {
    const MatchSnapshot *now;
    const Roster *roster;
    /* Unless its number is 0, its player's token is drawn on its square, which is outlined. */
    const Turn *turn;
    bool shows_bonus; /* that of the turn */
    int chosen;       /* a square to outline instead, or OUTSIDE */
} Squares;

void squares_draw_ring(const Squares *squares, Canvas *canvas, const Ring *ring);
/* For a small terminal: the ring unrolled into two rows, owners above tokens. */
void squares_draw_strip(const Squares *squares, Canvas *canvas, Rect area);
