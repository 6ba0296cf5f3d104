/* The well-known patterns in data/patterns/, which are compiled in. */
#pragma once

#include "life/format/pattern.h"

typedef struct {
    const char *name;       /* of its file */
    const char *portuguese; /* other names, without accents and with commas between */
    const char *title;      /* N_() */
    const char *story;      /* N_() */
} Classic;

/* From the simplest on; NULL past the last. The first is what the screen opens with. */
const Classic *classic_at(size_t index);
/* A WordList. */
const char *classic_name(size_t index);
/* Takes a Portuguese name too, in any case, with or without accents. NULL if there is none. */
const Classic *classic_find(const char *name);
/* The name, in either language, that a misspelt one was meant to be; empty if none is near. */
Line classic_nearest(const char *name);
/* Its live cells alone, on a board with `margin` dead cells around them. */
Cells classic_cells(const Classic *classic, int margin);
/* Fails only if it does not fit the requested board, or the rule is none for the plane. */
bool classic_read(Pattern *pattern, const Classic *classic, LifeSetup requested, Error *error);
