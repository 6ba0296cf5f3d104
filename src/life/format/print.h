/* Writing a generation of Life. None of these forms changes with the locale. */
#pragma once

#include <stdio.h>

#include "life/model/cells.h"
#include "life/model/rule.h"

typedef struct {
    const Cells *cells;
    LifeRule rule;
    uint64_t generation;
    const uint64_t *seed; /* of a random start, else NULL */
} LifeSnapshot;

/* A line of 0 and 1 for each row, then an empty line. */
void pattern_print_matrix(FILE *out, const LifeSnapshot *snapshot);
/* The whole board with its dead margin, so that any reader finds each cell in its place. */
void pattern_print_rle(FILE *out, const LifeSnapshot *snapshot);
/* The figures, without the cells. */
void pattern_print_json(FILE *out, const LifeSnapshot *snapshot);
