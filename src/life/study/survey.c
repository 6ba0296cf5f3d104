#include "life/study/survey.h"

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
static uint32_t *slot_of(const Survey *survey, const SurveySample *sample)
{
    const size_t mask = 2 * survey->room - 1;
    size_t slot = sample->shape & mask;
    for (; survey->slots[slot]; slot = (slot + 1) & mask) {
        const SurveySample *other = &survey->samples[survey->slots[slot] - 1];
        if (other->shape == sample->shape && other->population.low == sample->population.low)
            break;
    }
    return &survey->slots[slot];
}

static void make_room(Survey *survey)
{
    const size_t count = survey->room;
    survey->room = MAX(2 * count, FIRST_ROOM);
    survey->samples = memory_resize(survey->samples, survey->room, sizeof *survey->samples);
    free(survey->slots);
    survey->slots = memory_new(2 * survey->room, sizeof *survey->slots);
    for (size_t i = 0; i < count; i++)
        *slot_of(survey, &survey->samples[i]) = (uint32_t)i + 1;
}

static Ending repeat_since(const Survey *survey, uint64_t since)
{
    const uint64_t now = survey->run.generation;
    const CellPoint from = survey->samples[since].corner;
    const CellPoint to = survey->samples[now].corner;
    Ending ending = {FATE_SPACESHIP, since, now - since, now, {to.x - from.x, to.y - from.y}, 0};
    if (to.x == from.x && to.y == from.y)
        ending.fate = ending.period == 1 ? FATE_STILL : FATE_REPEATING;
    return ending;
}

static void record(Survey *survey)
{
    const uint64_t now = survey->run.generation;
    if (now >= survey->room)
        make_room(survey);
    const Summary summary = plane_summary(survey->run.plane);
    survey->samples[now] =
        (SurveySample){summary.population, summary.shape, {summary.bounds.x, summary.bounds.y}};
    uint32_t *slot = slot_of(survey, &survey->samples[now]);
    if (survey->run.plane.root == 0)
        survey->ending = (Ending){.fate = FATE_DEAD, .since = now, .period = 1, .noticed = now};
    else if (*slot)
        survey->ending = repeat_since(survey, *slot - 1);
    else
        *slot = (uint32_t)now + 1;
}

Survey survey_new(Plane start, LifeRule rule)
{
    Survey survey = {.run = plane_run_new(start, rule), .next_guess = LEAST_STRETCH};
    record(&survey);
    return survey;
}

void survey_free(Survey *survey)
{
    plane_run_free(&survey->run);
    plane_run_free(&survey->probe);
    free(survey->samples);
    free(survey->slots);
}

/* How the population changed in the step that is `back` steps before the last. */
static uint64_t change(const Survey *survey, uint64_t back)
{
    const SurveySample *after = &survey->samples[survey->run.generation - back];
    return after->population.low - after[-1].population.low;
}

/* The longest last stretch in which those changes have a period, and have shown it enough. The
 * table of Knuth, Morris and Pratt, read backwards in time, gives each stretch's shortest period.
 */
static Ending guess_period(const Survey *survey)
{
    const uint64_t now = survey->run.generation;
    uint32_t *border = memory_new(now + 1, sizeof *border);
    Ending guess = {.fate = FATE_OPEN};
    for (uint32_t length = 2, matched = 0; length <= now; length++) {
        while (matched > 0 && change(survey, length - 1) != change(survey, matched))
            matched = border[matched];
        border[length] = matched += change(survey, length - 1) == change(survey, matched);
        const uint32_t period = length - matched;
        if (length >= 2 * period + MAX(period, LEAST_STRETCH))
            guess = (Ending){
                .fate = FATE_SETTLED, .since = now - length, .period = period, .noticed = now};
    }
    free(border);
    guess.growth =
        survey->samples[now].population.low - survey->samples[now - guess.period].population.low;
    if (guess.growth > 0)
        guess.fate = guess.growth > INT64_MAX ? FATE_OPEN : FATE_GROWING;
    return guess;
}

static int64_t span_of(Plane plane)
{
    const Area bounds = plane_summary(plane).bounds;
    return MAX(bounds.width, bounds.height);
}

static void make_guess(Survey *survey)
{
    const uint64_t now = survey->run.generation;
    survey->next_guess = now + MAX(now / 16, LEAST_STRETCH / 4);
    if (span_of(survey->run.plane) >> WIDEST_LOG == 0)
        survey->guess = guess_period(survey);
    if (survey->guess.fate == FATE_OPEN)
        return;
    survey->probe.hashlife = (HashLife){survey->run.hashlife.rule, survey->run.hashlife.kernel,
                                        survey->probe.hashlife.work};
    plane_run_load(&survey->probe, survey->run.plane, now);
    survey->probe_target = now + BLOCK_GENERATIONS;
}

/* The sample that `generation` repeats under `ending`, and how many periods lie between. */
static const SurveySample *fold(const Survey *survey, Ending ending, uint64_t generation,
                                uint64_t *periods)
{
    *periods = (generation - ending.since) / ending.period;
    return &survey->samples[generation - *periods * ending.period];
}

static void end_probe(Survey *survey)
{
    survey->guess.fate = FATE_OPEN;
    plane_run_free(&survey->probe);
}

static void advance_probe(Survey *survey)
{
    PlaneRun *probe = &survey->probe;
    const bool failed = plane_run_advance(probe, survey->probe_target) != PLANE_OK;
    if (!failed && probe->generation < survey->probe_target)
        return;
    uint64_t periods;
    const uint64_t base = fold(survey, survey->guess, probe->generation, &periods)->population.low;
    if (failed ||
        plane_summary(probe->plane).population.low != base + periods * survey->guess.growth) {
        end_probe(survey);
    } else if (probe->generation >> PROBE_LOG == 0) {
        survey->probe_target += survey->probe_target - survey->run.generation;
    } else {
        /* What has not spread by then is an oscillator or one ship, whose repeat is still to come.
         */
        if (span_of(probe->plane) - span_of(survey->run.plane) > 2 * (int64_t)SURVEY_GENERATIONS)
            survey->ending = survey->guess;
        survey->next_guess = UINT64_MAX;
        end_probe(survey);
    }
}

/* False if the run can go no further. */
static bool advance_run(Survey *survey)
{
    const uint64_t next = survey->run.generation + 1;
    if (plane_run_advance(&survey->run, next) != PLANE_OK)
        return false;
    if (survey->run.generation == next) {
        record(survey);
        if (survey->ending.fate == FATE_OPEN &&
            (next >= survey->next_guess || next == SURVEY_GENERATIONS))
            make_guess(survey);
    }
    return true;
}

void survey_advance(Survey *survey)
{
    bool can_go_on = plane_run_work(&survey->run) + plane_run_work(&survey->probe) < SURVEY_WORK;
    if (can_go_on && survey->guess.fate != FATE_OPEN)
        advance_probe(survey);
    else
        can_go_on = can_go_on && survey->run.generation < SURVEY_GENERATIONS && advance_run(survey);
    if (!can_go_on) {
        end_probe(survey);
        survey->ending = (Ending){.fate = FATE_UNKNOWN, .noticed = survey->run.generation};
    }
}

double survey_population(const Survey *survey, uint64_t generation)
{
    if (generation <= survey->run.generation)
        return population_approximate(survey->samples[generation].population);
    if (survey->ending.period == 0)
        return NAN;
    uint64_t periods;
    const SurveySample *base = fold(survey, survey->ending, generation, &periods);
    return population_approximate(base->population) +
           (double)periods * (double)survey->ending.growth;
}
