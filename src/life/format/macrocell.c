/* Golly's macrocell format, which is the quadtree itself. Each line is a square: 8×8 cells as a
 * picture, or a level and its quarters, as the numbers of earlier lines. The last is the root. */
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "life/format/reader.h"
#include "life/model/summary.h"

enum { PICTURE_LEVEL = 3, PICTURE_SIDE = 1 << PICTURE_LEVEL };

typedef struct {
    int level;
    NodeId node;
    uint64_t cells; /* under a leaf's level, in place of the node: a byte for each row */
    bool used;      /* as a quarter of a later square */
} Macrocell;

/* The first is the empty square. */
typedef struct {
    Tree *tree;
    Macrocell *squares;
    size_t count;
} Macrocells;

static bool read_picture(Reader *reader, Macrocell *square)
{
    *square = (Macrocell){.level = PICTURE_LEVEL};
    for (int x = 0, y = 0; !reader_at_line_end(reader->at); reader->at++) {
        const char symbol = *reader->at;
        if (!strchr(".*$", symbol))
            return reader_refuse_character(reader,
                                           _("unexpected '%s' in column %zu; expected ., * or $"));
        if (symbol != '$' && MAX(x, y) >= PICTURE_SIDE)
            return READER_FAIL(reader, _("this square is larger than 8×8"));
        if (symbol == '*')
            square->cells |= UINT64_C(1) << (y * PICTURE_SIDE + x);
        x = symbol == '$' ? 0 : x + 1;
        y += symbol == '$';
    }
    return true;
}

static Macrocell join(Tree *tree, int level, const Macrocell quarters[QUARTERS])
{
    if (level > LEAF_LEVEL) {
        const Quarters four = {
            {quarters[0].node, quarters[1].node, quarters[2].node, quarters[3].node}};
        return (Macrocell){level, tree_join(tree, level, four), 0, false};
    }
    const int half = 1 << (level - 1);
    Macrocell square = {.level = level};
    Leaf leaf = {{0}};
    for (int y = 0; y < 2 * half; y++) {
        const Macrocell *west = &quarters[y < half ? NORTH_WEST : SOUTH_WEST];
        const int shift = y % half * PICTURE_SIDE;
        const uint64_t row = (west[0].cells >> shift & 0xFF) | (west[1].cells >> shift & 0xFF)
                                                                   << half;
        if (level == LEAF_LEVEL)
            leaf.rows[leaf_index(y)] = (uint16_t)row;
        else
            square.cells |= row << y * PICTURE_SIDE;
    }
    square.node = tree_leaf(tree, &leaf);
    return square;
}

/* At level 1 the numbers are the states of four cells. */
static bool read_quarter(Reader *reader, Macrocells *known, int64_t level, Macrocell *quarter)
{
    int64_t number;
    if (!reader_take_number(reader, &number) || number < 0)
        return READER_FAIL(reader,
                           _("this line is not a level and four quarters, like '4 0 1 0 2'"));
    if (level == 1) {
        *quarter = (Macrocell){.cells = (uint64_t)number % 2};
        return number <= 1 || reader_drop_mark(reader, number);
    }
    if ((uint64_t)number >= known->count ||
        (number > 0 && known->squares[number].level != level - 1))
        return READER_FAIL(reader, _("square %lld is not an earlier one of level %lld"),
                           (long long)number, (long long)level - 1);
    known->squares[number].used = true;
    *quarter = known->squares[number];
    return true;
}

static bool read_square(Reader *reader, Macrocells *known, Macrocell *square)
{
    int64_t level;
    if (!reader_take_number(reader, &level))
        return read_picture(reader, square);
    if (level < 1 || level > TREE_MAX_LEVEL)
        return READER_FAIL(reader, _("a square's level must be from 1 to %d"), TREE_MAX_LEVEL);
    Macrocell quarters[QUARTERS];
    for (int i = 0; i < QUARTERS; i++)
        if (!read_quarter(reader, known, level, &quarters[i]))
            return false;
    *square = join(known->tree, (int)level, quarters);
    return reader_at_line_end(reader->at) ||
           READER_FAIL(reader, _("this line is not a level and four quarters, like '4 0 1 0 2'"));
}

static bool read_line(Reader *reader, Macrocells *known)
{
    reader->at = reader_skip_blanks(reader->at);
    if (reader_take_tag(reader, "#R"))
        return reader_rule(reader);
    if (*reader->at == '#' || reader_at_line_end(reader->at) || reader_take(reader, "[M2]"))
        return true;
    Macrocell square;
    if (!read_square(reader, known, &square))
        return false;
    APPEND(known->squares, known->count, square);
    return true;
}

/* Every square but the root is part of a later one. A file that was cut short has others left over,
 * and its last line alone would pass for the pattern. */
static bool read_lines(Reader *reader, Macrocells *known)
{
    for (; *reader->at; reader->at = text_next_line(reader->at))
        if (!read_line(reader, known))
            return false;
    for (size_t i = 1; i + 1 < known->count; i++)
        if (!known->squares[i].used)
            return READER_FAIL(
                reader,
                _("square %zu is no part of the last one; the file may have been cut short"), i);
    return true;
}

/* A root too small to be a plane's goes cell by cell. */
static Plane plane_of(Tree *tree, Macrocell root)
{
    if (root.level >= PLANE_LEAST_LEVEL)
        return plane_around(tree, root.node, root.level);
    Plane plane = plane_empty(tree);
    const int side = 1 << root.level;
    for (int y = 0; y < side; y++) {
        const uint64_t row = root.level == LEAF_LEVEL ? leaf_row(&tree->nodes[root.node].leaf, y)
                                                      : root.cells >> y * PICTURE_SIDE;
        for (int x = 0; x < side; x++)
            plane = plane_with_run(
                plane, (CellPoint){x - side / 2, y - side / 2 + PLANE_MIDDLE_ROW}, 1, row >> x & 1);
    }
    return plane;
}

bool reader_macrocell(Reader *reader)
{
    Tree *tree = tree_new(life_setup_memory(reader->requested));
    Macrocells known = {.tree = tree};
    APPEND(known.squares, known.count, (Macrocell){.level = 0});
    const bool read = read_lines(reader, &known);
    reader->macrocell = plane_of(tree, known.squares[known.count - 1]);
    free(known.squares);
    if (!read)
        return false;
    if (tree->full)
        return reader_refuse_memory(reader);
    if (reader->macrocell.level > PLANE_MAX_LEVEL)
        return reader_refuse_reach(reader);
    reader->anchor = ANCHOR_POSITION;
    reader->alive = plane_summary(reader->macrocell).bounds;
    return true;
}
