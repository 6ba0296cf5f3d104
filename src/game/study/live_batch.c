#include "game/study/live_batch.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"
#include "game/study/batch.h"

/* More games than this would change no figure that the heat map shows. */
enum { MOST_FOLLOWED = 100000 };

static bool take_outcomes(void *batch, Span span, const Outcome *outcomes)
{
    summary_add(background_batch_lock(batch), span, outcomes);
    background_batch_unlock(batch, span.count);
    return true;
}

static void play_games(BackgroundBatch *batch, Span span, Workers workers)
{
    batch_run(batch->job.context, span, workers, take_outcomes, batch);
}

static void take_square_stats(void *batch, const SquareStats *part)
{
    square_stats_merge(background_batch_lock(batch), part);
    background_batch_unlock(batch, part->games);
}

static void follow_games(BackgroundBatch *batch, Span span, Workers workers)
{
    square_stats_run(batch->job.context, span, workers, take_square_stats, batch);
}

LiveBatch *live_batch_new(const Settings *settings, uint64_t games, uint32_t threads)
{
    LiveBatch *live = memory_new(1, sizeof *live);
    live->settings = *settings;
    background_batch_open(&live->games,
                          &(BackgroundJob){play_games, &live->settings, &live->summary,
                                           sizeof live->summary, MAX_GAMES, threads});
    background_batch_open(&live->squares,
                          &(BackgroundJob){follow_games, &live->settings, &live->square_stats,
                                           sizeof live->square_stats, MOST_FOLLOWED, threads});
    background_batch_extend(&live->games, games);
    return live;
}

void live_batch_free(LiveBatch *live)
{
    if (!live)
        return;
    background_batch_close(&live->games);
    background_batch_close(&live->squares);
    free(live);
}

void live_batch_update_squares(LiveBatch *live)
{
    background_batch_poll(&live->squares);
    if (!live->squares.playing && live->squares.done < MIN(live->games.done, MOST_FOLLOWED))
        background_batch_extend(&live->squares, live->games.done);
}
