/* How far some long work has come. Work that has stages hands each its own Progress, so a study
 * need not know whether it is the whole job or a part of one. */
#pragma once

#include <stdint.h>

/* Set `listen` and `context`, and leave the rest at zero. */
typedef struct {
    /* Called from one thread at a time, while the work's results so far are fit to be read. */
    void (*listen)(void *context, uint64_t done, uint64_t total);
    void *context;
    double start, size; /* of a stage, as fractions of the outermost work */
    double staged;      /* the fraction of this work that its stages have taken */
} Progress;

#define NO_PROGRESS ((Progress){0})

/* The listener hears the outermost work's own counts, and those of a stage as millionths of all. */
void progress_report(Progress progress, uint64_t done, uint64_t total);
/* The next stage: from where the last ended, or 0, up to the fraction `end` of `whole`. */
Progress progress_stage(Progress *whole, double end);
