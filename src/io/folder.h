/* What a folder holds, for choosing a file and completing its path. */
#pragma once

#include "base/error.h"

typedef struct {
    char **names; /* folders first, each with a slash at its end; then in alphabetical order */
    size_t count;
    int problem; /* the errno if the folder could not be read, or else 0 */
} Folder;

/* The names that begin with the last part of `path`, in the folder that the rest of it names.
 * Hidden ones count only when that part begins with a dot. */
Folder folder_starting(const char *path);
void folder_free(Folder *folder);

/* The path up to its last slash, and with it. */
Line folder_part(const char *path);
/* A name typed on a screen has not been through a shell, so its ~/ is still there. */
Line folder_expand_home(const char *path);
/* Where unsaved work goes, with a slash at its end. Empty if the user has no home. */
Line folder_of_state(void);
/* Cuts `*shared` to the start that it has in common with `name`, or to all of the `first`. */
void folder_share_start(Line *shared, const char *name, bool first);
/* Refuses a pipe or a device, which could keep a screen waiting for ever. */
bool folder_check_is_file(const char *path, Error *error);
