/* The screen on which a match is reviewed. */
#pragma once

#include "base/task.h"
#include "game/display/roster.h"
#include "game/review/review.h"
#include "tui/screen.h"
#include "tui/scroll.h"

typedef enum { LIST_DECISIONS, LIST_ROLLS, LIST_COUNT } ReviewList;

enum {
    ACTION_REVIEW_ROW = ACTION_OF_SCREEN, /* a click, whose value is the row */
    ACTION_REVIEW_GO,
    ACTION_REVIEW_SUBJECT,
};

/* Start from all zeros, but for `threads`, `go` and `context`. */
typedef struct {
    uint32_t threads;
    /* What choosing a row does. `decision` is false for a roll. */
    void (*go)(void *context, App *app, const Turn *turn, bool decision);
    void *context;

    Roster roster;
    ReviewList list;
    Scroll scrolls[LIST_COUNT];
    Review *review; /* NULL until it is ready */

    MatchRecord record;
    ReviewJob job;
    Task task;
} ReviewScreen;

/* Starts reviewing a copy of the job's match in the background, and ends any other review. */
void review_screen_open(ReviewScreen *screen, const ReviewJob *job);
void review_screen_close(ReviewScreen *screen);
/* The finished review, if it is still true of this history; else NULL. */
const Review *review_screen_of(const ReviewScreen *screen, const History *history);
Screen review_screen(ReviewScreen *screen);
