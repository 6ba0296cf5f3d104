/* Telling whether the figures for the wins are percentages, fractions or counts. */
#pragma once

#include "game/verify/summary/facts.h"

/* Sets the summary's wins from its facts, and its games if the counts show them. Its timeouts and
 * stated games must be set already. `games`, unless 0, is trusted over those. */
void wins_settle(PrintedFacts facts, Player players, uint64_t games, PrintedSummary *summary);
/* The same for the wins that an option gave. Those that add up in no unit are taken in the nearest,
 * and the verdict then says so. */
void wins_settle_given(Claim *claim, Player players, bool games_known);
