#include "cake/bench/plain.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"

enum { SIDE = 51, FIRST_AGENTS = 200, MOST_AGENTS = 100000, CAKE = 6 };

static const double STRIDE = 1 + 4 * (1 - 0.8);

typedef struct Agent {
    double x, y;
    uint32_t appetite, last_lottery;
    bool dead;
    struct Agent *previous, *next; /* on its patch */
} Agent;

typedef struct {
    Random random;
    uint32_t tick, count;
    Agent agents[MOST_AGENTS];
    Agent *order[MOST_AGENTS];
    Agent *patches[SIDE][SIDE];
} World;

static double uniform(World *world)
{
    return (double)(random_next(&world->random) >> 11) * 0x1p-53;
}

static Agent **patch_of(World *world, const Agent *agent)
{
    return &world->patches[(int)agent->y][(int)agent->x];
}

static void enter(World *world, Agent *agent)
{
    Agent **first = patch_of(world, agent);
    agent->previous = NULL;
    agent->next = *first;
    if (*first)
        (*first)->previous = agent;
    *first = agent;
}

static void leave(World *world, const Agent *agent)
{
    *(agent->previous ? &agent->previous->next : patch_of(world, agent)) = agent->next;
    if (agent->next)
        agent->next->previous = agent->previous;
}

static void add(World *world, double x, double y, uint32_t appetite)
{
    if (world->count == MOST_AGENTS)
        abort();
    Agent *agent = &world->agents[world->count++];
    *agent = (Agent){.x = x, .y = y, .appetite = appetite, .last_lottery = world->tick};
    enter(world, agent);
}

static void lottery(World *world, Agent *agent)
{
    if (agent->last_lottery == world->tick)
        return;
    agent->last_lottery = world->tick;
    if (random_below(&world->random, CAKE) < agent->appetite)
        add(world, agent->x, agent->y, agent->appetite);
}

static void act(World *world, Agent *agent)
{
    const double heading = 2 * M_PI * uniform(world);
    leave(world, agent);
    agent->x = fmod(agent->x + STRIDE * cos(heading) + SIDE, SIDE);
    agent->y = fmod(agent->y + STRIDE * sin(heading) + SIDE, SIDE);
    enter(world, agent);
    Agent *other = agent->next;
    if (!other || other->next)
        return;
    if (agent->appetite + other->appetite > CAKE) {
        agent->dead = other->dead = true;
        *patch_of(world, agent) = NULL;
    } else {
        lottery(world, agent);
        lottery(world, other);
    }
}

/* Lists the living in a random order, and counts them. */
static uint32_t shuffle(World *world)
{
    uint32_t living = 0;
    for (uint32_t i = 0; i < world->count; i++) {
        if (world->agents[i].dead)
            continue;
        const uint32_t place = random_below(&world->random, living + 1);
        world->order[living++] = world->order[place];
        world->order[place] = &world->agents[i];
    }
    return living;
}

CakeWork plain_cake_run(uint64_t seed, uint32_t ticks)
{
    World *world = memory_new(1, sizeof *world);
    world->random.key = seed;
    for (int i = 0; i < FIRST_AGENTS; i++) {
        const double x = SIDE * uniform(world);
        const double y = SIDE * uniform(world);
        add(world, x, y, 2 + random_below(&world->random, 3));
    }
    CakeWork work = {0, shuffle(world)};
    for (world->tick = 1; world->tick <= ticks; world->tick++) {
        for (uint32_t i = 0; i < work.population; i++)
            if (!world->order[i]->dead)
                act(world, world->order[i]);
        work.moves += work.population;
        work.population = shuffle(world);
    }
    free(world);
    return work;
}
