/* Tells the kinds of file apart for Open, by what they hold and never by their names. */
#include <string.h>

#include "base/language.h"
#include "cli/chooser.h"
#include "game/board/read.h"
#include "io/text_reader.h"
#include "life/format/pattern.h"

const char FILE_KINDS[] = N_("a saved match, a position, a board, a log or a Life pattern");
const char FILE_KINDS_ABOUT[] =
    N_("Choose a file, and what it holds decides where it opens: a saved match or a "
       "position in the viewer, a board in the designer, a log in the referee, and a "
       "pattern in Life. Enter on a folder goes into it. Unsaved work that was rescued "
       "when banco was made to end comes first.");

enum { MOST_SCANNED_BYTES = 1 << 20 };

/* Words that tell a kind of file. A saved match may hold a position, so it comes first. A board
 * may have the last word too, so that counts only in a file that is no board. */
static const struct {
    const char *word;
    Opener opener;
} MARKS[] = {
    {"\"decisions\"", {"watch", "--"}},       {"\"event\"", {"referee", "--"}},
    {"\"next\"", {"watch", "--position"}},    {"@turn", {"referee", "--"}},
    {"\"players\"", {"watch", "--position"}},
};

/* `*mark` is the first of MARKS that the start of the file has, or else their number. */
static bool find_mark(const char *path, size_t *mark, Error *error)
{
    TextReader *reader = text_reader_open(path, 0, error);
    if (!reader)
        return false;
    *mark = COUNT_OF(MARKS);
    for (TextLine line; text_reader_progress(reader)->unpacked <= MOST_SCANNED_BYTES &&
                        text_reader_next(reader, MOST_SCANNED_BYTES, &line);)
        for (size_t i = 0; i < *mark; i++)
            *mark = strstr(line.text, MARKS[i].word) ? i : *mark;
    text_reader_close(reader);
    return true;
}

static bool is_pattern(const char *path, Error *error)
{
    Pattern pattern = {0};
    const bool read = pattern_read(&pattern, path, (LifeSetup){0}, error);
    pattern_free(&pattern);
    return read;
}

bool file_kinds_find(const char *path, Opener *opener, Error *error)
{
    size_t mark;
    Board board;
    Error as_board = {STATUS_OK, {""}};
    Error as_pattern;
    if (!find_mark(path, &mark, error))
        return false;
    if (mark >= COUNT_OF(MARKS) - 1 && board_load(path, &board, &as_board))
        *opener = (Opener){"design", "--board"};
    else if (mark < COUNT_OF(MARKS))
        *opener = MARKS[mark].opener;
    else if (is_pattern(path, &as_pattern))
        *opener = (Opener){"life", "--"};
    else if (strcmp(as_board.message.text, as_pattern.message.text) == 0)
        return FAIL(error, "%s", as_board.message.text);
    else
        return FAIL(error,
                    _("This is no saved match, position or log.\nAs a board: %s\nAs a Life "
                      "pattern: %s"),
                    text_fit(as_board.message.text, 300).text,
                    text_fit(as_pattern.message.text, 300).text);
    return true;
}
