/* The well-known patterns in data/patterns/, which are compiled in. */
#pragma once

#include "life/format/pattern.h"

typedef struct Classic {
    const char *names[4]; /* its file's, then those in Portuguese without accents, then NULL */
    const char *title;    /* N_() */
    const char *story;    /* N_() */
} Classic;

enum { CLASSIC_COUNT = 11 };
/* From the simplest on. */
extern const Classic CLASSICS[CLASSIC_COUNT];

/* A WordList. */
const char *classic_name(size_t index);
/* Its live cells alone, on a board with `margin` dead cells around them. */
World classic_cropped(const Classic *classic, int margin);
/* The requested size must fit it, or yield. Under a rule that the plane does not allow, one that
 * has no board gets hard edges. */
Pattern classic_start(const Classic *classic, LifeSetup requested);
/* The first classic, or nothing on a board too small for it. It is never on the plane. */
Pattern classic_default(LifeSetup requested);

/* `name` is a file, "-" for standard input, or, where there is no such file, a classic: in either
 * language, in any case, with or without accents. */
bool pattern_open(Pattern *pattern, const char *name, LifeSetup requested, Error *error);
