#include "game/play/lengths.h"

static size_t bin_of(uint32_t length)
{
    size_t bin = length;
    if (length >= EXACT_LENGTHS) {
        const unsigned doublings = 31U - (unsigned)__builtin_clz(length / EXACT_LENGTHS);
        const uint32_t within = (length >> doublings) - EXACT_LENGTHS;
        bin = EXACT_LENGTHS + doublings * BINS_PER_DOUBLING +
              within * BINS_PER_DOUBLING / EXACT_LENGTHS;
    }
    return bin;
}

void lengths_add(Lengths *lengths, uint32_t length)
{
    lengths->counts[bin_of(length)]++;
    lengths->total++;
}

void lengths_merge(Lengths *total, const Lengths *part)
{
    for (size_t bin = 0; bin < LENGTH_BINS; bin++)
        total->counts[bin] += part->counts[bin];
    total->total += part->total;
}

uint64_t lengths_up_to(const Lengths *lengths, uint32_t length)
{
    uint64_t count = 0;
    for (size_t bin = bin_of(length) + 1; bin-- > 0;)
        count += lengths->counts[bin];
    return count;
}

uint32_t lengths_of_bin(size_t bin)
{
    if (bin < EXACT_LENGTHS)
        return (uint32_t)bin;
    const uint32_t beyond = (uint32_t)bin - EXACT_LENGTHS;
    const uint32_t width = EXACT_LENGTHS / BINS_PER_DOUBLING;
    return (EXACT_LENGTHS + beyond % BINS_PER_DOUBLING * width + width / 2)
           << beyond / BINS_PER_DOUBLING;
}

uint32_t lengths_median(const Lengths *lengths)
{
    size_t bin = 0;
    for (uint64_t seen = lengths->counts[0]; 2 * seen < lengths->total;)
        seen += lengths->counts[++bin];
    return lengths_of_bin(bin);
}
