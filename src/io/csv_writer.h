/* Writes CSV a field at a time. Only this knows the separator and how a number is spelt. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Start with only `out` set. No other thread may write there meanwhile. */
typedef struct {
    FILE *out;
    bool in_row;
} CsvWriter;

/* Semicolons and decimal commas, for every writer. Like a locale, it is set before work starts. */
void csv_use_decimal_comma(bool use);
bool csv_uses_decimal_comma(void);

/* A field for each of the names, which are given with commas between. */
void csv_headings(CsvWriter *csv, const char *names);
/* One of the program's own words, which needs no quotes. An empty one leaves the field empty. */
void csv_word(CsvWriter *csv, const char *word);
/* A user's text, quoted, with a ' before what a spreadsheet would run. CSV has no escapes, so a
 * character that a terminal would obey becomes U+FFFD. */
void csv_text(CsvWriter *csv, const char *text);
/* Whether a user's name is safe as a word, with either separator. */
bool csv_is_plain(const char *name);
/* As a word if it is plain, and otherwise as text. */
void csv_name(CsvWriter *csv, const char *name);
void csv_flag(CsvWriter *csv, bool flag);
void csv_count(CsvWriter *csv, uint64_t count);
/* With four decimals. */
void csv_rounded(CsvWriter *csv, double value);
/* With up to 17 significant digits. */
void csv_significant(CsvWriter *csv, double value, int digits);
void csv_end_row(CsvWriter *csv);

/* A field that was read back, without the ' that csv_text() put before it. */
const char *csv_unguarded(const char *field);
