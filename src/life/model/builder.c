#include "life/model/builder.h"

PlaneBuilder plane_builder_new(size_t memory)
{
    PlaneBuilder builder = {.pending = {0}};
    plane_hold(&builder.plane, plane_empty(tree_new(memory)));
    return builder;
}

static void flush(PlaneBuilder *builder)
{
    Tree *tree = builder->plane.tree;
    if (!tree->full && tree_is_crowded(tree))
        tree_collect(tree);
    plane_hold(&builder->plane,
               plane_union(builder->plane, tiles_to_plane(&builder->pending, tree)));
    tiles_free(&builder->pending);
}

bool plane_builder_add(void *context, CellPoint start, int64_t length)
{
    PlaneBuilder *builder = context;
    while (length > 0 && !builder->plane.tree->full) {
        const int64_t drawn = tiles_draw_run(&builder->pending, start, length);
        start.x += drawn;
        length -= drawn;
        if (tiles_are_crowded(&builder->pending, builder->plane.tree))
            flush(builder);
    }
    return !builder->plane.tree->full;
}

Plane plane_builder_finish(PlaneBuilder *builder)
{
    flush(builder);
    const Plane plane = builder->plane;
    plane_hold(&builder->plane, (Plane){0});
    return plane;
}
