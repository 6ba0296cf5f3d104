/* Going through a run on the plane one generation at a time, to learn how it ends. */
#pragma once

#include "life/model/population.h"
#include "life/study/ending.h"
#include "life/study/plane_run.h"

/* It gives up at whichever comes first. The work is some ten seconds' worth. */
enum { SURVEY_GENERATIONS = 100000, SURVEY_WORK = 60000000 };

typedef struct {
    Population population;
    uint64_t shape;
    CellPoint corner; /* of the live cells */
} SurveySample;

typedef struct {
    PlaneRun run; /* at the last generation that was sampled */
    Ending ending;
    SurveySample *samples; /* of every generation from 0 */
    size_t room;
    uint32_t *slots; /* a hash table by shape: 1 + a generation, or 0 */

    /* A population that seems to have a period is tested by a jump far ahead. */
    uint64_t next_guess; /* the generation at which to look for one */
    Ending guess;        /* open unless the probe is testing it */
    PlaneRun probe;
    uint64_t probe_target;
} Survey;

Survey survey_new(Plane start, LifeRule rule);
void survey_free(Survey *survey);
/* Does a few milliseconds of work, and one generation at most. The end must still be open. */
void survey_advance(Survey *survey);
/* NAN unless that generation was sampled, or the ending tells. */
double survey_population(const Survey *survey, uint64_t generation);
