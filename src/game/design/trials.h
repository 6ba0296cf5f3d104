/* Trying boards out for a search. Its games are numbered from past the last that a batch can play,
 * so every batch is made of games that no search has seen. */
#pragma once

#include "base/parallel.h"
#include "game/design/goal.h"

typedef struct {
    const Settings *settings; /* with the board from which the search starts */
    Goal goal;
    Workers workers;
    uint64_t used; /* game numbers */
} Trials;

/* Games that the search has not used yet. */
Span trials_take(Trials *trials, uint64_t games);
/* Adds the games, played on these prices, to the tally. False if they were stopped. */
bool trials_play(const Trials *trials, const Prices *prices, Span games, Tally *tally);
/* `games`, or fewer where games as long as the tally's would take more turns than usual ones. */
uint64_t trials_affordable(uint64_t games, const Tally *tally);
/* A sum of money that is neither small nor large in this game: 100 with the usual settings. */
int32_t trials_money(const Trials *trials);
