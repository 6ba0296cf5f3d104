/* The rows of the form. An option gets one that suits what its table says of it: a flag, a number,
 * one of some words, or a text. */
#include <stdlib.h>
#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/parse.h"
#include "game/commands/form/state.h"
#include "game/commands/options/settings.h"
#include "game/display/rules_text.h"
#include "game/display/settings_json.h"
#include "game/display/settings_text.h"

const Binding FORM_CHOICE_KEYS[] = {
    {FORM_PREVIOUS, {K_LEFT, 'h'}, N_("change"), N_("the previous or the next choice")},
    {FORM_NEXT, {K_RIGHT, 'l'}, N_("change"), N_("the previous or the next choice")},
    {0}};

const Binding FORM_NUMBER_KEYS[] = {
    {FORM_PREVIOUS, {K_LEFT, 'h', '-'}, N_("change"), N_("one step less or more")},
    {FORM_NEXT, {K_RIGHT, 'l', '+'}, N_("change"), N_("one step less or more")},
    {FORM_TYPE_NUMBER, {K_ENTER, K_ANY_DIGIT}, N_("edit"), N_("type a new value")},
    {0}};

const Binding FORM_TYPE_KEYS[] = {{FORM_TYPE, {K_ENTER}, N_("edit"), N_("type a new value")}, {0}};
const Binding FORM_PRESS_KEYS[] = {
    {FORM_PRESS, {K_ENTER}, N_("choose"), N_("do what the row says")}, {0}};
static const Binding RESET_KEYS[] = {
    {FORM_REMOVE, {K_DELETE, K_BACKSPACE}, N_("reset"), N_("go back to the usual value")}, {0}};
static const Binding NEXT_KEYS[] = {{FORM_NEXT, {K_ENTER}, NULL, N_("the next choice")}, {0}};

FormRow *form_add_row(Form *form, const RowKind *kind, const Option *option, const char *value)
{
    FormRow row = {kind, option, .section = form->section, .value = line_format("%s", value)};
    row.typed = row.value;
    if (option) {
        row.label = line_format("%s", option->label ? _(option->label) : option->name);
        if (option->help && form_is_operand(form, option))
            row.sentence = option_help(option);
        else if (option->help)
            row.sentence = line_format("--%s: %s", option->name, option_help(option).text);
    }
    APPEND(form->rows, form->row_count, row);
    return &form->rows[form->row_count - 1];
}

void form_list_choice(FormRow *row, const char *name, const char *meaning, bool current)
{
    line_append(&row->choices, "%s %s\t%s\n", current ? "●" : "·", text_fit(name, 40).text,
                meaning);
}

int form_next_choice(int index, int count, Action action)
{
    return (action == FORM_PREVIOUS ? MAX(index, 0) + count - 1 : index + 1) % MAX(count, 1);
}

uint64_t form_next_number(uint64_t value, Action action, uint64_t low, uint64_t high)
{
    const bool up = action == FORM_NEXT || action == FORM_MORE;
    const uint64_t from = up ? value : MAX(value, 1) - 1;
    uint64_t step = from < 10 ? 1 : 10;
    while (from / step >= 100)
        step *= 10;
    const uint64_t next = (from / step + up) * step;
    return CLAMP(next, low, high);
}

/* Empty if the settings have nothing for this option. */
static Line setting_text(const Settings *settings, const Option *option)
{
    if (option == SEED_OPTIONS)
        return line_format("%s", figure_digits(settings->seed).text);
    Line found = {""};
    json_t *all = settings_json(settings);
    for (void *at = json_object_iter(all); at; at = json_object_iter_next(all, at)) {
        if (strcmp(settings_option_name(json_object_iter_key(at)).text, option->name) != 0)
            continue;
        char *text = settings_option_text(json_object_iter_value(at));
        found = line_format("%s", text ? text : _("yes"));
        free(text);
    }
    json_decref(all);
    return found;
}

static Line usual_text(const Form *form, const Option *option)
{
    const Settings usual = settings_default();
    return form_is_setting(option) ? setting_text(&usual, option)
                                   : form_argument(form->command, option, form->command->defaults);
}

static Line next_word(const Option *option, const char *text, Action action)
{
    int count = 0, index = -1;
    for (; option_word(option, (size_t)count); count++)
        index = strcmp(option_word(option, (size_t)count), text) == 0 ? count : index;
    return line_format("%s", option_word(option, (size_t)form_next_choice(index, count, action)));
}

/* Each amount of a list moves. A seed is no amount, and goes by one. */
static Line next_numbers(const Option *option, const char *text, Action action)
{
    Line numbers = {""};
    for (Line item; parse_item(&text, ',', &item);) {
        uint64_t value;
        if (!parse_count(item.text, option->low, option->high, &value))
            value = option->low;
        else if (option == SEED_OPTIONS)
            value = action == FORM_NEXT ? value + 1 : MAX(value, 1) - 1;
        else
            value = form_next_number(value, action, option->low, option->high);
        line_join(&numbers, ",", figure_digits(value).text);
    }
    return numbers;
}

static bool change_option(Form *form, const FormRow *row, Action action, const char *text,
                          Error *error)
{
    const Option *option = row->option;
    const Line usual = usual_text(form, option);
    const Line value = text                    ? line_format("%s", text)
                       : action == FORM_REMOVE ? usual
                       : !option->value        ? line_format("%s", row->changed ? "" : _("yes"))
                              : option->words ? next_word(option, row->typed.text, action)
                                               : next_numbers(option, row->typed.text, action);
    if (form_is_setting(option))
        return form_set_setting(form, option, value.text, error);
    const bool needless = !value.text[0] || strcmp(value.text, usual.text) == 0;
    return form_give(form, option, row->index, needless ? NULL : value.text, error);
}

static void add_plain_row(Form *form, const Option *option)
{
    static const RowKind flag = {{FORM_CHOICE_KEYS, NEXT_KEYS}, .change = change_option};
    static const RowKind word = {{FORM_CHOICE_KEYS, FORM_TYPE_KEYS}, .change = change_option};
    static const RowKind number = {{FORM_NUMBER_KEYS, RESET_KEYS}, .change = change_option};
    static const RowKind seed = {{FORM_NUMBER_KEYS}, .change = change_option};
    static const RowKind text = {{FORM_TYPE_KEYS, RESET_KEYS}, change_option, true};
    const Line usual = usual_text(form, option);
    const char *given = form_given(form, option, 0);
    const Line value = form_is_setting(option) ? setting_text(&form->values.settings, option)
                                               : line_format("%s", given ? given : usual.text);
    const RowKind *kind = option == SEED_OPTIONS ? &seed
                          : !option->value       ? &flag
                          : option->words        ? &word
                          : option->high         ? &number
                                                 : &text;
    FormRow *row = form_add_row(form, kind, option, value.text);
    row->changed = kind != &seed && strcmp(value.text, usual.text) != 0;
    if (!value.text[0])
        row->value = line_format("%s", option->value ? _("as usual") : _("no"));
}

/* A row for each that is given, and one for adding another. */
static void add_operand_rows(Form *form, const Option *operand)
{
    static const Binding remove[] = {
        {FORM_REMOVE, {K_DELETE, K_BACKSPACE}, N_("remove"), N_("remove this one")}, {0}};
    static const RowKind given = {{FORM_TYPE_KEYS, remove}, change_option, true};
    static const RowKind another = {{FORM_TYPE_KEYS}, change_option, true};
    int count = 0;
    for (const char *text; (text = form_given(form, operand, count)); count++)
        form_add_row(form, &given, operand, text)->index = count;
    if (count > 0 && operand->parse != option_operands)
        return;
    FormRow *row = form_add_row(form, &another, operand, "");
    row->value = line_format("%s", _("+ add"));
    row->index = count;
}

static bool change_rule(Form *form, const FormRow *row, Action action, const char *text,
                        Error *error)
{
    (void)text;
    Reading reading = (Reading)row->index;
    do
        reading = (Reading)form_next_choice((int)reading, READING_COUNT, action);
    while (reading_rule(reading) != reading_rule((Reading)row->index));
    return form_set_setting(form, row->option, reading_name(reading), error);
}

static void add_rule_rows(Form *form, const Option *option)
{
    static const RowKind kind = {{FORM_CHOICE_KEYS, NEXT_KEYS}, .change = change_rule};
    const Settings *settings = &form->values.settings;
    for (Reading reading = 0; reading < READING_COUNT; reading++) {
        if (!rules_have(settings->rules, reading))
            continue;
        FormRow *row = form_add_row(form, &kind, option, reading_in_brief(reading));
        row->index = (int)reading;
        row->label = line_format("%s", rule_in_brief(reading_rule(reading)));
        row->sentence = line_format("%s", reading_sentence(reading));
        row->changed = settings_depart(settings, reading);
        for (Reading other = 0; other < READING_COUNT; other++)
            if (reading_rule(other) == reading_rule(reading))
                form_list_choice(row, reading_in_brief(other), reading_sentence(other),
                                 other == reading);
    }
}

/* The options that get anything but a plain row, or begin a section. With no `rows`, an option is
 * left out: it is about printing, does not carry, or is among the rows of another. */
static const struct {
    const char *name;
    FormRows *rows;
    const char *section;
} SPECIAL[] = {
    {"board", form_board_rows, N_("Board")},
    {"players", form_player_rows, N_("Players")},
    {"balance", add_plain_row, N_("Money")},
    {"rounds", add_plain_row, N_("Rules")},
    {"seed", add_plain_row, N_("Dice")},
    {"rule", .rows = add_rule_rows},
    {"vary", .rows = form_vary_rows},
    {"for", .rows = form_for_row},
    {.name = "random-board"},
    {.name = "same-board"},
    {.name = "format"},
    {.name = "decimal-comma"},
    {.name = "threads"},
};

static void add_table(Form *form, const Option *table)
{
    for (const Option *option = table; option->name; option++) {
        FormRows *add_rows = add_plain_row;
        for (size_t i = 0; i < COUNT_OF(SPECIAL); i++) {
            if (strcmp(SPECIAL[i].name, option->name) != 0)
                continue;
            add_rows = SPECIAL[i].rows;
            form->section = SPECIAL[i].section ? SPECIAL[i].section : form->section;
        }
        if (add_rows && (add_rows != form_player_rows || form_has_lineup(form)))
            add_rows(form, option);
    }
}

static void add_button(Form *form, const char *text, const char *sentence)
{
    static const RowKind kind = {.keys = {FORM_PRESS_KEYS}};
    form_add_row(form, &kind, NULL, text)->sentence = line_format("%s", sentence);
}

void form_list_rows(Form *form)
{
    const Command *command = form->command;
    form->row_count = 0;
    form->section = NULL;
    if (command) {
        if (command->operand)
            add_operand_rows(form, command->operand);
        FOR_EACH_GROUP (group, command)
            if (!form_is_setting(group->options))
                add_table(form, group->options);
        add_button(form, _("▶ Start"), _("Start with these values. Space does so from any row."));
    }
    add_table(form, GAME_OPTIONS);
    add_table(form, SEED_OPTIONS);
    form->section = NULL;
    if (!command)
        add_button(form, _("▶ Watch a match"),
                   _("These settings hold on every screen, from now until you quit."));
}
