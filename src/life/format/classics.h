/* The well-known patterns in data/patterns/, which are compiled in. */
#pragma once

#include "life/format/pattern.h"

typedef struct {
    const char *name;  /* of its file */
    const char *title; /* N_() */
    const char *story; /* N_() */
} Classic;

/* From the simplest on; NULL past the last. The first is what the screen opens with. */
const Classic *classic_at(size_t index);
/* A WordList. */
const char *classic_name(size_t index);
/* NULL if there is none of that name. */
const Classic *classic_find(const char *name);
/* Fails only if it does not fit the requested board. */
bool classic_read(Pattern *pattern, const Classic *classic, LifeSetup requested, Error *error);
