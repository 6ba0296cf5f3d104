/* Grading the decisions of one match, and telling its luck from its skill. */
#pragma once

#include "game/display/roster.h"
#include "game/play/record.h"
#include "game/review/grade.h"
#include "game/review/swings.h"
#include "game/search/stand_in.h"

enum { MOST_GRADED = 2000 };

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

typedef struct ReviewJob {
    const MatchRecord *record;
    Player subject;    /* whose decisions to grade, or NOBODY for everyone's */
    uint32_t rollouts; /* for each answer; 0 to suit the number of decisions */
    StandIn stand_in;  /* one that is already known, or NO_STAND_IN */
    Progress progress;
    const char *file;      /* what the match is called among several; it must outlive the review */
    uint32_t skipped_from; /* decisions from this turn on were made for the person; 0 if none */
    bool scores_only;      /* spares the curve and the swings */
} ReviewJob;

typedef struct Review {
    MatchRecord record;
    const char *file;
    History history; /* at the match's end, or where a person has yet to decide */
    StandIn stand_in;
    uint64_t decision_count; /* of the subject; only the first MOST_GRADED are graded */
    Grade *grades;           /* the worst first */
    size_t grade_count;
    Score scores[MAX_PLAYERS];
    Curve curve; /* in a long match, it stops where the winner was all but sure */
    Swings swings;
    uint32_t rollouts; /* the most for an answer; its grade says how many it took */
    Player subject;
    Roster roster;
    bool complete; /* if not, it has only some grades, and no scores or swings */
} Review;

/* The player whom a person plays, or last played; NOBODY if there is none. */
Player review_person(const MatchRecord *record);
/* The result is the same with any number of threads. */
Review *review_run(const ReviewJob *job, Workers workers);
void review_free(Review *review);

static inline bool review_covers(const Review *review, Player player)
{
    return review->subject == NOBODY || review->subject == player;
}
