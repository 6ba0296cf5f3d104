/* Counter-based random numbers. Philox4x32-10 (Salmon et al., 2011) turns a seed and a counter
 * into keys; SplitMix64 (Steele et al., 2014) gives the Nth word of a key directly. The games
 * that a seed gives are a promise to users, so nothing here may change. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t first, second;
} RandomKeys;

/* Two independent keys for item `major`, part `minor`, of a seed. */
RandomKeys random_keys(uint64_t seed, uint64_t major, uint64_t minor);

#define RANDOM_STEP UINT64_C(0x9e3779b97f4a7c15)

/* Scrambles a variable. It is a macro so that it serves a vector of words too. */
#define RANDOM_MIX(word)                                                                           \
    ((word) = ((word) ^ (word) >> 30) * UINT64_C(0xbf58476d1ce4e5b9),                              \
     (word) = ((word) ^ (word) >> 27) * UINT64_C(0x94d049bb133111eb), (word) ^= (word) >> 31)

/* Word `index` of a key. From index 1 on, these are SplitMix64's outputs for that state. */
static inline uint64_t random_at(uint64_t key, uint64_t index)
{
    uint64_t word = key + index * RANDOM_STEP;
    RANDOM_MIX(word);
    return word;
}

/* floor(word × bound / 2^64): 0 to bound − 1, with a bias below bound / 2^64. */
static inline uint32_t random_scale(uint64_t word, uint32_t bound)
{
#ifdef __SIZEOF_INT128__
    return (uint32_t)(__extension__(unsigned __int128) word * bound >> 64);
#else
    return (uint32_t)(((word >> 32) * bound + ((word & UINT32_MAX) * bound >> 32)) >> 32);
#endif
}

/* The words of one key, in order. Start with {.key = key}. */
typedef struct {
    uint64_t key, used;
} Random;

static inline uint64_t random_next(Random *random)
{
    return random_at(random->key, ++random->used);
}

static inline uint32_t random_below(Random *random, uint32_t bound)
{
    return random_scale(random_next(random), bound);
}

/* A seed of at most nine digits, from the system's entropy. */
uint64_t random_fresh_seed(void);
