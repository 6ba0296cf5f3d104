/* Life without a screen: a run that is advanced and printed, once or as the line protocol asks. */
#pragma once

#include "io/data.h"
#include "life/commands/dialogue.h"
#include "life/format/pattern.h"

/* Prints the board so many generations on. Unless `dialogue` is NULL, it then reads numbers of
 * generations and prints a board for each, up to a 0 or the end of input. It takes `start` over. */
bool life_console_run(Pattern *start, Format format, uint64_t generations, LifeDialogue *dialogue,
                      Error *error);
