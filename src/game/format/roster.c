#include "game/format/roster.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/figure.h"
#include "base/language.h"

static void append_values(Line *entry, const Term *term)
{
    const bool by_square = CONDITIONS[term->condition].by_square;
    for (int index = 0; index < (by_square ? SQUARES : 1); index++) {
        const int32_t value = by_square ? term->by_square[index] : term->value;
        line_append(entry, index == 0 ? ":" : "/");
        line_append(entry, "%s", value == NEVER ? "x" : figure_digits((uint64_t)value).text);
    }
}

typedef enum { SPELL_ENTRY, SPELL_ID, SPELL_NAME } Spelling;

static Line spell(const Strategy *strategy, Spelling spelling)
{
    Line entry = {""};
    for (const Term *term = strategy->terms; term < strategy->terms + strategy->term_count;
         term++) {
        const ConditionRow *row = &CONDITIONS[term->condition];
        line_join(&entry, "+", spelling == SPELL_NAME ? _(row->word) : row->word);
        /* A value for each square is too long for a name. */
        if (term->has_value && (spelling == SPELL_ENTRY || !row->by_square))
            append_values(&entry, term);
    }
    return entry;
}

Line strategy_entry(const Strategy *strategy)
{
    return spell(strategy, SPELL_ENTRY);
}

static Line label_or_strategy(const Lineup *lineup, Player player, Spelling spelling)
{
    const char *label = lineup->labels[player];
    return *label ? line_format("%s", label) : spell(&lineup->strategies[player], spelling);
}

static PlayerName name_of(const Lineup *lineup, Player player, Spelling spelling)
{
    const Line id = label_or_strategy(lineup, player, SPELL_ID);
    int repeats = 1;
    for (Player earlier = 0; earlier < player; earlier++)
        repeats += strcmp(label_or_strategy(lineup, earlier, SPELL_ID).text, id.text) == 0;
    Line spelt = label_or_strategy(lineup, player, spelling);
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
        roster.ids[player] = name_of(lineup, player, SPELL_ID);
        roster.names[player] = name_of(lineup, player, SPELL_NAME);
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
