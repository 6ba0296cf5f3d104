/* Several logs side by side, for the report and the screen alike. */
#pragma once

#include "chart/table.h"
#include "game/referee/log/read.h"

/* One of the logs that were asked for. */
typedef struct {
    const char *file;
    Verdict *verdict; /* NULL if the log could not be read */
    char *error;      /* and then why */
} Submission;

/* Frees the array too. */
void pile_free(Submission *submissions, size_t count);
/* STATUS_FAILED if a log could not be read; else STATUS_IMPLAUSIBLE if one has a fault. */
Status pile_status(const Submission *submissions, size_t count);
/* Puts the soundest first, and those that could not be read last. */
void pile_sort(Submission *submissions, size_t count);
/* How many bytes of folders all their names begin with. */
size_t pile_shared_folder(const Submission *submissions, size_t count);
/* A row each, in `width` columns. */
Table pile_table(const Submission *submissions, size_t count, int width);
/* "Logs with no fault: 3 of 20." */
Line pile_headline(const Submission *submissions, size_t count);
