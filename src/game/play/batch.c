#include "game/play/batch.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"

enum { MOST_IN_CHUNK = 256 };

typedef struct {
    const Settings *settings;
    BatchVisitor *visit;
    void *context;
} Batch;

static void play(const void *context, Span span, void *result)
{
    const Batch *batch = context;
    Outcome *outcomes = result;
    Match *matches = memory_resize(NULL, span.count, sizeof *matches);
    matches_start(matches, span.count, batch->settings, span.first);
    matches_play_out(matches, span.count, NOBODY);
    for (uint64_t i = 0; i < span.count; i++)
        outcomes[i] = match_outcome(&matches[i]);
    free(matches);
}

static bool pass_on(void *context, Span span, const void *result)
{
    const Batch *batch = context;
    return batch->visit(batch->context, span, result);
}

uint64_t batch_chunk(const Settings *settings)
{
    return CLAMP(MAX_LIMIT / settings->limit, 1, MOST_IN_CHUNK);
}

bool batch_run(const Settings *settings, Span games, Workers workers, BatchVisitor *visit,
               void *context)
{
    Batch batch = {settings, visit, context};
    const uint64_t chunk = batch_chunk(settings);
    return parallel_run(
        &(ParallelJob){games, chunk, chunk * sizeof(Outcome), &batch, play, pass_on}, workers);
}

static bool add_outcomes(void *tally, Span span, const Outcome *outcomes)
{
    tally_add(tally, outcomes, span.count);
    return true;
}

bool batch_tally(const Settings *settings, Span games, Workers workers, Tally *tally)
{
    return batch_run(settings, games, workers, add_outcomes, tally);
}
