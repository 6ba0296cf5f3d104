/* How long many games lasted, in fixed memory: exactly up to 1023, and to within 1% beyond. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    EXACT_LENGTHS = 1024,
    BINS_PER_DOUBLING = 64,
    LENGTH_BINS = EXACT_LENGTHS + 13 * BINS_PER_DOUBLING, /* up to 2^23, past the most turns */
};

/* Start from all zeros. */
typedef struct {
    uint64_t counts[LENGTH_BINS];
    uint64_t total;
} Lengths;

void lengths_add(Lengths *lengths, uint32_t length);
void lengths_merge(Lengths *total, const Lengths *part);
/* How many are no longer than this. */
uint64_t lengths_up_to(const Lengths *lengths, uint32_t length);
/* The length in the middle of a bin. */
uint32_t lengths_of_bin(size_t bin);
/* The lower one, where two share the middle. */
uint32_t lengths_median(const Lengths *lengths);
