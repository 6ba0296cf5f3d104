#include "life/commands/console.h"

#include "base/figure.h"
#include "base/language.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "life/format/svg.h"
#include "life/format/words.h"

LifeConsole life_console_new(const LifeStart *start, Format format)
{
    const Pattern *pattern = &start->pattern;
    LifeConsole console = {*start, world_is_bounded(&pattern->world), .format = format};
    if (console.bounded)
        console.board = fast_forward_new(pattern->world.cells, pattern->rule);
    else
        console.plane = plane_run_new(pattern->world.plane, pattern->rule);
    console.start.pattern.world.cells = (Cells){0};
    return console;
}

void life_console_free(LifeConsole *console)
{
    fast_forward_free(&console->board);
    plane_run_free(&console->plane);
    pattern_free(&console->start.pattern);
}

static bool advance(LifeConsole *console, uint64_t generations, Error *error)
{
    const atomic_bool *interrupted = interrupt_catch();
    const Progress progress = progress_line_counts(false);
    PlaneRun *plane = &console->plane;
    PlaneOutcome outcome = PLANE_OK;
    /* Each advance counts from 0, so that no number of them can overflow. */
    plane->generation = 0;
    uint64_t done = 0;
    while (done < generations && !*interrupted && outcome == PLANE_OK) {
        progress_report(progress, MAX(done, plane_run_reached(plane)), generations);
        if (console->bounded) {
            done += fast_forward_advance(&console->board, generations - done);
        } else {
            outcome = plane_run_advance(plane, generations);
            done = plane->generation;
        }
    }
    progress_line_finish();
    /* Ctrl-C must end the program again, at a prompt too. */
    interrupt_release();
    if (*interrupted)
        error_set(error, STATUS_INTERRUPTED, _("interrupted at generation %s of %s"),
                  figure_count(MAX(done, plane_run_reached(plane))).text,
                  figure_count(generations).text);
    else if (outcome != PLANE_OK)
        error_set(error, STATUS_FAILED, _("stopped at generation %s of %s: %s"),
                  figure_count(done).text, figure_count(generations).text,
                  life_outcome_complaint(outcome, plane->plane.tree).text);
    return !*interrupted && outcome == PLANE_OK;
}

/* Refuses what would take hours to print, and could not be opened again. */
static bool check_size(const LifeSnapshot *snapshot, Format format, Error *error)
{
    const bool matrix = format == FORMAT_AUTO || format == FORMAT_MATRIX;
    if (world_is_bounded(&snapshot->world) || !(matrix || format == FORMAT_RLE))
        return true;
    const Area frame = pattern_frame_around(&snapshot->start->pattern, &snapshot->world);
    const Population population = world_population(&snapshot->world);
    if (population_exceeds(population, PATTERN_MAX_CELLS))
        return FAIL(error,
                    _("%s live cells are too many for a matrix or RLE; use --format macrocell, "
                      "json or svg"),
                    population_figure(population).text);
    if (matrix && MAX(frame.width, frame.height) > CELLS_MAX_SIDE)
        return FAIL(error,
                    _("the matrix would be %s×%s, and is at most %d a side; use --format rle, "
                      "macrocell, json or svg"),
                    figure_whole(frame.width).text, figure_whole(frame.height).text,
                    CELLS_MAX_SIDE);
    return true;
}

static void print(const LifeSnapshot *snapshot, Format format)
{
    if (format == FORMAT_RLE) {
        pattern_print_rle(stdout, snapshot);
    } else if (format == FORMAT_MACROCELL) {
        pattern_print_macrocell(stdout, snapshot, 0);
    } else if (format == FORMAT_JSON) {
        pattern_print_json(stdout, snapshot);
    } else if (format == FORMAT_SVG) {
        Picture *picture = picture_new();
        life_svg(picture, snapshot, (LifeEnding){.kind = LIFE_ENDING_OPEN});
        picture_finish(stdout, picture);
    } else {
        pattern_print_matrix(stdout, snapshot);
    }
}

bool life_console_show(LifeConsole *console, uint64_t generations, Error *error)
{
    console->generation += MIN(generations, UINT64_MAX - console->generation);
    const bool numbered = console->format != FORMAT_AUTO && console->format != FORMAT_MATRIX;
    if (numbered && console->generation > INT64_MAX)
        return FAIL(error, _("this format cannot number a generation past 2^63; use a matrix"));
    if (console->format == FORMAT_MACROCELL && console->bounded)
        return FAIL_USAGE(error,
                          _("macrocell is for the plane; add --unbounded, or use --format rle"));
    if (!advance(console, generations, error))
        return false;
    const LifeSnapshot snapshot = {
        &console->start, {console->board.evolution.now, console->plane.plane}, console->generation};
    if (!check_size(&snapshot, console->format, error))
        return false;
    print(&snapshot, console->format);
    /* A program at the other end of a pipe may wait for this board before it writes more. */
    return (fflush(stdout) == 0 && !ferror(stdout)) || FAIL_QUIETLY(error, STATUS_FAILED);
}
