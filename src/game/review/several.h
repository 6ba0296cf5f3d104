/* The reviews of several matches, taken together. */
#pragma once

#include "game/review/habit.h"
#include "game/review/review.h"

enum { MOST_MATCHES = 100 };

typedef struct {
    Review *reviews[MOST_MATCHES];
    size_t count;
    Grade *grades; /* of them all, the worst first */
    size_t grade_count;
    bool of_one_player; /* in each match; if not, no habit is looked for */
    Habit habit;
    bool complete; /* if not, the last review is partial, and any later ones are missing */
} Reviews;

Reviews *reviews_run(const ReviewJob *jobs, size_t count, Workers workers, Progress progress);
void reviews_free(Reviews *all);
