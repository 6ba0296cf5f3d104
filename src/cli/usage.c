#include "cli/usage.h"

#include <string.h>

#include "base/language.h"
#include "io/prose.h"

enum { OPTION_COLUMN = 24, COMMAND_COLUMN = 11, EXAMPLE_INDENT = 6 };

/* A term, and its explanation from `column` on: beside the term, or under a long one. */
static void print_entry(FILE *out, const char *term, int column, const char *explanation)
{
    const int gap = column - 2 - text_width(term);
    if (gap >= 2)
        prose_print(out, "  %s%*s", term, gap, "");
    else
        prose_print(out, "  %s\n%*s", term, column, "");
    prose_paragraph(out, column, explanation);
}

static void print_examples(FILE *out, const Example *examples, size_t most)
{
    prose_print(out, "\n%s\n", _("Examples:"));
    for (size_t i = 0; i < most && examples[i].command; i++)
        print_entry(out, examples[i].command, EXAMPLE_INDENT, _(examples[i].purpose));
}

static void print_option(FILE *out, const Option *option)
{
    const Line term = option->value ? line_format("--%s %s", option->name, _(option->value))
                                    : line_format("--%s", option->name);
    print_entry(out, term.text, OPTION_COLUMN, option_help(option).text);
}

static void print_commands(FILE *out)
{
    const CommandHeading *heading = COMMAND_HEADINGS;
    for (const Command *const *command = COMMANDS; *command; command++) {
        if (heading->first == *command)
            prose_print(out, "\n%s\n", _(heading++->text));
        print_entry(out, (*command)->name, COMMAND_COLUMN, _((*command)->summary));
    }
}

void usage_print_overview(FILE *out)
{
    prose_print(out, "%s\n\n", _("Usage: banco [COMMAND] [OPTION]..."));
    prose_paragraph(out, 0, _(PROGRAM_DESCRIPTION));
    print_commands(out);
    prose_print(out, "\n%s\n", _("Options:"));
    print_entry(out, "--help", OPTION_COLUMN, _("show this help"));
    print_entry(out, "--version", OPTION_COLUMN, _("show the version"));
    print_examples(out, PROGRAM_EXAMPLES, COUNT_OF(PROGRAM_EXAMPLES));
}

void usage_print_command(FILE *out, const Command *command)
{
    prose_print(out, _("Usage: banco %s [OPTION]..."), command->name);
    if (command->operand)
        prose_print(out, " [%s]%s", _(command->operand->value),
                    command->operand->parse == option_operands ? "..." : "");
    prose_print(out, "\n\n");
    prose_paragraph(out, 0, _(command->description));
    if (command->appendix)
        prose_print(out, "\n%s", command->appendix());
    FOR_EACH_GROUP (group, command) {
        if (group->title || group == command->groups)
            prose_print(out, "\n%s\n", group->title ? _(group->title) : _("Options:"));
        for (const Option *option = group->options; option->name; option++)
            print_option(out, option);
    }
    print_examples(out, command->examples, COUNT_OF(command->examples));
}

static void list_commands(FILE *out)
{
    for (const Command *const *command = COMMANDS; *command; command++)
        fprintf(out, "%s\n", (*command)->name);
}

static void list_values(FILE *out, const Option *option)
{
    for (size_t i = 0; option_word(option, i); i++)
        fprintf(out, "%s\n", option_word(option, i));
    if (strstr(option->value, "FILE"))
        fputs("FILE\n", out);
}

static void list_options(FILE *out, const Command *command)
{
    FOR_EACH_GROUP (group, command)
        for (const Option *option = group->options; option->name; option++)
            fprintf(out, "--%s\n", option->name);
    fputs("--help\n--version\n", out);
    if (command->operand)
        list_values(out, command->operand);
}

void usage_print_completions(FILE *out, char *const *words)
{
    if (!*words)
        list_commands(out);
    const Command *named = *words ? command_find(*words) : NULL;
    /* This output goes to the shell, but the command that is being typed will have the terminal. */
    const Command *command = named ? named : commands_implied(words, true);

    const char *last = "";
    for (; *words; words++)
        last = *words;
    size_t offset;
    const Option *option =
        strncmp(last, "--", 2) == 0 ? command_find_option(command, last + 2, &offset) : NULL;
    if (option && option->value)
        list_values(out, option);
    else
        list_options(out, command);
}
