/* Cuts a stream of bytes into lines, in whatever encoding and with whatever line ends a console
 * gave them. Unlike a Source, it never holds more than one line. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_LOG_LINE = 65536 }; /* bytes */

typedef struct {
    char *text; /* without colour codes or NULs; UTF-8, or a Windows code page */
    size_t length;
    uint64_t number;
    bool too_long;   /* this is one piece of it, and the next has the same number */
    bool unfinished; /* the input ended before the line did */
} LogLine;

typedef enum { ENCODING_UNSEEN, ENCODING_BYTES, ENCODING_UTF16LE, ENCODING_UTF16BE } Encoding;

/* Start with only `take` and `context` set. */
typedef struct {
    bool (*take)(void *context, LogLine line); /* false stops the reading */
    void *context;
    Encoding encoding;
    uint64_t lines;
    bool after_return; /* the last byte was a CR, so an LF now ends no line */
    bool overflowed;
    bool has_half;
    uint8_t half; /* of a UTF-16 unit */
    uint16_t surrogate;
    size_t length;
    char text[MAX_LOG_LINE + 1];
} LineCutter;

/* The first bytes fed decide the encoding. Each is false if `take` was. */
bool lines_feed(LineCutter *cutter, const uint8_t *bytes, size_t size);
bool lines_finish(LineCutter *cutter);
