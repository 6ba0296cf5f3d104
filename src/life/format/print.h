/* Writing a generation of Life. None of these forms changes with the locale. */
#pragma once

#include <stdio.h>

#include "life/format/pattern.h"

typedef struct {
    const Pattern *start; /* for the rule, the frame, the comments and the seed */
    World world;          /* not owned */
    uint64_t generation;
} LifeSnapshot;

/* A line of 0 and 1 for each row of the frame, then an empty line. The frame must fit a board. */
void pattern_print_matrix(FILE *out, const LifeSnapshot *snapshot);
/* A board goes whole, with its dead margin, so that any reader finds each cell in its place. From
 * the plane go the live cells, their position and the author's comments. */
void pattern_print_rle(FILE *out, const LifeSnapshot *snapshot);
/* Only from the plane. It gives up once it has written more than `limit` bytes. */
void pattern_print_macrocell(FILE *out, const LifeSnapshot *snapshot, size_t limit);
/* The figures, without the cells. */
void pattern_print_json(FILE *out, const LifeSnapshot *snapshot);

/* At least this many bytes of RLE, and seldom many more if the board is dense. It is quick. */
uint64_t pattern_least_rle_bytes(const Cells *cells);
