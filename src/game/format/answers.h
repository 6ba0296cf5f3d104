/* A batch's answers in words, for the report and the panel alike. */
#pragma once

#include "game/format/roster.h"
#include "game/study/tally.h"

Line answer_timeouts(const Settings *settings, const Tally *tally);
Line answer_length(const Tally *tally);
/* The names of all who win most. */
Line answer_leaders(const Roster *roster, const Ranking *ranking);
/* The same, with their share. */
Line answer_most_wins(const Roster *roster, const Tally *tally, const Ranking *ranking);
/* Whether the lead is real. */
Line answer_verdict(const Roster *roster, const Ranking *ranking);
/* "32.2 – 43.4", in percent. */
Line answer_interval(const Tally *tally, Player player);
/* A share, with a decimal more where the games are enough to support it. */
Line answer_share(uint64_t count, uint64_t games);
/* To be said wherever a winner is named. */
const char *answer_caveat(void);
