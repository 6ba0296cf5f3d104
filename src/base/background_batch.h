/* A study that grows in the background while someone looks at it, and can be stopped, resumed and
 * extended. It is made of pieces that finish in order: games, runs, candidates or cells. */
#pragma once

#include "base/task.h"

typedef struct BackgroundBatch BackgroundBatch;

typedef struct {
    /* Plays the pieces of `span`, which count from 1, on another thread. It adds them to
     * `batch->draft`, calls background_batch_publish(), and returns soon after a stop. */
    void (*play)(BackgroundBatch *batch, Span span, Workers workers);
    const void *context; /* for `play` */
    /* Holds the starting results, and gets a copy of the newest at each poll. The copy is byte for
     * byte, so the results must own no memory. */
    void *results;
    size_t results_size;
    uint64_t most; /* the highest goal */
    uint32_t threads;
} BackgroundJob;

struct BackgroundBatch {
    BackgroundJob job;
    uint64_t goal; /* the pieces asked for */
    /* As of the last poll. */
    uint64_t done;
    double progress; /* a fraction of the goal */
    bool playing;

    /* For `play` alone. It may report its pieces here itself, in place of publishing them. */
    Span span;
    void *draft;
    Progress reports;

    /* The rest is private. */
    bool suspended;
    Task task;
    uint64_t published;           /* pieces of the span */
    _Atomic double span_progress; /* the same, with those under way */
};

/* The batch starts with a goal of 0, and must not move until it is closed. */
void background_batch_open(BackgroundBatch *batch, const BackgroundJob *job);
void background_batch_close(BackgroundBatch *batch);

/* Brings the results and the counts up to date. The three functions after this one do so too. */
void background_batch_poll(BackgroundBatch *batch);
/* Plays on until there are `goal` pieces, or the most that the job allows. */
void background_batch_extend(BackgroundBatch *batch, uint64_t goal);
/* Aims at ten times the goal or, once stopped, ten times what is done. False if there is no more.
 */
bool background_batch_more(BackgroundBatch *batch);
/* Keeps the finished pieces. */
void background_batch_stop(BackgroundBatch *batch);

/* Stops while nobody looks. Waking resumes the batch only if this interrupted it. */
void background_batch_suspend(BackgroundBatch *batch);
void background_batch_wake(BackgroundBatch *batch);

/* For `play`, from one thread at a time: so many more pieces are in the draft. */
void background_batch_publish(BackgroundBatch *batch, uint64_t added);
/* For a `play` whose pieces are slow: how much of its span is played, with fractions of pieces. */
void background_batch_note_progress(BackgroundBatch *batch, double pieces);
