/* What all JSON output has in common. None of it changes with the locale. */
#pragma once

#include <jansson.h>
#include <stdint.h>
#include <stdio.h>

#include "base/stats.h"

enum { DATA_VERSION = 1 };

/* What --format can ask for. FORMAT_AUTO is a screen on a terminal and text elsewhere. */
typedef enum {
    FORMAT_AUTO,
    FORMAT_TEXT,
    FORMAT_JSON,
    FORMAT_JSONL,
    FORMAT_CSV,
    FORMAT_MATRIX,
    FORMAT_RLE,
    FORMAT_SVG,
    FORMAT_MACROCELL,
} Format;

/* Call once. JSON that cannot be allocated then ends the program instead of going missing. */
void data_start(void);

/* A new object that holds "format": 1. */
json_t *data_document(void);
/* Sets a field, and takes the value over. */
void data_set(json_t *object, const char *key, json_t *value);
json_t *data_count(uint64_t count);
/* A string, because many JSON readers lose integers past 2^53. */
json_t *data_seed(uint64_t seed);
/* A string, also from bytes that are not UTF-8, as a file's name may be. */
json_t *data_text(const char *text);
/* Rounded to four decimals. */
json_t *data_rounded(double value);
/* [low, high] in percent, from fractions of one. */
json_t *data_percent_interval(Interval interval);
/* Print on one line and free the value; the second keeps every bit of its doubles. */
void data_print(FILE *out, json_t *value);
void data_print_exact(FILE *out, json_t *value);
/* For a file that people will edit: a line for each member, and for each object in a list. */
void data_print_laid_out(FILE *out, json_t *object);
