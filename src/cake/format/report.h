/* Runs of the cake in each format, written as they arrive. */
#pragma once

#include "cake/format/charts.h"
#include "cake/study/tally.h"
#include "chart/table.h"
#include "io/data.h"

typedef struct {
    FILE *out;
    Format format; /* not FORMAT_AUTO */
    CakePlan plan;
    CakeTally tally;
    Table course;      /* of a single run, in text */
    CakeCourse points; /* and in a picture */
} CakeReport;

void cake_report_begin(CakeReport *report, FILE *out, Format format, const CakePlan *plan);
/* The period at which it wants ticks, as in CakeObserver. */
uint32_t cake_report_period(const CakeReport *report);
/* Both are false once the output has failed. */
bool cake_report_tick(CakeReport *report, uint32_t run, const CakeCensus *census);
bool cake_report_run(CakeReport *report, const CakeOutcome *outcome);
void cake_report_end(CakeReport *report);

/* The text alone, for runs that were played on a screen. `course` may be all zeros. */
void cake_text_print(FILE *out, const CakePlan *plan, const CakeTally *tally, Table *course);
