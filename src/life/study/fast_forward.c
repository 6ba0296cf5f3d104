#include "life/study/fast_forward.h"

#include "base/macros.h"

enum { WORDS_PER_CALL = 1 << 20 };

Voyage voyage_new(Cells start, LifeRule rule)
{
    return (Voyage){
        .evolution = evolution_new(start, rule), .landmark = cells_copy(&start), .patience = 1};
}

void voyage_free(Voyage *voyage)
{
    evolution_free(&voyage->evolution);
    cells_free(&voyage->landmark);
}

/* A word that differed last time nearly always differs again, so the search starts there. */
static bool at_landmark(Voyage *voyage)
{
    const uint64_t *now = voyage->evolution.now.words;
    const size_t count = cells_word_count(&voyage->landmark);
    size_t word = voyage->witness;
    for (size_t left = count; left > 0; left--, word = word + 1 < count ? word + 1 : 0) {
        if (now[word] != voyage->landmark.words[word]) {
            voyage->witness = word;
            return false;
        }
    }
    return true;
}

static void look_for_repeat(Voyage *voyage)
{
    voyage->since_landmark++;
    if (at_landmark(voyage)) {
        voyage->period = voyage->since_landmark;
        cells_free(&voyage->landmark);
    } else if (voyage->since_landmark == voyage->patience) {
        cells_assign(&voyage->landmark, &voyage->evolution.now);
        voyage->since_landmark = 0;
        voyage->patience *= 2;
    }
}

uint64_t voyage_advance(Voyage *voyage, uint64_t generations)
{
    uint64_t left = generations;
    const size_t most_steps = MAX(WORDS_PER_CALL / cells_word_count(&voyage->evolution.now), 1);
    for (size_t steps = 0; steps < most_steps; steps++) {
        if (voyage->period > 0)
            left %= voyage->period;
        if (left == 0)
            break;
        evolution_step(&voyage->evolution);
        left--;
        if (voyage->period == 0)
            look_for_repeat(voyage);
    }
    return generations - left;
}
