#include "life/format/print.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "io/data.h"

enum { RLE_LINE_WIDTH = 70 };

static Area frame_of(const LifeSnapshot *snapshot)
{
    return pattern_frame_around(&snapshot->start->pattern, &snapshot->world);
}

typedef struct {
    FILE *out;
    Area rest;  /* the rows that are not written yet */
    char *line; /* the first of them */
} MatrixWriter;

static bool write_rows_above(MatrixWriter *writer, int64_t y)
{
    for (; writer->rest.y < y && !ferror(writer->out); writer->rest.y++, writer->rest.height--) {
        fwrite(writer->line, 1, (size_t)writer->rest.width + 1, writer->out);
        memset(writer->line, '0', (size_t)writer->rest.width);
    }
    return !ferror(writer->out);
}

static bool add_to_matrix(void *context, CellPoint start, int64_t length)
{
    MatrixWriter *writer = context;
    const bool written = start.y == writer->rest.y || write_rows_above(writer, start.y);
    memset(writer->line + (start.x - writer->rest.x), '1', (size_t)length);
    return written;
}

/* A board is often dense, and then going by cells is quicker than by runs. */
static void write_board(MatrixWriter *writer, const Cells *cells)
{
    const Cells board = *cells; /* a copy, so the compiler knows that no store changes it */
    char *line = writer->line;
    for (int y = 0; y < board.height && write_rows_above(writer, y); y++)
        for (int x = 0; x < board.width; x++)
            line[x] = cells_get(&board, x, y) ? '1' : '0';
}

void pattern_print_matrix(FILE *out, const LifeSnapshot *snapshot)
{
    const Area frame = frame_of(snapshot);
    MatrixWriter writer = {out, frame, memory_new((size_t)frame.width + 1, 1)};
    memset(writer.line, '0', (size_t)frame.width);
    writer.line[frame.width] = '\n';
    if (world_is_bounded(&snapshot->world))
        write_board(&writer, &snapshot->world.cells);
    else
        world_visit_runs(&snapshot->world, add_to_matrix, &writer);
    write_rows_above(&writer, area_bottom(frame));
    putc('\n', out);
    free(writer.line);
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

void pattern_print_comments(FILE *out, const LifeSnapshot *snapshot)
{
    const LifeStart *start = snapshot->start;
    if (start->pattern.comments && !world_is_bounded(&snapshot->world))
        fputs(start->pattern.comments, out);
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
    pattern_print_comments(out, snapshot);
    fprintf(out, "x = %" PRId64 ", y = %" PRId64 ", rule = %s", area.width, area.height,
            life_rule_name(snapshot->start->pattern.rule).text);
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

/* Past 2^63 it is a string, since JSON's readers hold no such integer. */
static json_t *population_json(Population population)
{
    return population_exceeds(population, INT64_MAX)
               ? json_string(population_digits(population).text)
               : data_count(population.low);
}

void pattern_print_json(FILE *out, const LifeSnapshot *snapshot)
{
    const LifeStart *start = snapshot->start;
    const Area frame = frame_of(snapshot);
    json_t *document = data_document();
    if (start->origin.kind == START_RANDOM)
        data_set(document, "seed", data_seed(start->origin.seed));
    data_set(document, "width", json_integer(frame.width));
    data_set(document, "height", json_integer(frame.height));
    data_set(document, "wrap", json_boolean(snapshot->world.cells.wrap));
    data_set(document, "rule", data_text(life_rule_name(start->pattern.rule).text));
    data_set(document, "generation", data_count(snapshot->generation));
    data_set(document, "population", population_json(world_population(&snapshot->world)));
    data_set(document, "bounded", json_boolean(world_is_bounded(&snapshot->world)));
    data_print(out, document);
}
