#include "game/referee/report/pile.h"

#include <stdlib.h>
#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/referee/report/overview.h"

/* How a log fares, the soundest first. */
typedef enum {
    SOUNDNESS_CLEAR,
    SOUNDNESS_SLIGHT,
    SOUNDNESS_SOME,
    SOUNDNESS_UNKNOWN, /* a misplaced print hides the worst that there may be */
    SOUNDNESS_GREAT,
    SOUNDNESS_UNREADABLE,
    SOUNDNESS_COUNT,
} Soundness;

static const char *const SOUNDNESS_WORDS[SOUNDNESS_COUNT] = {N_("no fault"),   N_("a trifle"),
                                                             N_("some harm"),  N_("faulty log"),
                                                             N_("great harm"), N_("unreadable")};

static Style soundness_style(Soundness soundness)
{
    switch (soundness) {
    case SOUNDNESS_CLEAR: return STYLE_ACCENT;
    case SOUNDNESS_GREAT: return STYLE_WARNING;
    case SOUNDNESS_UNKNOWN:
    case SOUNDNESS_UNREADABLE: return STYLE_MUTED;
    default: return STYLE_PLAIN;
    }
}

/* How many of a log's faults would give each soundness, without those that may only follow from
 * others. */
typedef struct {
    size_t counts[SOUNDNESS_COUNT];
} Damage;

static Damage damage_of(const Verdict *verdict)
{
    static const Soundness by_harm[] = {[HARM_GREAT] = SOUNDNESS_GREAT,
                                        [HARM_SOME] = SOUNDNESS_SOME,
                                        [HARM_SLIGHT] = SOUNDNESS_SLIGHT};
    if (!verdict_was_read(verdict))
        return (Damage){.counts[SOUNDNESS_UNREADABLE] = 1};
    Damage damage = {0};
    Fault faults[FAULT_COUNT];
    const size_t count = ruling_faults(&verdict->ruling, faults);
    for (size_t index = 0; index < count; index++) {
        const FaultRow *fault = &FAULTS[faults[index]];
        if (!ruling_may_follow(&verdict->ruling, faults[index]))
            damage.counts[fault->kind == KIND_LOG ? SOUNDNESS_UNKNOWN : by_harm[fault->harm]]++;
    }
    return damage;
}

static Soundness soundness_of(const Verdict *verdict)
{
    const Damage damage = damage_of(verdict);
    Soundness soundness = SOUNDNESS_UNREADABLE;
    while (soundness > SOUNDNESS_CLEAR && damage.counts[soundness] == 0)
        soundness--;
    return soundness;
}

void pile_free(Pile pile)
{
    for (size_t index = 0; index < pile.count; index++)
        replays_free(&pile.verdicts[index].ruling.replays);
    free(pile.verdicts);
}

Status pile_status(Pile pile)
{
    Status status = STATUS_OK;
    for (const Verdict *row = pile.verdicts; row < pile.verdicts + pile.count; row++) {
        if (!verdict_was_read(row))
            return STATUS_FAILED;
        status = ruling_is_clear(&row->ruling) ? status : STATUS_IMPLAUSIBLE;
    }
    return status;
}

static int compare_damage(const void *one, const void *other)
{
    const Damage first = damage_of(one);
    const Damage second = damage_of(other);
    for (Soundness soundness = SOUNDNESS_UNREADABLE; soundness > SOUNDNESS_CLEAR; soundness--)
        if (first.counts[soundness] != second.counts[soundness])
            return first.counts[soundness] < second.counts[soundness] ? -1 : 1;
    return strcmp(((const Verdict *)one)->file, ((const Verdict *)other)->file);
}

void pile_sort(Pile pile)
{
    qsort(pile.verdicts, pile.count, sizeof *pile.verdicts, compare_damage);
}

size_t pile_shared_folder(Pile pile)
{
    const char *first = text_reader_name(pile.verdicts->file);
    size_t length = strlen(first);
    for (const Verdict *row = pile.verdicts; row < pile.verdicts + pile.count; row++)
        while (length > 0 && (first[length - 1] != '/' ||
                              strncmp(first, text_reader_name(row->file), length) != 0))
            length--;
    return length;
}

/* The row has the file's name already. */
static const char *reason_of(const Verdict *row)
{
    const char *message = row->error.message.text;
    const Line name = line_format("%s:", text_reader_name(row->file));
    const char *after =
        text_starts_with(message, name.text) ? strchr(message + strlen(name.text), ' ') : NULL;
    return after ? after + 1 : message;
}

Table pile_table(Pile pile, int width)
{
    enum { NAME, GAMES, GRADE, FAULT_TOTAL, KINDS, GAP = 2 };
    static const TableColumn columns[] = {
        [NAME] = {N_("file"), .side = COLUMN_LEFT},
        [GAMES] = {.heading = N_("games")},
        [GRADE] = {N_("verdict"), .side = COLUMN_LEFT},
        [FAULT_TOTAL] = {.heading = N_("faults")},
        [KINDS] = {N_("kinds"), COLUMN_LEFT, .cut_to = 10, .stretches = true},
    };
    Table table = TABLE_OF(columns);
    table.columns[NAME].most = width / 3;
    const size_t folder = pile_shared_folder(pile);
    for (const Verdict *row = pile.verdicts; row < pile.verdicts + pile.count; row++) {
        const Ruling *ruling = verdict_was_read(row) ? &row->ruling : NULL;
        const Soundness soundness = soundness_of(row);
        Fault faults[FAULT_COUNT];
        table_add(&table, text_reader_name(row->file) + folder);
        table_add(&table, ruling ? figure_count(ruling->findings.games).text : "");
        table_add_styled(&table, soundness_style(soundness), _(SOUNDNESS_WORDS[soundness]));
        table_add(&table, ruling ? figure_count(ruling_faults(ruling, faults)).text : "");
        table_add(&table, ruling ? overview_faulty_kinds(ruling).text : reason_of(row));
    }
    for (size_t column = NAME; column < KINDS; column++) {
        int widest = 0;
        for (int row = TABLE_HEADINGS; row < table_rows(&table); row++)
            widest = MAX(widest, text_width(table_cell(&table, row, column)->text));
        width -= GAP + (column == NAME ? MIN(widest, table.columns[NAME].most) : widest);
    }
    table.columns[KINDS].most = MAX(width, table.columns[KINDS].cut_to);
    return table;
}

Line pile_headline(Pile pile)
{
    size_t clear = 0;
    for (const Verdict *row = pile.verdicts; row < pile.verdicts + pile.count; row++)
        clear += soundness_of(row) == SOUNDNESS_CLEAR;
    return line_format(_("Logs with no fault: %zu of %zu. The soundest come first."), clear,
                       pile.count);
}
