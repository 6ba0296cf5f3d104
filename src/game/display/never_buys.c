#include "game/display/never_buys.h"

#include "base/figure.h"
#include "base/language.h"
#include "game/display/roster.h"
#include "io/prose.h"

static Line no_square(const Prices *prices, const Strategy *strategy, const char *name)
{
    for (const Term *term = strategy->terms; term < strategy->terms + strategy->term_count;
         term++) {
        const ConditionRow *row = &CONDITIONS[term->condition];
        if (row->no_square && row->squares(term, prices) == 0)
            return line_format(_(row->no_square), name, figure_whole(term->value).text);
    }
    return line_format(_("%s can never buy on this board: its conditions rule out every square."),
                       name);
}

Line never_buys_reason(const Settings *settings, const Prices *prices, Player player,
                       const char *name)
{
    const Strategy *strategy = &settings->lineup.strategies[player];
    int64_t least_needed = INT64_MAX;
    for (int square = 0; square < SQUARES; square++) {
        const int32_t threshold = strategy_threshold(strategy, prices, square);
        if (threshold != NEVER)
            least_needed = MIN(least_needed, prices->price[square] + threshold);
    }
    /* Rent goes only to owners, so before a first purchase laps are the only income. That
     * does not hold from a position, where it may own something already. */
    const int64_t rounds = MIN(settings->limit, strategy->policy.last_round);
    const int64_t most_held =
        settings_balance(settings, player) + rounds * FACES / SQUARES * settings->bonus;
    if (policy_coin_always_refuses(&strategy->policy))
        return line_format(_("%s can never buy: its coin always says no."), name);
    if (strategy->policy.last_round == 0)
        return line_format(_("%s can never buy: it stops buying before round 1."), name);
    if (least_needed == INT64_MAX)
        return no_square(prices, strategy, name);
    if (least_needed > most_held && !settings->start)
        return line_format(_("%s can never buy on this board: it would need %s, and can have %s "
                             "at most."),
                           name, figure_whole(least_needed).text, figure_whole(most_held).text);
    return (Line){""};
}

void never_buys_print(FILE *out, const Settings *settings, const Prices *prices)
{
    const Roster roster = roster_of(&settings->lineup);
    for (Player player = 0; player < roster.count; player++) {
        const Line note = never_buys_reason(settings, prices, player, roster.names[player].text);
        if (note.text[0])
            prose_print(out, "\n%s\n", note.text);
    }
}
