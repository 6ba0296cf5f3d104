/* What the runs say: as tables, charts and sentences for the panel too, and in each format. Only
 * the settling, the text and the JSON can do without a whole run. */
#pragma once

#include "chart/plot.h"
#include "chart/table.h"
#include "game/batch/results.h"

/* A row for each player, the best over all runs first. */
Table runs_table(const Runs *runs, const Roster *roster);
/* How the luck shrinks in batches of other sizes. */
Table sizes_table(const Runs *runs, int rows);

/* An axis of percentages, with round ends, that holds every share of every run. */
Axis spread_axis(const Runs *runs);
/* How many runs gave the player a share in each of `count` equal parts of the axis. */
void spread_fill(const Runs *runs, Player player, const Axis *axis, HistogramColumn *columns,
                 int count);
/* The part in which a share lies. */
int spread_part(const Axis *axis, double share, int count);

/* The shares as games are added, each in the band where it should be 19 times in 20. The roster
 * must outlive it. False if there are too few games to draw. */
bool settling_plot(PlotStore *store, const Runs *runs, const Roster *roster);
const char *settling_title(void);

typedef struct {
    Line spread; /* of the best player's share */
    Line upsets; /* how often another player comes first */
    Line called; /* how often a lead is called real */
    Line enough; /* how many games tell first from second */
} LuckSentences;

LuckSentences luck_sentences(const Runs *runs, const Roster *roster);
/* "1000 runs of 300 games" */
Line luck_title(const Runs *runs);

/* After an empty line. */
void luck_print(FILE *out, const Runs *runs, const Roster *roster);
/* Adds to a document from report_json(). */
void luck_add_json(json_t *document, const Runs *runs, const Roster *roster);
void luck_print_csv_header(FILE *out, const Roster *roster);
/* For the run that has just ended, with that `tally`. */
void luck_print_csv_row(FILE *out, const Runs *runs, const Roster *roster, uint64_t seed,
                        const Tally *tally);
void luck_add_to_picture(Picture *picture, const BatchResults *results);
