/* Eight matches to a vector. Everything from the pragma on is compiled for AVX2. */
#include "game/model/play_out.h"

#ifdef __x86_64__
#include <immintrin.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2"))), apply_to = function)
#else
#pragma GCC target("avx2,bmi,bmi2")
#endif

#define LANES 8
#include "game/model/play_lanes.h"

const Engine ENGINE_AVX2 = {"AVX2", play_lanes, add_up};

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
