#include "life/commands/console.h"

#include "base/figure.h"
#include "base/language.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "life/format/print.h"
#include "life/format/words.h"
#include "life/study/fast_forward.h"

typedef struct {
    const Pattern *start; /* a board has moved from there into `board` */
    Format format;
    uint64_t generation; /* stops at UINT64_MAX */
    FastForward board;
    PlaneRun plane;
} LifeConsole;

/* Shows progress if it takes long. Ctrl-C makes it fail. */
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
        if (world_is_bounded(&console->start->world)) {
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
                  life_complaint(outcome, plane->plane.tree->memory).text);
    return !*interrupted && outcome == PLANE_OK;
}

/* Refuses what would take hours to print, and could not be opened again. */
static bool check_size(const LifeSnapshot *snapshot, Format format, Error *error)
{
    const bool matrix = format == FORMAT_MATRIX;
    if (world_is_bounded(&snapshot->world) || !(matrix || format == FORMAT_RLE))
        return true;
    const Area frame = pattern_frame_around(snapshot->start, &snapshot->world);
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

static bool show(LifeConsole *console, uint64_t generations, Error *error)
{
    console->generation += MIN(generations, UINT64_MAX - console->generation);
    if (console->format != FORMAT_MATRIX && console->generation > INT64_MAX)
        return FAIL(error, _("this format cannot number a generation past 2^63; use a matrix"));
    if (console->format == FORMAT_MACROCELL && world_is_bounded(&console->start->world))
        return FAIL_USAGE(error,
                          _("macrocell is for the plane; add --unbounded, or use --format rle"));
    if (!advance(console, generations, error))
        return false;
    const LifeSnapshot snapshot = {
        console->start, {console->board.evolution.now, console->plane.plane}, console->generation};
    if (!check_size(&snapshot, console->format, error))
        return false;
    pattern_print(stdout, &snapshot, console->format);
    /* A program at the other end of a pipe may wait for this board before it writes more. */
    return (fflush(stdout) == 0 && !ferror(stdout)) || FAIL_QUIETLY(error, STATUS_FAILED);
}

static bool converse(LifeDialogue *dialogue, LifeConsole *console, Error *error)
{
    for (uint64_t generations; life_dialogue_read_generations(dialogue, &generations, error);) {
        if (generations == 0)
            return true;
        if (!show(console, generations, error))
            return false;
    }
    return false;
}

bool life_console_run(Pattern *start, Format format, uint64_t generations, LifeDialogue *dialogue,
                      Error *error)
{
    LifeConsole console = {.start = start, .format = format};
    if (world_is_bounded(&start->world))
        console.board = fast_forward_new(start->world.cells, start->rule);
    else
        console.plane = plane_run_new(start->world.plane, start->rule);
    start->world.cells = (Cells){0};
    const bool done =
        show(&console, generations, error) && (!dialogue || converse(dialogue, &console, error));
    fast_forward_free(&console.board);
    plane_run_free(&console.plane);
    pattern_free(start);
    return done;
}
