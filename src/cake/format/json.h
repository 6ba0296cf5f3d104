/* The cake's JSON documents. */
#pragma once

#include "cake/study/sweep.h"
#include "io/data.h"

/* That of a batch comes in three parts, so that a million runs need no memory. */
void cake_json_begin(FILE *out, const CakePlan *plan);
void cake_json_run(FILE *out, const CakeCensus *census, bool first);
void cake_json_end(FILE *out, const CakePlan *plan, const CakeTally *tally);

void cake_json_sweep(FILE *out, const CakeSweep *sweep);
