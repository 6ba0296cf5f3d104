#include "game/watch/opponents.h"

#include <stdio.h>

#include "game/search/adaptation.h"

/* Less than solve's own, so that the plan comes within seconds. The manual gives both. */
enum { EFFORT = 10, GAMES = 20000 };

bool opponents_find_plan(const Settings *settings, Workers workers, Progress progress,
                         Strategy *plan)
{
    /* No search can ask a human, so a coin plays for it. */
    Settings played = *settings;
    Player human;
    if (lineup_find(&played.lineup, CONDITION_HUMAN, &human) > 0)
        played.lineup.strategies[human] = strategy_of(CONDITION_RANDOM);
    const SearchJob job = {&played, settings->lineup.count - 1, EFFORT, GAMES};
    Adaptation adaptation;
    if (!adaptation_find(&job, workers, progress, &adaptation))
        return false;
    *plan = adaptation_answer(&adaptation)->shared;
    return true;
}

void opponents_seat(Lineup *lineup, const Strategy *plan)
{
    /* Names that are the same in every language, and each with an initial of its own. */
    static const char *const names[MAX_PLAYERS - 1] = {"jaguar", "puma", "condor", "anaconda",
                                                       "tapir"};
    size_t seated = 0;
    for (Player player = 0; player < lineup->count; player++) {
        if (strategy_has(&lineup->strategies[player], CONDITION_HUMAN))
            continue;
        lineup->strategies[player] = *plan;
        snprintf(lineup->labels[player], sizeof *lineup->labels, "%s", names[seated++]);
    }
}
