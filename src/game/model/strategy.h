/* How a player decides to buy. Every strategy is a value of one struct, not a path in the code. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    TRAIT_IMPULSIVE,
    TRAIT_DEMANDING,
    TRAIT_CAUTIOUS,
    TRAIT_RANDOM,
    TRAIT_HUMAN, /* a person decides; wherever nobody can be asked, it buys as impulsive does */
    TRAIT_COUNT,
} Trait;

/* One part of an entry such as "demanding:40+cautious". */
typedef struct {
    Trait trait;
    bool has_value; /* false when the trait's usual value applies */
    int32_t value;
} Term;

typedef struct {
    int32_t rent_above; /* -1 accepts every rent */
    int32_t reserve;    /* what must be left after paying */
    bool tosses;
    uint8_t percent; /* how often its coin says yes */
    /* The entry that it was made from, which names it. */
    Term terms[TRAIT_COUNT];
    uint8_t term_count;
} Strategy;

/* With no condition yet. */
Strategy strategy_blank(void);
/* The strategy of one trait, with its usual value. */
Strategy strategy_of(Trait trait);
/* Adds a term, or replaces the one with the same trait. */
void strategy_set(Strategy *strategy, Term term);
bool strategy_has(const Strategy *strategy, Trait trait);
/* Whether some balance and some coin would make it buy a property with this rent. */
bool strategy_could_want(const Strategy *strategy, int32_t rent);
/* The most that a trait's value may be; 0 if it takes none. */
int32_t trait_limit(Trait trait);
