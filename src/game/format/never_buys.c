#include "game/format/never_buys.h"

#include "base/figure.h"
#include "base/language.h"
#include "game/format/roster.h"
#include "io/prose.h"

/* Why the player can never buy here, or an empty line if it can. */
static Line reason(const Settings *settings, const Prices *prices, const Strategy *strategy,
                   const char *name)
{
    int64_t least_needed = INT64_MAX;
    for (int square = 0; square < SQUARES; square++)
        if (strategy_could_want(strategy, prices->rent[square]))
            least_needed = MIN(least_needed, prices->price[square] + strategy->reserve);
    /* Rent goes only to owners, so before a first purchase laps are the only income. */
    const int64_t laps = (int64_t)settings->limit * FACES / SQUARES;
    const int64_t most_held = settings->balance + laps * settings->bonus;
    if (strategy->tosses && strategy->percent == 0)
        return line_format(_("%s can never buy: its coin always says no."), name);
    if (least_needed == INT64_MAX)
        return line_format(_("%s can never buy on this board: no rent is above %s."), name,
                           figure_whole(strategy->rent_above).text);
    if (least_needed > most_held)
        return line_format(_("%s can never buy on this board: it would need %s, and can have %s "
                             "at most."),
                           name, figure_whole(least_needed).text, figure_whole(most_held).text);
    return (Line){""};
}

void never_buys_print(FILE *out, const Settings *settings, const Prices *prices)
{
    const Roster roster = roster_of(&settings->lineup);
    for (Player player = 0; player < roster.count; player++) {
        const Line note = reason(settings, prices, &settings->lineup.strategies[player],
                                 roster.names[player].text);
        if (note.text[0])
            prose_print(out, "\n%s\n", note.text);
    }
}
