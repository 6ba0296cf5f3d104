/* What one frame of the viewer shows, worked out once for all its parts. */
#pragma once

#include "game/screens/viewer/viewer.h"

enum { HISTORY_POINTS = 256 };

typedef struct {
    const Viewer *viewer;
    const Match *match;
    Question question;
    /* The turn under way or just played; its number is 0 where the history begins. */
    Turn turn;
    bool walking;
    int32_t tokens[MAX_PLAYERS]; /* by seat: the square that each is drawn on */
    /* By player, at evenly spread turns up to the present one; NAN once a player is out. */
    double balances[MAX_PLAYERS][HISTORY_POINTS];
    size_t points;
    double highest;
} Frame;

void frame_compose(Frame *frame, const Viewer *viewer);
/* How many turns after the history's first a point of the charts stands. */
uint32_t frame_turns_to_point(const Frame *frame, size_t point);
