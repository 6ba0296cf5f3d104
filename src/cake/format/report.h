/* Runs of the cake, and sweeps, in each format. */
#pragma once

#include "cake/format/charts.h"
#include "cake/study/sweep.h"
#include "io/data.h"

/* Set the first three. Runs are written as they arrive, so that a million need no memory. */
typedef struct {
    FILE *out;
    Format format; /* not FORMAT_AUTO */
    CakePlan plan;
    CakeTally tally;
    CakeCourse course; /* of a single run; without it, the text shows only the last tick */
} CakeReport;

/* Returns what takes the runs. It ends the batch once the output has failed. */
CakeObserver cake_report_begin(CakeReport *report);
void cake_report_end(const CakeReport *report);

/* Cells that have no run yet are left out, or shown empty. */
void cake_sweep_print(FILE *out, Format format, const CakeSweep *sweep);
