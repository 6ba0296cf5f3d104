/* Writing a generation of Life. Only the picture changes with the locale. */
#pragma once

#include "chart/picture.h"
#include "io/data.h"
#include "life/format/pattern.h"
#include "life/study/run_log.h"

typedef struct {
    const Pattern *start; /* for the rule, the frame, the comments and the seed */
    World world;          /* not owned */
    uint64_t generation;
} LifeSnapshot;

/* In any of the formats below, or its figures as JSON. */
void pattern_print(FILE *out, const LifeSnapshot *snapshot, Format format);
/* A line of 0 and 1 for each row of the frame, then an empty line. The frame must fit a board. */
void pattern_print_matrix(FILE *out, const LifeSnapshot *snapshot);
/* A board goes whole, with its dead margin, so that any reader finds each cell in its place. From
 * the plane go the live cells, their position and the author's comments. */
void pattern_print_rle(FILE *out, const LifeSnapshot *snapshot);
/* Only from the plane. It gives up once it has written more than `limit` bytes. */
void pattern_print_macrocell(FILE *out, const LifeSnapshot *snapshot, size_t limit);
/* It tells the `ending` too, unless that is open. */
void life_svg(Picture *picture, const LifeSnapshot *snapshot, LifeEnding ending);

/* At least this many bytes of RLE, and seldom many more if the board is dense. It is quick. */
uint64_t pattern_least_rle_bytes(const Cells *cells);
