/* What each property cost and earned over many games. This needs every turn reported, so it is
 * worked out apart from a batch, and only when someone looks. */
#pragma once

#include "base/parallel.h"
#include "game/model/match.h"

typedef struct {
    uint64_t purchases, paid_back; /* the second: those that earned their price before the end */
    uint64_t bought_by[MAX_PLAYERS];
    uint64_t spent, earned;
} SquareStat;

/* Start from all zeros. */
typedef struct {
    uint64_t games;
    SquareStat squares[SQUARES];
} SquareStats;

typedef void SquareStatsVisitor(void *context, const SquareStats *part);

/* Hands over the squares' figures of a few games at a time, in order. */
void square_stats_run(const Settings *settings, Span games, Workers workers,
                      SquareStatsVisitor *visit, void *context);
void square_stats_merge(SquareStats *total, const SquareStats *part);
