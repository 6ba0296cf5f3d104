/* The cake's JSON document, in three parts, so that a million runs need no memory. */
#pragma once

#include <stdio.h>

#include "cake/study/tally.h"
#include "io/data.h"

/* The fields that come before the runs. */
json_t *cake_json_head(const CakePlan *plan);
/* Prints the fields of `head`, which it frees, and opens a list after them. */
void cake_json_begin(FILE *out, json_t *head, const char *list);
void cake_json_run(FILE *out, const CakeCensus *census, bool first);
void cake_json_end(FILE *out, const CakePlan *plan, const CakeTally *tally);
