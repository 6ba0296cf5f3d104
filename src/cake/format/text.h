/* The cake's report for people: the course of one run, or what many add up to. */
#pragma once

#include "cake/study/tally.h"
#include "chart/table.h"

/* A round number of ticks between rows that shows a run in at most 21 of them. */
uint32_t cake_text_period(uint32_t ticks);
/* `course` starts from all zeros. */
void cake_text_add_tick(Table *course, const CakeCensus *census);
/* A single run is shown by its `course`, which is freed, or by its last tick if that is empty. */
void cake_text_print(FILE *out, const CakePlan *plan, const CakeTally *tally, Table *course);
