#include "game/model/play_out.h"

#include "base/macros.h"

enum { FEWEST_FOR_A_VECTOR = 8 }; /* with fewer matches, setting one up costs more than it gains */

static void play_out_singly(Match *matches, size_t count, Player watched)
{
    for (Match *match = matches; match < matches + count; match++)
        match_finish_while_in(match, match_seats_of(match, watched));
}

const Engine *engine_at(size_t index)
{
#ifdef __x86_64__
    static const Engine avx2 = {"AVX2", play_out_avx2};
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && index-- == 0)
        return &avx2;
#endif
    static const Engine anywhere[] = {{"portable", play_out_portable}, {"single", play_out_singly}};
    return index < COUNT_OF(anywhere) ? &anywhere[index] : NULL;
}

void matches_play_out(Match *matches, size_t count, Player watched)
{
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && matches[end].settings == matches[first].settings)
            end++;
        if (end - first < FEWEST_FOR_A_VECTOR)
            play_out_singly(matches + first, end - first, watched);
        else
            engine_at(0)->play_out(matches + first, end - first, watched);
    }
}
