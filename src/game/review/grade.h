/* The grade of one decision, from both of its answers played out on the same dice. */
#pragma once

#include "base/stats.h"
#include "game/play/chances.h"

typedef enum {
    VERDICT_GOOD,
    VERDICT_TOSS_UP,
    VERDICT_SLIP,
    VERDICT_MISTAKE,
    VERDICT_BLUNDER,
    VERDICT_COUNT,
} GradeVerdict;

/* The least that each costs, as a fraction of one. Answers nearer than a slip are a toss-up. */
#define SLIP_COST 0.005
#define MISTAKE_COST 0.03
#define BLUNDER_COST 0.08

enum { SOON_ROUNDS = 10, OUTLOOK_ROUNDS = 50 };

/* What follows each answer, measured to tell why one of them is better. */
typedef struct {
    int32_t price;
    /* Whether the player goes bankrupt, first if it buys and then if it passes. */
    Paired out_soon, out_later; /* within SOON_ROUNDS, and within OUTLOOK_ROUNDS */
    /* The mean rent from the square within OUTLOOK_ROUNDS, while the player is in. */
    double own_rent;    /* to the player, if it buys */
    double rivals_rent; /* to the others, if it passes */
    /* How much more the player's other squares bring if it passes. */
    double rent_elsewhere;
} Outlook;

typedef struct {
    const struct Review *review; /* of its match */
    Turn turn;
    Advice advice;
    Outlook outlook; /* only of a mistake */
} Grade;

/* Grades `grade->turn`, which is the match's next. If it `stops_early`, a decision that is clearly
 * no mistake gets fewer rollouts. False if the workers were stopped. */
bool grade_decision(const Match *match, uint32_t rollouts, bool stops_early, Workers workers,
                    Grade *grade);

bool grade_bought(const Grade *grade);
/* The chance that the other answer would have added, as a fraction of one; 0 if none. */
double grade_cost(const Grade *grade);
GradeVerdict grade_verdict(const Grade *grade);
/* Whether it is a slip or worse. */
bool grade_is_mistake(const Grade *grade);
/* The worst first. */
void grades_sort(Grade *grades, size_t count);
/* Of sorted grades. */
size_t grades_count_mistakes(const Grade *grades, size_t count);
