#include "life/model/hashlife.h"

enum { NINE = 9 };

typedef struct {
    Tree *tree;
    HashLife *life;
    int log;
    uint64_t work_limit;
} HashStep;

static NodeId step_leaves(const HashStep *step, Quarters four, int generations)
{
    const Node *nodes = step->tree->nodes;
    const Leaf *const leaves[] = {&nodes[four.of[0]].leaf, &nodes[four.of[1]].leaf,
                                  &nodes[four.of[2]].leaf, &nodes[four.of[3]].leaf};
    Leaf middle;
    step->life->kernel->step_leaves(&middle, leaves, step->life->rule, generations);
    return tree_leaf(step->tree, &middle);
}

/* The five squares that lie across the borders between four quarters, in reading order. */
static ALWAYS_INLINE void straddle(const Tree *tree, Quarters four, Quarters five[5])
{
    const Quarters a = tree_quarters(tree, four.of[NORTH_WEST]);
    const Quarters b = tree_quarters(tree, four.of[NORTH_EAST]);
    const Quarters c = tree_quarters(tree, four.of[SOUTH_WEST]);
    const Quarters d = tree_quarters(tree, four.of[SOUTH_EAST]);
    five[0] = (Quarters){{a.of[1], b.of[0], a.of[3], b.of[2]}};
    five[1] = (Quarters){{a.of[2], a.of[3], c.of[0], c.of[1]}};
    five[2] = (Quarters){{a.of[3], b.of[2], c.of[1], d.of[0]}};
    five[3] = (Quarters){{b.of[2], b.of[3], d.of[0], d.of[1]}};
    five[4] = (Quarters){{c.of[1], d.of[0], c.of[3], d.of[2]}};
}

/* NOLINTBEGIN(misc-no-recursion): as deep as the tree has levels */

static NodeId compute(const HashStep *step, NodeId id, int level);

/* The middle of a square after the step, or after 2^(level - 2) generations if that is less.
 * NODE_UNKNOWN if the work had to stop. */
static ALWAYS_INLINE NodeId future(const HashStep *step, NodeId id, int level)
{
    const Node *node = &step->tree->nodes[id];
    if (level - 2 <= step->log ? node->after_full != NODE_UNKNOWN : id == 0)
        return node->after_full;
    if (level - 2 > step->log && node->after_short != NODE_UNKNOWN &&
        node->short_log == (uint32_t)step->log)
        return node->after_short;
    return compute(step, id, level);
}

static ALWAYS_INLINE bool advance_all(const HashStep *step, NodeId *nodes, int count, int level)
{
    for (int i = 0; i < count; i++)
        if ((nodes[i] = future(step, nodes[i], level)) == NODE_UNKNOWN)
            return false;
    return true;
}

/* The middles of the nine overlapping squares of `level`, after the first half of a full step. */
static bool advance_nine(const HashStep *step, Quarters four, int level, NodeId nine[NINE])
{
    Quarters five[5];
    NodeId joined[5];
    straddle(step->tree, four, five);
    tree_join_all(step->tree, level, five, joined, 5);
    const NodeId squares[NINE] = {four.of[0], joined[0],  four.of[1], joined[1], joined[2],
                                  joined[3],  four.of[2], joined[4],  four.of[3]};
    for (int i = 0; i < NINE; i++)
        nine[i] = squares[i];
    return advance_all(step, nine, NINE, level);
}

/* The same middles as they are now, for a step so short that its second half does it all. */
static void crop_nine(const HashStep *step, Quarters four, int level, NodeId nine[NINE])
{
    Tree *tree = step->tree;
    Quarters five[5];
    straddle(tree, four, five);
    Quarters squares[NINE] = {tree_quarters(tree, four.of[0]),
                              five[0],
                              tree_quarters(tree, four.of[1]),
                              five[1],
                              five[2],
                              five[3],
                              tree_quarters(tree, four.of[2]),
                              five[4],
                              tree_quarters(tree, four.of[3])};
    for (int i = 0; i < NINE; i++) {
        if (level - 1 == LEAF_LEVEL)
            nine[i] = step_leaves(step, squares[i], 0);
        else
            squares[i] = tree_middle(tree, squares[i]);
    }
    if (level - 1 > LEAF_LEVEL)
        tree_join_all(tree, level - 1, squares, nine, NINE);
}

static NodeId combine(const HashStep *step, Quarters four, int level)
{
    NodeId n[NINE];
    if (level - 2 > step->log)
        crop_nine(step, four, level - 1, n);
    else if (!advance_nine(step, four, level - 1, n))
        return NODE_UNKNOWN;
    const Quarters overlapping[QUARTERS] = {{{n[0], n[1], n[3], n[4]}},
                                            {{n[1], n[2], n[4], n[5]}},
                                            {{n[3], n[4], n[6], n[7]}},
                                            {{n[4], n[5], n[7], n[8]}}};
    Quarters result;
    tree_join_all(step->tree, level - 1, overlapping, result.of, QUARTERS);
    if (!advance_all(step, result.of, QUARTERS, level - 1))
        return NODE_UNKNOWN;
    return tree_join(step->tree, level - 1, result);
}

static NodeId compute(const HashStep *step, NodeId id, int level)
{
    Tree *tree = step->tree;
    if (step->life->work >= step->work_limit || tree->full)
        return NODE_UNKNOWN;
    const Quarters four = tree_quarters(tree, id);
    const NodeId result = level == LEAF_LEVEL + 1
                              ? step_leaves(step, four, 1 << MIN(step->log, BLOCK_GENERATIONS_LOG))
                              : combine(step, four, level);
    if (result == NODE_UNKNOWN || tree->full)
        return NODE_UNKNOWN;
    step->life->work++;
    Node *node = &tree->nodes[id];
    if (level - 2 <= step->log)
        return node->after_full = result;
    node->short_log = (uint32_t)step->log;
    return node->after_short = result;
}

/* NOLINTEND(misc-no-recursion) */

bool hashlife_step(HashLife *life, Plane plane, int log, uint64_t allowance, Plane *next)
{
    /* The middle of this square holds the pattern even if it spreads at the speed of light. */
    const int level = MAX(plane.level, log + 1) + 2;
    const HashStep step = {plane.tree, life, log, life->work + allowance};
    const NodeId root = future(&step, plane_padded(plane, level), level);
    if (root == NODE_UNKNOWN)
        return false;
    *next = plane_around(plane.tree, root, level - 1);
    return !plane.tree->full;
}
