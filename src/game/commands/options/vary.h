/* The game's --vary. */
#pragma once

#include "cli/option.h"
#include "game/sweep/sweep.h"

/* As typed: whose values they are cannot be known before the players are. */
typedef struct {
    Variation variations[MOST_DIRECTIONS];
    Line owners[MOST_DIRECTIONS]; /* the PLAYER of PLAYER.NAME; else empty */
    size_t count;
} VaryOptions;

OptionParser vary_parse; /* VaryOptions */
WordList vary_word;
/* Gives its variations to a sweep that has its settings, if every cell can be played. */
bool vary_resolve(const VaryOptions *options, Sweep *sweep, Error *error);
