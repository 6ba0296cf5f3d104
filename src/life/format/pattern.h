/* Generation 0 with its rule and its origin, and reading it from a file of any of the formats. */
#pragma once

#include "io/source.h"
#include "life/format/setup.h"
#include "life/model/world.h"

enum {
    PATTERN_LIMIT_MIB = 64,
    PATTERN_MAX_CELLS = 1 << 28, /* live ones, in any format but macrocell */
    PATTERN_ROOM = 100,          /* dead cells on each side of a pattern that names no board */
};

typedef enum { START_DRAWN, START_FILE, START_CLASSIC, START_RANDOM } StartKind;

typedef struct {
    StartKind kind;
    Line file;
    const struct Classic *classic;
    double percent; /* of the cells that a random start brings to life */
    uint64_t seed;
} LifeOrigin;

typedef struct {
    World world;
    LifeRule rule;
    Area frame;       /* the board; on the plane, the least that a matrix shows */
    char *comments;   /* the author's, as lines of RLE; may be NULL */
    const char *note; /* a sentence on what of the file was dropped, or NULL */
    LifeOrigin origin;
} Pattern;

/* What `requested` gives outranks what the file says. With no board from either, the pattern is on
 * the plane. On a board every live cell fits, or it fails. */
bool pattern_parse(Pattern *pattern, const Source *source, LifeSetup requested, Error *error);
/* A `path` of "-" is standard input. */
bool pattern_read(Pattern *pattern, const char *path, LifeSetup requested, Error *error);
/* These two are on the requested board or else the classic one, even if `unbounded` is asked. */
Pattern pattern_empty(LifeSetup requested);
Pattern pattern_random(LifeSetup requested, double percent, uint64_t seed);
/* A copy, with the cells of `world`. */
Pattern pattern_with(const Pattern *pattern, const World *world);
/* Safe on all zeros, and twice. */
void pattern_free(Pattern *pattern);

/* The frame, grown to hold every live cell of `world`. */
Area pattern_frame_around(const Pattern *pattern, const World *world);

/* A failure of either frees the pattern. The first moves it from its board to the plane, with the
 * board's middle at 0,0, and the second from the plane to a board of its frame, with hard edges. */
bool pattern_lift(Pattern *pattern, size_t memory, Error *error);
bool pattern_enclose(Pattern *pattern, Error *error);
