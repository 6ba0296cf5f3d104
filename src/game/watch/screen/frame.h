/* What one frame of the viewer shows, worked out once for all its parts. */
#pragma once

#include "game/watch/screen/state.h"

/* What `banco play` says besides. Any of it may be empty. */
typedef struct {
    Line opponents, outlook, score;
    Line verdict; /* on the person's decisions, once the match is over */
} PlayNews;

typedef struct {
    const Viewer *viewer;
    const PlayNews *news; /* NULL but in `banco play` */
    const Match *match;
    Question question;
    /* The turn under way or just played; its number is 0 where the history begins. */
    Turn turn;
    bool walking; /* then its square is only as far as the token has come */
    Turn paid;    /* the turn whose money has just moved; all zeros if none has */
    Curve curve;
    double highest; /* of the curve's balances */
    Seat marked;    /* who gets the pointer in the standings, or NOBODY */
    Seat chosen;    /* the player being edited, or NOBODY */
} Frame;

void frame_compose(Frame *frame, const Viewer *viewer);

/* The parts of a frame. Each has a file of its name. */

/* The players in their order of play, with their money, properties and chances. Takes its rows off
 * the top of `*area`. Each gets so many rows, of which a second lists what it owns. */
void standings_draw(const Frame *frame, Canvas *canvas, Rect *area, int rows_each);

/* What just happened, the question to a person, or the chosen square. */
void caption_draw(const Frame *frame, Canvas *canvas, Rect area);
void caption_draw_advice(const Frame *frame, Canvas *canvas, Rect area);
/* Takes its rows off the top of `*area`. */
void caption_draw_news(const Frame *frame, Canvas *canvas, Rect *area);

/* The turns so far, the latest at the bottom. A click on one goes to it. A turn gets only what was
 * done, or its whole story if `in_full`. */
void log_draw(const Frame *frame, Canvas *canvas, Rect area, bool in_full);
