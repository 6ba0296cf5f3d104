#include "life/commands/console.h"

#include <errno.h>
#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "io/prose.h"
#include "life/format/print.h"
#include "life/format/protocol.h"
#include "life/format/words.h"
#include "life/study/fast_forward.h"

typedef enum { INPUT_READY, INPUT_ENDED, INPUT_FAILED } InputState;

/* Puts the place before the error's message. */
static bool fail_on_line(const LifeDialogue *dialogue, const char *cause, Error *error)
{
    return FAIL_AT(error, _("standard input"), dialogue->line_number, "%s", cause);
}

/* Never reads past the line's end, since the next line may depend on our answer to this one. */
static InputState read_line(LifeDialogue *dialogue, Error *error)
{
    int byte = getchar();
    if (byte == '\n' && dialogue->after_return)
        byte = getchar();
    if (byte == EOF && !ferror(stdin))
        return INPUT_ENDED;
    dialogue->line_number++;
    size_t length = 0;
    for (; byte > 0 && byte != '\n' && byte != '\r' && length + 1 < DIALOGUE_LINE_BYTES;
         byte = getchar())
        dialogue->line[length++] = (char)byte;
    dialogue->line[length] = '\0';
    dialogue->after_return = byte == '\r';
    const bool marked = text_starts_with(dialogue->line, BYTE_ORDER_MARK);
    dialogue->rest = dialogue->line + (marked ? strlen(BYTE_ORDER_MARK) : 0);
    if (ferror(stdin))
        fail_on_line(dialogue, strerror(errno), error);
    else if (byte == '\0')
        fail_on_line(dialogue, _("this line holds binary data or UTF-16; expected plain text"),
                     error);
    else if (byte != EOF && byte != '\n' && byte != '\r')
        fail_on_line(dialogue, _("this line is longer than 64 KiB"), error);
    else
        return INPUT_READY;
    return INPUT_FAILED;
}

/* Moves to the next thing to read, on this line or a later one. */
static InputState await_input(LifeDialogue *dialogue, const char *prompt, Error *error)
{
    InputState state = INPUT_READY;
    while (state == INPUT_READY && !protocol_has_more(&dialogue->rest)) {
        if (dialogue->at_terminal) {
            prose_print(stderr, "%s ", prompt);
            fflush(stderr);
        }
        state = read_line(dialogue, error);
    }
    if (state == INPUT_ENDED && dialogue->at_terminal)
        fputc('\n', stderr);
    return state;
}

/* Drops the line that `error` is about. False if there is nobody to ask again. */
static bool reject_line(LifeDialogue *dialogue, Error *error)
{
    dialogue->rest = "";
    if (!dialogue->at_terminal)
        return fail_on_line(dialogue, error->message.text, error);
    prose_paragraph(stderr, 0, error->message.text);
    return true;
}

/* Takes the pairs of a line, up to the end of the list. They come to life only if `entering`. */
static bool take_pairs(const char **text, Cells *cells, bool entering, bool *ended, Error *error)
{
    ProtocolPair pair = {.ends_list = false};
    while (!pair.ends_list && protocol_has_more(text)) {
        if (!protocol_take_pair(text, cells->width, cells->height, &pair, error))
            return false;
        if (entering && !pair.ends_list)
            cells_set(cells, pair.column, pair.row, true);
    }
    *ended = pair.ends_list;
    return true;
}

static bool looks_like_pattern_file(const LifeDialogue *dialogue)
{
    const char *text = dialogue->rest;
    return dialogue->line_number == 1 && !dialogue->at_terminal &&
           (strchr("#!.", text[0]) || (text[0] == 'x' && strchr(text, '=')) ||
            strspn(text, "01") >= CELLS_CLASSIC_SIDE);
}

bool life_dialogue_read_cells(LifeDialogue *dialogue, Cells *cells, Error *error)
{
    const Line welcome =
        line_format(_("Enter each live cell as row,column, from 0,0 at the top left to %d,%d. End "
                      "the list with %d,%d."),
                    cells->height - 1, cells->width - 1, cells->height, cells->width);
    const Line unfinished = line_format(_("the input ends before the %d,%d that ends the list"),
                                        cells->height, cells->width);
    if (dialogue->at_terminal)
        prose_paragraph(stderr, 0, welcome.text);
    for (bool ended = false; !ended;) {
        const InputState state = await_input(dialogue, _("cell:"), error);
        if (state != INPUT_READY)
            return state == INPUT_ENDED && fail_on_line(dialogue, unfinished.text, error);
        /* A line with a mistake counts for nothing, so it can simply be typed again. */
        const char *trial = dialogue->rest;
        if (take_pairs(&trial, cells, false, &ended, error))
            take_pairs(&dialogue->rest, cells, true, &ended, error);
        else if (looks_like_pattern_file(dialogue))
            return fail_on_line(
                dialogue,
                _("expected row,column pairs; to pipe a pattern file, use 'banco life -'"), error);
        else if (!reject_line(dialogue, error))
            return false;
    }
    return true;
}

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
    for (;;) {
        const InputState state = await_input(dialogue, _("generations (0 to stop):"), error);
        if (state != INPUT_READY)
            return state == INPUT_ENDED;
        uint64_t generations;
        if (!protocol_take_generations(&dialogue->rest, &generations, error)) {
            if (!reject_line(dialogue, error))
                return false;
        } else if (generations == 0) {
            return true;
        } else if (!show(console, generations, error)) {
            return false;
        }
    }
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
