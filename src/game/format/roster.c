#include "game/format/roster.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/figure.h"
#include "base/language.h"

const char *trait_word(size_t trait)
{
    static const char *const words[TRAIT_COUNT] = {N_("impulsive"), N_("demanding"), N_("cautious"),
                                                   N_("random"), N_("human")};
    return trait < TRAIT_COUNT ? words[trait] : NULL;
}

static Line spell(const Strategy *strategy, bool translated)
{
    Line entry = {""};
    for (const Term *term = strategy->terms; term < strategy->terms + strategy->term_count;
         term++) {
        line_join(&entry, "+", translated ? _(trait_word(term->trait)) : trait_word(term->trait));
        if (term->has_value)
            line_append(&entry, ":%" PRId32, term->value);
    }
    return entry;
}

Line strategy_entry(const Strategy *strategy)
{
    return spell(strategy, false);
}

static PlayerName name_of(const Lineup *lineup, Player player, bool translated)
{
    const Line entry = strategy_entry(&lineup->strategies[player]);
    int repeats = 1;
    for (Player earlier = 0; earlier < player; earlier++)
        repeats += strcmp(strategy_entry(&lineup->strategies[earlier]).text, entry.text) == 0;
    Line spelt = spell(&lineup->strategies[player], translated);
    if (repeats > 1)
        line_append(&spelt, "#%d", repeats);
    PlayerName name;
    snprintf(name.text, sizeof name.text, "%.95s", spelt.text);
    return name;
}

/* Gives the player the first free letter among the first `tries` of `candidates`. */
static void offer_letters(Roster *roster, Player player, const char *candidates, size_t tries)
{
    for (; *candidates && tries > 0 && !roster->letters[player][0]; tries--) {
        const char letter = (char)toupper(text_to_ascii(text_next(&candidates)));
        bool is_free = letter >= 'A' && letter <= 'Z';
        for (Player other = 0; other < roster->count; other++)
            is_free &= roster->letters[other][0] != letter;
        if (is_free)
            roster->letters[player][0] = letter;
    }
}

Roster roster_of(const Lineup *lineup)
{
    Roster roster = {.count = lineup->count};
    /* Initials go first, so that a repeated name takes nobody's. */
    for (Player player = 0; player < roster.count; player++) {
        roster.ids[player] = name_of(lineup, player, false);
        roster.names[player] = name_of(lineup, player, true);
        offer_letters(&roster, player, roster.names[player].text, 1);
    }
    for (Player player = 0; player < roster.count; player++)
        offer_letters(&roster, player, line_format("%sUVWXYZ", roster.names[player].text).text,
                      SIZE_MAX);
    return roster;
}

Line square_name(const Settings *settings, int square)
{
    const char *name = settings->board.names[square];
    return *name ? line_format("%s", name) : line_format(_("Square %d"), square + 1);
}

Line square_terms(const Settings *settings, const Prices *prices, int square)
{
    return line_format(_("%d. %s: price %s, rent %s"), square + 1,
                       square_name(settings, square).text, figure_whole(prices->price[square]).text,
                       figure_whole(prices->rent[square]).text);
}
