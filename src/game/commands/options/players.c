#include "game/commands/options/players.h"

#include <string.h>

#include "base/language.h"
#include "base/parse.h"
#include "game/format/roster.h"

/* Not through gettext: a script must work in every locale. */
static const char *const PORTUGUESE[TRAIT_COUNT] = {"impulsivo", "exigente", "cauteloso",
                                                    "aleatório", "humano"};

static const char *any_trait_word(size_t index)
{
    if (index < TRAIT_COUNT)
        return trait_word(index);
    return index - TRAIT_COUNT < TRAIT_COUNT ? PORTUGUESE[index - TRAIT_COUNT] : NULL;
}

Trait players_trait(const char *word)
{
    size_t index;
    Error ignored;
    return option_read_word(word, any_trait_word, &index, &ignored) ? (Trait)(index % TRAIT_COUNT)
                                                                    : TRAIT_COUNT;
}

static bool read_term(const char *text, Term *term, Error *error)
{
    Line word;
    size_t index;
    parse_item(&text, ':', &word);
    if (!option_read_word(word.text, any_trait_word, &index, error))
        return false;
    *term = (Term){.trait = (Trait)(index % TRAIT_COUNT), .has_value = text != NULL};
    const uint64_t limit = (uint64_t)trait_limit(term->trait);
    if (text && limit == 0)
        return FAIL_USAGE(error, _("%s takes no number"), word.text);
    uint64_t value = 0;
    if (text && !option_read_whole(word.text, text, 0, limit, &value, error))
        return false;
    term->value = (int32_t)value;
    return true;
}

static bool read_strategy(const char *entry, Strategy *strategy, Error *error)
{
    *strategy = strategy_blank();
    Line text;
    for (const char *rest = entry; parse_item(&rest, '+', &text);) {
        Term term;
        if (!read_term(text.text, &term, error))
            return false;
        if (strategy_has(strategy, term.trait))
            return FAIL_USAGE(error, _("'%s' has the same condition twice"),
                              text_fit(entry, 60).text);
        strategy_set(strategy, term);
    }
    if (strategy_has(strategy, TRAIT_HUMAN) && strategy->term_count > 1)
        return FAIL_USAGE(error, _("a human decides alone, and takes no other condition"));
    return true;
}

bool players_parse(const Option *option, const char *text, void *target, Error *error)
{
    (void)option;
    Lineup *lineup = target;
    size_t count = 1;
    for (const char *comma = text; (comma = strchr(comma, ',')); comma++)
        count++;
    lineup->count = 0;
    for (Line entry; lineup->count < MAX_PLAYERS && parse_item(&text, ',', &entry);)
        if (!read_strategy(entry.text, &lineup->strategies[lineup->count++], error))
            return false;
    if (count < MIN_PLAYERS || count > MAX_PLAYERS)
        return FAIL_USAGE(error, _("expected %d to %d players with commas between, not %zu"),
                          MIN_PLAYERS, MAX_PLAYERS, count);
    Player human;
    return lineup_find(lineup, TRAIT_HUMAN, &human) <= 1 ||
           FAIL_USAGE(error, _("only one player may be human"));
}
