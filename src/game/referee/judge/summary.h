/* Holds the answers that a program printed against the games of its own log. */
#pragma once

#include "game/display/alias.h"
#include "game/referee/judge/referee.h"

/* What a summary should follow from. */
typedef struct {
    Tally tally;
    uint64_t without_winner, ended_early; /* as in Findings */
    uint64_t crashes;
} Totals;

typedef struct {
    char *text;
    uint64_t first_line;
    Totals totals; /* of all the games before it */
} RunSummary;

/* The summaries within a log that several runs share. Start from all zeros. */
struct Runs {
    RunSummary *items;
    size_t count;
    size_t reached; /* how many have their totals */
};

/* Keeps the text between two games, if it is a summary. */
void runs_add(Runs *runs, const Settings *settings, char *text, uint64_t first_line);
/* While a summary awaits its totals, record them before each line is judged. Both take NULL. */
bool runs_await(const Runs *runs);
void runs_record(Runs *runs, const Findings *findings, uint64_t line);
void runs_free(Runs *runs);

/* Checks the runs' summaries, and `text`, which followed the log's last entry from `first_line` on.
 * Adds to the ruling. */
void summary_check(Ruling *ruling, const Runs *runs, const AliasTable *aliases, char *text,
                   uint64_t first_line);
/* Whether all four answers were read, and are right. */
bool summary_held(const SummaryCheck *summary);
