#include "life/format/print.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "io/data.h"
#include "life/format/setup.h"

enum { RLE_LINE_WIDTH = 70 };

void pattern_print_matrix(FILE *out, const LifeSnapshot *snapshot)
{
    const Cells *cells = snapshot->cells;
    const size_t length = (size_t)cells->width + 1;
    char *line = memory_new(length, 1);
    line[cells->width] = '\n';
    for (int y = 0; y < cells->height && !ferror(out); y++) {
        for (int x = 0; x < cells->width; x++)
            line[x] = cells_get(cells, x, y) ? '1' : '0';
        fwrite(line, 1, length, out);
    }
    putc('\n', out);
    free(line);
}

/* Gathers runs into lines, none of which splits a run. */
typedef struct {
    FILE *out;
    char line[RLE_LINE_WIDTH + 1];
    size_t used;
} RleWriter;

static void end_line(RleWriter *writer)
{
    writer->line[writer->used++] = '\n';
    fwrite(writer->line, 1, writer->used, writer->out);
    writer->used = 0;
}

static void write_run(RleWriter *writer, int count, char symbol)
{
    if (count == 0)
        return;
    char run[16];
    size_t start = sizeof run;
    run[--start] = symbol;
    for (int rest = count > 1 ? count : 0; rest > 0; rest /= 10)
        run[--start] = (char)('0' + rest % 10);
    if (writer->used + sizeof run - start > RLE_LINE_WIDTH)
        end_line(writer);
    while (start < sizeof run)
        writer->line[writer->used++] = run[start++];
}

void pattern_print_rle(FILE *out, const LifeSnapshot *snapshot)
{
    const Cells *cells = snapshot->cells;
    fprintf(out, "#C generation %" PRIu64, snapshot->generation);
    if (snapshot->seed)
        fprintf(out, ", seed %" PRIu64, *snapshot->seed);
    fprintf(out, "\nx = %d, y = %d, rule = %s:%c%d,%d\n", cells->width, cells->height,
            life_rule_name(snapshot->rule).text, cells->wrap ? 'T' : 'P', cells->width,
            cells->height);
    RleWriter writer = {.out = out};
    int written_y = 0;
    for (int y = 0; y < cells->height && !ferror(out); y++) {
        for (int x = 0, first; (first = cells_find(cells, x, y, true)) < cells->width;) {
            write_run(&writer, y - written_y, '$');
            write_run(&writer, first - x, 'b');
            x = cells_find(cells, first, y, false);
            write_run(&writer, x - first, 'o');
            written_y = y;
        }
    }
    write_run(&writer, 1, '!');
    end_line(&writer);
}

void pattern_print_json(FILE *out, const LifeSnapshot *snapshot)
{
    const Cells *cells = snapshot->cells;
    json_t *document = data_document();
    if (snapshot->seed)
        data_set(document, "seed", data_seed(*snapshot->seed));
    data_set(document, "width", json_integer(cells->width));
    data_set(document, "height", json_integer(cells->height));
    data_set(document, "wrap", json_boolean(cells->wrap));
    data_set(document, "rule", data_text(life_rule_name(snapshot->rule).text));
    data_set(document, "generation", data_count(snapshot->generation));
    data_set(document, "population", data_count(cells_population(cells)));
    data_print(out, document);
}
