/* Life 1.05, which is blocks of plaintext that each have a position, and Life 1.06, which is the
 * position of each cell. Both count from the middle, with the column first. */
#include "base/language.h"
#include "life/format/reader.h"

static bool take_position(Reader *reader, CellPoint *position)
{
    if (!reader_take_number(reader, &position->x))
        return false;
    reader_take(reader, ",");
    reader->anchor = ANCHOR_POSITION;
    return reader_take_number(reader, &position->y) && reader_at_line_end(reader->at);
}

/* Takes a # and this letter, unless they only begin a word of a comment. */
static bool take_tag(Reader *reader, const char *tag)
{
    const char *line = reader->at;
    if (reader_take(reader, tag) && strchr(" \t\n", *reader->at))
        return true;
    reader->at = line;
    return false;
}

bool reader_life_105(Reader *reader)
{
    CellPoint next = {0, 0};
    for (; *reader->at; reader->at = text_next_line(reader->at)) {
        int64_t width;
        if (take_tag(reader, "#R")) {
            if (!reader_rule(reader))
                return false;
        } else if (take_tag(reader, "#P")) {
            next = (CellPoint){0, 0};
            if (!reader_at_line_end(reader->at) && !take_position(reader, &next))
                return READER_FAIL(reader, _("the position is not like '#P -4 -4'"));
        } else if (*reader_skip_blanks(reader->at) != '#' && !reader_at_line_end(reader->at)) {
            if (!reader_plaintext_row(reader, next, &width))
                return false;
            next.y++;
        }
    }
    return true;
}

bool reader_life_106(Reader *reader)
{
    for (; *reader->at; reader->at = text_next_line(reader->at)) {
        CellPoint cell;
        if (take_tag(reader, "#R")) {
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
