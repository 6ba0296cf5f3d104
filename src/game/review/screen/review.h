/* The screen on which a match is reviewed. */
#pragma once

#include "base/task.h"
#include "game/display/roster.h"
#include "game/display/screen/open.h"
#include "game/review/review.h"
#include "tui/scroll.h"

typedef enum { LIST_DECISIONS, LIST_ROLLS, LIST_COUNT } ReviewList;

enum {
    ACTION_REVIEW_ROW = ACTION_OF_SCREEN, /* a click, whose value is the row */
    ACTION_REVIEW_GO,
    ACTION_REVIEW_SUBJECT,
    ACTION_REVIEW_QUIZ,
};

typedef struct {
    uint32_t threads;
    ReviewLink *link;

    Roster roster;
    ReviewList list;
    Scroll scrolls[LIST_COUNT];
    Review *review; /* NULL until it is ready */

    MatchRecord record;
    ReviewJob job;
    Task task;
} ReviewScreen;
