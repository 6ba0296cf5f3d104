/* The whole of a text, as text_reader.h reads it. */
#pragma once

#include "base/error.h"

typedef struct {
    const char *name; /* for messages */
    char *text;       /* valid UTF-8, no byte-order mark, no CR, NUL only at the end */
    size_t length;
} Source;

/* A `path` of "-" is standard input. A file that unpacks to more than `limit_mib` MiB is refused.
 */
bool source_read(Source *source, const char *path, size_t limit_mib, Error *error);
bool source_decode(Source *source, const char *name, const void *bytes, size_t size, Error *error);
void source_free(Source *source);
