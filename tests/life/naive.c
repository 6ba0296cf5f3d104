#include "life/naive.h"

#include <stdlib.h>

#include "base/memory.h"
#include "life/model/builder.h"

static bool *new_board(int width, int height)
{
    return memory_new((size_t)width * (size_t)height, sizeof(bool));
}

Naive naive_from(const Cells *cells, LifeRule rule)
{
    const Naive naive = {cells->width, cells->height, cells->wrap, rule,
                         new_board(cells->width, cells->height)};
    for (int y = 0; y < naive.height; y++)
        for (int x = 0; x < naive.width; x++)
            naive.alive[y * naive.width + x] = cells_get(cells, x, y);
    return naive;
}

void naive_free(Naive *naive)
{
    free(naive->alive);
}

static bool alive_at(const Naive *naive, int x, int y)
{
    if (x < 0 || x >= naive->width || y < 0 || y >= naive->height) {
        if (!naive->wrap)
            return false;
        x = (x + naive->width) % naive->width;
        y = (y + naive->height) % naive->height;
    }
    return naive->alive[y * naive->width + x];
}

static int neighbours_of(const Naive *naive, int x, int y)
{
    int count = 0;
    for (int down = -1; down <= 1; down++)
        for (int across = -1; across <= 1; across++)
            if (across != 0 || down != 0)
                count += alive_at(naive, x + across, y + down);
    return count;
}

void naive_step(Naive *naive)
{
    bool *next = new_board(naive->width, naive->height);
    for (int y = 0; y < naive->height; y++) {
        for (int x = 0; x < naive->width; x++) {
            const int counts = alive_at(naive, x, y) ? naive->rule.survival : naive->rule.birth;
            next[y * naive->width + x] = counts >> neighbours_of(naive, x, y) & 1;
        }
    }
    free(naive->alive);
    naive->alive = next;
}

bool naive_matches(const Naive *naive, const Cells *cells)
{
    uint64_t population = 0;
    for (int y = 0; y < naive->height; y++) {
        for (int x = 0; x < naive->width; x++) {
            if (alive_at(naive, x, y) != cells_get(cells, x, y))
                return false;
            population += alive_at(naive, x, y);
        }
    }
    return population == cells_population(cells);
}

Plane naive_to_plane(const Naive *naive, CellPoint corner, size_t memory)
{
    World world = {.plane = plane_empty(tree_new(memory))};
    WorldBuilder builder = world_builder_new(&world, corner);
    for (int y = 0; y < naive->height; y++)
        for (int x = 0; x < naive->width; x++)
            if (alive_at(naive, x, y))
                world_builder_add(&builder, (CellPoint){x, y}, 1);
    world_builder_finish(&builder);
    return world.plane;
}

bool naive_matches_plane(const Naive *naive, CellPoint corner, Plane plane)
{
    const World world = {.plane = plane};
    uint64_t population = 0;
    for (int y = 0; y < naive->height; y++) {
        for (int x = 0; x < naive->width; x++) {
            if (alive_at(naive, x, y) &&
                !world_get(&world, (CellPoint){corner.x + x, corner.y + y}))
                return false;
            population += alive_at(naive, x, y);
        }
    }
    return population == world_population(&world).low;
}

Naive naive_soup(int side, int margin, LifeRule rule, uint64_t seed)
{
    Cells soup = cells_new(side, side, false);
    cells_fill_random(&soup, 0.4, seed);
    const int whole = side + 2 * margin;
    const Naive naive = {whole, whole, false, rule, new_board(whole, whole)};
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            naive.alive[(y + margin) * whole + x + margin] = cells_get(&soup, x, y);
    cells_free(&soup);
    return naive;
}
