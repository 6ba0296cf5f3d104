/* Playing many games on many threads. */
#pragma once

#include "base/parallel.h"
#include "game/play/tally.h"

/* Gets the outcomes of the games of `span`: in order, and from one thread at a time. False ends
 * the batch. */
typedef bool BatchVisitor(void *context, Span span, const Outcome *outcomes);

/* False if it ended early; what was visited is then the first part of `games`. */
bool batch_run(const Settings *settings, Span games, Workers workers, BatchVisitor *visit,
               void *context);
/* The same, adding the games to a tally. */
bool batch_tally(const Settings *settings, Span games, Workers workers, Tally *tally);
/* How many games a thread can play between looks at whether to stop. */
uint64_t batch_chunk(const Settings *settings);
