/* Reading the line protocol from standard input. At a terminal it prompts, and asks again after a
 * mistake; elsewhere a mistake ends it. */
#pragma once

#include "base/error.h"
#include "life/model/cells.h"

enum { DIALOGUE_LINE_BYTES = 1 << 16 };

typedef struct {
    bool at_terminal;
    bool after_return; /* the last line ended in CR, so an LF is no new line */
    size_t line_number;
    const char *rest; /* what is still unread of the line */
    char line[DIALOGUE_LINE_BYTES];
} LifeDialogue;

/* Reads pairs up to the one that ends the list. */
bool life_dialogue_read_cells(LifeDialogue *dialogue, Cells *cells, Error *error);
/* The end of the input gives 0. */
bool life_dialogue_read_generations(LifeDialogue *dialogue, uint64_t *generations, Error *error);
