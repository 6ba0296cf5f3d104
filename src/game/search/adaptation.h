/* What everyone should play, if everyone adapts.
 *
 * All the players copy the strategy that wins most in the line-up. One of them searches for its
 * best reply, all copy that, and so on until a reply gains next to nothing. Where the seats are not
 * alike, each player must find that in turn. It finds the same with any number of threads. */
#pragma once

#include "game/search/solution.h"

enum { ADAPTATION_MOST_STEPS = 12 };

typedef struct {
    Strategy shared; /* what everyone plays */
    Solution reply;  /* one player's to that; its ENTRANT_BEFORE is everyone on `shared` */
} AdaptationStep;

typedef enum {
    ADAPTATION_UNFINISHED, /* it is running, or was stopped */
    ADAPTATION_SETTLED,    /* the reply found gains less than a point, its margin included */
    ADAPTATION_UNCLEAR,    /* the games that measure a reply are too few to tell */
    ADAPTATION_CIRCLE,     /* the last reply is what everyone played in an earlier step */
    ADAPTATION_GAVE_UP,    /* after the most steps */
} AdaptationEnding;

/* It owns no memory, so it can be the results of a Task. */
typedef struct {
    AdaptationStep steps[ADAPTATION_MOST_STEPS];
    /* The steps that are done; after them may come one in hand. A stop in the first step counts
     * that one as far as it came, and so leaves an answer. */
    size_t count;
    AdaptationEnding ending;
    bool seats_differ; /* by a fixed order, a handicap or a position */
} Adaptation;

/* The job's player is the first to reply. False if the workers were stopped. */
bool adaptation_find(const SearchJob *job, Workers workers, Progress progress,
                     Adaptation *adaptation);

/* The step whose `shared` is the answer: the one that settled, or else the one that gave a reply
 * the least. Where several players replied to it, this is the step of the one who gained most. */
const AdaptationStep *adaptation_answer(const Adaptation *adaptation);
bool strategies_alike(const Strategy *one, const Strategy *other);

/* The reply's wins, and those of the shared strategy in its place. */
static inline Paired adaptation_gain(const AdaptationStep *step)
{
    return step->reply.best_against[ENTRANT_BEFORE];
}

/* Decides what follows the steps that are done: sets the ending, or lays out the next step. */
void adaptation_go_on(Adaptation *adaptation, const Settings *settings);
/* The settings with every player on one strategy. */
Settings settings_shared(const Settings *settings, const Strategy *strategy);
