/* What the panel shows of a batch beyond its tally, in fixed memory however many games it has. */
#pragma once

#include "base/parallel.h"
#include "chart/histogram.h"
#include "game/play/lengths.h"
#include "game/play/tally.h"

enum { FIRST_KEPT = 1000, EXTREMES_KEPT = 100, MOST_KEPT = FIRST_KEPT + 2 * EXTREMES_KEPT };

typedef struct {
    uint64_t game;
    Outcome outcome;
} PlayedGame;

/* Start from all zeros. */
typedef struct {
    Tally tally;
    Lengths rounds;
    Lengths rounds_in_time; /* without the timeouts */
    PlayedGame first[FIRST_KEPT];
    /* Of the games after those, by turns, the most extreme first. */
    PlayedGame shortest[EXTREMES_KEPT], longest[EXTREMES_KEPT];
} BatchSummary;

/* Games must come in order, from game 1. */
void summary_add(BatchSummary *summary, Span span, const Outcome *outcomes);
/* Writes each kept game once, MOST_KEPT at most, and returns how many. */
size_t summary_games(const BatchSummary *summary, PlayedGame *games);

enum { MOST_LENGTH_BARS = 100 };

/* How long the games lasted, on a logarithmic axis, with the timeouts apart. It points into itself,
 * so do not copy it. */
typedef struct {
    Histogram histogram;
    HistogramColumn columns[MOST_LENGTH_BARS];
    Line timeouts;
} LengthHistogram;

void length_histogram_fill(LengthHistogram *chart, const BatchSummary *summary, int bars);
