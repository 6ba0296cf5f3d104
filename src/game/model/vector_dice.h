/* The dice and coins of dice.h, drawn for every lane at once. Private to game/model/. */
#pragma once

#include "game/model/dice.h"
#include "game/model/vector.h"

#define RANDOM_STEP UINT64_C(0x9e3779b97f4a7c15)

/* For each lane, a place among the words of a key. */
typedef struct {
    Words halves[2]; /* the even lanes, and the odd */
} Streams;

static ALWAYS_INLINE void streams_set(Streams *streams, unsigned lane, uint64_t key, uint64_t index)
{
    streams->halves[lane % 2][lane / 2] = key + index * RANDOM_STEP;
}

/* The words of one key from `index` on, one to a lane. */
static ALWAYS_INLINE Streams streams_along(uint64_t key, uint64_t index)
{
    Streams streams = {0};
    UNROLLED
    for (unsigned lane = 0; lane < LANES; lane++)
        streams_set(&streams, lane, 0, lane);
    streams.halves[0] += key + index * RANDOM_STEP;
    streams.halves[1] += key + index * RANDOM_STEP;
    return streams;
}

/* As random_scale() of random_at(), but with the result in the high half of each word. */
static ALWAYS_INLINE Words scale_words(Words words, uint32_t bound)
{
    words = (words ^ words >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    words = (words ^ words >> 27) * UINT64_C(0x94d049bb133111eb);
    words ^= words >> 31;
    return multiply_low_halves(words >> 32, bound) + (multiply_low_halves(words, bound) >> 32);
}

/* Draws a number below the bound in each lane, and moves every stream on by so many words. */
static ALWAYS_INLINE Vector streams_draw(Streams *streams, uint32_t bound, uint64_t stride)
{
    const Vector even = (Vector)scale_words(streams->halves[0], bound);
    const Vector odd = (Vector)scale_words(streams->halves[1], bound);
    streams->halves[0] += stride * RANDOM_STEP;
    streams->halves[1] += stride * RANDOM_STEP;
    enum { HIGH = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ };
    return MIX(even, odd, HIGH, LANES + HIGH, 2 + HIGH, LANES + 2 + HIGH);
}

/* All the dice of a round, as a fraction of 2^32 with the same first six digits in base 6 as the
 * round's word. It is taken from well inside their interval, so no rounding changes a digit. */
static ALWAYS_INLINE Unsigned streams_roll(Streams *streams, uint64_t stride)
{
    enum { ROLLS = 6 * 6 * 6 * 6 * 6 * 6, WIDTH = UINT32_MAX / ROLLS + 1 };
    return (Unsigned)streams_draw(streams, ROLLS, stride) * WIDTH + WIDTH / 2;
}

/* The seat's die, less 1. */
static ALWAYS_INLINE Vector digit_of(Unsigned dice, unsigned seat)
{
    return (Vector)((dice * (uint32_t)DICE_SHIFTS[seat] >> 3) * FACES >> 29);
}
