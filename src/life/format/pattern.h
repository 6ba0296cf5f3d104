/* Reading a Life pattern: RLE, plaintext, or the line protocol's pairs and matrices. */
#pragma once

#include "io/source.h"
#include "life/format/setup.h"

enum {
    PATTERN_LIMIT_MIB = 64,
    PATTERN_ROOM = 100, /* dead cells on each side of a pattern that names no board */
};

typedef struct {
    Cells cells;
    LifeRule rule;
} Pattern;

/* What `requested` gives outranks what the file says. Every live cell is on the board, or it fails.
 */
bool pattern_parse(Pattern *pattern, const Source *source, LifeSetup requested, Error *error);
/* A `path` of "-" is standard input. */
bool pattern_read(Pattern *pattern, const char *path, LifeSetup requested, Error *error);
/* No live cells, on the requested board or else the classic one. */
Pattern pattern_empty(LifeSetup requested);
