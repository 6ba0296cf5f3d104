/* What a search tries: on a square, a few round thresholds on the scale of the board; and for a
 * whole strategy, the conditions that suit the board, each with round values. */
#pragma once

#include "game/model/settings.h"

enum { LEVEL_ALWAYS = 0, LEVEL_NEVER = 15, LEVELS };

typedef struct {
    int32_t threshold[LEVELS]; /* rising, from 0 to NEVER */
} Levels;

/* A plan, as the level of each square. */
typedef struct {
    uint8_t level[SQUARES];
    int32_t last_round; /* in which it buys; 0 for no such limit */
} Plan;

Levels levels_for(const Prices *prices);
/* How many of the lowest levels would buy, with so much left after paying. */
int levels_met(const Levels *levels, int64_t left);

/* The nearest plan to a strategy's thresholds. Its coin is left out. */
Plan plan_from(const Levels *levels, const Strategy *strategy, const Prices *prices);
/* The plan with all the squares of one level at another. */
Plan plan_moved(Plan plan, int from, int to);
Strategy plan_strategy(const Levels *levels, const Plan *plan);

enum { MOST_SHORT_TERMS = 100 };

typedef struct {
    Term terms[MOST_SHORT_TERMS];
    size_t count;
} ShortTerms;

/* `boards` is the one board of the run, or a sample of those that it draws. */
void short_terms_for(const Prices *boards, int board_count, const Levels *levels,
                     ShortTerms *terms);
