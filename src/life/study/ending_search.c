#include "life/study/ending_search.h"

#include <stdlib.h>

#include "base/memory.h"
#include "life/model/summary.h"

enum {
    LEAST_STRETCH =
        120,         /* generations that a population must keep its period, beyond two periods */
    PROBE_LOG = 40,  /* a guess must hold to generation 2^40 */
    WIDEST_LOG = 32, /* in a pattern wider than 2^32, a collision could come later than that */
};

_Static_assert(ENDING_SEARCH_GENERATIONS < (int)RUN_LOG_SAMPLES, "the log keeps every generation");

static void record(const EndingSearch *search)
{
    const Summary now = plane_summary(search->run.plane);
    run_log_add(search->log, (RunSample){now.population, now.shape, {now.bounds.x, now.bounds.y}});
}

EndingSearch ending_search_new(RunLog *log, Plane start, LifeRule rule)
{
    EndingSearch search = {log, plane_run_new(start, rule), .next_guess = LEAST_STRETCH};
    search.probe.hashlife = search.run.hashlife;
    record(&search);
    return search;
}

void ending_search_free(EndingSearch *search)
{
    plane_run_free(&search->run);
    plane_run_free(&search->probe);
}

/* Modulo 2^64, which is enough to compare them. */
static uint64_t population_at(const EndingSearch *search, uint64_t generation)
{
    return search->log->samples[generation].population.low;
}

/* How the population changed in the step that is `back` steps before the last. */
static uint64_t change(const EndingSearch *search, uint64_t back)
{
    const uint64_t after = search->run.generation - back;
    return population_at(search, after) - population_at(search, after - 1);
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
    guess.growth = population_at(search, now) - population_at(search, now - guess.period);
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
    plane_run_load(&search->probe, search->run.plane, now);
    search->probe_target = now + BLOCK_GENERATIONS;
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
    const uint64_t folded = life_ending_fold(&search->guess, probe->generation);
    const uint64_t gain =
        (probe->generation - folded) / search->guess.period * search->guess.growth;
    if (failed ||
        plane_summary(probe->plane).population.low != population_at(search, folded) + gain) {
        end_probe(search);
    } else if (probe->generation >> PROBE_LOG == 0) {
        search->probe_target += search->probe_target - search->run.generation;
    } else {
        /* What has not spread by then is an oscillator or one ship, which is yet to repeat. */
        if (span_of(probe->plane) - span_of(search->run.plane) >
            2 * (int64_t)ENDING_SEARCH_GENERATIONS)
            search->log->ending = search->guess;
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
        if (search->log->ending.kind == LIFE_ENDING_OPEN &&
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
        search->log->ending =
            (LifeEnding){.kind = LIFE_ENDING_UNKNOWN, .noticed = search->run.generation};
    }
}
