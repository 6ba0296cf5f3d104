#include "game/referee/log/read.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/referee/judge/summary.h"

enum {
    ESCAPE = 0x1B,
    MAX_LINE = 65536,      /* bytes */
    TAIL = MAX_LINE,       /* bytes that are kept of the text after the last entry */
    CONSOLE_BUFFER = 4096, /* a program that is killed loses its output in pieces of this size */
    HELD_ENTRIES = 4096,   /* so many show how a stranger buys */
};

typedef struct {
    const LogRequest *request;
    const char *name;
    Verdict *verdict;
    Error *error;
    Referee *referee; /* NULL until the first entry */
    uint64_t bytes, turns;
    TurnLineReader turn_lines;
    TraceReader trace;
    Entry *held; /* the first entries, and later those since a stranger came */
    size_t held_count;
    EntryType last;    /* of the latest entry */
    bool in_traceback; /* one has begun since then, and may quote code that looks like a summary */
    Runs runs;
    uint64_t tail_line; /* that of the first line in `tail` */
    size_t tail_length;
    char tail[2 * TAIL + 1];
} LogReader;

/* The length of the terminal's escape sequence at `text`, such as that of a colour. */
static size_t escape_length(const char *text, size_t left)
{
    const bool control = left > 1 && text[1] == '[';
    size_t length = 1 + control;
    while (length < left && text[length] >= ' ' && text[length] < (control ? '@' : '0'))
        length++;
    return MIN(length + 1, left);
}

/* Drops what a terminal would not show: escape sequences and NULs. */
static void drop_unseen(TextLine *line)
{
    char *text = line->text;
    if (strlen(text) == line->length && !strchr(text, ESCAPE))
        return;
    size_t kept = 0;
    for (size_t from = 0; from < line->length;) {
        if (text[from] == ESCAPE)
            from += escape_length(text + from, line->length - from);
        else if (text[from] == '\0')
            from++;
        else
            text[kept++] = text[from++];
    }
    text[line->length = kept] = '\0';
}

static void keep_tail(LogReader *reader, TextLine line)
{
    if (reader->tail_length + line.length >= sizeof reader->tail - 1) {
        const char *from = reader->tail;
        for (; from < reader->tail + reader->tail_length - (TAIL - 1); reader->tail_line++)
            from = text_next_line(from);
        reader->tail_length -= (size_t)(from - reader->tail);
        memmove(reader->tail, from, reader->tail_length);
    }
    if (reader->tail_length == 0)
        reader->tail_line = line.number;
    memcpy(reader->tail + reader->tail_length, line.text, line.length);
    reader->tail_length += line.length;
    reader->tail[reader->tail_length++] = '\n';
    reader->tail[reader->tail_length] = '\0';
}

static bool refuse_strangers(const LogReader *reader)
{
    const Entry *first = reader->held;
    while (first->player < STRANGER)
        first++;
    return FAIL_AT(reader->error, reader->name, first->line, "%s",
                   names_request_aliases(&reader->verdict->names, NULL).text);
}

/* Hands the entries that were held back to the referee, once their strangers are told. */
static bool release_entries(LogReader *reader)
{
    Names *names = &reader->verdict->names;
    RefereeOptions options = reader->request->options;
    /* A trace says by which readings it was played. */
    options.rules_given |= reader->trace.started ? UINT32_MAX : 0;
    options.runs = &reader->runs;
    if (names->stranger_count > 0 &&
        !names_identify_strangers(names, reader->held, reader->held_count, &reader->trace.settings,
                                  options))
        return refuse_strangers(reader);
    if (!reader->referee && reader->held_count > 0)
        reader->referee = referee_new(&reader->trace.settings, options);
    for (size_t index = 0; index < reader->held_count; index++)
        referee_add(reader->referee, &reader->held[index]);
    reader->held_count = 0;
    return true;
}

static bool add_entry(LogReader *reader, const Entry *entry)
{
    if (reader->last == ENTRY_END && reader->tail_length > 0 && !reader->trace.started)
        runs_add(&reader->runs, &reader->trace.settings, reader->tail, reader->tail_line);
    reader->last = entry->type;
    reader->turns += entry->type == ENTRY_TURN;
    reader->in_traceback = false;
    reader->tail_length = 0;
    if (reader->referee && reader->verdict->names.stranger_count == 0) {
        referee_add(reader->referee, entry);
        return true;
    }
    APPEND(reader->held, reader->held_count, *entry);
    return reader->held_count < HELD_ENTRIES || release_entries(reader);
}

static LineKind read_event(LogReader *reader, TextLine line, Entry *entry)
{
    const bool was_started = reader->trace.started;
    const LineKind kind =
        trace_event_read(&reader->trace, &reader->turn_lines, line.text, entry, reader->error);
    if (kind != LINE_OTHER || was_started)
        return kind;
    if (reader->referee || reader->held_count > 0) {
        error_set(reader->error, STATUS_FAILED,
                  _("a trace starts here, after other turns; give it a log of its own"));
        return LINE_BROKEN;
    }
    return names_start(&reader->verdict->names, &reader->trace.settings.lineup,
                       reader->request->aliases, reader->error)
               ? LINE_OTHER
               : LINE_BROKEN;
}

/* Whether this is what some language prints when a program dies. */
static bool is_traceback(const char *text)
{
    static const char *const marks[] = {"Traceback (most recent call last)",
                                        "Exception in thread",
                                        "Unhandled exception",
                                        "Unhandled Exception",
                                        "panic: ",
                                        "panicked at",
                                        "Fatal error",
                                        "Segmentation fault"};
    for (size_t index = 0; index < COUNT_OF(marks); index++)
        if (strstr(text, marks[index]))
            return true;
    /* A frame of the stack, in Java, C# or JavaScript. */
    const char *frame = text + strspn(text, " \t");
    return frame > text && strncmp(frame, "at ", 3) == 0 && strchr(frame, ':') &&
           strchr(frame, '.');
}

static bool take_other_line(LogReader *reader, TextLine line)
{
    if (reader->in_traceback)
        return true;
    if (reader->turns == 0 || !is_traceback(line.text)) {
        keep_tail(reader, line);
        return true;
    }
    const Entry crash = {line.number, .type = ENTRY_CRASH, .player = NOBODY};
    const bool added = reader->last != ENTRY_TURN || add_entry(reader, &crash);
    reader->in_traceback = true;
    return added;
}

static bool take_line(LogReader *reader, TextLine line)
{
    drop_unseen(&line);
    /* A line in Windows-1252 grows as it becomes UTF-8. */
    if (line.too_long || line.length > MAX_LINE)
        return (!strstr(line.text, "@turn ") && !strstr(line.text, "@end ")) ||
               FAIL_AT(reader->error, reader->name, line.number,
                       _("this line is longer than the limit of %d KiB"), MAX_LINE >> 10);
    Entry entry = {.line = line.number};
    const Player strangers = reader->verdict->names.stranger_count;
    LineKind kind = turn_line_read(&reader->turn_lines, line.text, &entry, reader->error);
    if (kind == LINE_OTHER && trace_event_found(line.text))
        kind = read_event(reader, line, &entry);
    /* The last number of a line that was cut off may be missing digits, and its winner letters. */
    const bool doubtful = kind == LINE_ENTRY && reader->bytes >= CONSOLE_BUFFER &&
                          (entry.type == ENTRY_TURN || entry.player >= NOBODY);
    if (line.unfinished && reader->turns > 0 && (kind == LINE_BROKEN || doubtful)) {
        reader->verdict->dropped_line = line.number;
        reader->verdict->names.stranger_count = strangers; /* half a name is nobody's */
        return true;
    }
    if (kind == LINE_BROKEN)
        return FAIL_AT(reader->error, reader->name, line.number, "%s",
                       line_format("%s", reader->error->message.text).text);
    if (kind == LINE_ENTRY)
        return add_entry(reader, &entry);
    return kind == LINE_ROLL || take_other_line(reader, line);
}

static bool read_lines(LogReader *reader, TextReader *in)
{
    const LogRequest *request = reader->request;
    const TextProgress *progress = text_reader_progress(in);
    for (TextLine line; text_reader_next(in, MAX_LINE, &line);) {
        if (progress->unpacked > reader->bytes) {
            reader->bytes = progress->unpacked;
            if (progress->size > 0 && progress->size >= progress->offset)
                progress_report(request->progress, progress->offset >> 20,
                                (progress->size >> 20) + 1);
            if (request->stop && *request->stop)
                text_reader_stop(in);
        }
        if (!take_line(reader, line))
            return false;
    }
    return text_reader_succeeded(in, reader->error);
}

static bool conclude(LogReader *reader)
{
    Verdict *verdict = reader->verdict;
    if (reader->turns == 0)
        return FAIL_AT(reader->error, reader->name, 0,
                       _("there is no @turn line. Have your program print one line after each "
                         "turn, such as '@turn player=cautious die=4 square=5 balance=200 "
                         "price=100 rent=40', and one after each game, such as "
                         "'@end winner=demanding'. 'banco referee --help' shows how"));
    Names *names = &verdict->names;
    if (names->odd_winner_line == verdict->dropped_line)
        names->odd_winner_line = 0;
    reader->tail[reader->tail_length] = '\0';
    summary_check(&verdict->ruling, &reader->runs, &names->aliases, reader->tail,
                  reader->tail_line);
    return true;
}

bool log_judge(TextReader *in, const char *file, const LogRequest *request, Verdict *verdict)
{
    memset(verdict, 0, sizeof *verdict);
    verdict->file = file;
    Error error;
    LogReader *reader = memory_new(1, sizeof *reader);
    reader->request = request;
    reader->name = text_reader_name(file);
    reader->verdict = verdict;
    reader->error = &error;
    reader->trace.read_settings = request->read_settings;
    reader->trace.settings = *request->settings;
    reader->turn_lines.names = &verdict->names;
    reader->turn_lines.highest = MAX(settings_balance(request->settings, 0), DEFAULT_BALANCE);
    bool done =
        names_start(&verdict->names, &request->settings->lineup, request->aliases, &error) &&
        read_lines(reader, in) && release_entries(reader);
    if (reader->referee)
        referee_finish(reader->referee, &verdict->ruling);
    done = done && conclude(reader);
    if (!done)
        verdict->error = error;
    runs_free(&reader->runs);
    free(reader->held);
    free(reader);
    return done;
}
