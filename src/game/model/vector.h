/* Vectors of LANES numbers, and the few operations on them that C has no operator for. Define
 * LANES before including this: as 8 where the code is compiled for AVX2, and else as 4. Private to
 * game/model/. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#ifdef __SSE2__
#include <immintrin.h>
#endif

#include "base/macros.h"

/* Before a loop of a few passes, whose number is constant once its function is inlined. */
#ifdef __clang__
#pragma clang diagnostic ignored "-Wpass-failed"
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 8")
#endif

typedef int32_t Vector __attribute__((vector_size(LANES * sizeof(int32_t))));
typedef uint32_t Unsigned __attribute__((vector_size(sizeof(Vector))));
typedef int32_t Four __attribute__((vector_size(4 * sizeof(int32_t))));

/* The set of the lanes that are negative, as those are in which a comparison holds. */
static ALWAYS_INLINE uint32_t negative_of_four(Four four)
{
#ifdef __SSE2__
    return (uint32_t)_mm_movemask_ps((__m128)four);
#else
    const Four bits = (four < 0) & (Four){1, 2, 4, 8};
    return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

static ALWAYS_INLINE uint32_t negative_lanes(Vector vector)
{
#if LANES == 8
    return (uint32_t)_mm256_movemask_ps((__m256)vector);
#else
    return negative_of_four(vector);
#endif
}

/* The low and the high half of a product of 16-bit numbers, each in a lane of its own. */
static ALWAYS_INLINE Vector product_low(Vector vector, uint16_t factor)
{
    typedef uint16_t Halves __attribute__((vector_size(sizeof(Vector))));
    return (Vector)((Halves)vector * (Halves)((Vector){0} + factor));
}

static ALWAYS_INLINE Vector product_high(Vector vector, uint16_t factor)
{
#if LANES == 8
    return (Vector)_mm256_mulhi_epu16((__m256i)vector, _mm256_set1_epi32(factor));
#elif defined __SSE2__
    return (Vector)_mm_mulhi_epu16((__m128i)vector, _mm_set1_epi32(factor));
#else
    return (Vector)((Unsigned)vector * factor >> 16);
#endif
}

/* GCC learnt clang's spelling only in version 12. */
#ifdef __clang__
#define SHUFFLE(one, other, ...) __builtin_shufflevector(one, other, __VA_ARGS__)
#else
#define SHUFFLE(one, other, ...) __builtin_shuffle(one, other, (Vector){__VA_ARGS__})
#endif

/* SPREAD() is the row of a lane and that of the lane four further on. MIX() is a shuffle that
 * treats every four lanes alike, as processors prefer; the other vector's lanes count from LANES.
 */
#if LANES == 8
#define SPREAD(row, lane) ((Vector)_mm256_set_m128i((__m128i)row((lane) + 4), (__m128i)row(lane)))
#define MIX(one, other, a, b, c, d)                                                                \
    SHUFFLE(one, other, a, b, c, d, (a) + 4, (b) + 4, (c) + 4, (d) + 4)
#else
#define SPREAD(row, lane) row(lane)
#define MIX(one, other, a, b, c, d) SHUFFLE(one, other, a, b, c, d)
#endif

/* Reads a row of the table for each lane, at its offset in bytes, and gives the four columns. */
static ALWAYS_INLINE void look_up(const void *table, Vector offsets, Vector columns[4])
{
#define ROW(lane) (*(const Four *)((const char *)table + (uint32_t)offsets[lane]))
    const Vector rows[] = {SPREAD(ROW, 0), SPREAD(ROW, 1), SPREAD(ROW, 2), SPREAD(ROW, 3)};
#undef ROW
    const Vector fronts[] = {MIX(rows[0], rows[1], 0, LANES, 1, LANES + 1),
                             MIX(rows[2], rows[3], 0, LANES, 1, LANES + 1)};
    const Vector backs[] = {MIX(rows[0], rows[1], 2, LANES + 2, 3, LANES + 3),
                            MIX(rows[2], rows[3], 2, LANES + 2, 3, LANES + 3)};
    columns[0] = MIX(fronts[0], fronts[1], 0, 1, LANES, LANES + 1);
    columns[1] = MIX(fronts[0], fronts[1], 2, 3, LANES + 2, LANES + 3);
    columns[2] = MIX(backs[0], backs[1], 0, 1, LANES, LANES + 1);
    columns[3] = MIX(backs[0], backs[1], 2, 3, LANES + 2, LANES + 3);
}
