/* What one frame of the viewer shows, worked out once for all its parts. */
#pragma once

#include "game/watch/screen/state.h"

typedef struct {
    const Viewer *viewer;
    const Match *match;
    Question question;
    /* The turn under way or just played; its number is 0 where the history begins. */
    Turn turn;
    bool walking;
    Turn paid;                   /* the turn whose money has just moved; all zeros if none has */
    int32_t tokens[MAX_PLAYERS]; /* by seat: the square that each is drawn on */
    Curve curve;
    double highest; /* of the curve's balances */
    Seat marked;    /* who gets the pointer in the standings, or NOBODY */
    Seat chosen;    /* the player being edited, or NOBODY */
} Frame;

void frame_compose(Frame *frame, const Viewer *viewer);

/* The parts of a frame. Each has a file of its name. */

/* The squares of a match: their names, prices, owners and tokens. */
void squares_draw_ring(const Frame *frame, Canvas *canvas, const Ring *ring);
/* For a small terminal: the ring unrolled into two rows, owners above tokens. */
void squares_draw_strip(const Frame *frame, Canvas *canvas, Rect area);

/* The players in their order of play, with their money, properties and chances. Takes its rows off
 * the top of `*area`. Each gets so many rows, of which a second lists what it owns. */
void standings_draw(const Frame *frame, Canvas *canvas, Rect *area, int rows_each);

/* What just happened, the question to a person, or the chosen square. */
void caption_draw(const Frame *frame, Canvas *canvas, Rect area);
void caption_draw_advice(const Frame *frame, Canvas *canvas, Rect area);

/* What `banco play` adds. The news takes its rows off the top of `*area`. */
void play_news_draw(const Frame *frame, Canvas *canvas, Rect *area);
Line play_news_verdict(const Frame *frame);

/* The turns so far, the latest at the bottom. A click on one goes to it. A turn gets only what was
 * done, or its whole story if `in_full`. */
void log_draw(const Frame *frame, Canvas *canvas, Rect area, bool in_full);
