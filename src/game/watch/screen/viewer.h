/* The screen on which a match is watched. */
#pragma once

#include "game/review/review.h"
#include "tui/screen.h"

enum { USUAL_SPEED = 2 }; /* turns a second */

typedef struct {
    const char *file; /* that the match was read from, or NULL */
    double speed;
    bool playing;
    uint32_t threads;
    const ReviewJob *review; /* to begin at, over the match; may be NULL */
} ViewerOptions;

/* For a screen that is built on the viewer. Its functions take a Viewer. */
extern const ScreenKind VIEWER_KIND;

/* Leaves on the console the report of that review, and how to open the last match seen. */
void viewer_open(App *app, const MatchRecord *record, const ViewerOptions *options);
