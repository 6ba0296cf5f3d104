/* Finding the best of many strategies for one player. All play the same games, in heats; after each
 * heat the worse two thirds drop out, and the rest play more. */
#pragma once

#include "game/play/batch.h"

typedef struct {
    const Settings *settings;
    Player player;
    /* The first is the holder: it runs every heat, and only a lead beyond luck unseats it. */
    const Strategy *runners;
    size_t count;
    Progress progress;
} Race;

typedef struct {
    size_t winner;
    double share; /* its wins in the race, which flatter it a little */
} RaceResult;

/* Plays about `games.count` games in all, numbered from `games.first`. False if it was stopped. */
bool race_run(const Race *race, Span games, Workers workers, RaceResult *result);
