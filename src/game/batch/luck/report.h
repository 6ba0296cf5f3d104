/* What the runs say, as sentences, text, JSON, CSV and a picture. */
#pragma once

#include "chart/picture.h"
#include "game/batch/luck/runs.h"
#include "game/display/roster.h"
#include "io/data.h"

typedef struct {
    Line spread; /* of the best player's share */
    Line upsets; /* how often another player comes first */
    Line called; /* how often a lead is called real */
    Line enough; /* how many games tell first from second */
} LuckSentences;

/* There must be a whole run. */
LuckSentences luck_sentences(const Runs *runs, const Roster *roster);
/* "1000 runs of 300 games" */
Line luck_title(const Runs *runs);
/* Empty if all the runs that were asked for are whole. */
Line luck_partial(const Runs *runs);

/* After an empty line. */
void luck_print(FILE *out, const Runs *runs, const Roster *roster);
/* Adds to a document from report_json(). */
void luck_add_json(json_t *document, const Runs *runs, const Roster *roster);
void luck_print_csv_header(FILE *out, const Roster *roster);
/* For the run that has just ended, with that `tally`. */
void luck_print_csv_row(FILE *out, const Runs *runs, const Roster *roster, uint64_t seed,
                        const Tally *tally);
/* There must be a whole run. */
void luck_add_charts(Picture *picture, const Runs *runs, const Roster *roster);
