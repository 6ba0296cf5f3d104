/* The cake's JSON document, in three parts, so that a million runs need no memory. */
#pragma once

#include <stdio.h>

#include "cake/study/tally.h"

void cake_json_begin(FILE *out, const CakePlan *plan);
void cake_json_run(FILE *out, const CakeCensus *census, bool first);
void cake_json_end(FILE *out, const CakePlan *plan, const CakeTally *tally);
