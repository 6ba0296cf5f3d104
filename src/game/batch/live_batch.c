#include "game/batch/live_batch.h"

#include <stdlib.h>

#include "base/memory.h"

/* More games than this would change no figure that the panel shows of the accounts. */
enum { MOST_FOLLOWED = 100000 };

static bool publish(void *batch, Span span, const Outcome *outcomes)
{
    (void)outcomes;
    background_batch_publish(batch, span.count);
    return true;
}

static bool take_outcomes(void *batch, Span span, const Outcome *outcomes)
{
    summary_add(((BackgroundBatch *)batch)->draft, span, outcomes);
    return publish(batch, span, outcomes);
}

static bool take_runs(void *batch, Span span, const Outcome *outcomes)
{
    Tally ended;
    for (uint64_t i = 0; i < span.count; i++)
        runs_add_game(((BackgroundBatch *)batch)->draft, outcomes[i], &ended);
    return publish(batch, span, outcomes);
}

static void play_games(BackgroundBatch *batch, Span span, Workers workers)
{
    batch_run(batch->job.context, span, workers, take_outcomes, batch);
}

static void play_runs(BackgroundBatch *batch, Span span, Workers workers)
{
    batch_run(batch->job.context, span, workers, take_runs, batch);
}

static void follow_games(BackgroundBatch *batch, Span span, Workers workers)
{
    accounts_run(batch->job.context, span, workers, batch->draft, publish, batch);
}

static void value_squares(BackgroundBatch *batch, Span span, Workers workers)
{
    worth_run(batch->job.context, span, workers, batch->reports, batch->draft);
}

static void forget_runs(LiveBatch *live)
{
    background_batch_close(&live->repeating);
    free(live->results.runs);
    live->results.runs = NULL;
}

LiveBatch *live_batch_new(const Settings *settings, BatchPlan plan)
{
    LiveBatch *live = memory_new(1, sizeof *live);
    BatchResults *results = &live->results;
    *results = (BatchResults){*settings, plan, .roster = roster_of(&settings->lineup)};
    background_batch_open(&live->games,
                          &(BackgroundJob){play_games, &results->settings, &results->summary,
                                           sizeof results->summary, MAX_GAMES, plan.threads});
    background_batch_open(&live->accounting,
                          &(BackgroundJob){follow_games, &results->settings, &results->accounts,
                                           sizeof results->accounts, MOST_FOLLOWED, plan.threads});
    background_batch_open(&live->valuing,
                          &(BackgroundJob){value_squares, &results->settings, &results->worths,
                                           sizeof results->worths, MAX_GAMES, plan.threads});
    background_batch_extend(&live->games, plan.games);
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
    return catch_up(&live->valuing, worth_games_for(&live->results.settings, live->games.goal));
}

static void start_runs(LiveBatch *live, uint64_t games)
{
    BatchResults *results = &live->results;
    const uint32_t asked = results->plan.runs > 0 ? results->plan.runs : DEFAULT_RUNS;
    Runs *runs = runs_new(results->roster.count, games, (uint32_t)MIN(asked, MAX_GAMES / games));
    results->runs = runs;
    background_batch_open(&live->repeating,
                          &(BackgroundJob){play_runs, &results->settings, runs, runs_size(runs),
                                           MAX_GAMES, results->plan.threads});
    background_batch_extend(&live->repeating, runs->asked * games);
}

bool live_batch_update_runs(LiveBatch *live, bool wanted)
{
    const uint64_t games = live->games.playing ? 0 : live->games.done;
    if (wanted && live->results.runs && live->results.runs->games != games)
        forget_runs(live);
    if (wanted && !live->results.runs && games > 0)
        start_runs(live, games);
    if (!live->results.runs)
        return false;
    (wanted ? background_batch_wake : background_batch_suspend)(&live->repeating);
    background_batch_poll(&live->repeating);
    return live->repeating.playing;
}

void live_batch_suspend(LiveBatch *live)
{
    live_batch_update_runs(live, false);
    background_batch_suspend(&live->games);
    background_batch_stop(&live->accounting);
    background_batch_stop(&live->valuing);
}
