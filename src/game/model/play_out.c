#include "game/model/play_out.h"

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
    if (lineup_has_script(&match->settings->lineup))
        match_finish_scripted(match, engine_at(0)->add_up, 0);
    else
        match_finish_while_in(match, engine_at(0)->add_up, 0);
}

void matches_play_out(Match *matches, size_t count, Player watched)
{
    const Engine *engine = engine_at(0);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && matches[end].settings == matches[first].settings)
            end++;
        if (!lineup_has_script(&matches[first].settings->lineup))
            engine->play_out(matches + first, end - first, watched);
        else
            for (Match *match = matches + first; match < matches + end; match++)
                match_finish_scripted(match, engine->add_up, match_seats_of(match, watched));
    }
}
