/* The reviews of one match or several, taken together, and the habit that they show. */
#pragma once

#include "base/task.h"
#include "game/review/review.h"

enum { MOST_MATCHES = 100 };

/* The offers that a habit is about. Dear ones cost more than half of the board's squares do. */
typedef enum { OFFERS_ANY, OFFERS_DEAR, OFFERS_CHEAP, OFFERS_COUNT } OfferKind;

/* The kind of mistake that a player keeps making. */
typedef struct {
    bool found;
    bool buys; /* where passing is better; or else it passes where buying is */
    OfferKind kind;
    size_t mistakes, offers; /* of those that called for the other answer */
} Habit;

/* From one player's sorted grades. A square counts once in a match, at its worst. */
Habit habit_find(const Grade *grades, size_t count);

typedef struct Reviews {
    Review *reviews[MOST_MATCHES];
    size_t count;
    Task task;
    bool ready; /* the task has ended; until then, what follows is its alone */

    size_t begun;  /* the first so many; the last of them is partial unless all are complete */
    Grade *grades; /* of them all, the worst first */
    size_t grade_count;
    bool of_one_player; /* in each match; if not, no habit is looked for */
    Habit habit;
    bool complete;
} Reviews;

Reviews *reviews_new(const ReviewJob *jobs, size_t count);
void reviews_run(Reviews *all, Workers workers, Progress progress);
/* Runs them once, in the background. Never waits. False once they are ready. */
bool reviews_work(Reviews *all, uint32_t threads);
/* Takes NULL too. */
void reviews_free(Reviews *all);
