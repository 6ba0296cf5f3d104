/* The referee's report on one log or on several, as text, JSON or CSV. */
#pragma once

#include "game/referee/log/read.h"
#include "io/data.h"

/* One of the logs that were asked for. */
typedef struct {
    const char *file;
    Verdict *verdict; /* NULL if the log could not be read */
} Submission;

/* JSON has sentences, so it leaves the language neutral. */
void referee_report_print(FILE *out, Format format, const Submission *submissions, size_t count);
