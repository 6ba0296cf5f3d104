#include "game/model/random_board.h"

#include "game/model/dice.h"

static int32_t draw_amount(Random *random, AmountRange range)
{
    return range.low + (int32_t)random_below(random, (uint32_t)(range.high - range.low + 1));
}

Prices random_board_draw(const RandomBoard *board, uint64_t seed, RandomKeys keys)
{
    (void)seed;
    Random random = dice_for_board(keys);
    Prices prices;
    for (int square = 0; square < SQUARES; square++) {
        prices.price[square] = draw_amount(&random, board->price);
        prices.rent[square] = draw_amount(&random, board->rent);
    }
    return prices;
}
