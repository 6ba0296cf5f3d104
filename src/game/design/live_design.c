#include "game/design/live_design.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/play/batch.h"

/* The games come in blocks that double, so the first rough figures are there at once. */
enum { LEAST_BLOCK = 256, MOST_BLOCK = 8192, PARTS_WHILE_BALANCING = 10 };

struct LiveDesignWork {
    uint32_t threads;

    /* The comparison's own; only its thread touches these while it plays. */
    BackgroundBatch games;
    Settings original, compared;
    Outcome *original_outcomes; /* kept from one edit to the next */
    uint64_t original_count;

    /* The hint or the balancing, which never run together. */
    Task task;
    Design subject; /* the task's results */
    bool hinting;
};

static bool keep_original(void *context, Span span, const Outcome *outcomes)
{
    LiveDesignWork *work = context;
    for (uint64_t i = 0; i < span.count; i++)
        work->original_outcomes[work->original_count++] = outcomes[i];
    return true;
}

static bool compare(void *context, Span span, const Outcome *outcomes)
{
    LiveDesignWork *work = context;
    comparison_add(work->games.draft, &work->original_outcomes[span.first - 1], outcomes,
                   span.count);
    background_batch_publish(&work->games, span.count);
    return true;
}

static void play_both(BackgroundBatch *batch, Span span, Workers workers)
{
    LiveDesignWork *work = *(LiveDesignWork *const *)batch->job.context;
    const uint64_t end = span.first + span.count;
    for (Span block = {span.first, 0}; block.first < end; block.first += block.count) {
        block.count = MIN(CLAMP(block.first - 1, LEAST_BLOCK, MOST_BLOCK), end - block.first);
        const uint64_t last = block.first + block.count - 1;
        const Span missing = {work->original_count + 1, last - MIN(last, work->original_count)};
        if (!batch_run(&work->original, missing, workers, keep_original, work))
            return;
        if (design_plays_alike(&work->original, &work->compared))
            compare(work, block, &work->original_outcomes[block.first - 1]);
        else if (!batch_run(&work->compared, block, workers, compare, work))
            return;
    }
}

static void open_comparison(LiveDesign *live)
{
    LiveDesignWork *work = live->work;
    work->compared = live->design.changed;
    live->comparison = (Comparison){.length = live->design.goal.length};
    background_batch_open(&work->games, &(BackgroundJob){play_both, &live->work, &live->comparison,
                                                         sizeof live->comparison,
                                                         live->design.games, work->threads});
}

LiveDesign *live_design_new(const Design *design, uint32_t threads)
{
    LiveDesign *live = memory_new(1, sizeof *live);
    LiveDesignWork *work = live->work = memory_new(1, sizeof *work);
    live->design = work->subject = *design;
    work->threads = threads;
    work->original = design->original;
    work->original_outcomes = memory_new((size_t)design->games, sizeof(Outcome));
    open_comparison(live);
    return live;
}

void live_design_free(LiveDesign *live)
{
    task_stop(&live->work->task);
    background_batch_close(&live->work->games);
    free(live->work->original_outcomes);
    free(live->work);
    free(live);
}

static void find_hint(void *context, void *draft, Workers workers, Progress progress)
{
    (void)context, (void)progress;
    Design *design = draft;
    design->hint = hint_find(&design->original, &design->goal, design->games, workers);
}

static void balance(void *context, void *design, Workers workers, Progress progress)
{
    (void)context;
    design_search(design, workers, progress);
}

static void start_task(LiveDesign *live, TaskFunction *run)
{
    LiveDesignWork *work = live->work;
    work->subject = design_of(&live->design.changed, &live->design.goal, live->design.games);
    task_start(&work->task,
               &(TaskJob){run, NULL, &work->subject, sizeof work->subject, work->threads});
}

static void stop_hint(LiveDesign *live)
{
    if (live->work->hinting)
        task_stop(&live->work->task);
    live->work->hinting = false;
}

static void follow_balancing(LiveDesign *live)
{
    LiveDesignWork *work = live->work;
    live->balancing = task_poll(&work->task);
    live->design.changed.board.prices = work->subject.changed.board.prices;
    live->progress = work->task.progress;
}

static void follow_board(LiveDesign *live)
{
    LiveDesignWork *work = live->work;
    Design *design = &live->design;
    if (!design_plays_alike(&work->compared, &design->changed) ||
        live->comparison.length != design->goal.length) {
        stop_hint(live);
        design->hinted = false;
        background_batch_close(&work->games);
        open_comparison(live);
    }
    const uint64_t goal = design->games / (live->balancing ? PARTS_WHILE_BALANCING : 1);
    background_batch_poll(&work->games);
    if (!work->games.playing && work->games.done < goal && !work->games.task.failed)
        background_batch_extend(&work->games, goal);
    live->playing = work->games.done < design->games && !work->games.task.failed;
    design->before = live->comparison.before;
    design->after = live->comparison.after;
}

static void follow_hint(LiveDesign *live)
{
    LiveDesignWork *work = live->work;
    Design *design = &live->design;
    if (!goal_equal(&work->subject.goal, &design->goal)) {
        stop_hint(live);
        design->hinted = false;
    }
    if (work->hinting && !task_poll(&work->task)) {
        work->hinting = false;
        design->hinted = true;
        design->hint = work->subject.hint;
    } else if (!work->hinting && !design->hinted && work->games.done >= design->games &&
               !design_reached(design)) {
        work->hinting = true;
        start_task(live, find_hint);
    }
}

bool live_design_poll(LiveDesign *live)
{
    if (live->balancing)
        follow_balancing(live);
    follow_board(live);
    if (!live->balancing)
        follow_hint(live);
    return live->balancing || live->playing || live->work->hinting;
}

void live_design_rest(LiveDesign *live)
{
    stop_hint(live);
    background_batch_stop(&live->work->games);
}

void live_design_balance(LiveDesign *live)
{
    stop_hint(live);
    live->design.hinted = false;
    live->progress = 0;
    live->balancing = true;
    start_task(live, balance);
}

void live_design_stop(LiveDesign *live)
{
    task_stop(&live->work->task);
    follow_balancing(live);
}
