/* What one frame of the viewer shows, worked out once for all its parts. */
#pragma once

#include "game/watch/screen/viewer.h"

typedef struct {
    const Viewer *viewer;
    const Match *match;
    Question question;
    /* The turn under way or just played; its number is 0 where the history begins. */
    Turn turn;
    bool walking;
    int32_t tokens[MAX_PLAYERS]; /* by seat: the square that each is drawn on */
    Curve curve;
    double highest; /* of the curve's balances */
    Seat marked;    /* who gets the pointer in the standings, or NOBODY */
    Seat chosen;    /* the player being edited, or NOBODY */
} Frame;

void frame_compose(Frame *frame, const Viewer *viewer);
