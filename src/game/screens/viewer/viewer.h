/* The screen on which a match is watched. */
#pragma once

#include "game/format/roster.h"
#include "game/screens/ring.h"
#include "game/study/forecast.h"
#include "tui/playback.h"
#include "tui/screen.h"

typedef enum { PANE_MATCH, PANE_SQUARES, PANE_LOG, PANE_CHARTS, PANE_COUNT } Pane;

enum {
    ACTION_GO = ACTION_AFTER_RING,
    ACTION_GO_ANSWERED,
    ACTION_GO_CLICKED, /* its value is the turn */
    ACTION_NEXT_PURCHASE,
    ACTION_PREVIOUS_PURCHASE,
    ACTION_NEXT_BANKRUPTCY,
    ACTION_PREVIOUS_BANKRUPTCY,
    ACTION_LOG_UP,
    ACTION_LOG_DOWN,
    ACTION_CLOSE_PANE,
    ACTION_NEW_CONFIRMED,
    ACTION_SEAT,
    ACTION_SEAT_ANSWERED,
    ACTION_BUY,
    ACTION_PASS,
    ACTION_ADVISE,
};

typedef struct {
    Roster roster;
    History history;
    Script script; /* as the match began with it */
    Forecast forecast;
    Playback playback;
    Chances chances; /* on show; of no rollouts while unknown */
    Pane pane;
    int square;          /* the chosen one */
    uint32_t log_scroll; /* turns back from the present one */
    bool advising;
    bool resumes; /* it was playing until a question stopped it */
    Seconds seen_at;
    /* What the batch key does. */
    void (*open_batch)(void *context, App *app);
    void *context;
} Viewer;

/* Opens a match that has not begun, and ends any other. The viewer starts from all zeros. */
void viewer_open(Viewer *viewer, const Match *match, double speed);
void viewer_close(Viewer *viewer);
Screen viewer_screen(Viewer *viewer);
