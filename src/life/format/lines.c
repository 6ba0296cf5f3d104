/* The formats that give a row or a cell on each line: plaintext, matrices of 0 and 1, Life 1.05 and
 * 1.06, and row,column pairs. */
#include "base/language.h"
#include "life/format/protocol.h"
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
        if (!read_row(reader, &PLAINTEXT, (CellPoint){0, y++}, &width))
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

/* Life 1.05 and 1.06 count from the middle, with the column first. */
static bool take_position(Reader *reader, CellPoint *position)
{
    if (!reader_take_number(reader, &position->x))
        return false;
    reader_take(reader, ",");
    reader->anchor = ANCHOR_POSITION;
    return reader_take_number(reader, &position->y) && reader_at_line_end(reader->at);
}

/* Blocks of plaintext, each with its position. */
bool reader_life_105(Reader *reader)
{
    CellPoint next = {0, 0};
    for (; *reader->at; reader->at = text_next_line(reader->at)) {
        int64_t width;
        if (reader_take_tag(reader, "#R")) {
            if (!reader_rule(reader))
                return false;
        } else if (reader_take_tag(reader, "#P")) {
            next = (CellPoint){0, 0};
            if (!reader_at_line_end(reader->at) && !take_position(reader, &next))
                return READER_FAIL(reader, _("the position is not like '#P -4 -4'"));
        } else if (*reader_skip_blanks(reader->at) != '#' && !reader_at_line_end(reader->at)) {
            if (!read_row(reader, &PLAINTEXT, next, &width))
                return false;
            next.y++;
        }
    }
    return true;
}

/* The position of each cell. */
bool reader_life_106(Reader *reader)
{
    for (; *reader->at; reader->at = text_next_line(reader->at)) {
        CellPoint cell;
        if (reader_take_tag(reader, "#R")) {
            if (!reader_rule(reader))
                return false;
        } else if (!reader_at_comment(reader->at) && !reader_at_line_end(reader->at)) {
            if (!take_position(reader, &cell))
                return READER_FAIL(reader,
                                   _("this line is not a cell's column and row, like '-4 7'"));
            if (!reader_put(reader, cell.x, cell.y, 1))
                return false;
        }
    }
    return true;
}

/* Moves to the next number, on whichever line. False at the end of the text. */
static bool find_more(const char **text)
{
    while (!protocol_has_more(text) && **text)
        *text = reader_skip_to_content(text_next_line(*text));
    return **text != '\0';
}

/* Stops at the first thing that is no number of generations. */
static bool only_generations_follow(const char **text, Error *error)
{
    uint64_t generations;
    while (find_more(text))
        if (!protocol_take_generations(text, &generations, error))
            return false;
    return true;
}

/* A list for the classic board ends at 8,8 even when a larger board has such a cell. */
static bool ends_classic_list(const Reader *reader, ProtocolPair pair, int largest_before)
{
    const char *rest = reader->at;
    return pair.row == CELLS_CLASSIC_SIDE && pair.column == CELLS_CLASSIC_SIDE &&
           largest_before < CELLS_CLASSIC_SIDE && only_generations_follow(&rest, reader->error);
}

/* The file may be all that was typed to the line protocol. */
bool reader_pairs(Reader *reader)
{
    reader->anchor = ANCHOR_CORNER;
    reader->setup = (LifeSetup){.width = CELLS_CLASSIC_SIDE, .height = CELLS_CLASSIC_SIDE};
    const LifeSetup board = life_setup_merge(reader->requested, reader->setup);
    reader->at = reader_skip_to_content(reader->at);
    int largest = -1;
    while (find_more(&reader->at)) {
        ProtocolPair pair;
        if (!protocol_take_pair(&reader->at, board.width, board.height, &pair, reader->error))
            return READER_FAIL(reader, "%s", reader->error->message.text);
        if (pair.ends_list || ends_classic_list(reader, pair, largest))
            return only_generations_follow(&reader->at, reader->error) ||
                   READER_FAIL(reader,
                               _("only numbers of generations may follow %d,%d, which ends "
                                 "the list"),
                               pair.row, pair.column);
        if (!reader_put(reader, pair.column, pair.row, 1))
            return false;
        largest = MAX(largest, MAX(pair.row, pair.column));
    }
    return largest >= 0 || READER_FAIL(reader, _("the file holds no pattern"));
}
