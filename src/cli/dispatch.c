#include "cli/dispatch.h"

#include <string.h>

#include "base/language.h"
#include "cli/usage.h"
#include "io/prose.h"
#include "tui/terminal.h"

static bool asks_for(char *const *words, const char *option)
{
    for (; *words && strcmp(*words, "--") != 0; words++)
        if (strcmp(*words, option) == 0)
            return true;
    return false;
}

static const char *command_name(size_t index)
{
    return COMMANDS[index] ? COMMANDS[index]->name : NULL;
}

static bool refuse_command(const char *typed, Error *error)
{
    const Suggestion suggestion = suggestion_from(typed, command_name);
    suggestion_complain(&suggestion, error,
                        line_format(_("unknown command '%s'"), text_fit(typed, 40).text).text);
    return false;
}

/* It comes after the text, which could push it out of sight. A format asks for no screen. */
static void explain_lack_of_screen(char *const *words)
{
    const char *type = terminal_unknown_type();
    if (!type)
        return;
    for (; *words; words++)
        if (text_starts_with(*words, "--format"))
            return;
    fflush(stdout);
    prose_complain(line_format(_("no screen can be shown, as this system does not know TERM=%s"),
                               text_fit(type, 40).text)
                       .text);
    prose_complain(_("run 'export TERM=xterm-256color', or install that terminfo entry"));
}

static bool run(const Command *command, char *const *words, App *app, Error *error)
{
    if (!command)
        command = commands_implied(words, app != NULL);
    const bool done = command_run(command, words, app, error);
    if (!app && !command->only_prints)
        explain_lack_of_screen(words);
    return done;
}

bool dispatch(char *const *words, App *app, Error *error)
{
    const bool help_command = *words && strcmp(*words, "help") == 0;
    words += help_command;
    const Command *command = NULL;
    if (*words && **words != '-') {
        command = command_find(*words);
        if (!command)
            return refuse_command(*words, error);
        words++;
    }
    const bool help = help_command || asks_for(words, "--help") || asks_for(words, "-h");
    if (help && command)
        usage_print_command(stdout, command);
    else if (help)
        usage_print_overview(stdout);
    else if (asks_for(words, "--version"))
        puts(PACKAGE_STRING);
    else
        return run(command, words, app, error);
    return true;
}
