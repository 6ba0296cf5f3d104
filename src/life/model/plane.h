/* One generation on the unbounded plane. */
#pragma once

#include "life/model/area.h"
#include "life/model/tree.h"

enum { PLANE_LEAST_LEVEL = LEAF_LEVEL + 1, PLANE_MAX_LEVEL = 62 };

/* The middle of the plane is the top left corner of the cell at 0,1, as in macrocell files. */
enum { PLANE_MIDDLE_ROW = 1 };

/* The plane goes this far from its middle, so that any width fits in an int64_t. That is room for a
 * pattern to spread at the speed of light for 10^18 generations, twice over. */
#define PLANE_REACH (INT64_C(1) << (PLANE_MAX_LEVEL - 1))
#define PLANE_AREA                                                                                 \
    ((Area){-PLANE_REACH, PLANE_MIDDLE_ROW - PLANE_REACH, 2 * PLANE_REACH, 2 * PLANE_REACH})

/* A value, which owns nothing. The root is the smallest square around the middle that holds every
 * live cell, so two planes of one tree are equal if their roots are. */
typedef struct {
    Tree *tree;
    NodeId root;
    int level;
} Plane;

/* A node, and the cells that it covers. */
typedef struct {
    NodeId node;
    int level;
    CellPoint corner;
} Square;

static inline Plane plane_empty(Tree *tree)
{
    return (Plane){tree, 0, PLANE_LEAST_LEVEL};
}

/* The plane with this square around the middle. Its level may still be past PLANE_MAX_LEVEL. */
Plane plane_around(Tree *tree, NodeId root, int level);
/* The square of `level` around the middle, which must be no smaller than the root. */
NodeId plane_padded(Plane plane, int level);
/* The same cells in a new tree that holds nothing else. The caller frees that tree. */
Plane plane_copy(Plane plane);
/* Makes `*held` the plane `next`, and moves its pin there. */
void plane_hold(Plane *held, Plane next);

static inline Area square_area(Square square)
{
    const int64_t side = INT64_C(1) << square.level;
    return (Area){square.corner.x, square.corner.y, side, side};
}

Square plane_square(Plane plane);
Square square_quarter(const Tree *tree, Square square, int quarter);

/* Adds the cells of leaves that come in any order, no two in one place. It reorders them. */
Plane plane_with_leaves(Plane plane, Square *leaves, size_t count);
/* Sets `length` cells of a row, from `start` to the right. */
Plane plane_with_run(Plane plane, CellPoint start, int64_t length, bool alive);

/* Visits the live cells in reading order, each run whole. False if the visitor stopped it. */
bool plane_visit_runs(Plane plane, RunVisitor *visit, void *context);
