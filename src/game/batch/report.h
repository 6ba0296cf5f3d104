/* A batch's four answers as text, JSON and CSV. */
#pragma once

#include "base/parallel.h"
#include "game/display/roster.h"
#include "game/play/tally.h"
#include "io/data.h"

/* Sentences that every format gives. */
typedef struct {
    Line of[MAX_PLAYERS + 1];
    size_t count;
} Notes;

json_t *notes_to_json(const Notes *notes);

/* What a reader should know of these settings before trusting the results. */
Notes report_warnings(const Settings *settings);

/* A batch is partial when it has fewer games than were `asked` for. */
void report_print(FILE *out, const Settings *settings, const Tally *tally, uint64_t asked);
/* Its notes are sentences, so this calls language_make_neutral(). */
json_t *report_json(const Settings *settings, const Tally *tally, uint64_t asked);

void report_print_csv_header(FILE *out);
void report_print_csv_rows(FILE *out, const Roster *roster, uint64_t seed, Span span,
                           const Outcome *outcomes);
