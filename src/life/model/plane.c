#include "life/model/plane.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* NOLINTBEGIN(misc-no-recursion): each goes only as deep as the tree has levels */

static bool lives_only_in_middle(const Tree *tree, Quarters four)
{
    for (int i = 0; i < QUARTERS; i++)
        for (int j = 0; j < QUARTERS; j++)
            if (i + j != SOUTH_EAST && tree_quarters(tree, four.of[i]).of[j])
                return false;
    return true;
}

Plane plane_around(Tree *tree, NodeId root, int level)
{
    while (level > PLANE_LEAST_LEVEL && lives_only_in_middle(tree, tree_quarters(tree, root)))
        root = tree_join(tree, --level, tree_middle(tree, tree_quarters(tree, root)));
    return (Plane){tree, root, level};
}

NodeId plane_padded(Plane plane, int level)
{
    Quarters four = tree_quarters(plane.tree, plane.root);
    for (int grown = plane.level; grown < level; grown++) {
        for (int i = 0; i < QUARTERS; i++) {
            Quarters around = {{0}};
            around.of[SOUTH_EAST - i] = four.of[i];
            four.of[i] = tree_join(plane.tree, grown, around);
        }
    }
    return tree_join(plane.tree, level, four);
}

static NodeId copy_node(Tree *to, const Tree *from, NodeId node, NodeId *copies)
{
    if (node == 0 || copies[node])
        return copies[node];
    if (from->levels[node] == LEAF_LEVEL)
        return copies[node] = tree_leaf(to, &from->nodes[node].leaf);
    Quarters four = tree_quarters(from, node);
    for (int i = 0; i < QUARTERS; i++)
        four.of[i] = copy_node(to, from, four.of[i], copies);
    return copies[node] = tree_join(to, from->levels[node], four);
}

Plane plane_copy(Plane plane)
{
    Tree *tree = tree_new(plane.tree->memory);
    NodeId *copies = memory_new(plane.tree->room, sizeof *copies);
    const NodeId root = copy_node(tree, plane.tree, plane.root, copies);
    free(copies);
    return (Plane){tree, root, plane.level};
}

void plane_hold(Plane *held, Plane next)
{
    if (held->tree)
        tree_unpin(held->tree, held->root);
    if (next.tree)
        tree_pin(next.tree, next.root);
    *held = next;
}

static Square square_around_middle(NodeId node, int level)
{
    const int64_t half = INT64_C(1) << (level - 1);
    return (Square){node, level, {-half, PLANE_MIDDLE_ROW - half}};
}

Square plane_square(Plane plane)
{
    return square_around_middle(plane.root, plane.level);
}

Square square_quarter(const Tree *tree, Square square, int quarter)
{
    const int64_t half = INT64_C(1) << (square.level - 1);
    return (Square){tree_quarters(tree, square.node).of[quarter],
                    square.level - 1,
                    {square.corner.x + quarter % 2 * half, square.corner.y + quarter / 2 * half}};
}

/* The least level whose square around the middle holds the cell. */
static int level_holding(CellPoint cell, int least)
{
    while (!area_holds(square_area(square_around_middle(0, least)), cell))
        least++;
    return least;
}

/* Moves the leaves that lie in `area` to the front, and counts them. */
static size_t gather(Square *leaves, size_t count, Area area)
{
    size_t gathered = 0;
    for (size_t i = 0; i < count; i++) {
        if (area_holds(area, leaves[i].corner)) {
            const Square leaf = leaves[i];
            leaves[i] = leaves[gathered];
            leaves[gathered++] = leaf;
        }
    }
    return gathered;
}

static NodeId with_leaves(Tree *tree, Square square, Square *leaves, size_t count)
{
    if (count == 0)
        return square.node;
    if (square.level == LEAF_LEVEL && square.node == 0)
        return leaves->node;
    if (square.level == LEAF_LEVEL) {
        Leaf both = tree->nodes[square.node].leaf;
        for (int i = 0; i < LEAF_SIDE; i++)
            both.rows[i] |= tree->nodes[leaves->node].leaf.rows[i];
        return tree_leaf(tree, &both);
    }
    Quarters four;
    for (int i = 0; i < QUARTERS; i++) {
        const Square quarter = square_quarter(tree, square, i);
        const size_t inside = i == SOUTH_EAST ? count : gather(leaves, count, square_area(quarter));
        four.of[i] = with_leaves(tree, quarter, leaves, inside);
        leaves += inside;
        count -= inside;
    }
    return tree_join(tree, square.level, four);
}

Plane plane_with_leaves(Plane plane, Square *leaves, size_t count)
{
    int level = plane.level;
    for (size_t i = 0; i < count; i++)
        level = level_holding(leaves[i].corner, level);
    const Square root = square_around_middle(plane_padded(plane, level), level);
    return plane_around(plane.tree, with_leaves(plane.tree, root, leaves, count), level);
}

static NodeId with_run(Tree *tree, Square square, Area run, bool alive)
{
    const Area part = area_overlap(run, square_area(square));
    if (part.width == 0)
        return square.node;
    if (square.level == LEAF_LEVEL) {
        Leaf leaf = tree->nodes[square.node].leaf;
        uint16_t *row = &leaf.rows[leaf_index((int)(part.y - square.corner.y))];
        const unsigned bits = ((1U << part.width) - 1) << (part.x - square.corner.x);
        *row = (uint16_t)(alive ? *row | bits : *row & ~bits);
        return tree_leaf(tree, &leaf);
    }
    const bool crossed = part.width == square_area(square).width;
    const Quarters old = tree_quarters(tree, square.node);
    Quarters four;
    for (int i = 0; i < QUARTERS; i++) {
        /* Equal quarters that the run crosses stay equal, which makes a long run quick. */
        const bool as_west = crossed && i % 2 == 1 && old.of[i] == old.of[i - 1];
        four.of[i] =
            as_west ? four.of[i - 1] : with_run(tree, square_quarter(tree, square, i), run, alive);
    }
    return tree_join(tree, square.level, four);
}

Plane plane_with_run(Plane plane, CellPoint start, int64_t length, bool alive)
{
    const CellPoint last = {start.x + length - 1, start.y};
    const int level = level_holding(last, level_holding(start, plane.level));
    const Square root = square_around_middle(plane_padded(plane, level), level);
    const Area run = {start.x, start.y, length, 1};
    return plane_around(plane.tree, with_run(plane.tree, root, run, alive), level);
}

/* A run is held back until the next one shows that it has ended. */
typedef struct {
    const Tree *tree;
    RunVisitor *visit;
    void *context;
    CellPoint start;
    int64_t length;
} RunWalk;

static bool add_run(RunWalk *walk, CellPoint start, int64_t length)
{
    if (start.y == walk->start.y && start.x == walk->start.x + walk->length && length > 0) {
        walk->length += length;
        return true;
    }
    const bool more = walk->length == 0 || walk->visit(walk->context, walk->start, walk->length);
    walk->start = start;
    walk->length = length;
    return more;
}

/* A square, and its copies side by side to its right. They keep a long run as cheap as a short. */
typedef struct {
    Square first;
    int64_t count;
} Repeat;

/* All the squares of one level that are side by side and not empty, from the left. */
typedef struct {
    Repeat *repeats;
    size_t count;
} Band;

static void extend_band(Band *band, Square square, int64_t count)
{
    if (square.node == 0)
        return;
    Repeat *last = band->count > 0 ? &band->repeats[band->count - 1] : NULL;
    if (last && last->first.node == square.node &&
        last->first.corner.x + (last->count << square.level) == square.corner.x)
        last->count += count;
    else
        APPEND(band->repeats, band->count, (Repeat){square, count});
}

/* The upper half of a band if `west` is NORTH_WEST, and the lower if it is SOUTH_WEST. */
static Band half_of(const Tree *tree, Band band, int west)
{
    Band half = {NULL, 0};
    for (size_t i = 0; i < band.count; i++) {
        const Repeat repeat = band.repeats[i];
        Square left = square_quarter(tree, repeat.first, west);
        Square right = square_quarter(tree, repeat.first, west + 1);
        if (left.node == right.node) {
            extend_band(&half, left, 2 * repeat.count);
            continue;
        }
        for (int64_t copy = 0; copy < repeat.count; copy++) {
            extend_band(&half, left, 1);
            extend_band(&half, right, 1);
            left.corner.x += square_area(repeat.first).width;
            right.corner.x += square_area(repeat.first).width;
        }
    }
    return half;
}

static bool walk_row(RunWalk *walk, const Repeat *leaves, int y)
{
    const unsigned row = leaf_row(&walk->tree->nodes[leaves->first.node].leaf, y);
    CellPoint start = {leaves->first.corner.x, leaves->first.corner.y + y};
    if (row == UINT16_MAX)
        return add_run(walk, start, leaves->count * LEAF_SIDE);
    for (int64_t copy = 0; row && copy < leaves->count; copy++, start.x += LEAF_SIDE) {
        for (unsigned rest = row; rest;) {
            const int first = __builtin_ctz(rest);
            const int length = __builtin_ctz(~(rest >> first));
            rest &= ~0U << (first + length);
            if (!add_run(walk, (CellPoint){start.x + first, start.y}, length))
                return false;
        }
    }
    return true;
}

/* Frees the band. */
static bool walk_band(RunWalk *walk, Band band)
{
    bool more = true;
    if (band.count > 0 && band.repeats->first.level > LEAF_LEVEL)
        more = walk_band(walk, half_of(walk->tree, band, NORTH_WEST)) &&
               walk_band(walk, half_of(walk->tree, band, SOUTH_WEST));
    else
        for (int y = 0; y < LEAF_SIDE; y++)
            for (size_t i = 0; more && i < band.count; i++)
                more = walk_row(walk, &band.repeats[i], y);
    free(band.repeats);
    return more;
}

bool plane_visit_runs(Plane plane, RunVisitor *visit, void *context)
{
    RunWalk walk = {.tree = plane.tree, .visit = visit, .context = context};
    Band root = {NULL, 0};
    extend_band(&root, plane_square(plane), 1);
    return walk_band(&walk, root) && add_run(&walk, walk.start, 0);
}

/* NOLINTEND(misc-no-recursion) */
