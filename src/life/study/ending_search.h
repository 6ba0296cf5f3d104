/* Going through a run on the plane one generation at a time, to learn how it ends. */
#pragma once

#include "life/study/plane_run.h"
#include "life/study/run_log.h"

/* It gives up at whichever comes first. The work is some ten seconds' worth. */
enum { ENDING_SEARCH_GENERATIONS = 100000, ENDING_SEARCH_WORK = 60000000 };

typedef struct {
    RunLog *log;  /* which gets every generation, and the ending */
    PlaneRun run; /* at the log's last generation */

    /* A population that seems to have a period is tested by a jump far ahead. */
    uint64_t next_guess; /* the generation at which to look for one */
    LifeEnding guess;    /* open unless the probe is testing it */
    PlaneRun probe;
    uint64_t probe_target;
} EndingSearch;

EndingSearch ending_search_new(RunLog *log, Plane start, LifeRule rule);
void ending_search_free(EndingSearch *search);
/* Does a few milliseconds of work, and one generation at most. The end must still be open. */
void ending_search_advance(EndingSearch *search);
