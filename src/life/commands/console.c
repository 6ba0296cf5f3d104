#include "life/commands/console.h"

#include "base/figure.h"
#include "base/language.h"
#include "cli/interrupt.h"
#include "cli/progress.h"
#include "life/format/print.h"

LifeConsole life_console_new(const LifeStart *start, Format format)
{
    return (LifeConsole){fast_forward_new(start->pattern.cells, start->pattern.rule), start->origin,
                         format, 0};
}

void life_console_free(LifeConsole *console)
{
    fast_forward_free(&console->fast_forward);
}

static bool advance(FastForward *fast_forward, uint64_t generations, Error *error)
{
    const atomic_bool *interrupted = interrupt_catch();
    Progress progress = progress_start(false);
    uint64_t done = 0;
    while (done < generations && !*interrupted) {
        progress_update(&progress, done, generations);
        done += fast_forward_advance(fast_forward, generations - done);
    }
    progress_finish(&progress);
    /* Ctrl-C must end the program again, at a prompt too. */
    interrupt_release();
    if (*interrupted)
        error_set(error, STATUS_INTERRUPTED, _("interrupted at generation %s of %s"),
                  figure_count(done).text, figure_count(generations).text);
    return !*interrupted;
}

bool life_console_show(LifeConsole *console, uint64_t generations, Error *error)
{
    console->generation += MIN(generations, UINT64_MAX - console->generation);
    const bool numbered = console->format == FORMAT_RLE || console->format == FORMAT_JSON;
    if (numbered && console->generation > INT64_MAX)
        return FAIL(error, _("this format cannot number a generation past 2^63; use a matrix"));
    if (!advance(&console->fast_forward, generations, error))
        return false;
    const Evolution *evolution = &console->fast_forward.evolution;
    const LifeSnapshot snapshot = {&evolution->now, evolution->rule, console->generation,
                                   life_origin_seed(&console->origin)};
    if (console->format == FORMAT_RLE)
        pattern_print_rle(stdout, &snapshot);
    else if (console->format == FORMAT_JSON)
        pattern_print_json(stdout, &snapshot);
    else
        pattern_print_matrix(stdout, &snapshot);
    /* A program at the other end of a pipe may wait for this board before it writes more. */
    return fflush(stdout) == 0 || FAIL_QUIETLY(error, STATUS_FAILED);
}
