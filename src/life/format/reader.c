#include "life/format/reader.h"

#include <stdlib.h>
#include <strings.h>

#include "base/language.h"
#include "base/parse.h"
#include "life/format/pattern.h"
#include "life/format/words.h"

bool reader_take(Reader *reader, const char *word)
{
    const char *start = reader_skip_blanks(reader->at);
    const bool found = strncasecmp(start, word, strlen(word)) == 0;
    if (found)
        reader->at = start + strlen(word);
    return found;
}

bool reader_take_tag(Reader *reader, const char *tag)
{
    const char *line = reader->at;
    if (reader_take(reader, tag) && strchr(" \t\n", *reader->at))
        return true;
    reader->at = line;
    return false;
}

bool reader_take_number(Reader *reader, int64_t *number)
{
    const char *start = reader_skip_blanks(reader->at);
    if (!is_digit(start[*start == '-' || *start == '+']))
        return false;
    char *end;
    const int64_t value = strtoll(start, &end, 10);
    *number = CLAMP(value, -READER_LARGEST_NUMBER, READER_LARGEST_NUMBER);
    reader->at = end;
    return true;
}

bool reader_rule(Reader *reader)
{
    const char *start = reader_skip_blanks(reader->at);
    int length = (int)strcspn(start, "\n");
    while (length > 0 && strchr(" \t,", start[length - 1]))
        length--;
    Line rule = line_format("%.*s", length, start);
    static const char suffix[] = "History";
    const size_t suffix_length = strlen(suffix);
    char *board = rule.text + strcspn(rule.text, ":");
    reader->history = board > rule.text + suffix_length &&
                      strncasecmp(board - suffix_length, suffix, suffix_length) == 0;
    if (reader->history)
        memmove(board - suffix_length, board, strlen(board) + 1);
    return life_setup_parse(&reader->setup, rule.text, reader->requested, reader->error) ||
           READER_FAIL(reader, "%s", reader->error->message.text);
}

bool reader_drop_mark(Reader *reader, int64_t state)
{
    enum { WALL = 6 };
    if (!reader->history)
        return READER_FAIL(reader, _("cells with more than two states are not supported"));
    if (state == WALL)
        return READER_FAIL(reader, _("state 6 of LifeHistory is not supported: it is a wall that "
                                     "kills its neighbours, so dropping it could change the run"));
    reader->marks_dropped = true;
    return state < WALL ||
           READER_FAIL(reader, _("LifeHistory has no state %lld"), (long long)state);
}

bool reader_refuse_reach(const Reader *reader)
{
    return READER_FAIL(reader, "%s", life_complaint(PLANE_OUT_OF_REACH, 0).text);
}

bool reader_refuse_memory(const Reader *reader)
{
    return FAIL_AT(reader->error, reader->source->name, 0, "%s",
                   life_complaint(PLANE_OUT_OF_MEMORY, life_setup_memory(reader->requested)).text);
}

bool reader_refuse_board(const Reader *reader, const Cells *board)
{
    const long long width = reader->alive.width;
    const long long height = reader->alive.height;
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

static bool measure(Reader *reader, Area run)
{
    /* The position comes before the cells, so this is where they will be on the plane. */
    const Area reach = {PLANE_AREA.x - reader->position.x, PLANE_AREA.y - reader->position.y,
                        PLANE_AREA.width, PLANE_AREA.height};
    if (RARELY(!area_contains(reach, run)))
        return reader_refuse_reach(reader);
    reader->alive = area_union(reader->alive, run);
    reader->population += run.width;
    return reader->population <= PATTERN_MAX_CELLS ||
           READER_FAIL(
               reader,
               _("the pattern has more than 2^28 live cells, which only a macrocell file may"));
}

bool reader_put(Reader *reader, int64_t x, int64_t y, int64_t length)
{
    if (!reader->builder)
        return measure(reader, (Area){x, y, length, 1});
    if (world_builder_add(reader->builder, (CellPoint){x, y}, length))
        return true;
    const World *world = reader->builder->world;
    if (world_is_bounded(world))
        return reader_refuse_board(reader, &world->cells);
    return world_is_full(world) ? reader_refuse_memory(reader) : reader_refuse_reach(reader);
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
