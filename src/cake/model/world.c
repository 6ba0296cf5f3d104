#include "cake/model/world.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"

static void make_room(CakeState *state, uint32_t count)
{
    if (count <= state->room && state->agents)
        return;
    state->room = count + count / 4;
    state->agents = memory_resize(state->agents, state->room, sizeof *state->agents);
}

static void enter(CakePatch *patch, uint32_t index)
{
    *patch = (CakePatch){patch->count + 1, patch->indices ^ index};
}

static void leave(CakePatch *patch, uint32_t index)
{
    *patch = (CakePatch){patch->count - 1, patch->indices ^ index};
}

/* Drops the dead, which renumbers the living, and notes afresh who is on each patch. */
static void index_agents(CakeWorld *world)
{
    CakeState *state = &world->state;
    memset(world->patches, 0, sizeof world->patches);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < state->count; i++) {
        if (state->agents[i].dead)
            continue;
        enter(&world->patches[state->agents[i].patch], kept);
        state->agents[kept++] = state->agents[i];
    }
    state->count = kept;
}

void cake_world_add(CakeWorld *world, CakeKind kind, CakePoint place)
{
    CakeState *state = &world->state;
    make_room(state, state->count + 1);
    const CakeAgent agent = {place, state->census.tick, cake_patch(place), (uint8_t)kind, false};
    enter(&world->patches[agent.patch], state->count);
    state->agents[state->count++] = agent;
    state->census.alive[kind]++;
}

static CakeKind draw_kind(const CakeSettings *settings, Random *random)
{
    const uint32_t *weights = settings->weights;
    const uint32_t ticket = random_below(random, cake_total_weight(settings));
    if (ticket < weights[CAKE_MODEST])
        return CAKE_MODEST;
    return ticket < weights[CAKE_MODEST] + weights[CAKE_FAIR] ? CAKE_FAIR : CAKE_GREEDY;
}

void cake_world_setup(CakeWorld *world, const CakeSettings *settings, uint32_t run)
{
    world->settings = *settings;
    world->run = run;
    world->state.census = (CakeCensus){0};
    world->state.count = 0;
    make_room(&world->state, settings->agents);
    index_agents(world);
    const RandomKeys keys = random_keys(settings->seed, run, 0);
    Random places = {.key = keys.first};
    Random kinds = {.key = keys.second};
    for (uint32_t i = 0; i < settings->agents; i++) {
        const uint64_t word = random_next(&places);
        cake_world_add(world, draw_kind(settings, &kinds),
                       (CakePoint){(uint32_t)word, (uint32_t)(word >> 32)});
    }
}

static void die(CakeWorld *world, uint32_t index)
{
    CakeAgent *agent = &world->state.agents[index];
    leave(&world->patches[agent->patch], index);
    agent->dead = true;
    world->state.census.alive[agent->kind]--;
    world->state.census.deaths++;
}

static void enter_lottery(CakeWorld *world, uint32_t index, Random *lottery)
{
    CakeAgent *agent = &world->state.agents[index];
    CakeCensus *census = &world->state.census;
    if (world->settings.lottery == CAKE_LOTTERY_ONCE && agent->last_lottery == census->tick)
        return;
    agent->last_lottery = census->tick;
    if (random_below(lottery, CAKE_SIZE) < cake_appetite(agent->kind)) {
        cake_world_add(world, agent->kind, agent->place);
        census->births++;
    }
}

void cake_world_eat(CakeWorld *world, uint32_t index, Random *lottery)
{
    const CakeAgent *agents = world->state.agents;
    const CakePatch patch = world->patches[agents[index].patch];
    if (patch.count != 2)
        return;
    const uint32_t other = patch.indices ^ index;
    if (cake_appetite(agents[index].kind) + cake_appetite(agents[other].kind) > CAKE_SIZE) {
        die(world, index);
        die(world, other);
    } else {
        enter_lottery(world, index, lottery);
        enter_lottery(world, other, lottery);
    }
}

/* Returns how many are on the patch where it arrives, itself included. */
static uint32_t move(CakeWorld *world, uint32_t index, uint32_t heading)
{
    CakeAgent *agent = &world->state.agents[index];
    leave(&world->patches[agent->patch], index);
    agent->place = cake_moved(agent->place, world->headings.steps[heading]);
    agent->patch = cake_patch(agent->place);
    enter(&world->patches[agent->patch], index);
    return world->patches[agent->patch].count;
}

static uint32_t *line_up(CakeWorld *world)
{
    if (world->waiting_room < world->state.room) {
        world->waiting_room = world->state.room;
        world->waiting = memory_resize(world->waiting, world->waiting_room, sizeof *world->waiting);
    }
    for (uint32_t i = 0, count = world->state.count; i < count; i++)
        world->waiting[i] = i;
    return world->waiting;
}

void cake_world_tick(CakeWorld *world, CakeMotion motion)
{
    CakeCensus *census = &world->state.census;
    census->tick++;
    census->births = census->deaths = 0;
    cake_headings_set(&world->headings, cake_stride(motion));
    const RandomKeys keys = random_keys(world->settings.seed, world->run, census->tick);
    Random turns = {.key = keys.first};
    Random lottery = {.key = keys.second};
    uint32_t *waiting = line_up(world);
    for (uint32_t left = world->state.count; left > 0; left--) {
        /* A word's high bits choose who is next, and its low bits the heading. */
        const uint64_t word = random_next(&turns);
        const uint32_t chosen = random_scale(word, left);
        const uint32_t index = waiting[chosen];
        waiting[chosen] = waiting[left - 1];
        if (!world->state.agents[index].dead &&
            RARELY(move(world, index, (uint32_t)(word % CAKE_HEADINGS)) == 2))
            cake_world_eat(world, index, &lottery);
    }
    if (census->deaths > 0)
        index_agents(world);
}

void cake_world_free(CakeWorld *world)
{
    free(world->state.agents);
    free(world->waiting);
}

void cake_state_copy(CakeState *to, const CakeState *from)
{
    make_room(to, from->count);
    memcpy(to->agents, from->agents, from->count * sizeof *from->agents);
    to->count = from->count;
    to->census = from->census;
}

void cake_world_restore(CakeWorld *world, const CakeState *copy)
{
    cake_state_copy(&world->state, copy);
    index_agents(world);
}
