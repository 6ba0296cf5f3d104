/* `banco play`: the viewer with a person always in a seat, fewer keys, and a score. */
#pragma once

#include "game/watch/score.h"
#include "game/watch/screen/state.h"

typedef enum {
    OPPONENTS_CLASSIC,
    OPPONENTS_SOUGHT, /* the classic ones play while the strong plan is searched for */
    OPPONENTS_READY,  /* it is found, and waits for the next match */
    OPPONENTS_STRONG,
} Opponents;

/* The matches that a person plays in one go. */
typedef struct Sitting {
    Viewer viewer; /* first, so that the viewer's own functions take a Sitting too */
    RunningScore score;

    Opponents opponents;
    Settings searched;
    Task search;
    Strategy plan;

    /* Of the match on show. */
    bool scored;   /* it is over, or the person is out */
    bool sure;     /* the person is all but sure to win, or to lose */
    double chance; /* the person's, as last known */
    bool skipping; /* to the end */
} Sitting;

/* `settings` have a human. The strong plan is sought under `strong`, or with NULL, not at all. */
void play_open(App *app, const Settings *settings, const Settings *strong, uint32_t threads);
/* Whether the person is out, at the turn on show. */
bool play_is_out(const Viewer *viewer);
