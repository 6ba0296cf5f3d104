#include "game/commands/print_trace.h"

#include "game/format/trace.h"

void print_trace(Match *match, Format format, uint32_t rollouts, Workers workers)
{
    Trace trace = trace_start(stdout, format, match);
    while (match->ending == ENDING_NONE) {
        const Turn turn = match_turn(match, CHOICE_STRATEGY);
        Chances chances;
        const bool known = rollouts > 0 && chances_of(match, rollouts, workers, &chances);
        trace_turn(&trace, match, &turn, known ? &chances : NULL);
        /* Turns may come slowly then, and Ctrl-C must not lose those that are done. */
        if (known)
            fflush(stdout);
        if (ferror(stdout))
            return;
    }
    trace_end(&trace, match);
}
