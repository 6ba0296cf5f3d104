/* What batch --explain adds to the report. */
#pragma once

#include "game/batch/accounts.h"
#include "game/batch/luck/runs.h"
#include "game/batch/summary.h"
#include "game/batch/worth.h"
#include "io/data.h"

typedef struct {
    const Settings *settings;
    const BatchSummary *summary;
    const Accounts *accounts;
    const Worths *worths;
    const Runs *runs; /* NULL if the batch was not repeated */
} BatchResults;

/* Each part comes after an empty line, and is left out if it has no games. */
void explanation_print(FILE *out, const BatchResults *results);
/* Adds to a document from report_json(). */
void explanation_add_json(json_t *document, const BatchResults *results);
