#include "life/format/print.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "chart/cell_map.h"
#include "life/format/words.h"
#include "life/model/builder.h"

enum { RLE_LINE_WIDTH = 70, HALF_LEAF = LEAF_SIDE / 2, PICTURE_MARGIN = 2 };

static void write_matrix(FILE *out, const Cells *cells)
{
    const size_t width = (size_t)cells->width;
    char line[CELLS_MAX_SIDE + 1];
    line[width] = '\n';
    for (int y = 0; y < cells->height && !ferror(out); y++) {
        memset(line, '0', width);
        for (size_t i = 0; i < cells->stride; i++)
            for (uint64_t rest = cells_row(cells, y)[i]; rest; rest &= rest - 1)
                line[i * CELLS_PER_WORD + (size_t)__builtin_ctzll(rest)] = '1';
        fwrite(line, 1, width + 1, out);
    }
    putc('\n', out);
}

void pattern_print_matrix(FILE *out, const LifeSnapshot *snapshot)
{
    if (world_is_bounded(&snapshot->world)) {
        write_matrix(out, &snapshot->world.cells);
        return;
    }
    World board =
        world_cropped(&snapshot->world, pattern_frame_around(snapshot->start, &snapshot->world));
    write_matrix(out, &board.cells);
    world_free(&board);
}

/* Gathers runs into lines, none of which splits a run. */
typedef struct {
    FILE *out;
    char line[RLE_LINE_WIDTH + 1];
    size_t used;
    int64_t left;
    CellPoint next; /* the first cell that is not written yet */
} RleWriter;

static void end_line(RleWriter *writer)
{
    writer->line[writer->used++] = '\n';
    fwrite(writer->line, 1, writer->used, writer->out);
    writer->used = 0;
}

static void write_run(RleWriter *writer, int64_t count, char symbol)
{
    if (count == 0)
        return;
    char run[24];
    size_t start = sizeof run;
    run[--start] = symbol;
    for (int64_t rest = count > 1 ? count : 0; rest > 0; rest /= 10)
        run[--start] = (char)('0' + rest % 10);
    if (writer->used + sizeof run - start > RLE_LINE_WIDTH)
        end_line(writer);
    while (start < sizeof run)
        writer->line[writer->used++] = run[start++];
}

static bool add_to_rle(void *context, CellPoint start, int64_t length)
{
    RleWriter *writer = context;
    const bool new_row = start.y > writer->next.y;
    write_run(writer, start.y - writer->next.y, '$');
    write_run(writer, start.x - (new_row ? writer->left : writer->next.x), 'b');
    write_run(writer, length, 'o');
    writer->next = (CellPoint){start.x + length, start.y};
    return !new_row || !ferror(writer->out);
}

/* The author's, on the plane, and then the generation. */
static void print_comments(FILE *out, const LifeSnapshot *snapshot)
{
    const Pattern *start = snapshot->start;
    if (start->comments && !world_is_bounded(&snapshot->world))
        fputs(start->comments, out);
    fprintf(out, "#C generation %" PRIu64, snapshot->generation);
    if (start->origin.kind == START_RANDOM)
        fprintf(out, ", seed %" PRIu64, start->origin.seed);
    putc('\n', out);
}

void pattern_print_rle(FILE *out, const LifeSnapshot *snapshot)
{
    const World *world = &snapshot->world;
    const bool bounded = world_is_bounded(world);
    const Area area = bounded ? world_limits(world) : world_bounds(world);
    /* Golly looks for the position on the first line only. */
    if (!bounded)
        fprintf(out, "#CXRLE Pos=%" PRId64 ",%" PRId64 "\n", area.x, area.y);
    print_comments(out, snapshot);
    fprintf(out, "x = %" PRId64 ", y = %" PRId64 ", rule = %s", area.width, area.height,
            life_rule_name(snapshot->start->rule).text);
    if (bounded)
        fprintf(out, ":%c%d,%d", world->cells.wrap ? 'T' : 'P', world->cells.width,
                world->cells.height);
    putc('\n', out);
    RleWriter writer = {.out = out, .left = area.x, .next = {area.x, area.y}};
    world_visit_runs(world, add_to_rle, &writer);
    write_run(&writer, 1, '!');
    end_line(&writer);
}

uint64_t pattern_least_rle_bytes(const Cells *cells)
{
    uint64_t bytes = 0;
    for (size_t i = 0; i < cells_word_count(cells); i++) {
        const uint64_t word = cells->words[i];
        /* Within the word: the last cells of the runs that are written, and those with a count. */
        const uint64_t changes = (word ^ word >> 1) & UINT64_MAX >> 1;
        const uint64_t counted = changes & ~(changes << 1) & ~UINT64_C(1);
        if (word)
            bytes += (uint64_t)(__builtin_popcountll(changes) + __builtin_popcountll(counted));
    }
    return bytes;
}

/* The format is described in macrocell.c. */
typedef struct {
    FILE *out;
    const Tree *tree;
    uint32_t *numbers; /* by node, of the line that it was written on */
    uint32_t count;
    size_t bytes, limit;
} MacrocellWriter;

static uint32_t end_square(MacrocellWriter *writer, const char *line, int length)
{
    writer->bytes += fwrite(line, 1, (size_t)length, writer->out);
    return ++writer->count;
}

static uint32_t write_picture(MacrocellWriter *writer, const Leaf *leaf, int quarter)
{
    char line[HALF_LEAF * (HALF_LEAF + 1) + 1];
    int length = 0;
    int needed = 0; /* without the empty rows at the end */
    for (int y = 0; y < HALF_LEAF; y++) {
        const unsigned cells =
            leaf_row(leaf, quarter / 2 * HALF_LEAF + y) >> quarter % 2 * HALF_LEAF & 0xFF;
        for (unsigned rest = cells; rest; rest >>= 1)
            line[length++] = rest & 1 ? '*' : '.';
        line[length++] = '$';
        needed = cells ? length : needed;
    }
    line[needed] = '\n';
    return needed > 0 ? end_square(writer, line, needed + 1) : 0;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the tree has levels */
static uint32_t write_square(MacrocellWriter *writer, NodeId id, int level)
{
    if (id == 0 || writer->numbers[id] || writer->bytes > writer->limit)
        return writer->numbers[id];
    const Node *node = &writer->tree->nodes[id];
    uint32_t of[QUARTERS];
    for (int i = 0; i < QUARTERS; i++)
        of[i] = level == LEAF_LEVEL ? write_picture(writer, &node->leaf, i)
                                    : write_square(writer, node->quarters.of[i], level - 1);
    char line[64];
    const int length =
        snprintf(line, sizeof line, "%d %" PRIu32 " %" PRIu32 " %" PRIu32 " %" PRIu32 "\n", level,
                 of[0], of[1], of[2], of[3]);
    return writer->numbers[id] = end_square(writer, line, length);
}

void pattern_print_macrocell(FILE *out, const LifeSnapshot *snapshot, size_t limit)
{
    const Plane plane = snapshot->world.plane;
    fprintf(out, "[M2] (banco)\n#R %s\n", life_rule_name(snapshot->start->rule).text);
    print_comments(out, snapshot);
    MacrocellWriter writer = {.out = out,
                              .tree = plane.tree,
                              .numbers = memory_new(plane.tree->room, sizeof(uint32_t)),
                              .limit = limit};
    write_square(&writer, plane.root, plane.level);
    free(writer.numbers);
}

/* Past 2^63 it is a string, since JSON's readers hold no such integer. */
static json_t *population_json(Population population)
{
    return population_exceeds(population, INT64_MAX)
               ? json_string(population_digits(population).text)
               : data_count(population.low);
}

/* The figures, without the cells. */
static void print_json(FILE *out, const LifeSnapshot *snapshot)
{
    const Pattern *start = snapshot->start;
    const Area frame = pattern_frame_around(snapshot->start, &snapshot->world);
    json_t *document = data_document();
    if (start->origin.kind == START_RANDOM)
        data_set(document, "seed", data_seed(start->origin.seed));
    data_set(document, "width", json_integer(frame.width));
    data_set(document, "height", json_integer(frame.height));
    data_set(document, "wrap", json_boolean(snapshot->world.cells.wrap));
    data_set(document, "rule", data_text(life_rule_name(start->rule).text));
    data_set(document, "generation", data_count(snapshot->generation));
    data_set(document, "population", population_json(world_population(&snapshot->world)));
    data_set(document, "bounded", json_boolean(world_is_bounded(&snapshot->world)));
    data_print(out, document);
}

typedef struct {
    const World *world;
    Area area;
} Shown;

static double count_block(const void *context, CellBlock block)
{
    const Shown *shown = context;
    return world_count(shown->world, (Area){shown->area.x + block.x, shown->area.y + block.y,
                                            block.width, block.height});
}

/* The live cells with a margin. A large area is widened so that its blocks are whole nodes of the
 * tree, which know their own populations. */
static Area area_to_show(Area life)
{
    int64_t unit = 1;
    while (MAX(life.width, life.height) / unit >
           (unit == 1 ? CELL_MAP_SIDE - 2 * PICTURE_MARGIN : CELL_MAP_SIDE / 4))
        unit *= 2;
    const int64_t left = floor_divide(life.x - PICTURE_MARGIN, unit);
    const int64_t top = floor_divide(life.y - PICTURE_MARGIN - PLANE_MIDDLE_ROW, unit);
    const int64_t right = floor_divide(area_right(life) + PICTURE_MARGIN - 1, unit) + 1;
    const int64_t bottom =
        floor_divide(area_bottom(life) + PICTURE_MARGIN - 1 - PLANE_MIDDLE_ROW, unit) + 1;
    return (Area){left * unit, top * unit + PLANE_MIDDLE_ROW, (right - left) * unit,
                  (bottom - top) * unit};
}

void life_svg(Picture *picture, const LifeSnapshot *snapshot, LifeEnding ending)
{
    const World *world = &snapshot->world;
    const Area life = world_bounds(world);
    picture_title(picture, line_format(_("At generation %s, the population is %s."),
                                       figure_count(snapshot->generation).text,
                                       population_figure(world_population(world)).text)
                               .text);
    if (ending.kind != LIFE_ENDING_OPEN)
        picture_subtitle(picture, life_ending_text(ending).text);
    if (!world_is_bounded(world) && life.width > 0)
        picture_subtitle(picture,
                         line_format(_("The live cells span %s×%s."), figure_whole(life.width).text,
                                     figure_whole(life.height).text)
                             .text);
    picture_footnote(picture, line_format(_("Life · %s · %s · rule %s"),
                                          life_origin_name(&snapshot->start->origin).text,
                                          life_board_name(world).text,
                                          life_rule_name(snapshot->start->rule).text)
                                  .text);
    const Shown shown = {world, world_is_bounded(world) ? world_limits(world) : area_to_show(life)};
    picture_add_cells(
        picture, NULL,
        &(CellMap){shown.area.width, shown.area.height, count_block, &shown, COLOUR_SERIES});
}

void pattern_print(FILE *out, const LifeSnapshot *snapshot, Format format)
{
    if (format == FORMAT_RLE) {
        pattern_print_rle(out, snapshot);
    } else if (format == FORMAT_MACROCELL) {
        pattern_print_macrocell(out, snapshot, SIZE_MAX);
    } else if (format == FORMAT_JSON) {
        print_json(out, snapshot);
    } else if (format == FORMAT_SVG) {
        Picture *picture = picture_new();
        life_svg(picture, snapshot, (LifeEnding){.kind = LIFE_ENDING_OPEN});
        picture_finish(out, picture);
    } else {
        pattern_print_matrix(out, snapshot);
    }
}
