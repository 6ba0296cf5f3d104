#include "game/model/play_out.h"

enum { FEWEST_FOR_A_VECTOR = 8 }; /* with fewer matches, setting one up costs more than it gains */

const Engine *engine_at(size_t index)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && index-- == 0)
        return &ENGINE_AVX2;
#endif
    return index == 0 ? &ENGINE_PORTABLE : NULL;
}

void match_finish(Match *match)
{
    match_finish_while_in(match, engine_at(0)->add_up, 0);
}

void matches_play_out(Match *matches, size_t count, Player watched)
{
    const Engine *engine = engine_at(0);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && matches[end].settings == matches[first].settings)
            end++;
        if (end - first >= FEWEST_FOR_A_VECTOR)
            engine->play_out(matches + first, end - first, watched);
        else
            for (Match *match = matches + first; match < matches + end; match++)
                match_finish_while_in(match, engine->add_up, match_seats_of(match, watched));
    }
}
