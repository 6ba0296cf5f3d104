#include "cli/complete.h"

#include <string.h>

#include "cli/command.h"

static void print_commands(FILE *out)
{
    for (const Command *const *command = COMMANDS; *command; command++)
        fprintf(out, "%s\n", (*command)->name);
}

static void print_values(FILE *out, const Option *option)
{
    for (size_t i = 0; option_word(option, i); i++)
        fprintf(out, "%s\n", option_word(option, i));
    if (strstr(option->value, "FILE"))
        fputs("FILE\n", out);
}

static void print_options(FILE *out, const Command *command)
{
    FOR_EACH_GROUP (group, command)
        for (const Option *option = group->options; option->name; option++)
            fprintf(out, "--%s\n", option->name);
    fputs("--help\n--version\n", out);
    if (command->operand)
        print_values(out, command->operand);
}

void complete_print(FILE *out, char *const *words)
{
    if (!*words)
        print_commands(out);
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
        print_values(out, option);
    else
        print_options(out, command);
}
