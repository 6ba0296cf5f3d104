/* The line protocol on standard input. At a terminal it prompts, and asks again after a mistake;
 * from anywhere else a mistake ends it. */
#pragma once

#include "life/commands/console.h"

enum { DIALOGUE_LINE_BYTES = 1 << 16 };

typedef struct {
    bool at_terminal;
    bool after_return; /* the last line ended in CR, so an LF is no new line */
    size_t line_number;
    const char *rest; /* what is still unread of the line */
    char line[DIALOGUE_LINE_BYTES];
} LifeDialogue;

void life_dialogue_start(LifeDialogue *dialogue);
/* Reads pairs up to the one that ends the list. */
bool life_dialogue_read_cells(LifeDialogue *dialogue, Cells *cells, Error *error);
/* Reads numbers of generations, and prints a board for each, up to a 0 or the end of input. */
bool life_dialogue_run(LifeDialogue *dialogue, LifeConsole *console, Error *error);
