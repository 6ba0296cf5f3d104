#include "cli/progress_line.h"

#include <math.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/stats.h"
#include "base/text.h"
#include "io/prose.h"

static const Seconds FIRST_DELAY = 0.4;
static const Seconds PERIOD = 0.1;

/* It is global because standard error is. */
static struct {
    void (*show)(void *context, const char *status);
    void *context;
} diversion;

void progress_line_divert(void (*show)(void *context, const char *status), void *context)
{
    diversion.show = show;
    diversion.context = context;
}

ProgressLine progress_line_start(bool streams)
{
    const Seconds now = clock_now();
    const bool wanted =
        diversion.show || (isatty(STDERR_FILENO) && !(streams && isatty(STDOUT_FILENO)));
    return (ProgressLine){.wanted = wanted, .started = now, .next_due = now + FIRST_DELAY};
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

static bool is_due(const ProgressLine *progress)
{
    return progress->wanted && clock_now() >= progress->next_due;
}

static void show(ProgressLine *progress, const char *status)
{
    progress->next_due = clock_now() + PERIOD;
    if (diversion.show) {
        diversion.show(diversion.context, status);
        return;
    }
    const Line line = text_fit(status, usable_width());
    const int width = text_width(line.text);
    fputc('\r', stderr);
    prose_print(stderr, "%s%*s", line.text, MAX(progress->shown_width - width, 0), "");
    fflush(stderr);
    progress->shown_width = width;
}

void progress_line_update(ProgressLine *progress, uint64_t done, uint64_t total)
{
    if (done == 0 || !is_due(progress))
        return;
    const double rate = (double)done / (clock_now() - progress->started);
    const Line status = line_format(
        _("%s of %s (%s), %s a second, %s left"), figure_count(done).text, figure_count(total).text,
        figure_percent((double)done / (double)total, 0).text,
        figure_fixed(rate, rate < 10 ? 1 : 0).text, duration((double)(total - done) / rate).text);
    show(progress, status.text);
}

static void show_percent(void *context, uint64_t count, uint64_t total)
{
    ProgressLine *progress = context;
    const double done = stats_share(count, total);
    if (done <= 0 || !is_due(progress))
        return;
    const Seconds left = (clock_now() - progress->started) * (1 - done) / done;
    const Line status =
        line_format(_("%s done, %s left"), figure_percent(done, 0).text, duration(left).text);
    show(progress, status.text);
}

static void show_counts(void *progress, uint64_t done, uint64_t total)
{
    progress_line_update(progress, done, total);
}

Progress progress_line_counts(ProgressLine *progress)
{
    return (Progress){.listen = show_counts, .context = progress};
}

Progress progress_line_percent(ProgressLine *progress)
{
    return (Progress){.listen = show_percent, .context = progress};
}

void progress_line_finish(ProgressLine *progress)
{
    /* Two more columns cover the ^C that a terminal echoes. */
    if (progress->shown_width > 0)
        fprintf(stderr, "\r%*s\r", MIN(progress->shown_width + 2, usable_width()), "");
    fflush(stderr);
    progress->shown_width = 0;
}
