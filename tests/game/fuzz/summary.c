/* libFuzzer's harness for the reader of summaries: no crash, and a figure only where one was found.
 */
#include <math.h>
#include <stdlib.h>

#include "game/verify/summary/read.h"

static void check(PrintedFigure figure, Lookup lookup)
{
    if (figure.given != (lookup.state == LOOKUP_FOUND) || !isfinite(figure.value) ||
        figure.value < 0 || (figure.given && lookup.line == 0))
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const Settings settings = {.lineup = lineup_default(), .limit = DEFAULT_LIMIT};
    Source source;
    PrintedSummaries summaries = {0};
    Error error;
    if (source_decode(&source, "f", bytes, size, &error))
        summaries_read(&source, &settings, NULL, 0, &summaries, &error);
    for (size_t i = 0; i < summaries.count; i++) {
        const PrintedSummary *summary = &summaries.items[i];
        check(summary->timeouts, summary->lookups[ANSWER_TIMEOUTS]);
        check(summary->rounds, summary->lookups[ANSWER_ROUNDS]);
        check(summary->turns, summary->lookups[ANSWER_TURNS]);
        for (Player player = 0; player < settings.lineup.count; player++)
            check(summary->wins[player], summary->lookups[ANSWER_WINS]);
    }
    summaries_free(&summaries);
    source_free(&source);
    return 0;
}
