#include "io/csv_writer.h"

#include <csv.h>
#include <math.h>
#include <string.h>

#include "base/text.h"

enum { COUNT_DIGITS = 20 };

static bool decimal_comma;

void csv_use_decimal_comma(bool use)
{
    decimal_comma = use;
}

bool csv_uses_decimal_comma(void)
{
    return decimal_comma;
}

static char separator(void)
{
    return decimal_comma ? ';' : ',';
}

static void start_field(CsvWriter *csv)
{
    if (csv->in_row)
        putc_unlocked(separator(), csv->out);
    csv->in_row = true;
}

void csv_headings(CsvWriter *csv, const char *names)
{
    start_field(csv);
    for (; *names; names++)
        putc_unlocked(*names == ',' ? separator() : *names, csv->out);
}

void csv_word(CsvWriter *csv, const char *word)
{
    start_field(csv);
    for (; *word; word++)
        putc_unlocked(*word, csv->out);
}

/* The guard is a ' that keeps a spreadsheet from running the text as a formula. Text that already
 * looks guarded gets another, so that it reads back whole. */
static bool needs_guard(const char *text)
{
    text += strspn(text, "'");
    return *text && strchr("=+-@\t\r", *text);
}

void csv_text(CsvWriter *csv, const char *text)
{
    Line field = line_format("%s", needs_guard(text) ? "'" : "");
    for (const char *next = text; *text; text = next) {
        const bool harmless = text_next(&next) != REPLACEMENT_CHARACTER;
        line_append(&field, "%.*s", harmless ? (int)(next - text) : 3, harmless ? text : "\uFFFD");
    }
    start_field(csv);
    csv_fwrite(csv->out, field.text, strlen(field.text));
}

bool csv_is_plain(const char *name)
{
    for (const char *rest = name; *rest;)
        if (text_next(&rest) == REPLACEMENT_CHARACTER)
            return false;
    return !needs_guard(name) && !strpbrk(name, "\",;\t\n");
}

void csv_name(CsvWriter *csv, const char *name)
{
    (csv_is_plain(name) ? csv_word : csv_text)(csv, name);
}

const char *csv_unguarded(const char *field)
{
    return field + (field[0] == '\'' && needs_guard(field));
}

void csv_flag(CsvWriter *csv, bool flag)
{
    csv_word(csv, flag ? "true" : "false");
}

/* A batch prints millions of these, and a printf() for each would take longer than the games. */
void csv_count(CsvWriter *csv, uint64_t count)
{
    char digits[COUNT_DIGITS + 1] = "";
    char *first = digits + COUNT_DIGITS;
    do {
        *--first = (char)('0' + count % 10);
        count /= 10;
    } while (count > 0);
    csv_word(csv, first);
}

static void write_decimal(CsvWriter *csv, Line number)
{
    char *point = strchr(number.text, '.');
    if (point && decimal_comma)
        *point = ',';
    csv_word(csv, number.text);
}

void csv_rounded(CsvWriter *csv, double value)
{
    /* Not a number is an empty field. */
    write_decimal(csv, isnan(value) ? (Line){""} : line_format("%.4f", value));
}

void csv_significant(CsvWriter *csv, double value, int digits)
{
    /* Most of a large table of odds is 0 or 1, which printf() would be slow to find out. */
    if (value == 0 || value == 1)
        csv_count(csv, value == 1);
    else
        write_decimal(csv, line_format("%.*g", digits, value));
}

void csv_end_row(CsvWriter *csv)
{
    putc_unlocked('\n', csv->out);
    csv->in_row = false;
}
