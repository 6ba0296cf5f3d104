/* One match, to its end or to where a person has yet to decide, as `banco trace` gives it. */
#pragma once

#include "base/parallel.h"
#include "chart/picture.h"
#include "game/play/history.h"
#include "io/data.h"

/* Turn by turn, as sentences or as JSON Lines. It adds chances from so many rollouts, unless that
 * is 0. */
void trace_print(FILE *out, const MatchRecord *record, Format format, uint32_t rollouts,
                 Workers workers);
/* As charts, which have chances even if `rollouts` is 0. */
void trace_picture(Picture *picture, const MatchRecord *record, uint32_t rollouts, Workers workers,
                   Progress progress);
