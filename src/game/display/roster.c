#include "game/display/roster.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/suggest.h"
#include "game/model/lua_script.h"

static void append_values(Line *entry, const Term *term)
{
    const bool by_square = CONDITIONS[term->condition].by_square;
    for (int index = 0; index < (by_square ? SQUARES : 1); index++) {
        const int32_t value = by_square ? term->by_square[index] : term->value;
        line_append(entry, index == 0 ? ":" : "/");
        line_append(entry, "%s", value == NEVER ? "x" : figure_digits((uint64_t)value).text);
    }
}

typedef enum { SPELL_ENTRY, SPELL_ID, SPELL_NAME, SPELL_PORTUGUESE } Spelling;

static Line spell(const Strategy *strategy, Spelling spelling)
{
    Line entry = {""};
    for (const Term *term = strategy->terms; term < strategy->terms + strategy->term_count;
         term++) {
        const ConditionRow *row = &CONDITIONS[term->condition];
        if (term->script) {
            line_join(&entry, "+",
                      spelling == SPELL_ENTRY
                          ? line_format("%s:%s", row->word, term->script->path).text
                          : term->script->name);
            continue;
        }
        line_join(&entry, "+",
                  spelling == SPELL_NAME         ? _(row->word)
                  : spelling == SPELL_PORTUGUESE ? row->portuguese
                                                 : row->word);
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

Line player_entry(const Lineup *lineup, Player player)
{
    Line entry = line_format("%s", lineup->labels[player]);
    line_join(&entry, "=", strategy_entry(&lineup->strategies[player]).text);
    return entry;
}

static bool is_you(const Lineup *lineup, Player player)
{
    return strategy_has(&lineup->strategies[player], CONDITION_HUMAN) &&
           strcmp(lineup->labels[player], YOU_LABEL) == 0;
}

static Line label_or_strategy(const Lineup *lineup, Player player, Spelling spelling)
{
    const char *label = lineup->labels[player];
    if (is_you(lineup, player) && spelling != SPELL_ID)
        label = spelling == SPELL_NAME ? _("you") : "você";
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
    snprintf(name.text, sizeof name.text, "%.*s", (int)sizeof name.text - 1, spelt.text);
    return name;
}

/* 0 if the character is none of A to Z, with or without an accent. */
static char letter_of(uint32_t character)
{
    const int letter = toupper(text_to_ascii(character));
    return (char)(letter >= 'A' && letter <= 'Z' ? letter : 0);
}

static char initial_of(const char *name)
{
    return letter_of(text_next(&name));
}

static void offer_letter(Roster *roster, Player player, char letter)
{
    bool is_free = !roster->letters[player][0];
    for (Player other = 0; other < roster->count; other++)
        is_free &= roster->letters[other][0] != letter;
    if (is_free)
        roster->letters[player][0] = letter;
}

/* A later letter of the name, but none that would be read as the initial of some strategy. */
static void offer_spare_letters(Roster *roster, Player player)
{
    const Line candidates = line_format("%sUVWXYZ", roster->names[player].text);
    for (const char *rest = candidates.text; *rest;) {
        const char letter = letter_of(text_next(&rest));
        bool is_an_initial = false;
        for (Condition condition = 0; condition < CONDITION_COUNT; condition++)
            is_an_initial |=
                condition != CONDITION_SCRIPT && letter == initial_of(_(condition_word(condition)));
        if (!is_an_initial)
            offer_letter(roster, player, letter);
    }
}

/* Who gets an initial that several share. The challenge's own four never lose theirs. */
typedef enum {
    PRIORITY_CHALLENGE,
    PRIORITY_LABEL,
    PRIORITY_VARIANT,
    PRIORITY_OTHER,
    PRIORITY_COUNT
} Priority;

static Priority priority_of(const Lineup *lineup, Player player)
{
    const Strategy *strategy = &lineup->strategies[player];
    if (lineup->labels[player][0] || strategy->terms[0].script)
        return PRIORITY_LABEL;
    if (strategy->terms[0].condition > CONDITION_RANDOM)
        return PRIORITY_OTHER;
    return strategy->term_count == 1 && !strategy->terms[0].has_value ? PRIORITY_CHALLENGE
                                                                      : PRIORITY_VARIANT;
}

Roster roster_of(const Lineup *lineup)
{
    Roster roster = {.count = lineup->count, .you = MAX_PLAYERS};
    for (Player player = 0; player < roster.count; player++) {
        if (is_you(lineup, player))
            roster.you = player;
        roster.ids[player] = name_of(lineup, player, SPELL_ID);
        roster.names[player] = name_of(lineup, player, SPELL_NAME);
    }
    for (Priority priority = 0; priority < PRIORITY_COUNT; priority++)
        for (Player player = 0; player < roster.count; player++)
            if (priority_of(lineup, player) == priority)
                offer_letter(&roster, player, initial_of(roster.names[player].text));
    for (Player player = 0; player < roster.count; player++)
        offer_spare_letters(&roster, player);
    return roster;
}

static bool is_same_word(const char *one, const char *other)
{
    return strcmp(text_fold(one).text, text_fold(other).text) == 0;
}

bool roster_find(const Lineup *lineup, const char *name, Player *player, Error *error)
{
    for (*player = 0; *player < lineup->count; ++*player)
        if (is_same_word(name, name_of(lineup, *player, SPELL_ID).text) ||
            is_same_word(name, name_of(lineup, *player, SPELL_PORTUGUESE).text) ||
            strcmp(name, figure_digits(*player + 1U).text) == 0)
            return true;
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++)
        if ((is_same_word(name, CONDITIONS[condition].word) ||
             is_same_word(name, CONDITIONS[condition].portuguese)) &&
            lineup_find(lineup, condition, player) == 1)
            return true;
    const Roster roster = roster_of(lineup);
    Suggestion suggestion = {.typed = name};
    for (Player other = 0; other < roster.count; other++)
        suggestion_offer(&suggestion, roster.names[other].text);
    suggestion_complain(&suggestion, error,
                        line_format(_("no player is called '%s'"), text_fit(name, 60).text).text);
    return false;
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
