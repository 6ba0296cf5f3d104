#include "game/referee/report/report.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/display/settings_text.h"
#include "game/referee/report/diagnosis.h"
#include "game/referee/report/overview.h"
#include "io/csv_writer.h"
#include "io/prose.h"
#include "io/save.h"

static void print_indented(FILE *out, int indent, const char *text)
{
    prose_print(out, "%*s", indent, "");
    prose_paragraph(out, indent, text);
}

static void print_fault(FILE *out, const Verdict *verdict, Fault fault, size_t number)
{
    const Diagnosis diagnosis = diagnosis_of(verdict, fault);
    const Line label = line_format("%zu. ", number);
    const int indent = text_width(label.text);
    prose_print(out, "\n%s", label.text);
    prose_paragraph(
        out, indent,
        line_format("%s [%s]", diagnosis.sentence.text, overview_kind(FAULTS[fault].kind)).text);
    print_indented(out, indent, diagnosis.often.text);
    for (size_t index = 0; index < COUNT_OF(diagnosis.quotes); index++)
        if (diagnosis.quotes[index].number > 0)
            prose_print(out, "%*s%s\n", indent, "", diagnosis_quote(&diagnosis, index).text);
    print_indented(out, indent, diagnosis.due.text);
    print_indented(out, indent, diagnosis.cause);
}

/* What stands over the faults that matter less, or NULL. */
static const char *heading_of(const Ruling *ruling, Fault fault)
{
    if (ruling_may_follow(ruling, fault))
        return _("The rest may follow from the above. Mend that first, and run the referee again.");
    return FAULTS[fault].harm == HARM_SLIGHT && FAULTS[fault].kind != KIND_LOG
               ? _("What follows barely changes the results.")
               : NULL;
}

static void print_text(FILE *out, const Verdict *verdict)
{
    prose_paragraph(
        out, 0,
        line_format("%s %s", overview_headline(verdict).text, overview_readings(verdict).text)
            .text);
    Fault faults[FAULT_COUNT];
    const size_t count = ruling_faults(&verdict->ruling, faults);
    for (size_t index = 0; index < count; index++) {
        const char *heading = heading_of(&verdict->ruling, faults[index]);
        if (heading && (index == 0 || heading != heading_of(&verdict->ruling, faults[index - 1]))) {
            putc('\n', out);
            prose_paragraph(out, 0, heading);
        }
        print_fault(out, verdict, faults[index], index + 1);
    }
    putc('\n', out);
    const Remarks remarks = overview_remarks(verdict);
    for (size_t index = 0; index < remarks.count; index++)
        prose_paragraph(out, 0, remarks.lines[index].text);
}

static void print_table(FILE *out, Pile pile)
{
    Table table = pile_table(pile, PROSE_WIDTH);
    table_finish(&table, out);
    putc('\n', out);
    for (const Verdict *row = pile.verdicts; row < pile.verdicts + pile.count; row++)
        if (!verdict_was_read(row))
            prose_paragraph(out, 0, row->error.message.text);
    prose_line(out, pile_headline(pile).text);
    prose_paragraph(out, 0, _("For a whole report, give one log alone, or --reports FOLDER."));
}

static json_t *fault_json(const Verdict *verdict, Fault fault)
{
    const Finding *finding = &verdict->ruling.findings.faults[fault];
    const Diagnosis diagnosis = diagnosis_of(verdict, fault);
    json_t *object = json_object();
    data_set(object, "kind", data_text(fault_kind_name(FAULTS[fault].kind)));
    data_set(object, "count", data_count(finding->count));
    data_set(object, "line", data_count(finding->step.entry.line));
    data_set(object, "game", data_count(finding->step.game));
    data_set(object, "turn", data_count(finding->step.turn));
    data_set(object, "message", data_text(diagnosis.sentence.text));
    data_set(object, "due", data_text(diagnosis.due.text));
    data_set(object, "cause", data_text(diagnosis.cause));
    data_set(object, "may_follow", json_boolean(ruling_may_follow(&verdict->ruling, fault)));
    return object;
}

static json_t *answers_json(const SummaryCheck *summary)
{
    static const char *const names[ASKED_COUNT] = {"timeouts", "mean", "wins", "best"};
    static const char *const results[] = {[CHECK_NONE] = "unread",
                                          [CHECK_HELD] = "held",
                                          [CHECK_UNREAD] = "unread",
                                          [CHECK_WRONG] = "wrong"};
    json_t *object = json_object();
    for (Asked asked = 0; asked < ASKED_COUNT; asked++)
        data_set(object, names[asked], data_text(results[summary->answers[asked]]));
    return object;
}

static json_t *notes_json(const Verdict *verdict)
{
    const Remarks notes = overview_notes(verdict);
    json_t *list = json_array();
    for (size_t index = 0; index < notes.count; index++)
        json_array_append_new(list, data_text(notes.lines[index].text));
    return list;
}

static void add_verdict(json_t *object, const Verdict *verdict)
{
    const Ruling *ruling = &verdict->ruling;
    json_t *readings = json_array();
    for (Reading reading = 0; reading < READING_COUNT; reading++)
        if (settings_depart(&ruling->settings, reading))
            json_array_append_new(readings, data_text(reading_name(reading)));
    json_t *list = json_array();
    Fault faults[FAULT_COUNT];
    const size_t count = ruling_faults(ruling, faults);
    for (size_t index = 0; index < count; index++)
        json_array_append_new(list, fault_json(verdict, faults[index]));
    json_t *unchecked = json_array();
    for (FaultKind kind = 0; kind < KIND_COUNT; kind++)
        if (ruling_result(ruling, kind) == RESULT_UNCHECKED)
            json_array_append_new(unchecked, data_text(fault_kind_name(kind)));
    data_set(object, "games", data_count(ruling->findings.games));
    data_set(object, "turns", data_count(ruling->findings.turns));
    data_set(object, "correct", json_boolean(count == 0));
    data_set(object, "readings", readings);
    data_set(object, "faults", list);
    data_set(object, "unchecked", unchecked);
    data_set(object, "first_square", json_integer(ruling->habits.first_square));
    data_set(object, "cut_off", json_boolean(ruling->findings.cut_short || verdict->dropped_line));
    data_set(object, "answers", answers_json(&ruling->summary));
    data_set(object, "notes", notes_json(verdict));
}

static void print_json(FILE *out, Pile pile)
{
    json_t *logs = json_array();
    for (const Verdict *row = pile.verdicts; row < pile.verdicts + pile.count; row++) {
        json_t *object = json_object();
        data_set(object, "file", data_text(row->file));
        if (verdict_was_read(row)) {
            add_verdict(object, row);
        } else {
            data_set(object, "correct", json_false());
            data_set(object, "unreadable", json_true());
            data_set(object, "error", data_text(row->error.message.text));
        }
        json_array_append_new(logs, object);
    }
    json_t *document = data_document();
    data_set(document, "logs", logs);
    data_print(out, document);
}

/* A log that could not be read has no counts. */
static void print_csv_count(CsvWriter *csv, const Ruling *ruling, FaultKind kind)
{
    csv_word(csv, ruling ? figure_digits(ruling_count(ruling, kind)).text : "");
}

static void print_csv_row(CsvWriter *csv, const Verdict *row)
{
    const Ruling *ruling = verdict_was_read(row) ? &row->ruling : NULL;
    csv_text(csv, row->file);
    csv_word(csv, ruling ? figure_digits(ruling->findings.games).text : "");
    csv_word(csv, ruling ? figure_digits(ruling->findings.turns).text : "");
    csv_flag(csv, ruling && ruling_is_clear(ruling));
    for (FaultKind kind = 0; kind <= KIND_SUMMARY; kind++)
        print_csv_count(csv, ruling, kind);
    csv_word(csv, ruling ? overview_departures(ruling, " ").text : "");
    csv_word(csv, ruling ? overview_kinds(ruling, RESULT_UNCHECKED, " ").text : "");
    for (FaultKind kind = KIND_SUMMARY + 1; kind < KIND_COUNT; kind++)
        print_csv_count(csv, ruling, kind);
    if (ruling)
        csv_word(csv, "");
    else
        csv_text(csv, row->error.message.text);
    csv_end_row(csv);
}

/* Scripts may count columns, so the kinds that are newer than `summary` come after the rest. */
static void print_csv(FILE *out, Pile pile)
{
    CsvWriter csv = {.out = out};
    csv_headings(&csv, "file,games,turns,correct");
    for (FaultKind kind = 0; kind < KIND_COUNT; kind++) {
        csv_word(&csv, fault_kind_name(kind));
        if (kind == KIND_SUMMARY)
            csv_headings(&csv, "readings,unchecked");
    }
    csv_word(&csv, "error");
    csv_end_row(&csv);
    for (size_t index = 0; index < pile.count; index++)
        print_csv_row(&csv, &pile.verdicts[index]);
}

void referee_report_print(FILE *out, Format format, Pile pile)
{
    if (format == FORMAT_JSON || format == FORMAT_CSV) {
        language_make_neutral();
        (format == FORMAT_JSON ? print_json : print_csv)(out, pile);
    } else if (pile.count > 1) {
        print_table(out, pile);
    } else {
        print_text(out, pile.verdicts);
    }
}

static void write_report(FILE *out, const void *context)
{
    const Verdict *verdict = context;
    if (verdict_was_read(verdict))
        print_text(out, verdict);
    else
        prose_paragraph(out, 0, verdict->error.message.text);
}

/* Logs of one name in folders of their own, such as ana/game.log, are told apart by the folder. */
static Line report_name(const char *file, size_t shared_folder)
{
    Line name = line_format("%s", strcmp(file, "-") == 0 ? "stdin" : file + shared_folder);
    for (char *slash = name.text; (slash = strchr(slash, '/'));)
        *slash = '-';
    return name;
}

bool referee_reports_save(const char *folder, Pile pile, Error *error)
{
    if (mkdir(folder, S_IRWXU | S_IRWXG | S_IRWXO) != 0 && errno != EEXIST)
        return FAIL_AT(error, folder, 0, _("cannot make the folder: %s"), strerror(errno));
    const size_t shared = pile_shared_folder(pile);
    Line *names = memory_new(pile.count, sizeof *names);
    bool saved = true;
    for (size_t index = 0; index < pile.count && saved; index++) {
        names[index] = report_name(pile.verdicts[index].file, shared);
        size_t twins = 0;
        for (size_t earlier = 0; earlier < index; earlier++)
            twins += strcmp(names[earlier].text, names[index].text) == 0;
        Line path = line_format("%s/%s.report", folder, names[index].text);
        if (twins > 0)
            line_append(&path, "-%zu", twins + 1);
        line_append(&path, ".txt");
        const SaveWriter writer = {write_report, .context = &pile.verdicts[index]};
        saved = save_file(path.text, &writer, true, error) == SAVE_DONE;
    }
    free(names);
    return saved;
}
