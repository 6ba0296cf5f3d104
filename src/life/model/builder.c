#include "life/model/builder.h"

/* Cells are drawn on tiles first, which is quick where they are dense. But a lone cell takes a
 * whole tile, so few tiles are kept at a time, and a long run goes straight into the tree. */
enum { MOST_TILES = 16000, LONG_RUN = 1024, LEAST_GARBAGE = 1 << 16 };

PlaneBuilder plane_builder_new(size_t memory)
{
    PlaneBuilder builder = {.pending = {0}};
    plane_hold(&builder.plane, plane_empty(tree_new(memory)));
    return builder;
}

static void collect_if_due(Tree *tree)
{
    if (!tree->full && (tree_is_crowded(tree) || tree->count > 2 * tree->kept + LEAST_GARBAGE))
        tree_collect(tree);
}

static void flush(PlaneBuilder *builder)
{
    Tree *tree = builder->plane.tree;
    collect_if_due(tree);
    plane_hold(&builder->plane,
               plane_union(builder->plane, tiles_to_plane(&builder->pending, tree)));
    tiles_free(&builder->pending);
}

bool plane_builder_add(void *context, CellPoint start, int64_t length)
{
    PlaneBuilder *builder = context;
    Tree *tree = builder->plane.tree;
    if (length >= LONG_RUN) {
        collect_if_due(tree);
        plane_hold(&builder->plane, plane_with_run(builder->plane, start, length, true));
        return !tree->full;
    }
    while (length > 0 && !tree->full) {
        const int64_t drawn = tiles_draw_run(&builder->pending, start, length);
        start.x += drawn;
        length -= drawn;
        if (builder->pending.count > MOST_TILES || tiles_are_crowded(&builder->pending, tree))
            flush(builder);
    }
    return !tree->full;
}

Plane plane_builder_finish(PlaneBuilder *builder)
{
    flush(builder);
    const Plane plane = builder->plane;
    plane_hold(&builder->plane, (Plane){0});
    return plane;
}
