/* One batch for each value of a setting, or for each reading of the rules, on the same dice. */
#pragma once

#include "game/study/batch.h"
#include "game/study/tally.h"

enum { MAX_SWEEP_VALUES = 1000 };

/* A value below PARAMETER_BALANCE is the Condition whose value varies. */
typedef enum {
    PARAMETER_BALANCE = CONDITION_COUNT,
    PARAMETER_BONUS,
    PARAMETER_ROUNDS,
    PARAMETER_RULES,
    PARAMETER_COUNT,
} Parameter;

typedef struct {
    Parameter parameter;
    uint32_t from, to, step; /* unused for PARAMETER_RULES */
} Variation;

/* The value of the row of PARAMETER_RULES that changes no reading. */
enum { BASELINE = READING_COUNT };

typedef struct {
    uint32_t value; /* a Reading or BASELINE for PARAMETER_RULES */
    Tally tally;
    Player *winners; /* of its first games, to compare rows game by game */
} SweepRow;

typedef struct {
    const Settings *settings;
    Parameter parameter;
    Player player;  /* whose strategy varies, or NOBODY */
    uint64_t games; /* in each row */
    uint64_t paired;
    SweepRow *rows;
    size_t count;    /* the rows that have any games */
    size_t complete; /* those that have all */
    size_t planned;
} Sweep;

/* The name that --vary takes. */
const char *parameter_name(Parameter parameter);
/* The parameter at `index` among those that can be varied; PARAMETER_COUNT past the last. */
Parameter parameter_at(size_t index);
/* CONDITION_COUNT if the parameter is no strategy's. */
Condition parameter_condition(Parameter parameter);
AmountRange parameter_range(Parameter parameter);

/* For a strategy's parameter, exactly one player must have that condition. */
Sweep sweep_run(const Settings *settings, Variation variation, uint64_t games, Workers workers,
                ProgressListener listener);
void sweep_free(Sweep *sweep);
Settings sweep_settings(const Sweep *sweep, size_t row);
/* The first of the complete rows in which the player wins most. */
size_t sweep_best(const Sweep *sweep, Player player);
/* Whether two complete rows differ in the player's wins by more than chance allows, with the 5%
 * risk of a false claim shared among all the rows. */
bool sweep_tells_apart(const Sweep *sweep, Player player, size_t row, size_t other);
