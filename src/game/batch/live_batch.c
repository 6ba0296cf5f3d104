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

static bool take_runs(void *batch, Span span, const Outcome *outcomes)
{
    Tally ended;
    for (uint64_t i = 0; i < span.count; i++)
        runs_add_game(((BackgroundBatch *)batch)->draft, outcomes[i], &ended);
    background_batch_publish(batch, span.count);
    return true;
}

static void play_runs(BackgroundBatch *batch, Span span, Workers workers)
{
    batch_run(batch->job.context, span, workers, take_runs, batch);
}

static void forget_runs(LiveBatch *live)
{
    background_batch_close(&live->repeating);
    free(live->runs);
    live->runs = NULL;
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
    forget_runs(live);
    free(live);
}

static bool catch_up(BackgroundBatch *batch, uint64_t games)
{
    background_batch_poll(batch);
    if (batch->task.failed)
        return false;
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

void live_batch_repeat(LiveBatch *live, uint32_t runs)
{
    const uint64_t games = live->games.playing ? 0 : live->games.done;
    if (games == (live->runs ? live->runs->games : 0))
        return;
    forget_runs(live);
    if (games == 0)
        return;
    live->runs =
        runs_new(live->settings.lineup.count, games, (uint32_t)MIN(runs, MAX_GAMES / games));
    background_batch_open(&live->repeating, &(BackgroundJob){play_runs, &live->settings, live->runs,
                                                             runs_size(live->runs), MAX_GAMES,
                                                             live->games.job.threads});
    background_batch_extend(&live->repeating, live->runs->asked * games);
}

void live_batch_suspend(LiveBatch *live)
{
    if (live->runs)
        background_batch_suspend(&live->repeating);
    background_batch_suspend(&live->games);
    background_batch_stop(&live->accounting);
    background_batch_stop(&live->valuing);
}
