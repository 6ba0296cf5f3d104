/* The form's values are options as they would be typed, and pass through the same parsers. */
#include <stdlib.h>
#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "game/commands/form/state.h"
#include "game/commands/options/settings.h"
#include "game/display/reopen_command.h"
#include "io/folder.h"

static bool is_in(const Option *table, const Option *option)
{
    while (table->name && table != option)
        table++;
    return table == option;
}

bool form_is_setting(const Option *option)
{
    return is_in(GAME_OPTIONS, option) || option == SEED_OPTIONS;
}

bool form_is_operand(const Form *form, const Option *option)
{
    return form->command && option == form->command->operand;
}

bool form_set_setting(Form *form, const Option *option, const char *text, Error *error)
{
    const Settings before = form->values.settings;
    GameOptions options = DEFAULT_GAME_OPTIONS;
    settings_start_from(&options, &before);
    void *target =
        option == SEED_OPTIONS ? (void *)&options.seed : (char *)&options + option->offset;
    return option->parse(option, text, target, error) &&
           settings_resolve(&options, true, &form->values.settings, error);
}

static size_t find_given(const FormValues *values, const Option *option, int index)
{
    size_t place = 0;
    while (place < values->given_count && (values->given[place].option != option || index-- > 0))
        place++;
    return place;
}

const char *form_given(const Form *form, const Option *option, int index)
{
    const size_t place = find_given(&form->values, option, index);
    return place < form->values.given_count ? form->values.given[place].text.text : NULL;
}

bool form_has_position(const Form *form)
{
    return form_given(form, POSITION_OPTIONS, 0) != NULL;
}

static size_t offset_of(const Command *command, const Option *option)
{
    size_t offset = option->offset;
    if (option != command->operand)
        command_find_option(command, option->name, &offset);
    return offset;
}

static bool option_takes(const Command *command, const Option *option, const char *text,
                         Error *error)
{
    char *arguments = memcpy(memory_new(1, command->size), command->defaults, command->size);
    const bool taken = option->parse(option, text, arguments + offset_of(command, option), error);
    free(arguments);
    return taken;
}

bool form_give(Form *form, const Option *option, int index, const char *text, Error *error)
{
    FormValues *values = &form->values;
    const size_t place = find_given(values, option, index);
    Given *given = &values->given[place];
    if (!text) {
        if (place < values->given_count)
            memmove(given, given + 1, (--values->given_count - place) * sizeof *given);
        return true;
    }
    if (place == MOST_GIVEN)
        return FAIL(error, _("a form holds at most %d values"), MOST_GIVEN);
    if (!option_takes(form->command, option, text, error))
        return false;
    *given = (Given){option, line_format("%s", text)};
    values->given_count = MAX(values->given_count, place + 1);
    return true;
}

Line form_argument(const Command *command, const Option *option, const void *arguments)
{
    const void *value = (const char *)arguments + offset_of(command, option);
    if (option->parse == option_text && *(const char *const *)value)
        return line_format("%s", *(const char *const *)value);
    if (option->parse == option_flag && *(const bool *)value)
        return line_format("%s", _("yes"));
    if (option->parse != option_uint32 && option->parse != option_uint64)
        return (Line){""};
    const uint64_t number =
        option->parse == option_uint32 ? *(const uint32_t *)value : *(const uint64_t *)value;
    return line_format("%s", number < option->low ? "" : figure_digits(number).text);
}

/* It leaves out the players or the balances where the command gets those in another way. */
static void print_settings(FILE *out, const Form *form)
{
    Settings settings = form->values.settings;
    const BoardMoney money = settings.board.money;
    if (!form_has_lineup(form))
        settings.lineup = lineup_default();
    if (!form_has_lineup(form) || form_has_position(form))
        memset(settings.balances, 0, sizeof settings.balances);
    if (form_has_position(form))
        settings.balance = money.has_balance ? money.balance : DEFAULT_BALANCE;
    reopen_print_settings(out, &settings);
    reopen_print_option(out, "seed", figure_digits(settings.seed).text);
}

char *form_command_line(const Form *form, bool for_shell)
{
    const FormValues *values = &form->values;
    char *line;
    size_t size;
    FILE *out = memory_check(open_memstream(&line, &size));
    fputs(for_shell ? "banco " : "", out);
    Player human;
    const bool watched =
        !for_shell || lineup_find(&values->settings.lineup, CONDITION_HUMAN, &human) > 0;
    fputs(form->command ? form->command->name : watched ? "watch" : "batch", out);
    for (const Given *given = values->given; given < values->given + values->given_count; given++) {
        const Option *option = given->option;
        const Line text = folder_expand_home(given->text.text);
        if (!form_is_operand(form, option)) {
            reopen_print_option(out, option->name, option->value ? text.text : NULL);
        } else {
            putc(' ', out);
            reopen_print_quoted(out, text.text);
        }
    }
    if (for_shell)
        print_settings(out, form);
    fclose(out);
    return memory_check(line);
}
