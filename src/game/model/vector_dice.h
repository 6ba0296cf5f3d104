/* The dice and coins of dice.h, drawn for every lane at once. Private to game/model/. */
#pragma once

#include "game/model/dice.h"
#include "game/model/vector.h"

typedef uint64_t Words __attribute__((vector_size(sizeof(Vector))));

/* For each lane, a key that has moved on to one of its words. */
typedef struct {
    Words halves[2]; /* the even lanes, and the odd */
} Streams;

static ALWAYS_INLINE void streams_set(Streams *streams, unsigned lane, uint64_t key, uint64_t index)
{
    streams->halves[lane % 2][lane / 2] = key + index * RANDOM_STEP;
}

static ALWAYS_INLINE void streams_advance(Streams *streams, uint64_t distance)
{
    streams->halves[0] += distance;
    streams->halves[1] += distance;
}

/* The words of one key from `index` on, one to a lane. */
static ALWAYS_INLINE Streams streams_along(uint64_t key, uint64_t index)
{
    Streams streams = {0};
    UNROLLED
    for (unsigned lane = 0; lane < LANES; lane++)
        streams_set(&streams, lane, 0, lane);
    streams_advance(&streams, key + index * RANDOM_STEP);
    return streams;
}

#if LANES == 8
/* As random_scale() of each word, but with the result in the word's high half. */
static ALWAYS_INLINE Vector scale_words(Words words, uint32_t bound)
{
    const __m256i bounds = _mm256_set1_epi64x(bound);
    RANDOM_MIX(words);
    const Words high = (Words)_mm256_mul_epu32((__m256i)(words >> 32), bounds);
    const Words low = (Words)_mm256_mul_epu32((__m256i)words, bounds);
    return (Vector)(high + (low >> 32));
}

static ALWAYS_INLINE Vector streams_below(const Streams *streams, uint32_t bound)
{
    return MIX(scale_words(streams->halves[0], bound), scale_words(streams->halves[1], bound), 1,
               LANES + 1, 3, LANES + 3);
}
#else
/* Vectors this short multiply 64 bits more slowly than plain code does. */
static ALWAYS_INLINE Vector streams_below(const Streams *streams, uint32_t bound)
{
#define DRAW(lane)                                                                                 \
    (int32_t) random_scale(random_at(streams->halves[(lane) % 2][(lane) / 2], 0), bound)
    return (Vector){DRAW(0), DRAW(1), DRAW(2), DRAW(3)};
#undef DRAW
}
#endif

/* Draws a number below the bound in each lane, and moves every stream on by so many words. */
static ALWAYS_INLINE Vector streams_draw(Streams *streams, uint32_t bound, uint64_t stride)
{
    const Vector drawn = streams_below(streams, bound);
    streams_advance(streams, stride * RANDOM_STEP);
    return drawn;
}

/* All the dice of a round, as a fraction of 2^16 with the same first six digits in base 6 as the
 * round's word. Each of the 6^6 rolls is WIDTH wide out of 2^32, and INSET makes up for the
 * rounding down of both the width and the fraction. */
static ALWAYS_INLINE Vector streams_roll(Streams *streams, uint64_t stride)
{
    enum { ROLLS = 6 * 6 * 6 * 6 * 6 * 6, WIDTH = UINT32_MAX / ROLLS, INSET = WIDTH - 1 };
    return (Vector)(((Unsigned)streams_draw(streams, ROLLS, stride) * WIDTH + INSET) >> 16);
}

static ALWAYS_INLINE Vector dice_faces(Vector dice, unsigned seat)
{
    return 1 + product_high(product_low(dice, (uint16_t)DICE_SHIFTS[seat]), FACES);
}
