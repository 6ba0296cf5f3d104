/* Turns a file's bytes into lines of UTF-8, a block at a time. The file may be compressed with
 * gzip; its text may be UTF-8, UTF-16 or Windows-1252, with LF, CRLF or CR to end a line. */
#pragma once

#include "base/error.h"

typedef struct TextReader TextReader;

typedef struct {
    char *text;    /* without its end, and the caller's to change until the next line is read */
    size_t length; /* counts any NUL that the file has in the line */
    uint64_t number;
    bool too_long;   /* this is one of its pieces, which all have the same number */
    bool unfinished; /* the input ended before the line did */
} TextLine;

typedef struct {
    uint64_t unpacked;     /* bytes read so far */
    uint64_t offset, size; /* of the file as it is stored; both 0 for a pipe */
} TextProgress;

/* A path's name for people: "-" is standard input. */
const char *text_reader_name(const char *path);
/* NULL on failure. Unless `limit_mib` is 0, reading fails past so many unpacked MiB. */
TextReader *text_reader_open(const char *path, size_t limit_mib, Error *error);
/* The bytes are not compressed, and must outlast the reader. */
TextReader *text_reader_of_bytes(const char *name, const void *bytes, size_t size);
void text_reader_close(TextReader *reader);

/* False at the end, and on a failure. A line of more than `longest` bytes comes in pieces, so
 * that is also the bound on memory. */
bool text_reader_next(TextReader *reader, size_t longest, TextLine *line);
/* False if the lines ended because of a failure. */
bool text_reader_succeeded(const TextReader *reader, Error *error);
/* Ends the input after the block that was last read. */
void text_reader_stop(TextReader *reader);
const TextProgress *text_reader_progress(const TextReader *reader);
