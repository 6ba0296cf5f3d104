/* What the readers of the pattern formats share. A reader goes over its text twice: the first pass
 * finds how much room the cells need, and the second puts them on a board of that size. */
#pragma once

#include <string.h>

#include "io/source.h"
#include "life/format/setup.h"

/* From `left` up to `right`, which is not included, and the same downwards. */
typedef struct {
    int64_t left, top, right, bottom;
} Extent;

typedef enum {
    ANCHOR_CENTRE,   /* the pattern goes in the middle of the board */
    ANCHOR_POSITION, /* at (x, y) from the middle, as Golly counts */
    ANCHOR_CORNER,   /* its coordinates are the board's */
} Anchor;

typedef struct {
    const Source *source;
    LifeSetup requested;
    Error *error;
    const char *at; /* how far the reader has come */

    /* What the file says. */
    LifeSetup setup;
    Anchor anchor;
    int64_t x, y;
    int64_t width, height; /* of the pattern with its dead margin; an RLE header may be wrong */
    Extent alive;          /* all zeros if no cell is */

    /* For the second pass. */
    Cells *board;
    int64_t shift_x, shift_y;
} Reader;

typedef bool FormatReader(Reader *reader);
FormatReader reader_rle, reader_plaintext, reader_matrix, reader_pairs;

/* The reader for the text's format. NULL, with the error set, if it is none of ours. */
FormatReader *reader_choose(Reader *reader);

/* Takes a run of live cells. Fails if it lies off the board. */
bool reader_put(Reader *reader, int64_t x, int64_t y, int64_t length);
/* Sets the error, on the line of `reader->at`. */
void reader_complain(const Reader *reader, const char *format, ...) PRINTF_LIKE(2);
#define READER_FAIL(reader, ...) (reader_complain(reader, __VA_ARGS__), false)
/* Complains of the character at `reader->at`, and is false. `complaint` takes the character as %s,
 * then its column as %zu. */
bool reader_refuse_character(const Reader *reader, const char *complaint);

static inline const char *reader_skip_blanks(const char *text)
{
    return text + strspn(text, " \t");
}

static inline bool reader_at_line_end(const char *text)
{
    text = reader_skip_blanks(text);
    return *text == '\n' || *text == '\0';
}

/* Whether the rest of the line holds nothing but these characters, and blanks after them. */
static inline bool reader_line_is_only(const char *line, const char *characters)
{
    return reader_at_line_end(line + strspn(line, characters));
}

bool reader_at_comment(const char *line);

/* The first line from `line` on that is neither blank nor a comment, or the end of the text. */
const char *reader_skip_to_content(const char *line);
