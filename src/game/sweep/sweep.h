/* One batch for each value of a setting, or for each pair of values of two, on the same dice. */
#pragma once

#include "base/steps.h"
#include "game/play/batch.h"
#include "game/play/tally.h"

/* A value below PARAMETER_BALANCE is the Condition whose value varies. */
typedef enum {
    PARAMETER_BALANCE = CONDITION_COUNT,
    PARAMETER_BONUS,
    PARAMETER_ROUNDS,
    PARAMETER_RULES,
    PARAMETER_COUNT,
} Parameter;

/* One direction of a sweep. */
typedef struct {
    Parameter parameter;
    Player player; /* whose condition or balance varies, or NOBODY */
    Steps steps;   /* for PARAMETER_RULES, only its count matters */
} Variation;

/* The value of PARAMETER_RULES that changes no reading. The others are each a Reading. */
enum { BASELINE = READING_COUNT };

typedef struct {
    Tally tally;
    Player *winners; /* of its first games, to compare cells game by game */
} SweepCell;

typedef struct {
    const Settings *settings;
    Variation variations[MOST_DIRECTIONS];
    size_t directions;
    uint64_t games; /* in each cell */

    /* sweep_run() fills in the rest. */
    uint64_t paired; /* the games whose winners are kept */
    SweepCell *cells;
    size_t count;    /* the cells that have any games */
    size_t complete; /* those that have all */
} Sweep;

typedef struct {
    const char *name, *portuguese; /* as --vary takes it */
    AmountRange range;
    const char *heading; /* N_(), over its values; NULL if it cannot be varied */
    const char *best;    /* N_(), a sentence with a name, a value and a share of the wins */
} ParameterRow;

ParameterRow parameter_row(Parameter parameter);
/* The parameter at `index` among those that can be varied; PARAMETER_COUNT past the last. */
Parameter parameter_at(size_t index);
/* CONDITION_COUNT if the parameter is no strategy's. */
Condition parameter_condition(Parameter parameter);
/* The baseline, and then each reading that the settings do not have. */
Variation variation_of_rules(const Settings *settings);

/* Whether it varies the readings, and nothing else. */
bool sweep_is_of_rules(const Sweep *sweep);
/* Whether a direction is one player's, and its parameter alone does not tell whose. */
bool sweep_needs_owner(const Sweep *sweep, size_t direction);
/* The values of the second direction, or 1 if there is none. */
size_t sweep_across(const Sweep *sweep);
size_t sweep_planned(const Sweep *sweep);
uint32_t sweep_value(const Sweep *sweep, size_t cell, size_t direction);
Settings sweep_settings(const Sweep *sweep, size_t cell);

void sweep_run(Sweep *sweep, Workers workers, Progress progress);
void sweep_free(const Sweep *sweep);
