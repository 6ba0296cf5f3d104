/* One match, turn by turn, as sentences or as JSON Lines. */
#pragma once

#include "game/display/roster.h"
#include "game/play/chances.h"
#include "game/play/history.h"
#include "io/data.h"

typedef struct {
    FILE *out;
    Format format;
    Roster roster;
    uint32_t round;                    /* the last that got its heading */
    uint32_t bankrupt_at[MAX_PLAYERS]; /* by seat: the turn, or 0 */
} Trace;

Trace trace_start(FILE *out, Format format, const Match *match);
/* `chances` may be NULL. */
void trace_turn(Trace *trace, const MatchSnapshot *now, const Chances *chances);
/* Also for a match that stops at a question. */
void trace_end(const Trace *trace, const Match *match);
