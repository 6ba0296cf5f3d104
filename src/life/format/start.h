/* Generation 0, and where it came from. */
#pragma once

#include "life/format/classics.h"

typedef enum { START_DRAWN, START_FILE, START_CLASSIC, START_RANDOM } StartKind;

typedef struct {
    StartKind kind;
    Line file;
    const Classic *classic;
    double percent; /* of the cells that a random start brings to life */
    uint64_t seed;
} LifeOrigin;

typedef struct {
    Pattern pattern;
    LifeOrigin origin;
} LifeStart;

/* `name` is a file, "-" for standard input, or, where there is no such file, a classic. */
bool life_start_named(LifeStart *start, const char *name, LifeSetup requested, Error *error);
/* Starts from a classic, on its own board if it does not fit the requested one. Under a rule that
 * the plane does not allow, one that has no board gets hard edges. */
LifeStart life_start_classic(const Classic *classic, LifeSetup requested);
/* These three are on a board, even if `unbounded` is asked. */
LifeStart life_start_empty(LifeSetup requested);
LifeStart life_start_random(LifeSetup requested, double percent, uint64_t seed);
/* The first classic, or nothing on a board too small for it. */
LifeStart life_start_default(LifeSetup requested);
