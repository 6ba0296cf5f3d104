/* The shape of some cells is the sum of ACROSS^x × DOWN^y over them, modulo a prime. Moving the
 * cells multiplies it by a power, which is how the shapes of four quarters are put together. */
#include "life/model/summary.h"

#include "base/memory.h"

/* Of the nodes with just one live quarter, those of every so many levels keep their summary. */
enum { CHAIN_STEP = 8 };

static const uint64_t PRIME = (UINT64_C(1) << 61) - 1;
static const uint64_t ACROSS = UINT64_C(0x0D1B54A32D192ED3);
static const uint64_t DOWN = UINT64_C(0x1AEF17502108EF2D);

struct Summaries {
    uint64_t across[PLANE_MAX_LEVEL + 1], down[PLANE_MAX_LEVEL + 1]; /* to the power 2^index */
    uint64_t of_cell[LEAF_SIDE][LEAF_SIDE];                          /* by row, then column */
    uint32_t room;
    Summary of_node[]; /* from its own corner; the first is the empty node's */
};

static uint64_t reduce(uint64_t number)
{
    const uint64_t folded = (number & PRIME) + (number >> 61);
    return folded >= PRIME ? folded - PRIME : folded;
}

/* By halves of 32 bits, using that 2^61 leaves 1. */
static uint64_t multiply(uint64_t a, uint64_t b)
{
    const uint64_t high = (a >> 32) * (b >> 32);
    const uint64_t middle = (a >> 32) * (b & UINT32_MAX) + (a & UINT32_MAX) * (b >> 32);
    const uint64_t low = (a & UINT32_MAX) * (b & UINT32_MAX);
    return reduce((high << 3) + (middle >> 29) + (middle << 32 & PRIME) + reduce(low));
}

static uint64_t shifted(const Summaries *all, uint64_t shape, int64_t right, int64_t down)
{
    for (uint64_t bits = (uint64_t)right; bits; bits &= bits - 1)
        shape = multiply(shape, all->across[__builtin_ctzll(bits)]);
    for (uint64_t bits = (uint64_t)down; bits; bits &= bits - 1)
        shape = multiply(shape, all->down[__builtin_ctzll(bits)]);
    return shape;
}

static void make_room(Tree *tree, uint32_t room)
{
    tree->summaries = memory_resize(tree->summaries, 1, sizeof(Summaries) + room * sizeof(Summary));
    tree->summaries->room = room;
}

static void prepare(Tree *tree)
{
    if (tree->summaries)
        return;
    make_room(tree, 64);
    Summaries *all = tree->summaries;
    for (int i = 0; i <= PLANE_MAX_LEVEL; i++) {
        all->across[i] = i > 0 ? multiply(all->across[i - 1], all->across[i - 1]) : ACROSS;
        all->down[i] = i > 0 ? multiply(all->down[i - 1], all->down[i - 1]) : DOWN;
    }
    for (int y = 0; y < LEAF_SIDE; y++)
        for (int x = 0; x < LEAF_SIDE; x++)
            all->of_cell[y][x] = shifted(all, 1, x, y);
    all->of_node[0] = (Summary){.leaves = 0};
    tree->summary_count = 1;
}

static Summary summarise_leaf(const Summaries *all, const Leaf *leaf)
{
    uint64_t population = 0;
    uint64_t low = 0; /* the halves of the shape, which cannot overflow apart */
    uint64_t high = 0;
    unsigned columns = 0;
    unsigned rows = 0;
    for (int y = 0; y < LEAF_SIDE; y++) {
        columns |= leaf_row(leaf, y);
        rows |= (unsigned)(leaf_row(leaf, y) != 0) << y;
        for (unsigned row = leaf_row(leaf, y); row; row &= row - 1, population++) {
            low += all->of_cell[y][__builtin_ctz(row)] & UINT32_MAX;
            high += all->of_cell[y][__builtin_ctz(row)] >> 32;
        }
    }
    const int x = __builtin_ctz(columns);
    const int y = __builtin_ctz(rows);
    return (Summary){{0, population},
                     {x, y, 32 - __builtin_clz(columns) - x, 32 - __builtin_clz(rows) - y},
                     reduce(low + multiply(high, UINT64_C(1) << 32)),
                     1};
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the tree has levels */
static Summary summarise(Tree *tree, NodeId node, int level)
{
    if (node != 0 && level == LEAF_LEVEL)
        return summarise_leaf(tree->summaries, &tree->nodes[node].leaf);
    if (node == 0 || tree->nodes[node].summary)
        return tree->summaries->of_node[tree->nodes[node].summary];
    Summary sum = {.leaves = 0};
    int parts = 0;
    for (int i = 0; i < QUARTERS; i++) {
        const Square quarter = square_quarter(tree, (Square){node, level, {0, 0}}, i);
        if (quarter.node == 0)
            continue;
        parts++;
        Summary part = summarise(tree, quarter.node, quarter.level);
        part.bounds.x += quarter.corner.x;
        part.bounds.y += quarter.corner.y;
        part.shape = shifted(tree->summaries, part.shape, quarter.corner.x, quarter.corner.y);
        sum = (Summary){population_add(sum.population, part.population),
                        area_union(sum.bounds, part.bounds), reduce(sum.shape + part.shape),
                        sum.leaves + part.leaves};
    }
    /* A lone cell has a long chain of nodes above it, whose summaries would double its memory. */
    if (parts == 1 && level % CHAIN_STEP != 0)
        return sum;
    if (tree->summary_count == tree->summaries->room)
        make_room(tree, tree->summary_count / 2 * 3);
    tree->nodes[node].summary = tree->summary_count;
    return tree->summaries->of_node[tree->summary_count++] = sum;
}

Summary plane_summary(Plane plane)
{
    prepare(plane.tree);
    Summary summary = summarise(plane.tree, plane.root, plane.level);
    if (plane.root == 0)
        return summary;
    /* As if the live cells began at one fixed place, far to the right and down. */
    summary.shape =
        shifted(plane.tree->summaries, summary.shape, PLANE_AREA.width - summary.bounds.x,
                PLANE_AREA.height - summary.bounds.y);
    summary.bounds.x += plane_square(plane).corner.x;
    summary.bounds.y += plane_square(plane).corner.y;
    return summary;
}

static int count_in_leaf(const Tree *tree, Square leaf, Area part)
{
    const unsigned columns = ((1U << part.width) - 1) << (part.x - leaf.corner.x);
    int count = 0;
    for (int64_t y = part.y; y < area_bottom(part); y++)
        count += __builtin_popcount(
            leaf_row(&tree->nodes[leaf.node].leaf, (int)(y - leaf.corner.y)) & columns);
    return count;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the tree has levels */
static double count_in(Tree *tree, Square square, Area area)
{
    const Area shared = area_overlap(area, square_area(square));
    if (square.node == 0 || shared.width == 0)
        return 0;
    if (square.level == LEAF_LEVEL)
        return count_in_leaf(tree, square, shared);
    if (area_contains(shared, square_area(square)))
        return population_approximate(summarise(tree, square.node, square.level).population);
    double count = 0;
    for (int i = 0; i < QUARTERS; i++)
        count += count_in(tree, square_quarter(tree, square, i), shared);
    return count;
}

double plane_count(Plane plane, Area area)
{
    prepare(plane.tree);
    return count_in(plane.tree, plane_square(plane), area);
}
