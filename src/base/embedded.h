/* Files from data/ that are compiled in, so the program runs from anywhere. */
#pragma once

#include <stddef.h>

/* data/embed.sh writes arrays of these, ended by an entry with no name. */
typedef struct {
    const char *name; /* the file's name without folder or extension */
    size_t size;
    const unsigned char *bytes;
} Embedded;

/* NULL if there is no such file. */
const Embedded *embedded_find(const Embedded *files, const char *name);
/* The name of the file at `index`, or NULL past the last. */
const char *embedded_name(const Embedded *files, size_t index);
