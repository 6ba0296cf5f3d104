#include "chart/heat_map.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "chart/table.h"
#include "io/prose.h"

static HeatMap blank_map(size_t rows, size_t columns, bool triangle)
{
    HeatMap map = {.down = {.count = rows, .labels = memory_new(rows, sizeof(Figure))},
                   .across = {.count = columns, .labels = memory_new(columns, sizeof(Figure))},
                   .triangle = triangle};
    map.count = heat_map_row_start(&map, rows);
    map.cells = memory_new(map.count, sizeof *map.cells);
    return map;
}

HeatMap heat_map_new(size_t rows, size_t columns)
{
    return blank_map(rows, columns, false);
}

HeatMap heat_map_new_triangle(size_t rows)
{
    return blank_map(rows, rows, true);
}

void heat_map_free(HeatMap *map)
{
    free(map->cells);
    free(map->down.labels);
    free(map->across.labels);
}

size_t heat_map_row_of(const HeatMap *map, size_t cell)
{
    size_t row = 0;
    while (heat_map_row_start(map, row + 1) <= cell)
        row++;
    return row;
}

HeatCell heat_cell(Colour colour, double level, const char *text)
{
    HeatCell cell = {!isnan(level), colour, .level = level};
    snprintf(cell.text, sizeof cell.text, "%s", text);
    return cell;
}

Figure heat_label(const char *text)
{
    Figure label;
    int width = text_width(text);
    while (snprintf(label.text, sizeof label.text, "%s", text_fit(text, width).text) >=
           (int)sizeof label.text)
        width--;
    return label;
}

const char *heat_mark_symbol(HeatMark mark)
{
    return mark == HEAT_BEST ? "*" : mark == HEAT_ALIKE ? "~" : "";
}

Line heat_map_directions(const HeatMap *map)
{
    Line text = {""};
    if (map->down.title.text[0])
        line_append(&text, "↓ %s   ", map->down.title.text);
    line_append(&text, "→ %s", map->across.title.text);
    return text;
}

static Line cell_text(const HeatCell *cell)
{
    if (!cell->known)
        return line_format("%s", cell->text[0] ? cell->text : "?");
    return line_format("%s%s%s", heat_mark_symbol(cell->mark), (const char[]){cell->letter, '\0'},
                       cell->text);
}

static void print_table(FILE *out, const HeatMap *map)
{
    const size_t columns = map->across.count;
    Table table = {0};
    prose_line(out, heat_map_directions(map).text);
    table_add_column(&table, (TableColumn){.heading = ""});
    for (size_t column = 0; column < columns; column++)
        table_add_column(&table, (TableColumn){.heading = map->across.labels[column].text});
    for (size_t row = 0; row < map->down.count; row++) {
        table_add(&table, map->down.labels[row].text);
        for (size_t column = 0; column < columns; column++)
            table_add(&table, cell_text(&map->cells[row * columns + column]).text);
    }
    table_finish(&table, out);
}

static void print_centred(FILE *out, int width, const char *text)
{
    const int spare = MAX(width - text_width(text), 0);
    prose_print(out, "%*s%s", spare / 2, "", text);
}

/* The cells show their text too while the triangle then fits the page. */
static void print_triangle(FILE *out, const HeatMap *map)
{
    const int rows = (int)map->down.count;
    const bool roomy = 6 * rows <= PROSE_WIDTH;
    const int pitch = roomy ? 6 : 2;
    print_centred(out, pitch * rows, map->corners[0].text);
    for (int row = 0; row < rows; row++) {
        int indent = (rows - 1 - row) * pitch / 2;
        fputc('\n', out);
        for (int i = 0; i <= row; i++) {
            const HeatCell *cell = &map->cells[heat_map_row_start(map, (size_t)row) + (size_t)i];
            const Line text = line_format("%.*s", roomy ? pitch - 1 : 1, cell_text(cell).text);
            const int spare = pitch - text_width(text.text);
            prose_print(out, "%*s%s", indent + spare / 2, "", text.text);
            indent = spare - spare / 2;
        }
    }
    const int gap =
        pitch * rows - text_width(map->corners[1].text) - text_width(map->corners[2].text);
    prose_print(out, "\n%s%*s%s\n", map->corners[1].text, MAX(gap, 2), "", map->corners[2].text);
}

void heat_map_print(FILE *out, const HeatMap *map)
{
    (map->triangle ? print_triangle : print_table)(out, map);
    Line legend = {""};
    for (const HeatKey *key = map->keys; key < map->keys + COUNT_OF(map->keys) && key->name; key++)
        line_join(&legend, "   ", line_format("%c %s", key->letter, key->name).text);
    for (HeatMark mark = HEAT_BEST; mark > HEAT_UNMARKED; mark--)
        if (map->marks[mark])
            line_join(&legend, "   ",
                      line_format("%s %s", heat_mark_symbol(mark), map->marks[mark]).text);
    if (legend.text[0])
        prose_line(out, legend.text);
}
