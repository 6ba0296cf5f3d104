/* A league's standings in words and charts, for the report and the screen alike. */
#pragma once

#include "chart/heat_map.h"
#include "chart/table.h"
#include "game/batch/report.h"
#include "game/league/standings.h"

/* Who leads, and whether that is more than luck. */
Line league_verdict(const Standings *standings);
/* How the tables were made. */
Line league_method(const Standings *standings);
Line league_caption(const Standings *standings);
const char *league_places_meaning(void);
const char *league_map_meaning(void);
Line league_duel_text(const Standings *standings, size_t row, size_t other_row);

/* What else a reader should know: that it was stopped, if `with_partial`, and who is missing. */
Notes league_notes(const Standings *standings, bool with_partial);

Table league_table(const Standings *standings);
/* Who beats whom, among the first `most`. */
HeatMap league_map(const Standings *standings, size_t most);
void league_picture(Picture *picture, const Standings *standings, bool map_alone);
