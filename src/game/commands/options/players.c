#include "game/commands/options/players.h"

#include <string.h>
#include <unictype.h>

#include "base/language.h"
#include "base/parse.h"
#include "game/display/roster.h"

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

/* Nothing that a label may hold has a meaning in --players, --vary, CSV or a spreadsheet. */
static bool is_label(const char *text)
{
    if (!uc_is_alpha(text_next(&text)))
        return false;
    while (*text) {
        const bool is_mark = strchr(" -_", *text);
        const uint32_t character = text_next(&text);
        if (!is_mark && !uc_is_alnum(character) && !uc_is_general_category(character, UC_MARK))
            return false;
    }
    return true;
}

static bool read_entry(const char *entry, Lineup *lineup, Player player, Error *error)
{
    if (!strchr(entry, '='))
        return read_strategy(entry, &lineup->strategies[player], error);
    Line label;
    parse_item(&entry, '=', &label);
    if (players_condition(label.text) != CONDITION_COUNT && is_digit(*entry))
        return FAIL_USAGE(error, _("a value follows a colon, as in %s:%s"), label.text,
                          text_fit(entry, 20).text);
    if (!is_label(label.text))
        return FAIL_USAGE(error,
                          _("'%s' is no label: expected a letter, then letters, digits, spaces, "
                            "- or _"),
                          text_fit(label.text, 60).text);
    if (strlen(label.text) > MAX_LABEL_BYTES)
        return FAIL_USAGE(error, _("the label '%s' is longer than %d bytes"),
                          text_fit(label.text, 20).text, MAX_LABEL_BYTES);
    memcpy(lineup->labels[player], label.text, strlen(label.text) + 1);
    return read_strategy(entry, &lineup->strategies[player], error);
}

/* Each label must name its player and no other, in either language. */
static bool check_labels(const Lineup *lineup, Error *error)
{
    const Roster roster = roster_of(lineup);
    for (Player player = 0; player < lineup->count; player++) {
        const char *label = lineup->labels[player];
        for (Player other = 0; *label && other < lineup->count; other++) {
            const char *id = roster.ids[other].text;
            const Line name = line_format("%.*s", (int)strcspn(id, "#"), id);
            const Condition condition = players_condition(label);
            if (other != player &&
                (strcmp(text_fold(label).text, text_fold(name.text).text) == 0 ||
                 (condition != CONDITION_COUNT && condition == players_condition(name.text))))
                return FAIL_USAGE(error, _("two players are called '%s'"), label);
        }
    }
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
        if (!read_entry(entry.text, lineup, lineup->count++, error))
            return false;
    if (count < MIN_PLAYERS || count > MAX_PLAYERS)
        return FAIL_USAGE(error, _("expected %d to %d players with commas between, not %zu"),
                          MIN_PLAYERS, MAX_PLAYERS, count);
    if (!check_labels(lineup, error))
        return false;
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
