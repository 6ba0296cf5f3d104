/* Saving a file: all of it or nothing, and never over another file without permission. */
#pragma once

#include <stdio.h>
#include <sys/stat.h>

#include "base/error.h"

typedef enum { SAVE_DONE, SAVE_EXISTS, SAVE_FAILED } SaveOutcome;

typedef struct {
    /* Prints the whole file. It need not check for errors: save_file() does. */
    void (*write)(FILE *out, const void *context);
    const void *context;
    size_t limit_mib; /* the most that the file's reader accepts; 0 for no limit */
} SaveWriter;

/* Sets the error for SAVE_FAILED only. A file that is replaced keeps its permissions and its
 * symbolic links. */
SaveOutcome save_file(const char *path, const SaveWriter *writer, bool replace, Error *error);

/* Tells whether a file is still the one that was saved or opened. */
typedef struct {
    Line name; /* as typed on a screen; empty for no file */
    struct stat status;
} FileStamp;

FileStamp file_stamp(const char *name);
/* False once the file is gone, changed or replaced, by this program or another. */
bool file_stamp_holds(const FileStamp *stamp);
