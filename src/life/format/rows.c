/* The formats with a line for each row of cells: plaintext, and matrices of 0 and 1. */
#include "base/language.h"
#include "life/format/reader.h"

typedef struct {
    const char *alive, *dead, *between; /* characters */
    const char *complaint;              /* N_(), of any other character */
} Alphabet;

static const Alphabet PLAINTEXT = {
    "O*o", ".", "",
    N_("unexpected '%s' in column %zu; expected . for a dead cell or O for a live one")};
static const Alphabet MATRIX = {
    "1", "0", " \t,;",
    N_("unexpected '%s' in column %zu; expected 0 for a dead cell or 1 for a live one")};

static bool read_row(Reader *reader, const Alphabet *alphabet, CellPoint start, int64_t *width)
{
    *width = 0;
    for (;;) {
        reader->at += strspn(reader->at, alphabet->between);
        const size_t dead = strspn(reader->at, alphabet->dead);
        const size_t alive = strspn(reader->at + dead, alphabet->alive);
        if (dead + alive == 0)
            break;
        if (alive > 0 &&
            !reader_put(reader, start.x + *width + (int64_t)dead, start.y, (int64_t)alive))
            return false;
        reader->at += dead + alive;
        *width += (int64_t)(dead + alive);
    }
    return reader_at_line_end(reader->at) ||
           reader_refuse_character(reader, _(alphabet->complaint));
}

bool reader_plaintext_row(Reader *reader, CellPoint start, int64_t *width)
{
    return read_row(reader, &PLAINTEXT, start, width);
}

/* Someone who draws live cells as # must not have those rows dropped as comments. */
static bool drawn_with_hashes(const char *line)
{
    return reader_line_is_only(line, "#.");
}

bool reader_plaintext(Reader *reader)
{
    for (int64_t y = 0; *reader->at; reader->at = text_next_line(reader->at)) {
        if (reader_at_comment(reader->at) && !drawn_with_hashes(reader->at))
            continue;
        int64_t width;
        if (!reader_plaintext_row(reader, (CellPoint){0, y++}, &width))
            return false;
        reader->width = MAX(reader->width, width);
        if (width > 0)
            reader->height = y;
    }
    return true;
}

/* Whether a cell is left empty before another, which would slide into its column. */
static bool has_empty_cell(const char *line)
{
    int separators = 1;
    for (; *line && *line != '\n'; line++) {
        if (*line == ',' || *line == ';')
            separators++;
        else if (separators > 1 && strchr("01", *line))
            return true;
        else if (!strchr(" \t", *line))
            separators = 0;
    }
    return false;
}

bool reader_matrix(Reader *reader)
{
    reader->anchor = ANCHOR_CORNER;
    reader->at = reader_skip_to_content(reader->at);
    int64_t y = 0;
    for (; !reader_at_line_end(reader->at); reader->at = text_next_line(reader->at)) {
        if (reader_at_comment(reader->at))
            continue;
        if (has_empty_cell(reader->at))
            return READER_FAIL(reader, _("this row has an empty cell; write 0 for a dead one"));
        int64_t width;
        if (!read_row(reader, &MATRIX, (CellPoint){0, y++}, &width))
            return false;
        if (y > 1 && width != reader->width)
            return READER_FAIL(reader, _("this row is %lld wide, and the first is %lld"),
                               (long long)width, (long long)reader->width);
        if (MAX(width, y) > CELLS_MAX_SIDE)
            return READER_FAIL(reader, _("a board is at most %d a side"), CELLS_MAX_SIDE);
        reader->width = width;
    }
    reader->setup = (LifeSetup){.width = (int)reader->width, .height = (int)y};
    reader->at = reader_skip_to_content(reader->at);
    return !*reader->at ||
           READER_FAIL(reader, _("more follows the empty line that ends the board; expected one "
                                 "board in a file"));
}
