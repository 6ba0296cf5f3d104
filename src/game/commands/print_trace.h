/* Playing one match and printing its turns, for `trace`, and for `watch` without a terminal. */
#pragma once

#include "base/parallel.h"
#include "game/play/record.h"
#include "io/data.h"

/* Prints the match to its end, or to where a person has yet to decide. It adds chances from so
 * many rollouts, unless that is 0. */
void print_trace(const MatchRecord *record, Format format, uint32_t rollouts, Workers workers);
/* The same as charts, which have chances even if `rollouts` is 0. */
void print_trace_picture(const MatchRecord *record, uint32_t rollouts, Workers workers);
