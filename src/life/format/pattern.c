#include "life/format/pattern.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "life/format/reader.h"
#include "life/format/words.h"

Pattern pattern_empty(LifeSetup requested)
{
    const LifeSetup classic = {.width = CELLS_CLASSIC_SIDE, .height = CELLS_CLASSIC_SIDE};
    const LifeSetup setup = life_setup_merge(requested, classic);
    return (Pattern){.world.cells = cells_new(setup.width, setup.height, setup.edges == EDGES_WRAP),
                     .rule = life_setup_rule(setup),
                     .frame = {0, 0, setup.width, setup.height}};
}

Pattern pattern_random(LifeSetup requested, double percent, uint64_t seed)
{
    Pattern pattern = pattern_empty(requested);
    pattern.origin = (LifeOrigin){START_RANDOM, .percent = percent, .seed = seed};
    cells_fill_random(&pattern.world.cells, percent / 100, seed);
    return pattern;
}

Pattern pattern_with(const Pattern *pattern, const World *world)
{
    Pattern copy = *pattern;
    copy.world = world_copy(world);
    copy.comments = pattern->comments ? memory_copy_text(pattern->comments) : NULL;
    return copy;
}

void pattern_free(Pattern *pattern)
{
    world_free(&pattern->world);
    free(pattern->comments);
    pattern->comments = NULL;
}

static bool check_rule_for_plane(LifeRule rule, Error *error)
{
    return !life_rule_gives(rule, false, 0) ||
           FAIL(error,
                _("the rule %s has B0, which would fill the whole plane; it needs a board, such as "
                  "--size 200x200 --wrap"),
                life_rule_name(rule).text);
}

bool pattern_lift(Pattern *pattern, size_t memory, Error *error)
{
    if (check_rule_for_plane(pattern->rule, error)) {
        pattern->frame.x = -(pattern->frame.width / 2);
        pattern->frame.y = -(pattern->frame.height / 2);
        World board = pattern->world;
        pattern->world = (World){.plane = plane_empty(tree_new(memory))};
        world_add(&pattern->world, &board, (CellPoint){pattern->frame.x, pattern->frame.y});
        world_free(&board);
        if (!world_is_full(&pattern->world))
            return true;
        error_set(error, STATUS_FAILED, "%s", life_complaint(PLANE_OUT_OF_MEMORY, memory).text);
    }
    pattern_free(pattern);
    return false;
}

Area pattern_frame_around(const Pattern *pattern, const World *world)
{
    return world_is_bounded(world) ? pattern->frame
                                   : area_union(pattern->frame, world_bounds(world));
}

bool pattern_enclose(Pattern *pattern, Error *error)
{
    const Area frame = pattern_frame_around(pattern, &pattern->world);
    if (MAX(frame.width, frame.height) > CELLS_MAX_SIDE) {
        pattern_free(pattern);
        return FAIL(error, _("the pattern is %lld×%lld, and a board is at most %d a side"),
                    (long long)frame.width, (long long)frame.height, CELLS_MAX_SIDE);
    }
    const World board = world_cropped(&pattern->world, frame);
    world_free(&pattern->world);
    pattern->world = board;
    pattern->frame = world_limits(&board);
    return true;
}

static int side_with_room(int64_t side)
{
    return (int)MIN(side + 2 * (int64_t)PATTERN_ROOM, CELLS_MAX_SIDE);
}

/* What goes in the middle: the pattern with its dead margin where that is sound and fits, as in
 * Golly, and otherwise just its live cells. */
static Area area_to_centre(const Reader *reader, LifeSetup board)
{
    const Area declared = {0, 0, reader->width, reader->height};
    const bool fits = reader->width <= board.width && reader->height <= board.height;
    return fits && area_contains(declared, reader->alive) ? declared : reader->alive;
}

/* Where the board lies among the file's own coordinates. */
static Area place_board(const Reader *reader, LifeSetup board, bool made_to_measure)
{
    /* Golly's rounding, which puts the middle of both at half their length, rounded down. */
    CellPoint middle = {board.width / 2, board.height / 2};
    if (made_to_measure || reader->anchor == ANCHOR_CENTRE)
        middle = area_middle(made_to_measure ? reader->alive : area_to_centre(reader, board));
    else if (reader->anchor == ANCHOR_POSITION)
        middle = (CellPoint){-reader->position.x, -reader->position.y};
    return (Area){middle.x - board.width / 2, middle.y - board.height / 2, board.width,
                  board.height};
}

/* The second pass. */
static bool fill(World *world, Reader *reader, FormatReader *read, CellPoint shift)
{
    WorldBuilder builder = world_builder_new(world, shift);
    reader->builder = &builder;
    const bool filled = read(reader);
    reader->builder = NULL;
    world_builder_finish(&builder);
    return filled && (!world_is_full(world) || reader_refuse_memory(reader));
}

static bool fill_board(Pattern *pattern, Reader *reader, FormatReader *read, Area place)
{
    const CellPoint shift = {-place.x, -place.y};
    if (!reader->macrocell.tree)
        return fill(&pattern->world, reader, read, shift);
    /* It is measured first, since a single row of it may hold more runs than any memory. */
    if (!area_contains(place, reader->alive))
        return reader_refuse_board(reader, &pattern->world.cells);
    world_add(&pattern->world, &(World){.plane = reader->macrocell}, shift);
    return true;
}

/* A pattern with a board keeps its place on it. Any other has the position that its file gives. */
static bool fill_plane(Pattern *pattern, Reader *reader, FormatReader *read, Area place,
                       bool has_board)
{
    if (!check_rule_for_plane(pattern->rule, reader->error))
        return FAIL_AT(reader->error, reader->source->name, 0, "%s", reader->error->message.text);
    const CellPoint middle = area_middle(place);
    const CellPoint shift = has_board ? (CellPoint){-middle.x, -middle.y} : reader->position;
    pattern->frame = area_overlap(
        PLANE_AREA, (Area){place.x + shift.x, place.y + shift.y, place.width, place.height});
    if (reader->macrocell.tree) {
        pattern->world.plane = reader->macrocell;
        reader->macrocell = (Plane){0};
        return true;
    }
    pattern->world.plane = plane_empty(tree_new(life_setup_memory(reader->requested)));
    return fill(&pattern->world, reader, read, shift);
}

/* Makes the pattern that the first pass has measured. */
static bool build(Pattern *pattern, Reader *reader, FormatReader *read)
{
    const LifeSetup asked = life_setup_merge(reader->requested, reader->setup);
    const LifeSetup roomy = {.width = side_with_room(reader->alive.width),
                             .height = side_with_room(reader->alive.height)};
    const LifeSetup board = life_setup_merge(asked, roomy);
    const Area place = place_board(reader, board, asked.width == 0);
    const bool on_plane = asked.unbounded || (asked.width == 0 && asked.edges == EDGES_UNSAID);
    *pattern = on_plane ? (Pattern){.rule = life_setup_rule(asked)} : pattern_empty(board);
    const char *slash = strrchr(reader->source->name, '/');
    pattern->origin = (LifeOrigin){
        START_FILE, .file = line_format("%s", slash ? slash + 1 : reader->source->name)};
    pattern->comments = reader_comments(reader);
    if (reader->marks_dropped)
        pattern->note = _("LifeHistory's marks are dropped; its odd states are the live cells.");
    reader->at = reader->source->text;
    return on_plane ? fill_plane(pattern, reader, read, place, asked.width > 0)
                    : fill_board(pattern, reader, read, place);
}

static bool parse(Pattern *pattern, const Source *source, LifeSetup requested, Error *error)
{
    Reader reader = {.source = source, .requested = requested, .error = error, .at = source->text};
    *pattern = (Pattern){.comments = NULL};
    FormatReader *read = reader_choose(&reader);
    reader.at = source->text;
    const bool parsed = read && read(&reader) && build(pattern, &reader, read);
    tree_free(reader.macrocell.tree);
    if (!parsed)
        pattern_free(pattern);
    return parsed;
}

bool pattern_parse(Pattern *pattern, const Source *source, LifeSetup requested, Error *error)
{
    LifeSetup any_size = requested;
    any_size.width = any_size.height = 0;
    return parse(pattern, source, requested, error) ||
           (requested.size_may_yield && requested.width > 0 &&
            parse(pattern, source, any_size, error));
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
