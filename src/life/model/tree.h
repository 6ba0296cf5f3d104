/* Squares of cells as a quadtree in which equal squares are one node. A node of level N is 2^N
 * cells a side. Nodes never change, so all the generations of a run share one tree. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { LEAF_LEVEL = 4, LEAF_SIDE = 1 << LEAF_LEVEL, TREE_MAX_LEVEL = 127 };

/* The smallest square. Column X is bit X of its row. The rows are stored in the order 0, 4, 8, 12,
 * 1, 5…, which is how the kernels want them. */
typedef struct {
    uint16_t rows[LEAF_SIDE];
} Leaf;

static inline int leaf_index(int y)
{
    return y % 4 * 4 + y / 4;
}

static inline uint16_t leaf_row(const Leaf *leaf, int y)
{
    return leaf->rows[leaf_index(y)];
}

/* 0 is the empty square, at every level. */
typedef uint32_t NodeId;
#define NODE_UNKNOWN UINT32_MAX

/* The quarters of a square, in reading order. */
enum { NORTH_WEST, NORTH_EAST, SOUTH_WEST, SOUTH_EAST, QUARTERS };

typedef struct {
    NodeId of[QUARTERS];
} Quarters;

typedef union {
    Leaf leaf;
    struct {
        Quarters quarters;
        /* HashLife's memory: the middle of the square after 2^(level - 2) generations, and after
         * the fewer 2^short_log. Either may be NODE_UNKNOWN. */
        NodeId after_full, after_short;
        uint32_t short_log;
        uint32_t summary; /* its place in Tree.summaries, or 0 */
    };
} Node;

typedef struct Summaries Summaries;

typedef struct {
    size_t memory;  /* the bytes that a run may use, of which the tree takes four fifths */
    uint32_t limit; /* the nodes that fit in them */
    bool full;      /* a node did not fit: whatever was built since is wrong */

    Node *nodes;
    void *block;     /* what was allocated for them */
    uint8_t *levels; /* by node; 0 if it is free */
    uint32_t count, room, next_free;
    uint32_t kept; /* by the last collection */
    /* A hash table. The bits of `mask` hold a node, and the rest more of its hash, so that a
     * search seldom reads a node in vain. */
    uint32_t *slots, mask;

    NodeId *pins;
    size_t pin_count;
    Summaries *summaries; /* one block, or NULL */
    uint32_t summary_count;
} Tree;

Tree *tree_new(size_t memory);
void tree_free(Tree *tree);
/* The bytes in use. */
size_t tree_bytes(const Tree *tree);

/* These may move the nodes, but never change their numbers. */
NodeId tree_leaf(Tree *tree, const Leaf *leaf);
NodeId tree_join(Tree *tree, int level, Quarters quarters);
/* Joins several at once, which lets their waits for memory overlap. */
void tree_join_all(Tree *tree, int level, const Quarters *quarters, NodeId *joined, int count);

static inline Quarters tree_quarters(const Tree *tree, NodeId node)
{
    return tree->nodes[node].quarters;
}

/* The quarters of the square in the middle of these four, which must be no leaves. */
static inline Quarters tree_middle(const Tree *tree, Quarters four)
{
    return (Quarters){{tree_quarters(tree, four.of[NORTH_WEST]).of[SOUTH_EAST],
                       tree_quarters(tree, four.of[NORTH_EAST]).of[SOUTH_WEST],
                       tree_quarters(tree, four.of[SOUTH_WEST]).of[NORTH_EAST],
                       tree_quarters(tree, four.of[SOUTH_EAST]).of[NORTH_WEST]}};
}

/* A collection keeps what is pinned. A node needs as many unpins as it had pins. */
void tree_pin(Tree *tree, NodeId node);
void tree_unpin(Tree *tree, NodeId node);
/* Frees every node that no pinned one needs, and makes the tree no longer `full`. HashLife's memory
 * of the rest is kept too, if that leaves half of the room free. */
void tree_collect(Tree *tree);
/* Whether it is time for that. */
bool tree_is_crowded(const Tree *tree);
