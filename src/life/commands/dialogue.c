#include "life/commands/dialogue.h"

#include <errno.h>
#include <string.h>

#include "base/language.h"
#include "io/prose.h"
#include "life/format/protocol.h"

typedef enum { INPUT_READY, INPUT_ENDED, INPUT_FAILED } InputState;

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

bool life_dialogue_read_generations(LifeDialogue *dialogue, uint64_t *generations, Error *error)
{
    *generations = 0;
    do {
        const InputState state = await_input(dialogue, _("generations (0 to stop):"), error);
        if (state != INPUT_READY)
            return state == INPUT_ENDED;
        if (protocol_take_generations(&dialogue->rest, generations, error))
            return true;
    } while (reject_line(dialogue, error));
    return false;
}
