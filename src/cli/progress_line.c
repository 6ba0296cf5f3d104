#include "cli/progress_line.h"

#include <math.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/figure.h"
#include "base/language.h"
#include "base/stats.h"
#include "base/text.h"
#include "io/prose.h"

static const Seconds FIRST_DELAY = 0.4;
static const Seconds PERIOD = 0.1;

/* These are global because standard error is. */
static struct {
    Seconds started, next_due;
    int shown_width;
} progress;
static struct {
    void (*show)(void *context, const char *status);
    void *context;
} diversion;

void progress_line_divert(void (*show)(void *context, const char *status), void *context)
{
    diversion.show = show;
    diversion.context = context;
}

static Line duration(Seconds seconds)
{
    if (seconds < 120)
        return line_format(_("%s s"), figure_fixed(ceil(seconds), 0).text);
    if (seconds < 7200)
        return line_format(_("%s min"), figure_fixed(seconds / 60, 0).text);
    return line_format(_("%s h"), figure_fixed(seconds / 3600, 0).text);
}

/* A line that wrapped could not be overwritten. */
static int usable_width(void)
{
    struct winsize size;
    const bool known = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return known ? size.ws_col - 1 : PROSE_WIDTH;
}

static void show(const char *status)
{
    progress.next_due = clock_now() + PERIOD;
    if (diversion.show) {
        diversion.show(diversion.context, status);
        return;
    }
    const Line line = text_fit(status, usable_width());
    const int width = text_width(line.text);
    fputc('\r', stderr);
    prose_print(stderr, "%s%*s", line.text, MAX(progress.shown_width - width, 0), "");
    fflush(stderr);
    progress.shown_width = width;
}

static void show_counts(void *context, uint64_t done, uint64_t total)
{
    (void)context;
    if (done == 0 || clock_now() < progress.next_due)
        return;
    const double rate = (double)done / (clock_now() - progress.started);
    const Line status = line_format(
        _("%s of %s (%s), %s a second, %s left"), figure_count(done).text, figure_count(total).text,
        figure_percent((double)done / (double)total, 0).text,
        figure_fixed(rate, rate < 10 ? 1 : 0).text, duration((double)(total - done) / rate).text);
    show(status.text);
}

static void show_percent(void *context, uint64_t count, uint64_t total)
{
    (void)context;
    const double done = stats_share(count, total);
    if (done <= 0 || clock_now() < progress.next_due)
        return;
    const Seconds left = (clock_now() - progress.started) * (1 - done) / done;
    const Line status =
        line_format(_("%s done, %s left"), figure_percent(done, 0).text, duration(left).text);
    show(status.text);
}

static Progress start(Progress listener, bool streams)
{
    progress.started = clock_now();
    progress.next_due = progress.started + FIRST_DELAY;
    const bool wanted =
        diversion.show || (isatty(STDERR_FILENO) && !(streams && isatty(STDOUT_FILENO)));
    return wanted ? listener : NO_PROGRESS;
}

Progress progress_line_counts(bool streams)
{
    return start((Progress){.listen = show_counts}, streams);
}

Progress progress_line_percent(void)
{
    return start((Progress){.listen = show_percent}, false);
}

void progress_line_finish(void)
{
    /* Two more columns cover the ^C that a terminal echoes. */
    if (progress.shown_width > 0)
        fprintf(stderr, "\r%*s\r", MIN(progress.shown_width + 2, usable_width()), "");
    fflush(stderr);
    progress.shown_width = 0;
}
