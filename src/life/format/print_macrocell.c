/* Writing the plane's tree as Golly's macrocell format, which macrocell.c describes. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "life/format/print.h"

enum { HALF = LEAF_SIDE / 2 };

typedef struct {
    FILE *out;
    const Tree *tree;
    uint32_t *numbers; /* by node, of the line that it was written on */
    uint32_t count;
    size_t bytes, limit;
} Writer;

static uint32_t end_square(Writer *writer, const char *line, int length)
{
    writer->bytes += fwrite(line, 1, (size_t)length, writer->out);
    return ++writer->count;
}

static uint32_t write_picture(Writer *writer, const Leaf *leaf, int quarter)
{
    char line[HALF * (HALF + 1) + 1];
    int length = 0;
    int needed = 0; /* without the empty rows at the end */
    for (int y = 0; y < HALF; y++) {
        const unsigned cells = leaf_row(leaf, quarter / 2 * HALF + y) >> quarter % 2 * HALF & 0xFF;
        for (unsigned rest = cells; rest; rest >>= 1)
            line[length++] = rest & 1 ? '*' : '.';
        line[length++] = '$';
        needed = cells ? length : needed;
    }
    line[needed] = '\n';
    return needed > 0 ? end_square(writer, line, needed + 1) : 0;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the tree has levels */
static uint32_t write_square(Writer *writer, NodeId id, int level)
{
    if (id == 0 || writer->numbers[id] || writer->bytes > writer->limit)
        return writer->numbers[id];
    const Node *node = &writer->tree->nodes[id];
    uint32_t of[QUARTERS];
    for (int i = 0; i < QUARTERS; i++)
        of[i] = level == LEAF_LEVEL ? write_picture(writer, &node->leaf, i)
                                    : write_square(writer, node->quarters.of[i], level - 1);
    char line[64];
    const int length =
        snprintf(line, sizeof line, "%d %" PRIu32 " %" PRIu32 " %" PRIu32 " %" PRIu32 "\n", level,
                 of[0], of[1], of[2], of[3]);
    return writer->numbers[id] = end_square(writer, line, length);
}

void pattern_print_macrocell(FILE *out, const LifeSnapshot *snapshot, size_t limit)
{
    const Plane plane = snapshot->world.plane;
    fprintf(out, "[M2] (banco)\n#R %s\n", life_rule_name(snapshot->start->pattern.rule).text);
    pattern_print_comments(out, snapshot);
    Writer writer = {.out = out,
                     .tree = plane.tree,
                     .numbers = memory_new(plane.tree->room, sizeof(uint32_t)),
                     .limit = limit > 0 ? limit : SIZE_MAX};
    write_square(&writer, plane.root, plane.level);
    free(writer.numbers);
}
