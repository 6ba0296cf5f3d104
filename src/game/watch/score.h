/* The running score of `banco play`. Each match is reviewed in the background as it is added. */
#pragma once

#include "game/review/reviews.h"

typedef struct {
    Reviews *reviews; /* of the person's decisions in this one match */
    bool won, against_strong;
} ScoredMatch;

/* Start from all zeros, but for `threads`. */
typedef struct {
    uint32_t threads;
    ScoredMatch *matches; /* to APPEND to; the score frees their reviews */
    size_t count;
} RunningScore;

/* Keeps the reviews going, one at a time. Never waits. False once none is left. */
bool score_work(RunningScore *score);
/* Waits until every match is in the score, for at most `patience`. */
void score_wait(RunningScore *score, Seconds patience);
void score_free(RunningScore *score);

/* Sentences. There must be a match. */
Line score_text(const RunningScore *score);
/* Of the last match. */
Line score_costliest_text(const RunningScore *score);
