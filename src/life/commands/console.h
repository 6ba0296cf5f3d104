/* Life without a screen: a run that is advanced and printed, once or as the line protocol asks. At
 * a terminal the protocol prompts, and asks again after a mistake; elsewhere a mistake ends it. */
#pragma once

#include "io/data.h"
#include "life/format/pattern.h"

enum { DIALOGUE_LINE_BYTES = 1 << 16 };

/* The line protocol's standard input. */
typedef struct {
    bool at_terminal;
    bool after_return; /* the last line ended in CR, so an LF is no new line */
    size_t line_number;
    const char *rest; /* what is still unread of the line */
    char line[DIALOGUE_LINE_BYTES];
} LifeDialogue;

/* Reads pairs up to the one that ends the list. */
bool life_dialogue_read_cells(LifeDialogue *dialogue, Cells *cells, Error *error);
/* Prints the board so many generations on. Unless `dialogue` is NULL, it then reads numbers of
 * generations and prints a board for each, up to a 0 or the end of input. It takes `start` over. */
bool life_console_run(Pattern *start, Format format, uint64_t generations, LifeDialogue *dialogue,
                      Error *error);
