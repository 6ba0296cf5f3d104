#include "game/study/batch.h"

#include "base/macros.h"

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
    for (uint64_t i = 0; i < span.count; i++) {
        Match match;
        match_start(&match, batch->settings, span.first + i, (Script){0});
        match_finish(&match);
        outcomes[i] = match_outcome(&match);
    }
}

static bool pass_on(void *context, Span span, const void *result)
{
    const Batch *batch = context;
    return batch->visit(batch->context, span, result);
}

uint64_t batch_chunk(const Settings *settings)
{
    return CLAMP(MOST_IN_CHUNK * DEFAULT_LIMIT / settings->limit, 1, MOST_IN_CHUNK);
}

bool batch_run(const Settings *settings, Span games, Workers workers, BatchVisitor *visit,
               void *context)
{
    Batch batch = {settings, visit, context};
    const uint64_t chunk = batch_chunk(settings);
    return parallel_run(
        &(ParallelJob){games, chunk, chunk * sizeof(Outcome), &batch, play, pass_on}, workers);
}
