/* Playing one match and printing its turns, for `trace`, and for `watch` without a terminal. */
#pragma once

#include "base/parallel.h"
#include "game/model/match.h"
#include "io/data.h"

/* Prints the whole match, with chances from so many rollouts unless that is 0. */
void print_trace(Match *match, Format format, uint32_t rollouts, Workers workers);
