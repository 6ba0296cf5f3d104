#include "game/commands/options/players.h"

#include <string.h>

#include "base/language.h"
#include "base/parse.h"

/* The English words, and then the Portuguese. */
static const char *any_condition_word(size_t index)
{
    if (index < CONDITION_COUNT)
        return condition_word(index);
    index -= CONDITION_COUNT;
    return index < CONDITION_COUNT ? CONDITIONS[index].portuguese : NULL;
}

Condition players_condition(const char *word)
{
    size_t index;
    Error ignored;
    return option_read_word(word, any_condition_word, &index, &ignored)
               ? (Condition)(index % CONDITION_COUNT)
               : CONDITION_COUNT;
}

static bool read_value(const char *word, const char *text, const ConditionRow *row, int32_t *value,
                       Error *error)
{
    uint64_t whole;
    if (!option_read_whole(word, text, (uint64_t)row->low, (uint64_t)row->high, &whole, error))
        return false;
    *value = (int32_t)whole;
    return true;
}

static bool read_by_square(const char *word, const char *text, Term *term, Error *error)
{
    int count = 0;
    for (Line item; count < SQUARES && parse_item(&text, '/', &item); count++) {
        term->by_square[count] = NEVER;
        if (strcmp(item.text, "x") != 0 &&
            !read_value(word, item.text, &CONDITIONS[term->condition], &term->by_square[count],
                        error))
            return false;
    }
    return (count == SQUARES && !text) ||
           FAIL_USAGE(error, _("%s takes %d values with / between, each a number or x"), word,
                      SQUARES);
}

static bool read_term(const char *text, Term *term, Error *error)
{
    Line word;
    size_t index;
    parse_item(&text, ':', &word);
    if (!option_read_word(word.text, any_condition_word, &index, error))
        return false;
    *term = (Term){.condition = (Condition)(index % CONDITION_COUNT), .has_value = text != NULL};
    const ConditionRow *row = &CONDITIONS[term->condition];
    if (row->by_square)
        return read_by_square(word.text, text, term, error);
    if (text && row->high == 0)
        return FAIL_USAGE(error, _("%s takes no number"), word.text);
    return !text || read_value(word.text, text, row, &term->value, error);
}

static bool read_strategy(const char *entry, Strategy *strategy, Error *error)
{
    *strategy = strategy_blank();
    Line text;
    for (const char *rest = entry; parse_item(&rest, '+', &text);) {
        Term term;
        if (!read_term(text.text, &term, error))
            return false;
        if (strategy_has(strategy, term.condition))
            return FAIL_USAGE(error, _("'%s' has the same condition twice"),
                              text_fit(entry, 60).text);
        strategy_set(strategy, term);
    }
    if (strategy_has(strategy, CONDITION_HUMAN) && strategy->term_count > 1)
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
    *lineup = (Lineup){.count = 0};
    for (Line entry; lineup->count < MAX_PLAYERS && parse_item(&text, ',', &entry);)
        if (!read_strategy(entry.text, &lineup->strategies[lineup->count++], error))
            return false;
    if (count < MIN_PLAYERS || count > MAX_PLAYERS)
        return FAIL_USAGE(error, _("expected %d to %d players with commas between, not %zu"),
                          MIN_PLAYERS, MAX_PLAYERS, count);
    Player human;
    return lineup_find(lineup, CONDITION_HUMAN, &human) <= 1 ||
           FAIL_USAGE(error, _("only one player may be human"));
}

static Line list_for_help(bool sweepable)
{
    Line list = {""};
    const char *last = "";
    for (const ConditionRow *row = CONDITIONS; row < CONDITIONS + CONDITION_COUNT; row++) {
        const char *item = sweepable ? row->sweep.help : row->usage;
        if (!item)
            continue;
        if (*last)
            line_join(&list, ", ", last);
        last = _(item);
    }
    return line_format(sweepable ? _("%s or %s") : _("%s and %s"), list.text, last);
}

Line players_usages(void)
{
    return list_for_help(false);
}

Line players_sweepable(void)
{
    return list_for_help(true);
}
