#include "chart/heat_map.h"

#include <stdlib.h>

#include "base/memory.h"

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
