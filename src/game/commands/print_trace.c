#include "game/commands/print_trace.h"

#include "game/format/trace.h"

void print_trace(const MatchRecord *record, Format format, uint32_t rollouts, Workers workers)
{
    History history;
    record_open(record, &history);
    MatchSnapshot now = history.now;
    Trace trace = trace_start(stdout, format, &now.match);
    while (!ferror(stdout) && history_look_ahead(&history, &now)) {
        Chances chances;
        const bool known = rollouts > 0 && chances_of(&now.match, rollouts, workers, &chances);
        trace_turn(&trace, &now, known ? &chances : NULL);
        /* Turns may come slowly then, and Ctrl-C must not lose those that are done. */
        if (known)
            fflush(stdout);
    }
    if (!ferror(stdout))
        trace_end(&trace, &now.match);
    history_free(&history);
}
