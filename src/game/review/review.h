/* Grading the decisions of one match, and telling its luck from its skill. */
#pragma once

#include "game/display/roster.h"
#include "game/review/grade.h"
#include "game/search/curve.h"
#include "game/search/stand_in.h"

enum { MOST_GRADED = 2000, MOST_SWINGS = 5 };

/* One player's match, in fractions of one: start + luck + skill = end. */
typedef struct {
    /* Its chance with the best plan in its seat. With its own strategy's chance here, the mistakes
     * that the strategy is bound to make would be charged twice, and show as good luck. */
    double start;
    double skill; /* what its mistakes cost, so 0 or less */
    double luck;  /* the rest: the dice, the coins and the others' decisions */
    double end;   /* its chance at the last turn: 0 or 1 once the match is over */
    size_t decisions, mistakes;
} Score;

/* A roll that turned the match: a single turn after which a chance of winning moved much. */
typedef struct {
    Turn turn;
    Player player;        /* whose chance moved */
    double before, after; /* as fractions of one */
} Swing;

typedef struct ReviewJob {
    const MatchRecord *record;
    Player subject;    /* whose decisions to grade, or NOBODY for everyone's */
    uint32_t rollouts; /* for each answer; 0 to suit the number of decisions */
    StandIn stand_in;  /* one that is already known, or NO_STAND_IN */
    const char *file;  /* what the match is called among several; it must outlive the review */
} ReviewJob;

typedef struct Review {
    ReviewJob job; /* with a record of its own. Like the roster, it never changes */
    Roster roster;
    History history; /* at the match's end, or where a person has yet to decide */
    StandIn stand_in;
    uint64_t decision_count; /* of the subject; only the first MOST_GRADED are graded */
    Grade *grades;           /* the worst first */
    size_t grade_count;
    Score scores[MAX_PLAYERS];
    uint32_t rollouts;  /* the most for an answer; its grade says how many it took */
    bool skipped;       /* the subject skipped past offers, which count as no decisions */
    atomic_bool scored; /* all the above is final, and another thread may read it */

    Curve curve;               /* in a long match, it stops where the winner was all but sure */
    Swing swings[MOST_SWINGS]; /* the largest first */
    size_t swing_count;
    bool complete; /* if not, it has only some grades */
} Review;

/* The player whom a person plays, or last played; NOBODY if there is none. */
Player review_person(const MatchRecord *record);
/* Searches for that player's stand-in, unless `*stand_in` is it already. False if the workers were
 * stopped. */
bool review_find_stand_in(const History *history, Workers workers, Progress progress,
                          StandIn *stand_in);

Review *review_new(const ReviewJob *job);
/* Once only. The result is the same with any number of threads. */
void review_run(Review *review, Workers workers, Progress progress);
void review_free(Review *review);

/* Its last stage, in swings.c. False if the workers were stopped. */
bool review_find_swings(Review *review, RolloutPlan plan, Progress progress);

static inline bool review_covers(const Review *review, Player player)
{
    return review->job.subject == NOBODY || review->job.subject == player;
}
