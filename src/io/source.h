/* A text file as people save it, turned into UTF-8 with LF line ends. Every reader starts here. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *name; /* for messages */
    char *text;       /* valid UTF-8, no byte-order mark, no CR, NUL only at the end */
    size_t length;
} Source;

/* A `path` of "-" is standard input. A file of more than `limit_mib` MiB is refused. */
bool source_read(Source *source, const char *path, size_t limit_mib, Error *error);
/* Accepts UTF-8 and UTF-16, each with or without a mark, and Windows-1252. */
bool source_decode(Source *source, const char *name, const void *bytes, size_t size, Error *error);
void source_free(Source *source);
