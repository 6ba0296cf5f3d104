/* Eight matches to a vector. Everything from the pragma on is compiled for AVX2. */
#include <string.h>

#include "game/model/play_out.h"

#ifdef __x86_64__
#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2")
#endif

#define LANES 8
#include "game/model/play_lanes.h"

void play_out_avx2(Match *matches, size_t count, Player watched)
{
    play_lanes(matches, count, watched);
}

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
