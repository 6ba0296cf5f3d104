#include "life/study/fast_forward.h"

#include "base/macros.h"

enum { WORDS_PER_CALL = 1 << 20 };

FastForward fast_forward_new(Cells start, LifeRule rule)
{
    return (FastForward){.evolution = evolution_new(start, rule),
                         .reference = cells_copy(&start),
                         .reference_lifetime = 1};
}

void fast_forward_free(FastForward *fast_forward)
{
    evolution_free(&fast_forward->evolution);
    cells_free(&fast_forward->reference);
}

/* A word that differed last time nearly always differs again, so the search starts there. */
static bool at_reference(FastForward *fast_forward)
{
    const uint64_t *now = fast_forward->evolution.now.words;
    const size_t count = cells_word_count(&fast_forward->reference);
    size_t word = fast_forward->differing_word;
    for (size_t left = count; left > 0; left--, word = word + 1 < count ? word + 1 : 0) {
        if (now[word] != fast_forward->reference.words[word]) {
            fast_forward->differing_word = word;
            return false;
        }
    }
    return true;
}

static void look_for_repeat(FastForward *fast_forward)
{
    fast_forward->reference_age++;
    if (at_reference(fast_forward)) {
        fast_forward->period = fast_forward->reference_age;
        cells_free(&fast_forward->reference);
    } else if (fast_forward->reference_age == fast_forward->reference_lifetime) {
        cells_assign(&fast_forward->reference, &fast_forward->evolution.now);
        fast_forward->reference_age = 0;
        fast_forward->reference_lifetime *= 2;
    }
}

uint64_t fast_forward_advance(FastForward *fast_forward, uint64_t generations)
{
    uint64_t left = generations;
    const size_t most_steps =
        MAX(WORDS_PER_CALL / cells_word_count(&fast_forward->evolution.now), 1);
    for (size_t steps = 0; steps < most_steps; steps++) {
        if (fast_forward->period > 0)
            left %= fast_forward->period;
        if (left == 0)
            break;
        evolution_step(&fast_forward->evolution);
        left--;
        if (fast_forward->period == 0)
            look_for_repeat(fast_forward);
    }
    return generations - left;
}
