/* The match that the viewer shows, and all that its parts share. */
#pragma once

#include "base/undo.h"
#include "game/display/screen/open.h"
#include "game/display/screen/ring.h"
#include "game/review/reviews.h"
#include "game/watch/forecast.h"
#include "io/save.h"
#include "tui/playback.h"

typedef enum { PANE_MATCH, PANE_SQUARES, PANE_LOG, PANE_CHARTS, PANE_COUNT } Pane;

extern const char *const PANE_NAMES[]; /* as tui/tabs.h takes them */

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
    ACTION_SAVE,
    ACTION_UNDO,
    ACTION_REVIEW,
    ACTION_EDIT,
    ACTION_RULES,
    ACTION_PLAYER_CLICKED, /* its value is the seat */
    ACTION_AFTER_VIEWER,
};

/* Looking for the next purchase or bankruptcy, which in a long match takes many frames. */
typedef struct {
    bool under_way;
    Milestone milestone;
    MatchSnapshot reached;
} MilestoneSearch;

typedef struct {
    App *app;
    Roster roster;
    History history;
    MilestoneSearch search;
    Forecast forecast;
    ReviewLink review;
    uint32_t review_rollouts; /* as in a ReviewJob */
    Playback playback;
    Chances chances;  /* on show; of no rollouts while unknown */
    bool provisional; /* they are an earlier turn's, or still wait for the best plan */
    Pane pane;
    int square;          /* the chosen one */
    uint32_t log_scroll; /* turns back from the present one */
    bool advising;
    bool told_of_s;   /* that it buys, in a language where it means yes */
    bool wants_curve; /* for a picture, though no chart may be on show */
    bool resumes;     /* it was playing until a question stopped it */

    Undo undo;         /* of MatchRecords */
    MatchRecord saved; /* what the file holds, while its stamp does */
    FileStamp file;
    Line typed_name;
    const Position *given_start; /* that of the match as it was opened, before any edit */
    double first_speed;          /* which a match that is reached from this one starts with too */
    bool leaves_command;         /* quitting prints how to open the match again */
    bool leaves_review;          /* and the review's report before that */
} Viewer;

/* Makes a viewer of all zeros ready for its first match. */
void viewer_init(Viewer *viewer, App *app, double speed, uint32_t threads);
/* Shows a copy of the match, and keeps what can be undone. Unless the viewer is new or has been
 * closed, the match must have the seed and the rules of the last. */
void viewer_show(Viewer *viewer, const MatchRecord *record);
void viewer_close(Viewer *viewer);
/* Whether a question is on show. */
bool viewer_asks(const Viewer *viewer);
/* The finished review, if it is still true of the match; else NULL. */
const Review *viewer_review(const Viewer *viewer);
/* Works on the chances and the advice. Returns how long it can wait to be called again. */
Seconds viewer_update_forecast(Viewer *viewer, bool shows_charts);
/* Waits a little for the chances of every turn, and then draws the match so far. */
void viewer_picture(Viewer *viewer, Picture *picture);
