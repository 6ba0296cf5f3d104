/* Reading --vary NAME=FROM:TO:STEP, for every command that sweeps. */
#pragma once

#include "base/steps.h"
#include "cli/option.h"

/* Refuses a --vary that comes after `given` others, if that is one too many. */
bool vary_has_room(size_t given, Error *error);
/* The two lists name the same things in the same order. Both are taken in every locale. */
bool vary_read_name(const char *text, WordList *english, WordList *portuguese, size_t *index,
                    Error *error);

typedef struct {
    const char *name;
    uint64_t low, high;
    bool fractional;
} VaryLimits;

/* `text` is what follows the equals sign, or NULL if there was none. */
bool vary_read_steps(const char *text, VaryLimits limits, Steps *steps, Error *error);
/* Always false: the usage error for two directions that are the same. */
bool vary_refuse_twice(const char *name, Error *error);
/* Refuses a grid with too many cells. */
bool vary_check_size(size_t down, size_t across, Error *error);
