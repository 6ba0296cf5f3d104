/* Chooses the command, runs it, and turns the outcome into a message and an exit status. */
#include <errno.h>
#include <string.h>

#include "base/language.h"
#include "cli/dispatch.h"
#include "cli/inside.h"
#include "cli/interrupt.h"
#include "cli/menu.h"
#include "cli/usage.h"
#include "io/data.h"
#include "io/prose.h"
#include "tui/app.h"
#include "tui/terminal.h"

static bool run(char *const *words, Error *error)
{
    if (*words && strcmp(*words, "--complete") == 0) {
        usage_print_completions(stdout, words + 1);
        return true;
    }
    App *app = terminal_usable() ? app_new((AppCommands){menu_open, inside_run_line}) : NULL;
    const bool done = dispatch(words, app, error) && (!app || app_run(app, error));
    app_free(app);
    return done;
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
    if (run(argv + (argc > 0), &error))
        error = (Error){STATUS_OK, {""}};
    check_output(&error);
    if (error.message.text[0])
        prose_complain(error.message.text);
    if (error.status == STATUS_INTERRUPTED)
        interrupt_end_program();
    return (int)error.status;
}
