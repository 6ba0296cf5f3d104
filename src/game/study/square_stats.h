/* What each property cost and earned over many games. This needs every turn reported, so it is
 * worked out apart from a batch, and only when someone looks. */
#pragma once

#include "base/parallel.h"
#include "game/model/match.h"

typedef struct {
    uint64_t purchases, paid_back; /* the second: those that earned their price before the end */
    uint64_t bought_by[MAX_PLAYERS];
    uint64_t spent, earned;
} Yield;

/* Start from all zeros. */
typedef struct {
    uint64_t games;
    Yield squares[SQUARES];
} Yields;

typedef void YieldsVisitor(void *context, const Yields *part);

/* Hands over the yields of a few games at a time, in order. */
void yields_run(const Settings *settings, Span games, Crew crew, YieldsVisitor *visit,
                void *context);
void yields_merge(Yields *total, const Yields *part);
