/* The running score of `banco play`. Each match is reviewed in the background as it is added. */
#pragma once

#include "base/task.h"
#include "game/review/review.h"

/* What the review of a match says of the person. */
typedef struct {
    bool known;
    Score score;
    Grade costliest; /* if there was a mistake */
} Marks;

typedef struct {
    MatchRecord record;
    StandIn stand_in;
    uint32_t skipped_from; /* as in a ReviewJob */
    bool won, against_strong;
    Marks marks;
} ScoredMatch;

/* Start from all zeros, but for `threads`. */
typedef struct {
    uint32_t threads;
    ScoredMatch *matches;
    size_t count;
    size_t reviewed; /* the first so many */

    Task task;
    ScoredMatch in_hand; /* the task's copy of the next */
} RunningScore;

/* Takes the match's record over. */
void score_add(RunningScore *score, const ScoredMatch *match);
/* Takes in a finished review and starts the next. Never waits. False once none is left. */
bool score_work(RunningScore *score);
void score_free(RunningScore *score);

/* Sentences. There must be a match. */
Line score_text(const RunningScore *score);
/* Of the last match. */
Line score_costliest_text(const RunningScore *score);
