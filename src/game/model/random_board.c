#include "game/model/random_board.h"

#include "game/model/dice.h"

static int32_t draw_amount(Random *random, AmountRange range, int32_t step)
{
    const int32_t width = range.high - range.low;
    if (step <= 1)
        return range.low + (int32_t)random_below(random, (uint32_t)width + 1);
    return range.low + step * (int32_t)random_below(random, (uint32_t)(width / step) + 1);
}

Prices random_board_draw(const RandomBoard *board, uint64_t seed, RandomKeys keys)
{
    Random random = dice_for_board(board->same ? random_keys(seed, 1, 0) : keys);
    Prices prices;
    for (int square = 0; square < SQUARES; square++) {
        const int32_t price = draw_amount(&random, board->price, board->price_step);
        const int32_t rent = draw_amount(&random, board->rent, board->rent_step);
        prices.price[square] = price;
        prices.rent[square] =
            board->rent_is_share ? (int32_t)((int64_t)price * rent / SHARE_SCALE) : rent;
    }
    return prices;
}
