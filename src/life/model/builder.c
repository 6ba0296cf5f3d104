#include "life/model/builder.h"

/* The plane's cells are drawn on tiles first, which is quick where they are dense. But a lone cell
 * takes a whole tile, so few tiles are kept at a time, and a long run goes straight into the tree.
 */
enum { MOST_TILES = 16000, LONG_RUN = 1024, LEAST_GARBAGE = 1 << 16 };

WorldBuilder world_builder_new(World *world, CellPoint shift)
{
    if (!world_is_bounded(world))
        tree_pin(world->plane.tree, world->plane.root);
    return (WorldBuilder){world, world_limits(world), shift, {0}};
}

static void collect_if_due(Tree *tree)
{
    if (!tree->full && (tree_is_crowded(tree) || tree->count > 2 * tree->kept + LEAST_GARBAGE))
        tree_collect(tree);
}

static void flush(Tiles *pending, Plane *plane)
{
    collect_if_due(plane->tree);
    plane_hold(plane, tiles_add_to(pending, *plane));
    tiles_free(pending);
}

static bool add_to_plane(Tiles *pending, Plane *plane, CellPoint start, int64_t length)
{
    Tree *tree = plane->tree;
    if (length >= LONG_RUN) {
        collect_if_due(tree);
        plane_hold(plane, plane_with_run(*plane, start, length, true));
        return !tree->full;
    }
    while (length > 0 && !tree->full) {
        const int64_t drawn = tiles_draw_run(pending, start, length);
        start.x += drawn;
        length -= drawn;
        if (pending->count > MOST_TILES || tiles_are_crowded(pending, tree))
            flush(pending, plane);
    }
    return !tree->full;
}

bool world_builder_add(void *context, CellPoint start, int64_t length)
{
    WorldBuilder *builder = context;
    start = (CellPoint){start.x + builder->shift.x, start.y + builder->shift.y};
    if (!area_contains(builder->limits, (Area){start.x, start.y, length, 1}))
        return false;
    if (!world_is_bounded(builder->world))
        return add_to_plane(&builder->pending, &builder->world->plane, start, length);
    cells_set_run(&builder->world->cells, (int)start.x, (int)start.y, (int)length);
    return true;
}

void world_builder_finish(WorldBuilder *builder)
{
    Plane *plane = &builder->world->plane;
    if (world_is_bounded(builder->world))
        return;
    flush(&builder->pending, plane);
    tree_unpin(plane->tree, plane->root);
}

void world_add(World *world, const World *other, CellPoint shift)
{
    WorldBuilder builder = world_builder_new(world, shift);
    world_visit_runs(other, world_builder_add, &builder);
    world_builder_finish(&builder);
}

World world_cropped(const World *world, Area area)
{
    World board = {.cells = cells_new((int)area.width, (int)area.height, false)};
    world_add(&board, world, (CellPoint){-area.x, -area.y});
    return board;
}
