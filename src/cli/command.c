#include "cli/command.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "base/memory.h"
#include "io/csv_writer.h"
#include "io/prose.h"

typedef struct {
    const Command *command;
    char *const *next_word;
    char *arguments;
    bool has_operand;
} Parser;

const Command *command_find(const char *name)
{
    for (const Command *const *command = COMMANDS; *command; command++)
        if (strcmp((*command)->name, name) == 0)
            return *command;
    return NULL;
}

const Option *command_find_option(const Command *command, const char *name, size_t *offset)
{
    FOR_EACH_GROUP (group, command) {
        for (const Option *option = group->options; option->name; option++) {
            *offset = group->offset + option->offset;
            if (strcmp(option->name, name) == 0)
                return option;
        }
    }
    return NULL;
}

/* The commands that do have the option, with commas between. */
static Line commands_with(const char *name)
{
    Line names = {""};
    size_t offset;
    for (const Command *const *command = COMMANDS; *command; command++)
        if (command_find_option(*command, name, &offset))
            line_join(&names, ", ", (*command)->name);
    return names;
}

static bool refuse_option(const Command *command, const char *word, Error *error)
{
    const Line typed = text_fit(line_format("%.*s", (int)strcspn(word, "="), word).text, 40);
    Suggestion suggestion = {.typed = typed.text + strspn(typed.text, "-")};
    FOR_EACH_GROUP (group, command)
        for (const Option *option = group->options; option->name; option++)
            suggestion_offer(&suggestion, option->name);
    suggestion_offer(&suggestion, "help");
    suggestion_offer(&suggestion, "version");
    const Line others = commands_with(suggestion.typed);
    if (suggestion.nearest)
        return FAIL_USAGE(error, _("%s has no option '%s'; did you mean '--%s'?"), command->name,
                          typed.text, suggestion.nearest);
    if (others.text[0])
        return FAIL_USAGE(error, _("%s has no option '%s'; it belongs to: %s"), command->name,
                          typed.text, others.text);
    return FAIL_USAGE(error, _("%s has no option '%s'; see 'banco %s --help'"), command->name,
                      typed.text, command->name);
}

static bool apply_option(Parser *parser, const char *word, Error *error)
{
    const size_t length = strcspn(word, "=");
    const Option *option = NULL;
    size_t offset = 0;
    if (word[1] == '-')
        option = command_find_option(parser->command,
                                     line_format("%.*s", (int)length - 2, word + 2).text, &offset);
    if (!option)
        return refuse_option(parser->command, word, error);

    const char *value = word[length] ? word + length + 1 : NULL;
    if (value && !option->value)
        return FAIL_USAGE(error, _("--%s takes no value"), option->name);
    if (!value && option->value) {
        if (!*parser->next_word || strncmp(*parser->next_word, "--", 2) == 0)
            return FAIL_USAGE(error, _("--%s needs a value: %s"), option->name, _(option->value));
        value = *parser->next_word++;
    }
    if (option->parse(option, value, parser->arguments + offset, error))
        return true;
    /* The fault of a file names the file instead. */
    if (error->status == STATUS_USAGE)
        error_set(error, STATUS_USAGE, "--%s: %s", option->name, error->message.text);
    return false;
}

/* The message of an option that a file given as an operand may have been meant for, or NULL. */
static const char *stray_file_message(const Command *command)
{
    FOR_EACH_GROUP (group, command)
        for (const Option *option = group->options; option->name; option++)
            if (option->stray_file)
                return option->stray_file;
    return NULL;
}

static bool apply_operand(Parser *parser, const char *word, Error *error)
{
    const Option *operand = parser->command->operand;
    const char *stray_file = stray_file_message(parser->command);
    if (!operand && stray_file && access(word, F_OK) == 0)
        return FAIL_USAGE(error, _(stray_file), text_fit(word, 60).text);
    if (!operand || (parser->has_operand && operand->parse != option_operands))
        return FAIL_USAGE(error, _("unexpected argument '%s'; see 'banco %s --help'"),
                          text_fit(word, 60).text, parser->command->name);
    parser->has_operand = true;
    return operand->parse(operand, word, parser->arguments + operand->offset, error);
}

static bool check_decimal_comma(const Parser *parser, Error *error)
{
    size_t offset;
    Format format = FORMAT_AUTO;
    if (!csv_uses_decimal_comma())
        return true;
    if (command_find_option(parser->command, "format", &offset))
        memcpy(&format, parser->arguments + offset, sizeof format);
    return format == FORMAT_CSV || FAIL_USAGE(error, _("--decimal-comma needs --format csv"));
}

static bool parse(Parser *parser, Error *error)
{
    bool options_ended = false;
    while (*parser->next_word) {
        const char *word = *parser->next_word++;
        const bool is_option = !options_ended && word[0] == '-' && word[1];
        if (is_option && strcmp(word, "--") == 0)
            options_ended = true;
        else if (!(is_option ? apply_option : apply_operand)(parser, word, error))
            return false;
    }
    return check_decimal_comma(parser, error);
}

bool command_run(const Command *command, char *const *words, App *app, Error *error)
{
    Parser parser = {command, words, memory_new(1, command->size), false};
    memcpy(parser.arguments, command->defaults, command->size);
    if (app && !command->starts_afresh) {
        FOR_EACH_GROUP (group, command)
            commands_carry(app, group->options, parser.arguments + group->offset);
    }
    const bool done = parse(&parser, error) && command->run(parser.arguments, app, error);
    csv_use_decimal_comma(false);
    free(parser.arguments);
    /* A command that is done has opened a screen, if a failure is pending. The app shows that. */
    Failure *failure = done && app ? NULL : failure_take();
    if (!failure)
        return done;
    prose_tell_failure(failure);
    failure_free(failure);
    return FAIL_QUIETLY(error, STATUS_FAILED);
}
