/* Going between the viewer and the panel, and what stays on the console afterwards. */
#pragma once

#include "base/error.h"
#include "game/review/review.h"
#include "tui/screen.h"

enum { USUAL_SPEED = 2 }; /* turns a second */

typedef struct {
    const char *file; /* that the match was read from, or NULL */
    double speed;
    bool playing;
    uint32_t threads;
} SessionOptions;

/* Starts at a match. Leaves the command that reopens the last one seen. */
bool session_match(const MatchRecord *record, const SessionOptions *options, Error *error);
/* Starts at the review of a match, over its viewer. Leaves the report. */
bool session_review(const ReviewJob *job, const SessionOptions *options, Error *error);
/* Starts at the panel, on its page of accounts if it is to `explain`. Leaves its report. */
bool session_batch(const Settings *settings, uint64_t games, bool explain, uint32_t threads,
                   Error *error);

/* For another screen that leads to a match or to the panel, from which Esc comes back. Both copy
 * the settings. Free the session once the app has ended. */
typedef struct Session Session;
Session *session_new(double speed, uint32_t threads);
void session_push_match(Session *session, App *app, const Settings *settings, uint64_t game);
void session_push_panel(Session *session, App *app, const Settings *settings, uint64_t games);
void session_free(Session *session);
