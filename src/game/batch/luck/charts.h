/* The runs as tables and charts, for the report, the picture and the panel alike. All but the
 * settling need a whole run. */
#pragma once

#include "base/figure.h"
#include "chart/histogram.h"
#include "chart/plot.h"
#include "chart/table.h"
#include "game/batch/luck/runs.h"
#include "game/display/roster.h"

/* A row for each player, the best over all runs first. */
Table runs_table(const Runs *runs, const Roster *roster);
/* How the luck shrinks in batches of other sizes. */
Table sizes_table(const Runs *runs, int rows);

/* An axis of percentages, with round ends, that holds every share of every run. */
Axis spread_axis(const Runs *runs);
/* How many runs gave the player a share in each of `count` equal parts of the axis. */
void spread_fill(const Runs *runs, Player player, const Axis *axis, double *heights, int count);
/* The part in which a share lies. */
int spread_part(const Axis *axis, double share, int count);

/* The shares as games are added, each in the band where it should be 19 times in 20. It points
 * into itself, so do not copy it. */
typedef struct {
    Plot plot;
    Series series[MAX_PLAYERS];
    double values[MAX_PLAYERS][MOST_MILESTONES];
    double lows[MAX_PLAYERS][MOST_MILESTONES], highs[MAX_PLAYERS][MOST_MILESTONES];
    PlotMark batch;
    Figure first_label;
    Line last_label;
} SettlingPlot;

/* The roster must outlive it. False if there are too few games to draw. */
bool settling_plot(SettlingPlot *settling, const Runs *runs, const Roster *roster);
const char *settling_title(void);
