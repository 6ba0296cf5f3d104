/* Saving a board as an RLE file: all of it or nothing, and never over another unasked. */
#pragma once

#include "base/error.h"
#include "life/format/print.h"

typedef enum { SAVE_DONE, SAVE_EXISTS, SAVE_FAILED } SaveOutcome;

/* Sets the error for SAVE_FAILED only. A file that is replaced keeps its permissions and its
 * symbolic links. */
SaveOutcome pattern_save(const char *path, const LifeSnapshot *snapshot, bool replace,
                         Error *error);
