#include "game/design/live_design.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "game/play/batch.h"

/* The games come in blocks that double, so the first rough figures are there at once. */
enum { LEAST_BLOCK = 256, MOST_BLOCK = 8192, PARTS_WHILE_BALANCING = 10 };

/* Stricter than usual, because up to eight figures are tested at a time. */
static const double LEVEL = 0.01;
static const double ERRORS_AT_LEVEL = 2.576;

void comparison_add(Comparison *comparison, const Outcome *before, const Outcome *after,
                    uint64_t count)
{
    tally_add(&comparison->before, before, count);
    tally_add(&comparison->after, after, count);
    tally_add_long(&comparison->before, comparison->length, before, count);
    tally_add_long(&comparison->after, comparison->length, after, count);
    for (uint64_t i = 0; i < count; i++) {
        for (Player player = 0; player < MAX_PLAYERS; player++)
            paired_add(&comparison->rates[player], before[i].winner == player,
                       after[i].winner == player);
        paired_add(&comparison->rates[RATE_TIMEOUTS], before[i].timeout, after[i].timeout);
        const double longer = (double)after[i].rounds - before[i].rounds;
        comparison->round_squares += longer * longer;
    }
}

bool comparison_rate_differs(const Comparison *comparison, int rate)
{
    return paired_p_value(comparison->rates[rate]) < LEVEL;
}

/* Were the boards alike, each game's difference would be as likely of either sign, and their sum
 * would have the sum of their squares as its variance. */
bool comparison_length_differs(const Comparison *comparison)
{
    const double longer = (double)comparison->after.rounds - (double)comparison->before.rounds;
    return fabs(longer) > ERRORS_AT_LEVEL * sqrt(comparison->round_squares);
}

static bool keep_original(void *context, Span span, const Outcome *outcomes)
{
    LiveDesign *live = context;
    for (uint64_t i = 0; i < span.count; i++)
        live->original_outcomes[live->original_count++] = outcomes[i];
    return true;
}

static bool compare(void *context, Span span, const Outcome *outcomes)
{
    LiveDesign *live = context;
    comparison_add(live->games.draft, &live->original_outcomes[span.first - 1], outcomes,
                   span.count);
    background_batch_publish(&live->games, span.count);
    return true;
}

static void play_both(BackgroundBatch *batch, Span span, Workers workers)
{
    /* The job's context is read-only, and the batch is a member. */
    LiveDesign *live = (LiveDesign *)((char *)batch - offsetof(LiveDesign, games));
    const uint64_t end = span.first + span.count;
    for (Span block = {span.first, 0}; block.first < end; block.first += block.count) {
        block.count = MIN(CLAMP(block.first - 1, LEAST_BLOCK, MOST_BLOCK), end - block.first);
        const uint64_t last = block.first + block.count - 1;
        const Span missing = {live->original_count + 1, last - MIN(last, live->original_count)};
        if (!batch_run(&live->design.original, missing, workers, keep_original, live))
            return;
        if (design_plays_alike(&live->design.original, &live->compared))
            compare(live, block, &live->original_outcomes[block.first - 1]);
        else if (!batch_run(&live->compared, block, workers, compare, live))
            return;
    }
}

static void open_comparison(LiveDesign *live)
{
    live->compared = live->design.changed;
    live->comparison = (Comparison){.length = live->design.goal.length};
    background_batch_open(&live->games, &(BackgroundJob){play_both, NULL, &live->comparison,
                                                         sizeof live->comparison,
                                                         live->design.games, live->threads});
}

void live_design_open(LiveDesign *live, const Design *design, uint32_t threads)
{
    *live = (LiveDesign){*design, threads, .searched = *design,
                         .original_outcomes = memory_new((size_t)design->games, sizeof(Outcome))};
    open_comparison(live);
}

void live_design_close(LiveDesign *live)
{
    task_stop(&live->search);
    background_batch_close(&live->games);
    free(live->original_outcomes);
}

static void find_hint(void *context, void *draft, Workers workers, Progress progress)
{
    (void)context, (void)progress;
    Design *design = draft;
    design->hint = hint_find(design_trials(design, workers), design->games);
}

static void balance(void *context, void *design, Workers workers, Progress progress)
{
    (void)context;
    design_search(design, workers, progress);
}

static void start_search(LiveDesign *live, TaskFunction *run)
{
    live->searched = design_of(&live->design.changed, &live->design.goal, live->design.games);
    task_start(&live->search,
               &(TaskJob){run, NULL, &live->searched, sizeof live->searched, live->threads});
}

/* Forgets the hint, or the search for it. */
static void drop_hint(LiveDesign *live)
{
    live->design.hinted = false;
    if (live->balancing)
        return;
    task_stop(&live->search);
    live->search.failed = false;
}

static void follow_balancing(LiveDesign *live)
{
    live->balancing = task_poll(&live->search);
    live->design.stopped = live->search.failed;
    live->design.changed.board.prices = live->searched.changed.board.prices;
}

static void follow_board(LiveDesign *live)
{
    Design *design = &live->design;
    if (!design_plays_alike(&live->compared, &design->changed) ||
        live->comparison.length != design->goal.length) {
        drop_hint(live);
        background_batch_close(&live->games);
        open_comparison(live);
    }
    const uint64_t goal = design->games / (live->balancing ? PARTS_WHILE_BALANCING : 1);
    background_batch_poll(&live->games);
    if (!live->games.playing && live->games.done < goal && !live->games.task.failed)
        background_batch_extend(&live->games, goal);
    live->playing = live->games.done < design->games && !live->games.task.failed;
    design->before = live->comparison.before;
    design->after = live->comparison.after;
}

static void follow_hint(LiveDesign *live)
{
    Design *design = &live->design;
    if (!goal_equal(&live->searched.goal, &design->goal))
        drop_hint(live);
    if (live->search.running) {
        design->hinted = !task_poll(&live->search) && !live->search.failed;
        design->hint = live->searched.hint;
    } else if (!design->hinted && !live->search.failed && live->games.done >= design->games &&
               !design_reached(design)) {
        start_search(live, find_hint);
    }
}

bool live_design_poll(LiveDesign *live)
{
    if (live->balancing)
        follow_balancing(live);
    follow_board(live);
    if (!live->balancing)
        follow_hint(live);
    live->failed = live->games.task.failed || live->search.failed;
    return live->playing || live->search.running;
}

void live_design_rest(LiveDesign *live)
{
    task_stop(&live->search);
    background_batch_stop(&live->games);
}

void live_design_balance(LiveDesign *live)
{
    drop_hint(live);
    live->balancing = true;
    start_search(live, balance);
}

void live_design_stop(LiveDesign *live)
{
    task_stop(&live->search);
    follow_balancing(live);
}
