#include "life/model/tree.h"

#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"

/* A node takes 33 bytes and up to 16 of the hash table. One in four may have a summary of 64. */
enum { BYTES_PER_NODE = 64, NODES_PER_SUMMARY = 4, FIRST_ROOM = 256, MARKED = 0x80 };

/* The top bit of a slot tells leaves from other nodes, whose bytes might be the same. */
static const uint32_t LEAF_FLAG = UINT32_C(1) << 31;

static uint64_t mix(uint64_t first, uint64_t second)
{
    const uint64_t sum = (first ^ first >> 29) * UINT64_C(0x9E3779B97F4A7C15) +
                         (second ^ second >> 31) * UINT64_C(0xC2B2AE3D27D4EB4F);
    return (sum ^ sum >> 32) * UINT64_C(0xD6E8FEB86659FD93);
}

static ALWAYS_INLINE uint64_t hash_of(const void *key, bool leaf)
{
    uint64_t words[4];
    memcpy(words, key, leaf ? sizeof(Leaf) : sizeof(Quarters));
    const uint64_t hash = mix(words[0], words[1]);
    return leaf ? mix(hash, mix(words[2], words[3])) | LEAF_FLAG : hash & ~(uint64_t)LEAF_FLAG;
}

static uint32_t first_slot(const Tree *tree, uint64_t hash)
{
    return (uint32_t)(hash >> 32) & tree->mask;
}

static void enter(Tree *tree, NodeId node, uint64_t hash)
{
    uint32_t slot = first_slot(tree, hash);
    while (tree->slots[slot])
        slot = (slot + 1) & tree->mask;
    tree->slots[slot] = ((uint32_t)hash & ~tree->mask) | node;
}

static void rebuild_slots(Tree *tree)
{
    enum { BATCH = 32 };
    size_t size = FIRST_ROOM;
    while (size < 2 * (size_t)tree->room)
        size *= 2;
    free(tree->slots);
    tree->slots = memory_new(size, sizeof *tree->slots);
    tree->mask = (uint32_t)(size - 1);
    for (NodeId next = 1; next < tree->room;) {
        NodeId nodes[BATCH];
        uint64_t hashes[BATCH];
        int count = 0;
        for (; count < BATCH && next < tree->room; next++) {
            if (!tree->levels[next])
                continue;
            nodes[count] = next;
            hashes[count] = hash_of(&tree->nodes[next], tree->levels[next] == LEAF_LEVEL);
            __builtin_prefetch(&tree->slots[first_slot(tree, hashes[count++])], 1);
        }
        for (int i = 0; i < count; i++)
            enter(tree, nodes[i], hashes[i]);
    }
}

/* Nodes are aligned to their size, so that none lies across two cache lines. */
static void make_room(Tree *tree, uint32_t room)
{
    const size_t old_offset = (uintptr_t)tree->nodes - (uintptr_t)tree->block;
    char *block = memory_resize(tree->block, (size_t)room + 1, sizeof(Node));
    const size_t offset = -(uintptr_t)block % sizeof(Node);
    if (offset != old_offset)
        memmove(block + offset, block + old_offset, tree->room * sizeof(Node));
    tree->block = block;
    tree->nodes = (Node *)(void *)(block + offset);
    tree->levels = memory_resize(tree->levels, room, 1);
    memset(tree->levels + tree->room, 0, room - tree->room);
    tree->room = room;
    rebuild_slots(tree);
}

Tree *tree_new(size_t memory)
{
    Tree *tree = memory_new(1, sizeof *tree);
    tree->memory = memory;
    tree->limit = (uint32_t)CLAMP(memory / 5 * 4 / BYTES_PER_NODE, FIRST_ROOM, LEAF_FLAG / 4);
    tree->count = tree->next_free = 1;
    make_room(tree, FIRST_ROOM);
    memset(&tree->nodes[0], 0, sizeof(Node));
    return tree;
}

void tree_free(Tree *tree)
{
    if (!tree)
        return;
    free(tree->block);
    free(tree->levels);
    free(tree->slots);
    free(tree->pins);
    free(tree->summaries);
    free(tree);
}

size_t tree_bytes(const Tree *tree)
{
    return (size_t)tree->room * BYTES_PER_NODE;
}

/* 0 if there is no room. The caller fills the node in. */
static NodeId add(Tree *tree, int level, uint64_t hash)
{
    if (RARELY(tree->count == tree->room)) {
        tree->full |= tree->room == tree->limit;
        if (tree->full)
            return 0;
        make_room(tree, MIN(2 * tree->room, tree->limit));
    }
    while (tree->levels[tree->next_free])
        tree->next_free++;
    const NodeId node = tree->next_free++;
    tree->levels[node] = (uint8_t)level;
    tree->count++;
    enter(tree, node, hash);
    return node;
}

/* 0 if there is no such node yet. */
static ALWAYS_INLINE NodeId find(const Tree *tree, const void *key, size_t size, uint64_t hash)
{
    const uint32_t mask = tree->mask;
    for (uint32_t slot = first_slot(tree, hash); tree->slots[slot]; slot = (slot + 1) & mask) {
        const NodeId node = tree->slots[slot] ^ ((uint32_t)hash & ~mask);
        if (node <= mask && memcmp(&tree->nodes[node], key, size) == 0)
            return node;
    }
    return 0;
}

NodeId tree_leaf(Tree *tree, const Leaf *leaf)
{
    if (memcmp(leaf, &(const Leaf){{0}}, sizeof *leaf) == 0)
        return 0;
    const uint64_t hash = hash_of(leaf, true);
    NodeId node = find(tree, leaf, sizeof *leaf, hash);
    if (!node && (node = add(tree, LEAF_LEVEL, hash)))
        tree->nodes[node].leaf = *leaf;
    return node;
}

static ALWAYS_INLINE NodeId join(Tree *tree, int level, const Quarters *quarters, uint64_t hash)
{
    if (!(quarters->of[0] | quarters->of[1] | quarters->of[2] | quarters->of[3]))
        return 0;
    NodeId node = find(tree, quarters, sizeof *quarters, hash);
    if (!node && (node = add(tree, level, hash)))
        tree->nodes[node] =
            (Node){.quarters = *quarters, .after_full = NODE_UNKNOWN, .after_short = NODE_UNKNOWN};
    return node;
}

NodeId tree_join(Tree *tree, int level, Quarters quarters)
{
    return join(tree, level, &quarters, hash_of(&quarters, false));
}

void tree_join_all(Tree *tree, int level, const Quarters *quarters, NodeId *joined, int count)
{
    for (int i = 0; i < count; i++)
        __builtin_prefetch(&tree->slots[first_slot(tree, hash_of(&quarters[i], false))]);
    for (int i = 0; i < count; i++) {
        const uint32_t slot = tree->slots[first_slot(tree, hash_of(&quarters[i], false))];
        __builtin_prefetch(&tree->nodes[slot & tree->mask]);
    }
    for (int i = 0; i < count; i++)
        joined[i] = join(tree, level, &quarters[i], hash_of(&quarters[i], false));
}

void tree_pin(Tree *tree, NodeId node)
{
    APPEND(tree->pins, tree->pin_count, node);
}

void tree_unpin(Tree *tree, NodeId node)
{
    size_t pin = tree->pin_count - 1;
    while (tree->pins[pin] != node)
        pin--;
    tree->pins[pin] = tree->pins[--tree->pin_count];
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the tree has levels */
static void mark(Tree *tree, NodeId id, bool with_futures)
{
    if (id == 0 || id == NODE_UNKNOWN || tree->levels[id] & MARKED)
        return;
    const bool leaf = tree->levels[id] == LEAF_LEVEL;
    tree->levels[id] |= MARKED;
    tree->count++;
    if (leaf)
        return;
    Node *node = &tree->nodes[id];
    node->summary = 0;
    if (!with_futures)
        node->after_full = node->after_short = NODE_UNKNOWN;
    for (int i = 0; i < QUARTERS; i++)
        mark(tree, node->quarters.of[i], with_futures);
    mark(tree, node->after_full, with_futures);
    mark(tree, node->after_short, with_futures);
}

static void mark_and_sweep(Tree *tree, bool with_futures)
{
    tree->count = tree->next_free = 1;
    for (size_t i = 0; i < tree->pin_count; i++)
        mark(tree, tree->pins[i], with_futures);
    for (NodeId node = 1; node < tree->room; node++)
        tree->levels[node] = tree->levels[node] & MARKED ? tree->levels[node] ^ MARKED : 0;
}

void tree_collect(Tree *tree)
{
    mark_and_sweep(tree, true);
    if (tree->count > tree->limit / 2)
        mark_and_sweep(tree, false);
    rebuild_slots(tree);
    free(tree->summaries);
    tree->summaries = NULL;
    tree->summary_count = 0;
    tree->kept = tree->count;
    tree->full = false;
}

bool tree_is_crowded(const Tree *tree)
{
    return tree->count - tree->kept > (tree->limit - tree->kept) / 4 * 3 ||
           tree->summary_count > tree->limit / NODES_PER_SUMMARY;
}
