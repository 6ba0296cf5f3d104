#include "game/design/trials.h"

#include "game/play/batch.h"

enum { USUAL_TURNS = 500 };

Span trials_take(Trials *trials, uint64_t games)
{
    const Span span = {MAX_GAMES + 1 + trials->used, games};
    trials->used += games;
    return span;
}

bool trials_play(const Settings *settings, const Prices *prices, Span games, Workers workers,
                 Tally *tally)
{
    Settings tried = *settings;
    tried.board.prices = *prices;
    return batch_tally(&tried, games, workers, tally);
}

uint64_t trials_affordable(uint64_t games, const Tally *tally)
{
    const uint64_t turns = tally->turns / MAX(tally->games, 1);
    return MAX(games * USUAL_TURNS / MAX(turns, USUAL_TURNS), 1);
}

int32_t trials_money(const Trials *trials)
{
    return (int32_t)MAX((trials->settings->balance + trials->settings->bonus) / 4, 1);
}
