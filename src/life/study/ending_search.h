/* Going through a run on the plane one generation at a time, to learn how it ends. */
#pragma once

#include "life/model/population.h"
#include "life/study/ending.h"
#include "life/study/plane_run.h"

/* It gives up at whichever comes first. The work is some ten seconds' worth. */
enum { ENDING_SEARCH_GENERATIONS = 100000, ENDING_SEARCH_WORK = 60000000 };

typedef struct {
    Population population;
    uint64_t shape;
    CellPoint corner; /* of the live cells */
} GenerationSample;

typedef struct {
    PlaneRun run; /* at the last generation that was sampled */
    LifeEnding ending;
    GenerationSample *samples; /* of every generation from 0 */
    size_t room;
    uint32_t *slots; /* a hash table by shape: 1 + a generation, or 0 */

    /* A population that seems to have a period is tested by a jump far ahead. */
    uint64_t next_guess; /* the generation at which to look for one */
    LifeEnding guess;    /* open unless the probe is testing it */
    PlaneRun probe;
    uint64_t probe_target;
} EndingSearch;

EndingSearch ending_search_new(Plane start, LifeRule rule);
void ending_search_free(EndingSearch *search);
/* Does a few milliseconds of work, and one generation at most. The end must still be open. */
void ending_search_advance(EndingSearch *search);
/* NAN unless that generation was sampled, or the ending tells. */
double ending_search_population(const EndingSearch *search, uint64_t generation);
