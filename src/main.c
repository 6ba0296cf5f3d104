/* Chooses the command, runs it, and turns the outcome into a message and an exit status. */
#include <errno.h>
#include <string.h>

#include "base/language.h"
#include "cli/command.h"
#include "cli/complete.h"
#include "cli/interrupt.h"
#include "cli/usage.h"
#include "io/data.h"
#include "io/prose.h"
#include "tui/app.h"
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

/* With no command named, the options and the terminal imply one. */
static bool run(const Command *command, char *const *words, Error *error)
{
    App *app = terminal_usable() ? app_new() : NULL;
    const bool done =
        command_run(command ? command : commands_implied(words, app != NULL), words, app, error) &&
        (!app || app_run(app, error));
    app_free(app);
    return done;
}

static bool dispatch(char *const *words, Error *error)
{
    if (*words && strcmp(*words, "--complete") == 0) {
        complete_print(stdout, words + 1);
        return true;
    }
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
        return run(command, words, error);
    return true;
}

/* A result that did not arrive outranks any other outcome. */
static void check_output(Error *error)
{
    /* The cause of an earlier failure is forgotten by now, so one more write finds it again. */
    if (ferror(stdout))
        putchar('\n');
    errno = 0;
    if (fflush(stdout) != 0 && errno != 0)
        error_set(error, STATUS_FAILED, _("cannot write the output: %s"), strerror(errno));
    else if (ferror(stdout))
        error_set(error, STATUS_FAILED,
                  _("cannot write the output: the disk is full or the pipe is closed"));
}

int main(int argc, char **argv)
{
    /* Text is printed a character at a time; this keeps a message in one piece. */
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    data_start();
    language_start(argc > 0 ? argv[0] : PACKAGE);
    Error error = {STATUS_OK, {""}};
    if (dispatch(argv + (argc > 0), &error))
        error = (Error){STATUS_OK, {""}};
    check_output(&error);
    if (error.message.text[0])
        prose_complain(error.message.text);
    if (error.status == STATUS_INTERRUPTED)
        interrupt_end_program();
    return (int)error.status;
}
