/* Telling whether the figures for the wins are percentages, fractions or counts. */
#pragma once

#include "game/verify/summary/facts.h"

typedef enum { WINS_UNCLEAR, WINS_PERCENT, WINS_FRACTIONS, WINS_COUNTS } WinsUnit;

/* The unit in which the figures add up to all the games, or to those that did not time out.
 * `games` is 0 where it is not known. */
WinsUnit wins_unit(const PrintedFigure *wins, Player players, uint64_t games,
                   PrintedFigure timeouts);
/* Marks them as percentages or counts, and turns fractions into percentages. */
void wins_convert(PrintedFigure *wins, Player players, WinsUnit unit);
/* Whether they could add up to `total` before they were rounded or cut short. */
bool wins_add_up_to(const PrintedFigure *wins, Player players, double total);
double wins_sum(const PrintedFigure *wins, Player players);

/* Sets the summary's wins from its facts, and its games if the counts show them. Its timeouts and
 * stated games must be set already. */
void wins_settle(PrintedFacts facts, Player players, PrintedSummary *summary);
