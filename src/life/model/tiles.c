/* A tile whose block is as it was one step ago would come out as it is, so it sleeps. A step is 8
 * generations: still lifes and oscillators of period 2, 4 and 8 cost nothing. */
#include "life/model/tiles.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"

enum { MARGIN = BLOCK_GENERATIONS, LEAVES_ACROSS = TILE_SIDE / LEAF_SIDE, FIRST_ROOM = 16 };

static const uint64_t ROW_MASK = (UINT64_C(1) << TILE_SIDE) - 1;

struct Tile {
    CellPoint place;       /* in tiles */
    uint32_t around[3][3]; /* by row, then column; itself in the middle */
    uint16_t disturbed;    /* by its last change: a bit for each of `around` */
    uint8_t current;       /* which of `rows` is the present */
    bool awake;
    uint64_t rows[2][TILE_SIDE];
};

void tiles_free(Tiles *tiles)
{
    free(tiles->all);
    free(tiles->slots);
    free(tiles->awake);
    free(tiles->stepped);
    *tiles = (Tiles){0};
}

bool tiles_are_crowded(const Tiles *tiles, const Tree *tree)
{
    /* The tree leaves a fifth. The rest of that is for the tiles that one more step adds. */
    return tiles->count > tree->memory / 6 / sizeof(Tile);
}

/* The slot that holds this place, or else the free one where it belongs. */
static uint32_t *slot_of(const Tiles *tiles, CellPoint place)
{
    const size_t mask = 2 * (size_t)tiles->room - 1;
    size_t slot = random_at(random_at(0, (uint64_t)place.x), (uint64_t)place.y) & mask;
    while (tiles->slots[slot] &&
           memcmp(&tiles->all[tiles->slots[slot]].place, &place, sizeof place) != 0)
        slot = (slot + 1) & mask;
    return &tiles->slots[slot];
}

static void make_room(Tiles *tiles)
{
    tiles->room = MAX(2 * tiles->room, FIRST_ROOM);
    tiles->all = memory_resize(tiles->all, tiles->room, sizeof *tiles->all);
    tiles->awake = memory_resize(tiles->awake, tiles->room, sizeof *tiles->awake);
    tiles->stepped = memory_resize(tiles->stepped, tiles->room, sizeof *tiles->stepped);
    free(tiles->slots);
    tiles->slots = memory_new(2 * (size_t)tiles->room, sizeof *tiles->slots);
    if (tiles->count == 0)
        tiles->all[tiles->count++] = (Tile){.awake = false};
    for (uint32_t i = 1; i < tiles->count; i++)
        *slot_of(tiles, tiles->all[i].place) = i;
}

/* Makes the tile if there is none, which may move the others. */
static uint32_t tile_at(Tiles *tiles, CellPoint place)
{
    if (tiles->count == tiles->room)
        make_room(tiles);
    uint32_t *slot = slot_of(tiles, place);
    if (*slot)
        return *slot;
    const uint32_t index = *slot = tiles->count++;
    tiles->all[index] = (Tile){.place = place};
    for (int y = 0; y < 3; y++) {
        for (int x = 0; x < 3; x++) {
            const uint32_t other = *slot_of(tiles, (CellPoint){place.x + x - 1, place.y + y - 1});
            tiles->all[index].around[y][x] = other;
            tiles->all[other].around[2 - y][2 - x] = index;
        }
    }
    return index;
}

/* The row that holds `cell`, and the cell's column in it. The rows under it follow. */
static uint64_t *row_at(Tiles *tiles, CellPoint cell, int *column)
{
    cell.y -= PLANE_MIDDLE_ROW;
    const CellPoint place = {floor_divide(cell.x, TILE_SIDE), floor_divide(cell.y, TILE_SIDE)};
    if (!tiles->last_drawn ||
        memcmp(&tiles->all[tiles->last_drawn].place, &place, sizeof place) != 0)
        tiles->last_drawn = tile_at(tiles, place);
    Tile *tile = &tiles->all[tiles->last_drawn];
    *column = (int)(cell.x - place.x * TILE_SIDE);
    return &tile->rows[tile->current][cell.y - place.y * TILE_SIDE];
}

int64_t tiles_draw_run(Tiles *tiles, CellPoint start, int64_t length)
{
    int column;
    uint64_t *row = row_at(tiles, start, &column);
    const int64_t drawn = MIN(length, TILE_SIDE - column);
    *row |= ((UINT64_C(1) << drawn) - 1) << column;
    return drawn;
}

/* Which of three tiles side by side can see these columns of the middle one, as bits. */
static unsigned seen_by(uint64_t columns)
{
    return (unsigned)((columns & ((1U << MARGIN) - 1)) != 0) | (unsigned)(columns != 0) << 1 |
           (unsigned)(columns >> (TILE_SIDE - MARGIN) != 0) << 2;
}

static void note_change(Tile *tile)
{
    uint64_t bands[TILE_SIDE / MARGIN] = {0};
    uint64_t anywhere = 0;
    for (int band = 0; band < TILE_SIDE / MARGIN; band++) {
        for (int y = band * MARGIN; y < (band + 1) * MARGIN; y++)
            bands[band] |= tile->rows[0][y] ^ tile->rows[1][y];
        anywhere |= bands[band];
    }
    tile->disturbed = (uint16_t)(seen_by(bands[0]) | seen_by(anywhere) << 3 |
                                 seen_by(bands[COUNT_OF(bands) - 1]) << 6);
}

static void wake_disturbed(Tiles *tiles, uint32_t index)
{
    for (unsigned rest = tiles->all[index].disturbed; rest; rest &= rest - 1) {
        const int x = __builtin_ctz(rest) % 3;
        const int y = __builtin_ctz(rest) / 3;
        const Tile *tile = &tiles->all[index];
        const uint32_t other =
            tile->around[y][x]
                ? tile->around[y][x]
                : tile_at(tiles, (CellPoint){tile->place.x + x - 1, tile->place.y + y - 1});
        if (!tiles->all[other].awake)
            tiles->awake[tiles->awake_count++] = other;
        tiles->all[other].awake = true;
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the tree has levels */
static bool load_square(Tiles *tiles, const Tree *tree, Square square)
{
    if (square.node == 0)
        return true;
    if (square.level == LEAF_LEVEL) {
        int column;
        uint64_t *rows = row_at(tiles, square.corner, &column);
        for (int y = 0; y < LEAF_SIDE; y++)
            rows[y] |= (uint64_t)leaf_row(&tree->nodes[square.node].leaf, y) << column;
        return !tiles_are_crowded(tiles, tree);
    }
    for (int i = 0; i < QUARTERS; i++)
        if (!load_square(tiles, tree, square_quarter(tree, square, i)))
            return false;
    return true;
}

bool tiles_load(Tiles *tiles, Plane plane)
{
    bool fits = load_square(tiles, plane.tree, plane_square(plane));
    /* The other rows are empty, so every live cell counts as a change. */
    for (uint32_t i = 1, loaded = tiles->count; fits && i < loaded; i++) {
        note_change(&tiles->all[i]);
        wake_disturbed(tiles, i);
        fits = !tiles_are_crowded(tiles, plane.tree);
    }
    return fits;
}

Plane tiles_add_to(const Tiles *tiles, Plane plane)
{
    enum { LEAVES = LEAVES_ACROSS * LEAVES_ACROSS };
    Square *leaves = memory_resize(NULL, (size_t)tiles->count * LEAVES + 1, sizeof *leaves);
    size_t count = 0;
    for (uint32_t index = 1; index < tiles->count; index++) {
        const Tile *tile = &tiles->all[index];
        for (int i = 0; i < LEAVES; i++) {
            const int left = i % LEAVES_ACROSS * LEAF_SIDE;
            const int top = i / LEAVES_ACROSS * LEAF_SIDE;
            Leaf leaf;
#pragma GCC unroll 16
            for (int y = 0; y < LEAF_SIDE; y++)
                leaf.rows[leaf_index(y)] = (uint16_t)(tile->rows[tile->current][top + y] >> left);
            const CellPoint corner = {tile->place.x * TILE_SIDE + left,
                                      tile->place.y * TILE_SIDE + top + PLANE_MIDDLE_ROW};
            leaves[count] = (Square){tree_leaf(plane.tree, &leaf), LEAF_LEVEL, corner};
            count += leaves[count].node != 0;
        }
    }
    plane = plane_with_leaves(plane, leaves, count);
    free(leaves);
    return plane;
}

/* Puts `count` rows of three tiles side by side into the block, from its row `top` on. */
static ALWAYS_INLINE void fill_block(Block *block, int top, const Tiles *tiles,
                                     const uint32_t three[3], int first, int count)
{
    const uint64_t *rows[3];
    for (int i = 0; i < 3; i++)
        rows[i] = tiles->all[three[i]].rows[tiles->all[three[i]].current] + first;
#pragma GCC unroll 48
    for (int y = 0; y < count; y++)
        block->rows[block_index(top + y)] = rows[0][y] >> (TILE_SIDE - MARGIN) |
                                            rows[1][y] << MARGIN |
                                            rows[2][y] << (TILE_SIDE + MARGIN);
}

/* Writes the future into the rows that are not the present, which its neighbours still need. */
static void compute(Tiles *tiles, Tile *tile, const LifeKernel *kernel, LifeRule rule)
{
    Block block;
    fill_block(&block, 0, tiles, tile->around[0], TILE_SIDE - MARGIN, MARGIN);
    fill_block(&block, MARGIN, tiles, tile->around[1], 0, TILE_SIDE);
    fill_block(&block, MARGIN + TILE_SIDE, tiles, tile->around[2], 0, MARGIN);
    kernel->step_block(&block, rule);
    uint64_t *rows = tile->rows[!tile->current];
#pragma GCC unroll 48
    for (int y = 0; y < TILE_SIDE; y++)
        rows[y] = block.rows[block_index(MARGIN + y)] >> MARGIN & ROW_MASK;
    note_change(tile);
    tile->awake = false;
}

void tiles_step(Tiles *tiles, const LifeKernel *kernel, LifeRule rule)
{
    const uint32_t count = tiles->awake_count;
    for (uint32_t i = 0; i < count; i++) {
        tiles->stepped[i] = tiles->awake[i];
        compute(tiles, &tiles->all[tiles->awake[i]], kernel, rule);
    }
    tiles->awake_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        tiles->all[tiles->stepped[i]].current ^= 1;
        wake_disturbed(tiles, tiles->stepped[i]);
    }
}
