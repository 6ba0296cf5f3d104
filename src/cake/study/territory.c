#include "cake/study/territory.h"

#include <math.h>
#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/random.h"

typedef struct {
    uint32_t index;
    uint32_t alive[CAKE_KINDS];
    double claim; /* of the kind whose turn it is */
} Cell;

/* Equal claims are put in a fixed but scattered order, so that they draw no stripes. */
static int by_falling_claim(const void *one, const void *other)
{
    const Cell *a = one, *b = other;
    if (a->claim != b->claim)
        return a->claim < b->claim ? 1 : -1;
    const uint64_t first = random_at(0, a->index), second = random_at(0, b->index);
    return (first > second) - (first < second);
}

static CakeKind commonest(const uint32_t alive[CAKE_KINDS])
{
    CakeKind most = 0;
    for (CakeKind kind = 1; kind < CAKE_KINDS; kind++)
        most = alive[kind] > alive[most] ? kind : most;
    return most;
}

/* Moves the cells that anyone lives in to the front, and counts them. */
static size_t gather(const CakeState *state, CakeCut cut, Cell *cells, uint32_t count)
{
    for (size_t i = 0; i < state->count; i++) {
        const CakeAgent *agent = &state->agents[i];
        const uint32_t row = cake_strip(agent->place.y, cut.side) / cut.rows_in_cell;
        cells[row * cut.side + cake_strip(agent->place.x, cut.side)].alive[agent->kind]++;
    }
    size_t inhabited = 0;
    for (uint32_t i = 0; i < count; i++) {
        cells[i].index = i;
        if (cells[i].alive[commonest(cells[i].alive)] > 0)
            cells[inhabited++] = cells[i];
    }
    return inhabited;
}

/* Gives the kind up to `quota` of the cells, moves those to the front, and counts them. */
static size_t claim_cells(Cell *cells, size_t count, CakeKind kind, size_t quota, CakeKind *kinds)
{
    for (Cell *cell = cells; cell < cells + count; cell++) {
        const uint32_t *alive = cell->alive;
        cell->claim =
            (double)alive[kind] / (alive[CAKE_MODEST] + alive[CAKE_FAIR] + alive[CAKE_GREEDY]);
    }
    qsort(cells, count, sizeof *cells, by_falling_claim);
    size_t taken = 0;
    for (; taken < MIN(quota, count) && cells[taken].claim > 0; taken++)
        kinds[cells[taken].index] = kind;
    return taken;
}

CakeKind *cake_territory(const CakeState *state, CakeCut cut)
{
    const uint32_t count = cut.side * howmany(cut.side, cut.rows_in_cell);
    CakeKind *kinds = memory_new(count, sizeof *kinds);
    Cell *cells = memory_new(count, sizeof *cells);
    const size_t inhabited = gather(state, cut, cells, count);
    for (uint32_t i = 0; i < count; i++)
        kinds[i] = CAKE_KINDS;
    /* The rarest kind chooses first, and gets at least one cell. */
    size_t given = 0;
    for (int rank = 0; rank < CAKE_KINDS; rank++) {
        const CakeKind kind = cake_kind_of_rank(&state->census, rank);
        const double due = cake_share(&state->census, kind) * (double)inhabited;
        const size_t quota = rank == CAKE_KINDS - 1 ? inhabited : (size_t)fmax(round(due), 1);
        given += claim_cells(cells + given, inhabited - given, kind, quota, kinds);
    }
    for (; given < inhabited; given++)
        kinds[cells[given].index] = commonest(cells[given].alive);
    free(cells);
    return kinds;
}
