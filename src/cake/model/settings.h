/* Divide the Cake, after Skyrms and Wilensky: who takes part, and what can be set. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { CAKE_MODEST, CAKE_FAIR, CAKE_GREEDY, CAKE_KINDS } CakeKind;

enum {
    CAKE_SIZE = 6, /* the units that every patch offers */
    CAKE_MAX_AGENTS = 100000,
    CAKE_MAX_WEIGHT = 100,
    CAKE_MAX_DISTANCE = 10,
    CAKE_DEFAULT_TICKS = 200,
    CAKE_MAX_TICKS = 1000000,
    CAKE_MAX_RUNS = 1000000,
};

/* How often an agent may enter the lottery in one tick. */
typedef enum { CAKE_LOTTERY_ONCE, CAKE_LOTTERY_REPEAT } CakeLottery;

/* The settings that may change during a run. */
typedef struct {
    double viscosity, distance;
} CakeMotion;

typedef struct {
    uint64_t seed;
    uint32_t agents;
    uint32_t weights[CAKE_KINDS];
    CakeMotion motion;
    CakeLottery lottery;
} CakeSettings;

/* A macro, so that it can initialise constants. */
#define CAKE_DEFAULTS                                                                              \
    {                                                                                              \
        .agents = 200, .weights = {50, 50, 50}, .motion = {.viscosity = 0.8, .distance = 4},       \
    }

static inline uint32_t cake_appetite(CakeKind kind)
{
    return 2 + (uint32_t)kind;
}

/* The numbers among the settings. The first three are the weights, so a kind is its own parameter.
 */
typedef enum {
    CAKE_AGENTS = CAKE_KINDS,
    CAKE_VISCOSITY,
    CAKE_DISTANCE,
    CAKE_MIX, /* the three weights together, which only a sweep varies */
    CAKE_PARAMETERS,
} CakeParameter;

typedef struct {
    const char *key; /* N_(): untranslated, it is the name in options, JSON and CSV */
    int low, high;
    bool whole;
} CakeRange;

extern const CakeRange CAKE_RANGES[CAKE_PARAMETERS];

/* For any parameter but the mix. */
double cake_value(const CakeSettings *settings, CakeParameter parameter);
void cake_set_value(CakeSettings *settings, CakeParameter parameter, double value);

/* A run can start only if this is above 0. */
uint32_t cake_total_weight(const CakeSettings *settings);
/* How far an agent moves in a tick, in patches. */
double cake_stride(CakeMotion motion);
bool cake_same_motion(CakeMotion one, CakeMotion other);
bool cake_same_settings(const CakeSettings *one, const CakeSettings *other);
