#include "game/design/trials.h"

#include "game/play/batch.h"

enum { USUAL_TURNS = 500 };

Span trials_take(Trials *trials, uint64_t games)
{
    const Span span = {MAX_GAMES + 1 + trials->used, games};
    trials->used += games;
    return span;
}

typedef struct {
    Tally *tally;
    uint32_t length;
} Counter;

static bool count_games(void *context, Span games, const Outcome *outcomes)
{
    const Counter *counter = context;
    tally_add(counter->tally, outcomes, games.count);
    tally_add_long(counter->tally, counter->length, outcomes, games.count);
    return true;
}

bool trials_play(const Trials *trials, const Prices *prices, Span games, Tally *tally)
{
    Settings tried = *trials->settings;
    tried.board.prices = *prices;
    return batch_run(&tried, games, trials->workers, count_games,
                     &(Counter){tally, trials->goal.length});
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
