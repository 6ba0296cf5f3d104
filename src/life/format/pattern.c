#include "life/format/pattern.h"

#include "life/format/reader.h"

Pattern pattern_empty(LifeSetup requested)
{
    const LifeSetup classic = {.width = CELLS_CLASSIC_SIDE, .height = CELLS_CLASSIC_SIDE};
    const LifeSetup setup = life_setup_merge(requested, classic);
    return (Pattern){cells_new(setup.width, setup.height, setup.edges == EDGES_WRAP),
                     life_setup_rule(setup)};
}

static int side_with_room(int64_t first, int64_t end)
{
    return (int)MIN(end - first + 2 * (int64_t)PATTERN_ROOM, CELLS_MAX_SIDE);
}

/* Golly's rounding, which puts the middle of both at half their length, rounded down. */
static int64_t shift_to_centre(int side, int64_t first, int64_t end)
{
    return side / 2 - (end - first) / 2 - first;
}

/* What goes in the middle: the pattern with its dead margin where that is sound and fits, as in
 * Golly, and otherwise just its live cells. */
static Extent extent_to_centre(const Reader *reader, const Cells *board)
{
    const bool sound =
        reader->alive.right <= reader->width && reader->alive.bottom <= reader->height;
    const bool fits = reader->width <= board->width && reader->height <= board->height;
    return sound && fits ? (Extent){0, 0, reader->width, reader->height} : reader->alive;
}

static void place(Reader *reader, Cells *board, bool made_to_measure)
{
    reader->board = board;
    if (made_to_measure || reader->anchor == ANCHOR_CENTRE) {
        const Extent extent = made_to_measure ? reader->alive : extent_to_centre(reader, board);
        reader->shift_x = shift_to_centre(board->width, extent.left, extent.right);
        reader->shift_y = shift_to_centre(board->height, extent.top, extent.bottom);
    } else if (reader->anchor == ANCHOR_POSITION) {
        reader->shift_x = board->width / 2 + reader->x;
        reader->shift_y = board->height / 2 + reader->y;
    }
}

bool pattern_parse(Pattern *pattern, const Source *source, LifeSetup requested, Error *error)
{
    Reader reader = {.source = source, .requested = requested, .error = error, .at = source->text};
    FormatReader *read = reader_choose(&reader);
    reader.at = source->text;
    if (!read || !read(&reader))
        return false;

    const LifeSetup asked = life_setup_merge(requested, reader.setup);
    const LifeSetup roomy = {.width = side_with_room(reader.alive.left, reader.alive.right),
                             .height = side_with_room(reader.alive.top, reader.alive.bottom)};
    *pattern = pattern_empty(life_setup_merge(asked, roomy));
    place(&reader, &pattern->cells, asked.width == 0);
    reader.at = source->text;
    if (read(&reader))
        return true;
    cells_free(&pattern->cells);
    return false;
}

bool pattern_read(Pattern *pattern, const char *path, LifeSetup requested, Error *error)
{
    Source source;
    if (!source_read(&source, path, PATTERN_LIMIT_MIB, error))
        return false;
    const bool parsed = pattern_parse(pattern, &source, requested, error);
    source_free(&source);
    return parsed;
}
