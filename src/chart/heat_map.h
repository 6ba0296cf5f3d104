/* A table or a triangle of shaded cells, as plain data. */
#pragma once

#include "base/figure.h"
#include "base/text.h"
#include "chart/picture.h"
#include "chart/style.h"

typedef enum { HEAT_UNMARKED, HEAT_ALIKE, HEAT_BEST, HEAT_MARKS } HeatMark;

typedef struct {
    bool known; /* else it is drawn empty */
    Colour colour;
    double level; /* how strong its colour is, from 0 to 1 */
    HeatMark mark;
    char letter;   /* stands for the colour where cells differ in it; else 0 */
    char text[12]; /* its value, shown if there is room */
} HeatCell;

typedef struct {
    Line title;
    size_t count;
    Figure *labels;
    bool named; /* the labels are names, so a picture leaves none out */
} HeatSide;

typedef struct {
    Colour colour;
    char letter;
    const char *name;
    double level; /* of its sample */
} HeatKey;

typedef struct {
    HeatCell *cells; /* row by row, from the top */
    size_t count;
    HeatSide down, across;
    /* A triangle has one cell in its top row and one more in each row below, and names its
     * corners in place of its sides: the top, the bottom left and the bottom right. */
    bool triangle;
    Figure corners[3];

    /* The legend. Whatever is NULL or empty is left out. */
    HeatKey keys[6];
    Colour scale;
    Figure weakest, strongest; /* what levels 0 and 1 stand for */
    const char *measure;       /* what the level measures */
    const char *marks[HEAT_MARKS];
} HeatMap;

/* Each has blank cells and labels, to be filled in. */
HeatMap heat_map_new(size_t rows, size_t columns);
HeatMap heat_map_new_triangle(size_t rows);
void heat_map_free(HeatMap *map);
/* Its value is not known if `level` is NAN. */
HeatCell heat_cell(Colour colour, double level, const char *text);
/* Any text as a label: cut between two characters, if it has too many bytes. */
Figure heat_label(const char *text);

static inline size_t heat_map_row_start(const HeatMap *map, size_t row)
{
    return map->triangle ? row * (row + 1) / 2 : row * map->across.count;
}

static inline size_t heat_map_row_length(const HeatMap *map, size_t row)
{
    return map->triangle ? row + 1 : map->across.count;
}

size_t heat_map_row_of(const HeatMap *map, size_t cell);

/* For text and for the terminal: a mark's character, and which way each side runs. */
const char *heat_mark_symbol(HeatMark mark);
Line heat_map_directions(const HeatMap *map);

void heat_map_print(FILE *out, const HeatMap *map);
void picture_add_heat_map(Picture *picture, const char *heading, const HeatMap *map);
