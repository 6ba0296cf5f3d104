/* Run-length encoded patterns, with Golly's extensions for the board and the position. */
#include "base/language.h"
#include "base/parse.h"
#include "life/format/reader.h"

static bool read_position(Reader *reader)
{
    while (!reader_take(reader, "Pos")) {
        if (reader_at_line_end(reader->at))
            return true;
        reader->at = reader_skip_blanks(reader->at) + 1;
    }
    reader->anchor = ANCHOR_POSITION;
    if (!reader_take(reader, "=") || !reader_take_number(reader, &reader->position.x) ||
        !reader_take(reader, ",") || !reader_take_number(reader, &reader->position.y))
        return READER_FAIL(reader, _("the position is not like Pos=-4,-4"));
    return area_holds(PLANE_AREA, reader->position) || reader_refuse_reach(reader);
}

static bool read_comment(Reader *reader)
{
    reader->at = reader_skip_blanks(reader->at);
    /* Only a lower-case #r gives a rule. #R gives a position, which Golly ignores. */
    if (strncmp(reader->at, "#r", 2) == 0 && strchr(" \t", reader->at[2]) &&
        reader_take(reader, "#r"))
        return reader_rule(reader);
    return !reader_take(reader, "#CXRLE") || read_position(reader);
}

static bool take_side(Reader *reader, const char *name, int64_t *side)
{
    const bool found =
        reader_take(reader, name) && reader_take(reader, "=") && reader_take_number(reader, side);
    reader_take(reader, ",");
    return found && *side >= 0;
}

static bool read_header(Reader *reader)
{
    const bool sized =
        take_side(reader, "x", &reader->width) && take_side(reader, "y", &reader->height);
    if (sized && reader_take(reader, "rule") && reader_take(reader, "=")) {
        if (!reader_rule(reader))
            return false;
        /* Golly cannot centre a pattern of no size, and starts it in the corner of its board. */
        if (reader->anchor == ANCHOR_CENTRE && reader->setup.width > 0 &&
            MIN(reader->width, reader->height) == 0)
            reader->anchor = ANCHOR_CORNER;
        return true;
    }
    return (sized && reader_at_line_end(reader->at)) ||
           READER_FAIL(reader, _("the header is not like 'x = 3, y = 3, rule = B3/S23'"));
}

/* Comments may come on either side of the header. */
static bool read_preamble(Reader *reader)
{
    bool has_header = false;
    for (; *reader->at; reader->at = text_next_line(reader->at)) {
        const char first = *reader_skip_blanks(reader->at);
        if (!has_header && (first == 'x' || first == 'X')) {
            has_header = true;
            if (!read_header(reader))
                return false;
        } else if (first == '#') {
            if (!read_comment(reader))
                return false;
        } else if (first != '\n' && first != '\0' && (has_header || first != '!')) {
            return true;
        }
    }
    return READER_FAIL(reader, _("the file ends before its cells; it may have been cut short"));
}

static bool refuse_symbol(Reader *reader)
{
    const char *at = reader->at;
    if ((*at >= 'B' && *at <= 'X' && *at != 'O') || (*at >= 'p' && *at <= 'y'))
        return reader_refuse_character(reader,
                                       _("unexpected '%s' in column %zu; cells with more than two "
                                         "states are not supported, only b and o"));
    return reader_refuse_character(
        reader, _("unexpected '%s' in column %zu; expected b, o, $, ! or a count"));
}

/* What stands before a symbol. */
typedef struct {
    int64_t length; /* 1 unless it is written */
    bool written;
} Count;

/* Takes the digits before a symbol, over line breaks too, and stops at the symbol. */
static Count take_count(const char **text)
{
    /* Most runs have one digit or none, unpredictably, so these two cases share one branch. */
    const bool written = is_digit(**text);
    if ((*text)[written] == 'b' || (*text)[written] == 'o') {
        const int length = 1 + written * (**text - '1');
        *text += written;
        return (Count){length, written};
    }
    Count count = {0, false};
    for (const char *at = *text;; at++) {
        if (is_digit(*at)) {
            const int64_t tens = MIN(count.length, READER_LARGEST_NUMBER / 10 + 1);
            count = (Count){MIN(tens * 10 + (*at - '0'), READER_LARGEST_NUMBER), true};
        } else if (*at == '#' && at[-1] == '\n') {
            at += strcspn(at, "\n") - 1;
        } else if (*at != '\n' && *at != ' ' && *at != '\t') {
            *text = at;
            return count.written ? count : (Count){1, false};
        }
    }
}

/* A run in one of LifeHistory's states, where B is 2. Moves `x` past it. */
static bool read_marked_run(Reader *reader, int64_t *x, int64_t y, int64_t length)
{
    const int state = *reader->at - 'A' + 1;
    if (!reader->history || state < 2 || *reader->at > 'X')
        return refuse_symbol(reader);
    if (!reader_drop_mark(reader, state) || (state % 2 == 1 && !reader_put(reader, *x, y, length)))
        return false;
    *x += length;
    return true;
}

static bool read_cells(Reader *reader)
{
    int64_t x = 0;
    int64_t y = 0;
    for (const char *at = reader->at;; at++) {
        const Count count = take_count(&at);
        const int64_t length = count.length;
        reader->at = at;
        if (length == 0 || length == READER_LARGEST_NUMBER)
            return READER_FAIL(reader, _("a count here is 0 or far larger than any board"));
        if (RARELY(MAX(x, y) >= READER_LARGEST_NUMBER))
            return reader_refuse_reach(reader);
        if (*at == 'o' || *at == 'A') {
            if (!reader_put(reader, x, y, length))
                return false;
            x += length;
        } else if (*at == 'b' || *at == '.') {
            x += length;
        } else if (*at == '$') {
            x = 0;
            y += length;
        } else if (*at == '!' || *at == '\0') {
            reader->epilogue = at + (*at == '!');
            return !count.written ||
                   READER_FAIL(reader, _("the last count has no b, o or $ after it"));
        } else if (!read_marked_run(reader, &x, y, length)) {
            return false;
        }
    }
}

bool reader_rle(Reader *reader)
{
    return read_preamble(reader) && read_cells(reader);
}
