/* The rules: one run, a tick at a time. Run N of a seed depends on nothing but the settings and
 * the motion of each tick. What a seed gives is a promise to users, so no draw may change. */
#pragma once

#include "base/random.h"
#include "cake/model/census.h"
#include "cake/model/space.h"

typedef struct {
    CakePoint place;
    uint32_t last_lottery; /* the tick in which it last drew, or was born */
    uint16_t patch;
    uint8_t kind;
    bool dead; /* only during a tick */
} CakeAgent;

/* All that the rest of a run depends on. Start from all zeros. */
typedef struct {
    CakeCensus census;
    CakeAgent *agents;
    uint32_t count, room;
} CakeState;

/* When two share a patch, each finds the other in `indices`, so a move never searches. */
typedef struct {
    uint32_t count;
    uint32_t indices; /* of the agents here, XORed together */
} CakePatch;

/* Start from all zeros. One world can serve for many runs. */
typedef struct {
    CakeSettings settings;
    uint32_t run;
    CakeState state;
    CakePatch patches[CAKE_PATCHES];
    CakeHeadings headings;
    uint32_t *waiting; /* the agents that have yet to act in this tick */
    uint32_t waiting_room;
} CakeWorld;

/* Tick 0 of a run. */
void cake_world_setup(CakeWorld *world, const CakeSettings *settings, uint32_t run);
void cake_world_tick(CakeWorld *world, CakeMotion motion);
void cake_world_free(CakeWorld *world);

/* The parts of a tick. An agent that is added counts as born in this tick. */
void cake_world_add(CakeWorld *world, CakeKind kind, CakePoint place);
void cake_world_eat(CakeWorld *world, uint32_t index, Random *lottery);

/* Copies reuse the room of what they overwrite. */
void cake_state_copy(CakeState *to, const CakeState *from);
void cake_world_restore(CakeWorld *world, const CakeState *copy);
