#include "game/batch/live_batch.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"
#include "game/play/batch.h"

/* More games than this would change no figure that the panel shows of the accounts. */
enum { MOST_FOLLOWED = 100000 };

static bool take_outcomes(void *batch, Span span, const Outcome *outcomes)
{
    summary_add(((BackgroundBatch *)batch)->draft, span, outcomes);
    background_batch_publish(batch, span.count);
    return true;
}

static void play_games(BackgroundBatch *batch, Span span, Workers workers)
{
    batch_run(batch->job.context, span, workers, take_outcomes, batch);
}

static void take_accounts(void *batch, Span span, const Accounts *part, const Outcome *outcomes)
{
    (void)outcomes;
    accounts_merge(((BackgroundBatch *)batch)->draft, part);
    background_batch_publish(batch, span.count);
}

static void follow_games(BackgroundBatch *batch, Span span, Workers workers)
{
    accounts_run(batch->job.context, span, workers, take_accounts, batch);
}

static void take_worths(void *batch, const Worths *part)
{
    worth_merge(((BackgroundBatch *)batch)->draft, part);
    background_batch_publish(batch, part->games);
}

static void value_squares(BackgroundBatch *batch, Span span, Workers workers)
{
    worth_run(batch->job.context, span, workers, take_worths, batch);
}

LiveBatch *live_batch_new(const Settings *settings, uint64_t games, uint32_t threads)
{
    LiveBatch *live = memory_new(1, sizeof *live);
    live->settings = *settings;
    background_batch_open(&live->games,
                          &(BackgroundJob){play_games, &live->settings, &live->summary,
                                           sizeof live->summary, MAX_GAMES, threads});
    background_batch_open(&live->accounting,
                          &(BackgroundJob){follow_games, &live->settings, &live->accounts,
                                           sizeof live->accounts, MOST_FOLLOWED, threads});
    background_batch_open(&live->valuing,
                          &(BackgroundJob){value_squares, &live->settings, &live->worths,
                                           sizeof live->worths, MAX_GAMES, threads});
    background_batch_extend(&live->games, games);
    return live;
}

void live_batch_free(LiveBatch *live)
{
    if (!live)
        return;
    background_batch_close(&live->games);
    background_batch_close(&live->accounting);
    background_batch_close(&live->valuing);
    free(live);
}

static bool catch_up(BackgroundBatch *batch, uint64_t games)
{
    background_batch_poll(batch);
    if (!batch->playing && batch->done < games)
        background_batch_extend(batch, games);
    return batch->done < games;
}

bool live_batch_update_accounts(LiveBatch *live)
{
    return catch_up(&live->accounting, MIN(live->games.done, MOST_FOLLOWED));
}

bool live_batch_update_worths(LiveBatch *live)
{
    return catch_up(&live->valuing, worth_games_for(&live->settings, live->games.goal));
}

void live_batch_suspend(LiveBatch *live)
{
    background_batch_suspend(&live->games);
    background_batch_stop(&live->accounting);
    background_batch_stop(&live->valuing);
}
