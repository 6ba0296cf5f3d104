/* A batch's answers in words, for the report and the panel alike. */
#pragma once

#include "base/figure.h"
#include "chart/bar_chart.h"
#include "game/display/roster.h"
#include "game/play/tally.h"

Line answer_timeouts(const Settings *settings, const Tally *tally);
Line answer_length(const Tally *tally);
/* The names of all who win most. */
Line answer_leaders(const Roster *roster, const Ranking *ranking);
/* The same, with their share. */
Line answer_most_wins(const Roster *roster, const Tally *tally, const Ranking *ranking);
/* Whether the lead is real. */
Line answer_verdict(const Roster *roster, const Ranking *ranking);
/* "32.2 – 43.4", in percent: of any share's interval, and of a player's in a batch. */
Line answer_ends(Interval interval, int decimals);
Line answer_interval(const Tally *tally, Player player);
/* It reads 0% only for none, and 100% only for all. */
Figure answer_percent(double fraction, int decimals);
/* A share, with a decimal more where the games are enough to support it. */
Line answer_share(uint64_t count, uint64_t games);
/* A player's share and its interval as a bar of a picture, and the axis for such bars. */
ChartBar answer_bar(const Tally *tally, Player player, const char *name, const char *text,
                    Style style);
Axis answer_bar_axis(void);
/* "1.6 ± 0.1", which is never wrapped. Neither number, both above 0, reads 0.0. */
Line answer_points(double points, double margin);
Line answer_partial(uint64_t games, uint64_t asked);
/* To be said once, with the winner of a batch. */
const char *answer_caveat(void);
