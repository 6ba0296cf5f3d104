#include "game/commands/options/players.h"

#include <string.h>
#include <unictype.h>

#include "base/language.h"
#include "base/parse.h"
#include "game/display/roster.h"
#include "game/script/script.h"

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

/* Where the path of a script ends, if `part` names one that ends in ".lua"; otherwise `part`. Such
 * a path may hold commas and plus signs. */
static const char *skip_path(const char *part)
{
    const size_t word = strcspn(part, ":=+,");
    if (part[word] != ':' ||
        players_condition(line_format("%.*s", (int)word, part).text) != CONDITION_SCRIPT)
        return part;
    for (const char *at = part + word + 1; *at && *at != ':'; at++)
        if (strncmp(at, ".lua", 4) == 0 && strchr(",+", at[4 + strspn(at + 4, " ")]))
            return at;
    return part;
}

/* As parse_item(), but it does not cut a path. */
static bool take_item(const char **list, char separator, Line *item)
{
    if (!*list)
        return false;
    const char *start = *list + strspn(*list, " ");
    const char *last = start; /* the item's last part, once the loop ends */
    for (;;) {
        last = skip_path(last + strspn(last, " "));
        const char *mark = strpbrk(last, "=+,");
        if (!mark || *mark == separator)
            break;
        last = mark + 1;
    }
    Line tail;
    *list = last;
    parse_item(list, separator, &tail);
    *item = line_format("%.*s%s", (int)(last - start), start, tail.text);
    return true;
}

static bool read_script(const char *path, const json_t *scripts, Term *term, Error *error)
{
    if (!path || !*path)
        return FAIL_USAGE(error, _("a script needs its file, as in script:mine.lua"));
    const char *text = json_string_value(json_object_get(scripts, path));
    if (scripts && !text)
        return FAIL(error, _("\"scripts\" lacks the text of '%s'"), text_fit(path, 60).text);
    term->has_value = false;
    term->script = text ? script_from_text(path, text, error) : script_load(path, error);
    return term->script != NULL;
}

static bool read_term(const char *text, const json_t *scripts, Term *term, Error *error)
{
    Line word;
    size_t index;
    parse_item(&text, ':', &word);
    if (!option_read_word(word.text, any_condition_word, &index, error))
        return false;
    *term = (Term){.condition = (Condition)(index % CONDITION_COUNT), .has_value = text != NULL};
    const ConditionRow *row = &CONDITIONS[term->condition];
    if (term->condition == CONDITION_SCRIPT)
        return read_script(text, scripts, term, error);
    if (row->by_square)
        return read_by_square(word.text, text, term, error);
    if (text && row->high == 0)
        return FAIL_USAGE(error, _("%s takes no number"), word.text);
    return !text || read_value(word.text, text, row, &term->value, error);
}

static bool read_strategy(const char *entry, const json_t *scripts, Strategy *strategy,
                          Error *error)
{
    *strategy = strategy_blank();
    Line text;
    for (const char *rest = entry; take_item(&rest, '+', &text);) {
        Term term;
        if (!read_term(text.text, scripts, &term, error))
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

bool players_read_label(const char *text, char label[MAX_LABEL_BYTES + 1], Error *error)
{
    if (!is_label(text))
        return FAIL_USAGE(error,
                          _("'%s' is no label: expected a letter, then letters, digits, spaces, "
                            "- or _"),
                          text_fit(text, 60).text);
    if (strlen(text) > MAX_LABEL_BYTES)
        return FAIL_USAGE(error, _("the label '%s' is longer than %d bytes"),
                          text_fit(text, 20).text, MAX_LABEL_BYTES);
    memcpy(label, text, strlen(text) + 1);
    return true;
}

bool players_read_entry(const char *entry, const json_t *scripts, Strategy *strategy,
                        char label_text[MAX_LABEL_BYTES + 1], Error *error)
{
    Line label;
    const char *rest = entry;
    take_item(&rest, '=', &label);
    if (!rest)
        return read_strategy(entry, scripts, strategy, error);
    entry = rest;
    if (players_condition(label.text) != CONDITION_COUNT && is_digit(*entry))
        return FAIL_USAGE(error, _("a value follows a colon, as in %s:%s"), label.text,
                          text_fit(entry, 20).text);
    return players_read_label(label.text, label_text, error) &&
           read_strategy(entry, scripts, strategy, error);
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

bool players_read(const char *text, const json_t *scripts, Lineup *lineup, Error *error)
{
    size_t count = 0;
    *lineup = (Lineup){.count = 0};
    for (Line entry; take_item(&text, ',', &entry); count++)
        if (count < MAX_PLAYERS &&
            !players_read_entry(entry.text, scripts, &lineup->strategies[count],
                                lineup->labels[count], error))
            return false;
    lineup->count = (Player)MIN(count, MAX_PLAYERS);
    if (count < MIN_PLAYERS || count > MAX_PLAYERS)
        return FAIL_USAGE(error, _("expected %d to %d players with commas between, not %zu"),
                          MIN_PLAYERS, MAX_PLAYERS, count);
    if (!check_labels(lineup, error))
        return false;
    Player human;
    return lineup_find(lineup, CONDITION_HUMAN, &human) <= 1 ||
           FAIL_USAGE(error, _("only one player may be human"));
}

bool players_parse(const Option *option, const char *text, void *target, Error *error)
{
    (void)option;
    return players_read(text, NULL, target, error);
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
