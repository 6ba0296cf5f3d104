/* Reading a text file that may be compressed with gzip, which its first bytes tell. */
#pragma once

#include "io/source.h"

/* Like source_read(). The limit holds for the unpacked text. */
bool unpack_read(Source *source, const char *path, size_t limit_mib, Error *error);
