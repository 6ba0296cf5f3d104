#include "life/format/reader.h"

#include "base/language.h"
#include "base/parse.h"

static void extend(Extent *extent, Extent more)
{
    if (extent->right == 0) {
        *extent = more;
        return;
    }
    extent->left = MIN(extent->left, more.left);
    extent->top = MIN(extent->top, more.top);
    extent->right = MAX(extent->right, more.right);
    extent->bottom = MAX(extent->bottom, more.bottom);
}

/* Kept out of reader_put(), which a large file calls millions of times. */
__attribute__((cold, noinline)) static bool refuse_stray_cell(const Reader *reader)
{
    const Extent alive = reader->alive;
    const long long width = alive.right - alive.left;
    const long long height = alive.bottom - alive.top;
    const Cells *board = reader->board;
    if (MAX(width, height) > CELLS_MAX_SIDE)
        return READER_FAIL(reader, _("the pattern is %lld×%lld, and a board is at most %d a side"),
                           width, height, CELLS_MAX_SIDE);
    if (width > board->width || height > board->height)
        return READER_FAIL(reader,
                           _("the pattern is %lld×%lld and does not fit the %d×%d board; give a "
                             "larger --size"),
                           width, height, board->width, board->height);
    return READER_FAIL(reader,
                       _("the file places a live cell off the %d×%d board; give a larger --size"),
                       board->width, board->height);
}

bool reader_put(Reader *reader, int64_t x, int64_t y, int64_t length)
{
    if (!reader->board) {
        extend(&reader->alive, (Extent){x, y, x + length, y + 1});
        return true;
    }
    x += reader->shift_x;
    y += reader->shift_y;
    if (x < 0 || y < 0 || x + length > reader->board->width || y >= reader->board->height)
        return refuse_stray_cell(reader);
    cells_set_run(reader->board, (int)x, (int)y, (int)length);
    return true;
}

void reader_complain(const Reader *reader, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const Line cause = line_vformat(format, arguments);
    va_end(arguments);
    size_t line = 1;
    for (const char *text = reader->source->text; text < reader->at; text++)
        line += text[0] == '\n' && text[1] != '\0';
    error_set_at(reader->error, reader->source->name, line, "%s", cause.text);
}

bool reader_refuse_character(const Reader *reader, const char *complaint)
{
    const char *start = reader->at;
    while (start > reader->source->text && start[-1] != '\n')
        start--;
    size_t column = 1;
    for (; start < reader->at; column++)
        text_next(&start);
    const char *end = reader->at;
    text_next(&end);
    return READER_FAIL(reader, complaint,
                       line_format("%.*s", (int)(end - reader->at), reader->at).text, column);
}

bool reader_at_comment(const char *line)
{
    line = reader_skip_blanks(line);
    return *line == '!' || (*line == '#' && !parse_is_lost_number(line));
}

const char *reader_skip_to_content(const char *line)
{
    while (*line && (reader_at_line_end(line) || reader_at_comment(line)))
        line = text_next_line(line);
    return line;
}
