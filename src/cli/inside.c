#include "cli/inside.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wordexp.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/task.h"
#include "cli/chooser.h"
#include "cli/command.h"
#include "cli/dispatch.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "tui/text_page.h"

enum { STREAMS = 3, MOST_SHOWN_MIB = 4 };

/* While a command runs, temporary files stand in for the standard streams. So it reads nothing,
 * and whatever it prints is kept off the screen. */
typedef struct {
    App *app;
    const char *name;
    FILE *files[STREAMS];
    int originals[STREAMS];
} Capture;

static void redirect(const Capture *capture, bool to_files)
{
    fflush(NULL);
    for (int stream = 0; stream < STREAMS; stream++)
        dup2(to_files ? fileno(capture->files[stream]) : capture->originals[stream], stream);
}

static void show_progress(void *context, const char *status)
{
    const Capture *capture = context;
    redirect(capture, false);
    if (!app_show_progress(capture->app, capture->name, status))
        interrupt_set(true);
    redirect(capture, true);
}

static bool run_captured(Capture *capture, char *const *words, Error *error)
{
    progress_line_divert(show_progress, capture);
    redirect(capture, true);
    bool done = dispatch(words, capture->app, error);
    language_restore();
    if (fflush(stdout) != 0 || ferror(stdout))
        done = FAIL(error, _("cannot write the output: the disk is full or the pipe is closed"));
    redirect(capture, false);
    clearerr(stdin);
    clearerr(stdout);
    progress_line_divert(NULL, NULL);
    interrupt_release();
    interrupt_set(false);
    return done;
}

/* What was written to standard error, as one line. */
static Line notes_in(FILE *file)
{
    static const char prefix[] = PACKAGE ": ";
    Line notes = {""};
    rewind(file);
    for (Line row; fgets(row.text, sizeof row.text, file);) {
        row.text[strcspn(row.text, "\n")] = '\0';
        const bool prefixed = text_starts_with(row.text, prefix);
        line_join(&notes, prefixed ? "; " : " ", row.text + (prefixed ? strlen(prefix) : 0));
    }
    return notes;
}

/* False if the command printed nothing. */
static bool show_output(const Capture *capture, Line *notes)
{
    FILE *file = capture->files[STDOUT_FILENO];
    const size_t most = (size_t)MOST_SHOWN_MIB << 20;
    char *text = memory_new(most + 1, 1);
    rewind(file);
    const size_t length = fread(text, 1, most, file);
    if (length > 0)
        text_page_open(capture->app, capture->name, text, false);
    if (length == most)
        line_join(notes, "; ",
                  line_format(_("only the first %d MiB are shown"), MOST_SHOWN_MIB).text);
    free(text);
    return length > 0;
}

static bool run_and_show(Capture *capture, char *const *words, Error *error)
{
    const bool done = run_captured(capture, words, error);
    Line notes = notes_in(capture->files[STDERR_FILENO]);
    if (!done && error->message.text[0])
        line_join(&notes, "; ", error->message.text);
    /* A verdict of no, or a stop, fails and yet has a report. */
    if (!show_output(capture, &notes) && !done) {
        error->message = notes;
        return false;
    }
    if (notes.text[0])
        app_notify(capture->app, notes.text);
    return true;
}

bool inside_run(App *app, const char *const *words, Error *error)
{
    if (strcmp(words[0], "open") == 0)
        return chooser_run(app, words + 1, error);
    /* The screens that this covers take their work up again when they next poll it. */
    tasks_hold();
    /* As a program's arguments do, the words last to the end. */
    const char **kept = NULL;
    size_t count = 0;
    for (; *words; words++)
        APPEND(kept, count, app_keep_text(app, *words));
    APPEND(kept, count, NULL);

    Capture capture = {.app = app, .name = kept[0]};
    int ready = 0;
    for (; ready < STREAMS && (capture.files[ready] = tmpfile()); ready++)
        capture.originals[ready] = dup(ready);
    const bool done = ready == STREAMS
                          ? run_and_show(&capture, (void *)kept, error)
                          : FAIL(error, _("cannot make a temporary file: %s"), strerror(errno));
    while (ready-- > 0) {
        fclose(capture.files[ready]);
        close(capture.originals[ready]);
    }
    free((void *)kept);
    return done;
}

bool inside_run_line(App *app, const char *line, Error *error)
{
    wordexp_t split;
    if (wordexp(line, &split, WRDE_NOCMD) != 0)
        return FAIL_USAGE(error, _("close each quote, and put quotes around any of | & ; < > ( ) "
                                   "{ } $ `"));
    const char *const *words = (const char *const *)split.we_wordv;
    /* A line from the manual, or from the foot of a form, begins with the program's name. */
    words += split.we_wordc > 0 && strcmp(words[0], PACKAGE) == 0;
    const char *const implied[] = {commands_implied((char *[]){NULL}, true)->name, NULL};
    const bool done = inside_run(app, *words ? words : implied, error);
    wordfree(&split);
    return done;
}
