/* Keeping what a person has made: saving the match, undoing, and asking before any of it is lost.
 */
#pragma once

#include "game/watch/screen/viewer.h"

/* Call before a decision or an edit changes the match. */
void keep_for_undo(Viewer *viewer);
void keep_undo(Viewer *viewer, App *app);

/* Stores a copy until keep_free_positions(), which is for when no batch can be using it. */
const EditedPosition *keep_position(Viewer *viewer, const Position *position, const char *name);
void keep_free_positions(Viewer *viewer);

SaveRequest keep_save_request(void *self);
/* Notes that the file at `path` holds the match as it is now. */
void keep_mark_saved(Viewer *viewer, const char *path);
bool keep_is_saved(const Viewer *viewer);
/* Whether it has decisions, or an edited position, that no file holds. */
bool keep_has_unsaved_work(const Viewer *viewer);
/* The question to ask on leaving, or NULL. */
const char *keep_loss(const void *self);
/* Tells how to open the match again, or why nothing can. */
void keep_print_farewell(const Viewer *viewer, FILE *out);
