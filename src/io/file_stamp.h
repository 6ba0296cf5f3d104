/* Telling whether a file is still the one that was saved or opened. */
#pragma once

#include <sys/stat.h>

#include "base/text.h"

typedef struct {
    Line name; /* as typed on a screen; empty for no file */
    struct stat status;
} FileStamp;

FileStamp file_stamp(const char *name);
/* False once the file is gone, changed or replaced, by this program or another. */
bool file_stamp_holds(const FileStamp *stamp);
