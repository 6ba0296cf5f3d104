#include "game/model/strategy.h"

#include "game/model/board.h"

static const struct {
    int32_t usual, limit;
} TRAITS[TRAIT_COUNT] = {
    [TRAIT_DEMANDING] = {50, MAX_AMOUNT},
    [TRAIT_CAUTIOUS] = {80, MAX_AMOUNT},
    [TRAIT_RANDOM] = {50, 100},
};

Strategy strategy_blank(void)
{
    return (Strategy){.rent_above = -1};
}

Strategy strategy_of(Trait trait)
{
    Strategy strategy = strategy_blank();
    strategy_set(&strategy, (Term){.trait = trait});
    return strategy;
}

static uint8_t place_of(const Strategy *strategy, Trait trait)
{
    uint8_t place = 0;
    while (place < strategy->term_count && strategy->terms[place].trait != trait)
        place++;
    return place;
}

void strategy_set(Strategy *strategy, Term term)
{
    if (!term.has_value)
        term.value = TRAITS[term.trait].usual;
    const uint8_t place = place_of(strategy, term.trait);
    strategy->terms[place] = term;
    if (place == strategy->term_count)
        strategy->term_count++;

    if (term.trait == TRAIT_DEMANDING)
        strategy->rent_above = term.value;
    if (term.trait == TRAIT_CAUTIOUS)
        strategy->reserve = term.value;
    if (term.trait == TRAIT_RANDOM) {
        strategy->tosses = true;
        strategy->percent = (uint8_t)term.value;
    }
}

bool strategy_has(const Strategy *strategy, Trait trait)
{
    return place_of(strategy, trait) < strategy->term_count;
}

bool strategy_could_want(const Strategy *strategy, int32_t rent)
{
    return rent > strategy->rent_above && !(strategy->tosses && strategy->percent == 0);
}

int32_t trait_limit(Trait trait)
{
    return TRAITS[trait].limit;
}
