/* Text in columns that are as wide as their contents, whatever the language. */
#pragma once

#include <stddef.h>
#include <stdio.h>

/* Start with {.alignment = "lrr"}: a letter a column, for left or right. */
typedef struct {
    const char *alignment;
    char **cells;
    size_t count;
} Table;

/* Adds the next cell, left to right and then down. */
void table_add(Table *table, const char *text);
/* Prints the table and frees its cells. */
void table_finish(Table *table, FILE *out);
