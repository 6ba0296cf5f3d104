#include "life/study/ending_search.h"

#include <stdlib.h>

#include "base/memory.h"
#include "life/model/summary.h"

enum {
    FIRST_ROOM = 256,
    LEAST_STRETCH =
        120,         /* generations that a population must keep its period, beyond two of them */
    PROBE_LOG = 40,  /* a guess must hold to generation 2^40 */
    WIDEST_LOG = 32, /* in a pattern wider than 2^32, a collision could come later than that */
};

/* The slot that holds a sample like this, or else the free one where it belongs. */
static uint32_t *slot_of(const EndingSearch *search, const GenerationSample *sample)
{
    const size_t mask = 2 * search->room - 1;
    size_t slot = sample->shape & mask;
    for (; search->slots[slot]; slot = (slot + 1) & mask) {
        const GenerationSample *other = &search->samples[search->slots[slot] - 1];
        if (other->shape == sample->shape && other->population.low == sample->population.low)
            break;
    }
    return &search->slots[slot];
}

static void make_room(EndingSearch *search)
{
    const size_t count = search->room;
    search->room = MAX(2 * count, FIRST_ROOM);
    search->samples = memory_resize(search->samples, search->room, sizeof *search->samples);
    free(search->slots);
    search->slots = memory_new(2 * search->room, sizeof *search->slots);
    for (size_t i = 0; i < count; i++)
        *slot_of(search, &search->samples[i]) = (uint32_t)i + 1;
}

static LifeEnding repeat_since(const EndingSearch *search, uint64_t since)
{
    const uint64_t now = search->run.generation;
    const CellPoint from = search->samples[since].corner;
    const CellPoint to = search->samples[now].corner;
    LifeEnding ending = {LIFE_ENDING_SPACESHIP,          since, now - since, now,
                         {to.x - from.x, to.y - from.y}, 0};
    if (to.x == from.x && to.y == from.y)
        ending.kind = ending.period == 1 ? LIFE_ENDING_STILL : LIFE_ENDING_REPEATING;
    return ending;
}

static void record(EndingSearch *search)
{
    const uint64_t now = search->run.generation;
    if (now >= search->room)
        make_room(search);
    const Summary summary = plane_summary(search->run.plane);
    search->samples[now] =
        (GenerationSample){summary.population, summary.shape, {summary.bounds.x, summary.bounds.y}};
    uint32_t *slot = slot_of(search, &search->samples[now]);
    if (search->run.plane.root == 0)
        search->ending =
            (LifeEnding){.kind = LIFE_ENDING_DEAD, .since = now, .period = 1, .noticed = now};
    else if (*slot)
        search->ending = repeat_since(search, *slot - 1);
    else
        *slot = (uint32_t)now + 1;
}

EndingSearch ending_search_new(Plane start, LifeRule rule)
{
    EndingSearch search = {.run = plane_run_new(start, rule), .next_guess = LEAST_STRETCH};
    record(&search);
    return search;
}

void ending_search_free(EndingSearch *search)
{
    plane_run_free(&search->run);
    plane_run_free(&search->probe);
    free(search->samples);
    free(search->slots);
}

/* How the population changed in the step that is `back` steps before the last. */
static uint64_t change(const EndingSearch *search, uint64_t back)
{
    const GenerationSample *after = &search->samples[search->run.generation - back];
    return after->population.low - after[-1].population.low;
}

/* The longest last stretch in which those changes have a period, and have shown it enough. The
 * table of Knuth, Morris and Pratt, read backwards in time, gives each stretch's shortest period.
 */
static LifeEnding guess_period(const EndingSearch *search)
{
    const uint64_t now = search->run.generation;
    uint32_t *border = memory_new(now + 1, sizeof *border);
    LifeEnding guess = {.kind = LIFE_ENDING_OPEN};
    for (uint32_t length = 2, matched = 0; length <= now; length++) {
        while (matched > 0 && change(search, length - 1) != change(search, matched))
            matched = border[matched];
        border[length] = matched += change(search, length - 1) == change(search, matched);
        const uint32_t period = length - matched;
        if (length >= 2 * period + MAX(period, LEAST_STRETCH))
            guess = (LifeEnding){.kind = LIFE_ENDING_SETTLED,
                                 .since = now - length,
                                 .period = period,
                                 .noticed = now};
    }
    free(border);
    guess.growth =
        search->samples[now].population.low - search->samples[now - guess.period].population.low;
    if (guess.growth > 0)
        guess.kind = guess.growth > INT64_MAX ? LIFE_ENDING_OPEN : LIFE_ENDING_GROWING;
    return guess;
}

static int64_t span_of(Plane plane)
{
    const Area bounds = plane_summary(plane).bounds;
    return MAX(bounds.width, bounds.height);
}

static void make_guess(EndingSearch *search)
{
    const uint64_t now = search->run.generation;
    search->next_guess = now + MAX(now / 16, LEAST_STRETCH / 4);
    if (span_of(search->run.plane) >> WIDEST_LOG == 0)
        search->guess = guess_period(search);
    if (search->guess.kind == LIFE_ENDING_OPEN)
        return;
    search->probe.hashlife = (HashLife){search->run.hashlife.rule, search->run.hashlife.kernel,
                                        search->probe.hashlife.work};
    plane_run_load(&search->probe, search->run.plane, now);
    search->probe_target = now + BLOCK_GENERATIONS;
}

/* The sample that `generation` repeats under `ending`, and how many periods lie between. */
static const GenerationSample *fold(const EndingSearch *search, LifeEnding ending,
                                    uint64_t generation, uint64_t *periods)
{
    *periods = (generation - ending.since) / ending.period;
    return &search->samples[generation - *periods * ending.period];
}

static void end_probe(EndingSearch *search)
{
    search->guess.kind = LIFE_ENDING_OPEN;
    plane_run_free(&search->probe);
}

static void advance_probe(EndingSearch *search)
{
    PlaneRun *probe = &search->probe;
    const bool failed = plane_run_advance(probe, search->probe_target) != PLANE_OK;
    if (!failed && probe->generation < search->probe_target)
        return;
    uint64_t periods;
    const uint64_t base = fold(search, search->guess, probe->generation, &periods)->population.low;
    if (failed ||
        plane_summary(probe->plane).population.low != base + periods * search->guess.growth) {
        end_probe(search);
    } else if (probe->generation >> PROBE_LOG == 0) {
        search->probe_target += search->probe_target - search->run.generation;
    } else {
        /* What has not spread by then is an oscillator or one ship, whose repeat is still to come.
         */
        if (span_of(probe->plane) - span_of(search->run.plane) >
            2 * (int64_t)ENDING_SEARCH_GENERATIONS)
            search->ending = search->guess;
        search->next_guess = UINT64_MAX;
        end_probe(search);
    }
}

/* False if the run can go no further. */
static bool advance_run(EndingSearch *search)
{
    const uint64_t next = search->run.generation + 1;
    if (plane_run_advance(&search->run, next) != PLANE_OK)
        return false;
    if (search->run.generation == next) {
        record(search);
        if (search->ending.kind == LIFE_ENDING_OPEN &&
            (next >= search->next_guess || next == ENDING_SEARCH_GENERATIONS))
            make_guess(search);
    }
    return true;
}

void ending_search_advance(EndingSearch *search)
{
    bool can_go_on =
        plane_run_work(&search->run) + plane_run_work(&search->probe) < ENDING_SEARCH_WORK;
    if (can_go_on && search->guess.kind != LIFE_ENDING_OPEN)
        advance_probe(search);
    else
        can_go_on =
            can_go_on && search->run.generation < ENDING_SEARCH_GENERATIONS && advance_run(search);
    if (!can_go_on) {
        end_probe(search);
        search->ending =
            (LifeEnding){.kind = LIFE_ENDING_UNKNOWN, .noticed = search->run.generation};
    }
}

double ending_search_population(const EndingSearch *search, uint64_t generation)
{
    if (generation <= search->run.generation)
        return population_approximate(search->samples[generation].population);
    if (search->ending.period == 0)
        return NAN;
    uint64_t periods;
    const GenerationSample *base = fold(search, search->ending, generation, &periods);
    return population_approximate(base->population) +
           (double)periods * (double)search->ending.growth;
}
