#include "life/model/cells.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/random.h"

enum { CACHE_LINE = 64, CHANCE_BITS = 16 };

Cells cells_new(int width, int height, bool wrap)
{
    enum { GROUP = CELLS_LANES * CELLS_PER_WORD };
    const size_t stride = (size_t)(width + GROUP - 1) / GROUP * CELLS_LANES;
    const size_t margin = CACHE_LINE / sizeof(uint64_t);
    uint64_t *block = memory_new(((size_t)height + 1) * stride + 2 * margin, sizeof *block);
    uint64_t *aligned = block + margin - (uintptr_t)block % CACHE_LINE / sizeof *block;
    return (Cells){width, height, wrap, stride, aligned, block};
}

Cells cells_copy(const Cells *cells)
{
    Cells copy = cells_new(cells->width, cells->height, cells->wrap);
    cells_assign(&copy, cells);
    return copy;
}

void cells_assign(Cells *cells, const Cells *from)
{
    memcpy(cells->words, from->words, cells_word_count(from) * sizeof *from->words);
}

void cells_free(Cells *cells)
{
    free(cells->block);
    *cells = (Cells){0};
}

/* The bits of word `index` that stand for the columns from `first` up to `end`. */
static uint64_t span_mask(int index, int first, int end)
{
    const int low = MAX(first - index * CELLS_PER_WORD, 0);
    const int high = MIN(end - index * CELLS_PER_WORD, CELLS_PER_WORD);
    return low < high ? UINT64_MAX >> (CELLS_PER_WORD - (high - low)) << low : 0;
}

void cells_set(Cells *cells, int x, int y, bool alive)
{
    uint64_t *word = &cells_row(cells, y)[x / CELLS_PER_WORD];
    const uint64_t bit = UINT64_C(1) << x % CELLS_PER_WORD;
    *word = alive ? *word | bit : *word & ~bit;
}

void cells_set_run(Cells *cells, int x, int y, int length)
{
    uint64_t *word = &cells_row(cells, y)[(unsigned)x / CELLS_PER_WORD];
    unsigned skipped = (unsigned)x % CELLS_PER_WORD;
    unsigned end = skipped + (unsigned)length;
    for (; end > CELLS_PER_WORD; end -= CELLS_PER_WORD, skipped = 0)
        *word++ |= UINT64_MAX << skipped;
    *word |= UINT64_MAX << skipped & UINT64_MAX >> (CELLS_PER_WORD - end);
}

/* Takes the chance's binary digits from the last: OR with a fair word turns p into (1 + p) / 2,
 * and AND turns it into p / 2. */
static uint64_t biased_word(Random *random, uint32_t chance)
{
    uint64_t word = 0;
    for (int digit = 0; digit < CHANCE_BITS; digit++) {
        const uint64_t fair = random_next(random);
        word = chance >> digit & 1 ? word | fair : word & fair;
    }
    return chance >> CHANCE_BITS ? UINT64_MAX : word;
}

void cells_fill_random(Cells *cells, double chance, uint64_t seed)
{
    const uint32_t scaled = (uint32_t)lround(ldexp(chance, CHANCE_BITS));
    for (int y = 0; y < cells->height; y++) {
        Random random = {.key = random_keys(seed, (uint64_t)y, 0).first};
        uint64_t *row = cells_row(cells, y);
        for (size_t i = 0; i < cells->stride; i++)
            row[i] = biased_word(&random, scaled) & span_mask((int)i, 0, cells->width);
    }
}

uint64_t cells_population(const Cells *cells)
{
    uint64_t population = 0;
    for (size_t i = 0; i < cells_word_count(cells); i++)
        if (cells->words[i])
            population += (uint64_t)__builtin_popcountll(cells->words[i]);
    return population;
}

int cells_find(const Cells *cells, int x, int y, bool alive)
{
    const uint64_t *row = cells_row(cells, y);
    for (int index = x / CELLS_PER_WORD; index * CELLS_PER_WORD < cells->width; index++) {
        const uint64_t word = alive ? row[index] : ~row[index];
        const uint64_t found = word ? word & span_mask(index, x, cells->width) : 0;
        if (found)
            return index * CELLS_PER_WORD + __builtin_ctzll(found);
    }
    return cells->width;
}

uint64_t cells_count(const Cells *cells, Area area, uint64_t enough)
{
    const int left = (int)area.x;
    const int right = (int)area_right(area);
    uint64_t count = 0;
    for (int index = left / CELLS_PER_WORD; index * CELLS_PER_WORD < right; index++) {
        const uint64_t mask = span_mask(index, left, right);
        for (int y = (int)area.y; y < area_bottom(area); y++) {
            const uint64_t word = cells_row(cells, y)[index] & mask;
            if (word && (count += (uint64_t)__builtin_popcountll(word)) >= enough)
                return count;
        }
    }
    return count;
}

Area cells_bounds(const Cells *cells)
{
    Area bounds = {0};
    for (int y = 0; y < cells->height; y++) {
        const int first = cells_find(cells, 0, y, true);
        if (first == cells->width)
            continue;
        const uint64_t *row = cells_row(cells, y);
        int words = (int)cells->stride;
        while (!row[words - 1])
            words--;
        const int end = words * CELLS_PER_WORD - __builtin_clzll(row[words - 1]);
        bounds = area_union(bounds, (Area){first, y, end - first, 1});
    }
    return bounds;
}
