/* The form's rows for --vary NAME=FROM:TO:STEP, one for each part, in up to two directions. */
#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/parse.h"
#include "game/commands/form/state.h"
#include "game/sweep/sweep.h"

enum { PART_NAME, PART_FROM, PART_TO, PART_STEP, PART_COUNT };

/* Something that can be varied in these settings. */
typedef struct {
    Line name; /* as --vary takes it */
    Line shown, meaning;
    Parameter parameter;
    int32_t now;
} Variable;

static Variable of_term(const Lineup *lineup, Player player, const Term *term)
{
    const ConditionRow *row = &CONDITIONS[term->condition];
    Player last;
    return (Variable){
        lineup_find(lineup, term->condition, &last) == 1
            ? line_format("%s", row->word)
            : line_format("%d.%s", player + 1, row->word),
        line_format("%s: %s", roster_of(lineup).letters[player], _(row->sweep.heading)),
        line_format("%s", _(row->sweep.help)), (Parameter)term->condition,
        MAX(term->value, row->usual)};
}

/* Each player's numbers, and then the settings. False past the last. */
static bool candidate_at(const Settings *settings, int index, Variable *candidate)
{
    const Lineup *lineup = &settings->lineup;
    for (Player player = 0; player < lineup->count; player++) {
        for (int i = 0; i < lineup->strategies[player].term_count; i++) {
            const Term *term = &lineup->strategies[player].terms[i];
            if (CONDITIONS[term->condition].sweep.heading && index-- == 0) {
                *candidate = of_term(lineup, player, term);
                return true;
            }
        }
    }
    const struct {
        Parameter parameter;
        uint32_t now;
        const char *shown;
    } others[] = {{PARAMETER_BALANCE, settings->balance, _("starting balance")},
                  {PARAMETER_BONUS, MAX(settings->bonus, DEFAULT_BONUS), _("bonus for a lap")},
                  {PARAMETER_ROUNDS, settings->limit, _("time limit")},
                  {PARAMETER_RULES, 0, _("each reading")}};
    if (index >= (int)COUNT_OF(others))
        return false;
    *candidate = (Variable){line_format("%s", parameter_row(others[index].parameter).name),
                            line_format("%s", others[index].shown),
                            {""},
                            others[index].parameter,
                            (int32_t)others[index].now};
    return true;
}

/* -1 if there is none of that name. */
static int find_candidate(const Settings *settings, const char *name, Variable *candidate)
{
    for (int index = 0; candidate_at(settings, index, candidate); index++)
        if (strcmp(candidate->name.text, name) == 0)
            return index;
    return -1;
}

/* About ten round values, which reach well past the present one. */
static Line with_range(const Variable *candidate)
{
    if (candidate->parameter == PARAMETER_RULES)
        return candidate->name;
    const AmountRange range = parameter_row(candidate->parameter).range;
    const int32_t wide = (int32_t)figure_round_step((uint64_t)candidate->now / 5);
    const int32_t step = MIN(wide, range.high / 10);
    return line_format("%s=%d:%d:%d", candidate->name.text, range.low > 0 ? step : 0, 10 * step,
                       step);
}

static void split(const char *text, Line parts[PART_COUNT])
{
    for (int part = 0; part < PART_COUNT; part++)
        if (!parse_item(&text, part == PART_NAME ? '=' : ':', &parts[part]))
            parts[part] = (Line){""};
}

/* The second direction has one more choice, which is none. */
static bool change_name(Form *form, const FormRow *row, Action action, const char *text,
                        Error *error)
{
    if (text)
        return form_give(form, row->option, row->index, *text ? text : NULL, error);
    const Settings *settings = &form->values.settings;
    Line parts[PART_COUNT];
    split(row->typed.text, parts);
    Variable candidate;
    int count = 0;
    while (candidate_at(settings, count, &candidate))
        count++;
    const int now =
        row->typed.text[0] ? find_candidate(settings, parts[0].text, &candidate) : count;
    const bool any =
        candidate_at(settings, form_next_choice(now, count + row->index, action), &candidate);
    return form_give(form, row->option, row->index, any ? with_range(&candidate).text : NULL,
                     error);
}

/* The arrows move an end of the range by the range's own step. */
static bool change_number(Form *form, const FormRow *row, Action action, const char *text,
                          Error *error)
{
    Line parts[PART_COUNT];
    split(form_given(form, row->option, row->index), parts);
    uint64_t value = 0, step = 1;
    parse_count(parts[row->part].text, 0, UINT32_MAX, &value);
    parse_count(parts[PART_STEP].text, 1, UINT32_MAX, &step);
    value = row->part == PART_STEP ? form_next_number(value, action, 1, MAX_AMOUNT)
            : action == FORM_NEXT  ? value + step
                                   : value - MIN(value, step);
    parts[row->part] = line_format("%s", text ? text : figure_digits(value).text);
    const Line whole = line_format("%s=%s:%s:%s", parts[PART_NAME].text, parts[PART_FROM].text,
                                   parts[PART_TO].text, parts[PART_STEP].text);
    return form_give(form, row->option, row->index, whole.text, error);
}

static void add_direction(Form *form, const Option *option, int direction)
{
    static const RowKind name = {{FORM_CHOICE_KEYS, FORM_TYPE_KEYS}, .change = change_name};
    static const RowKind number = {{FORM_NUMBER_KEYS}, .change = change_number};
    const char *const labels[] = {direction == 0 ? _("vary") : _("and also"), _("  from"),
                                  _("  to"), _("  in steps of")};
    const char *purpose = direction == 0
                              ? _("A batch is played for each value, all on the same dice, to "
                                  "show how it changes who wins.")
                              : _("With a second thing to vary, a batch is played for each pair "
                                  "of values, and the result is a map.");
    const char *given = form_given(form, option, direction);
    Line parts[PART_COUNT];
    split(given, parts);
    Variable candidate;
    const Settings *settings = &form->values.settings;
    const int now = find_candidate(settings, parts[PART_NAME].text, &candidate);
    const Line meaning = now >= 0 ? candidate.meaning : (Line){""};
    if (now >= 0)
        parts[PART_NAME] = candidate.shown;
    for (int part = 0; part < (parts[PART_FROM].text[0] ? PART_COUNT : 1); part++) {
        FormRow *row = form_add_row(form, part == PART_NAME ? &name : &number, option,
                                    given ? parts[part].text : _("nothing else"));
        row->index = direction;
        row->part = part;
        row->label = line_format("%s", labels[part]);
        row->sentence = meaning;
        line_join(&row->sentence, " · ", purpose);
        if (part == PART_NAME) {
            row->typed = line_format("%s", given ? given : "");
            for (int i = 0; candidate_at(settings, i, &candidate); i++)
                form_list_choice(row, candidate.shown.text, candidate.meaning.text, i == now);
        }
    }
}

void form_vary_rows(Form *form, const Option *option)
{
    Variable first;
    Error ignored;
    if (!form_given(form, option, 0) && candidate_at(&form->values.settings, 0, &first))
        form_give(form, option, 0, with_range(&first).text, &ignored);
    for (int direction = 0; direction < MOST_DIRECTIONS; direction++)
        add_direction(form, option, direction);
}
