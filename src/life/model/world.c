#include "life/model/world.h"

#include "life/model/summary.h"

World world_copy(const World *world)
{
    return world_is_bounded(world) ? (World){.cells = cells_copy(&world->cells)}
                                   : (World){.plane = plane_copy(world->plane)};
}

void world_free(World *world)
{
    cells_free(&world->cells);
    tree_free(world->plane.tree);
    world->plane = (Plane){0};
}

size_t world_bytes(const World *world)
{
    return world_is_bounded(world) ? cells_word_count(&world->cells) * sizeof(uint64_t)
                                   : tree_bytes(world->plane.tree);
}

Area world_limits(const World *world)
{
    return world_is_bounded(world) ? (Area){0, 0, world->cells.width, world->cells.height}
                                   : PLANE_AREA;
}

Area world_bounds(const World *world)
{
    return world_is_bounded(world) ? cells_bounds(&world->cells)
                                   : plane_summary(world->plane).bounds;
}

Population world_population(const World *world)
{
    return world_is_bounded(world) ? (Population){0, cells_population(&world->cells)}
                                   : plane_summary(world->plane).population;
}

bool world_any(const World *world, Area area)
{
    area = area_overlap(area, world_limits(world));
    return world_is_bounded(world) ? cells_count(&world->cells, area, 1) > 0
                                   : plane_count(world->plane, area) > 0;
}

double world_count(const World *world, Area area)
{
    area = area_overlap(area, world_limits(world));
    return world_is_bounded(world) ? (double)cells_count(&world->cells, area, UINT64_MAX)
                                   : plane_count(world->plane, area);
}

bool world_get(const World *world, CellPoint cell)
{
    return world_any(world, (Area){cell.x, cell.y, 1, 1});
}

void world_set(World *world, CellPoint cell, bool alive)
{
    if (!area_holds(world_limits(world), cell))
        return;
    if (world_is_bounded(world))
        cells_set(&world->cells, (int)cell.x, (int)cell.y, alive);
    else
        world->plane = plane_with_run(world->plane, cell, 1, alive);
}

bool world_visit_runs(const World *world, RunVisitor *visit, void *context)
{
    if (!world_is_bounded(world))
        return plane_visit_runs(world->plane, visit, context);
    const Cells *cells = &world->cells;
    for (int y = 0; y < cells->height; y++) {
        for (int end = 0, first; (first = cells_find(cells, end, y, true)) < cells->width;) {
            end = cells_find(cells, first, y, false);
            if (!visit(context, (CellPoint){first, y}, end - first))
                return false;
        }
    }
    return true;
}

static double distance(CellPoint from, Area to)
{
    const CellPoint nearest = area_nearest(to, from);
    return hypot((double)(nearest.x - from.x), (double)(nearest.y - from.y));
}

typedef struct {
    const World *world;
    CellPoint spot, best;
    double best_distance;
    int visits_left; /* the search settles for the best so far when these run out */
} NearestLife;

/* NOLINTNEXTLINE(misc-no-recursion): each call halves the square */
static void search_square(NearestLife *search, Area square)
{
    const double away = distance(search->spot, square);
    if (away >= search->best_distance ||
        (search->visits_left <= 0 && isfinite(search->best_distance)) ||
        !world_any(search->world, square))
        return;
    search->visits_left--;
    if (square.width == 1) {
        search->best = (CellPoint){square.x, square.y};
        search->best_distance = away;
        return;
    }
    const int64_t half = square.width / 2;
    const int nearest =
        (search->spot.x >= square.x + half) + 2 * (search->spot.y >= square.y + half);
    for (int i = 0; i < QUARTERS; i++)
        search_square(search, (Area){square.x + (nearest ^ i) % 2 * half,
                                     square.y + (nearest ^ i) / 2 * half, half, half});
}

CellPoint world_life_near(const World *world, CellPoint spot)
{
    NearestLife search = {world, spot, spot, INFINITY, 10000};
    search_square(&search, world_is_bounded(world) ? (Area){0, 0, CELLS_MAX_SIDE, CELLS_MAX_SIDE}
                                                   : PLANE_AREA);
    return search.best;
}
