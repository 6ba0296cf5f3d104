/* What the readers of the pattern formats share. A reader goes over its text twice: the first pass
 * finds how much room the cells need, and the second puts them on a board or on the plane. */
#pragma once

#include <string.h>

#include "io/source.h"
#include "life/format/setup.h"
#include "life/model/builder.h"

/* Far past the plane's reach, and small enough that a few of these can be added. */
#define READER_LARGEST_NUMBER (2 * PLANE_REACH)

typedef enum {
    ANCHOR_CENTRE,   /* the pattern goes in the middle of the board */
    ANCHOR_POSITION, /* at its position from the middle, as Golly counts */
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
    CellPoint position;
    int64_t width, height; /* of the pattern with its dead margin; an RLE header may be wrong */
    Area alive;            /* all zeros if no cell is */
    int64_t population;
    bool history; /* its rule is LifeHistory or the like, whose cells bear marks */
    bool marks_dropped;
    const char *epilogue; /* the text after RLE's last cell, or NULL */
    Plane macrocell;      /* that format is read once, into a tree of its own */

    WorldBuilder *builder; /* in the second pass */
} Reader;

typedef bool FormatReader(Reader *reader);
FormatReader reader_rle, reader_plaintext, reader_matrix, reader_pairs, reader_life_105,
    reader_life_106, reader_macrocell;

/* The reader for the text's format. NULL, with the error set, if it is none of ours. */
FormatReader *reader_choose(Reader *reader);

/* Takes a run of live cells. Fails if it lies off the board or past a limit. */
bool reader_put(Reader *reader, int64_t x, int64_t y, int64_t length);
/* Each takes what it names and the blanks before it, or else nothing. A word may be in either case,
 * and a number past READER_LARGEST_NUMBER comes out as that. */
bool reader_take(Reader *reader, const char *word);
bool reader_take_number(Reader *reader, int64_t *number);
/* Takes a tag such as #R, unless it only begins a word of a comment. */
bool reader_take_tag(Reader *reader, const char *tag);
/* Reads the rest of the line as a rule, with or without a board. */
bool reader_rule(Reader *reader);
/* Takes a state past 1, and fails unless it is a mark of LifeHistory. Odd states are alive. */
bool reader_drop_mark(Reader *reader, int64_t state);
/* The author's comments, as lines of RLE; NULL if there is none. The caller frees them. */
char *reader_comments(const Reader *reader);

/* These three are false. */
bool reader_refuse_reach(const Reader *reader);
bool reader_refuse_memory(const Reader *reader);
bool reader_refuse_board(const Reader *reader, const Cells *board);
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
