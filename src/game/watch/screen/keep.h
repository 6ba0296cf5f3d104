/* Keeping what a person has made: saving the match, undoing, and asking before any of it is lost.
 */
#pragma once

#include "game/watch/screen/state.h"

/* Call before a decision or an edit changes the match. */
void keep_for_undo(Viewer *viewer);
void keep_undo(Viewer *viewer, App *app);

SaveRequest keep_save_request(void *self);
/* Notes that the file at `path` holds the match as it is now. */
void keep_mark_saved(Viewer *viewer, const char *path);
bool keep_is_saved(const Viewer *viewer);
/* The question to ask on leaving, or NULL. */
const char *keep_loss(const void *self);
/* Tells how to open the match again, or why nothing can. */
void keep_print_farewell(const Viewer *viewer, FILE *out);
