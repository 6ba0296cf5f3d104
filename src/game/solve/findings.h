/* What a search found, in words and as a picture, for the report and the screen alike. */
#pragma once

#include "chart/table.h"
#include "chart/tile_ring.h"
#include "game/display/roster.h"
#include "game/search/solution.h"

/* "always", "never" or "keep 160". */
Line plan_threshold_text(int32_t threshold);
/* The whole plan, in one or two sentences. */
Line plan_sentences(const Settings *settings, const Prices *prices, const Strategy *plan);
/* The plan on the ring, in the player's colour, around the text and the bars of `middle`. */
void plan_add_ring(Picture *picture, const Settings *settings, const Prices *prices,
                   const Strategy *plan, TileRing middle, Player player);

/* What a strategy is called when nothing else names its player. */
Line strategy_name(const Strategy *strategy);

/* False for the short entry where it is the best itself. */
bool findings_shows(const Solution *solution, Entrant entrant);
/* "demanding", "investor:40" or "this plan". */
Line findings_name(const Settings *settings, const Solution *solution, Entrant entrant);
/* Measured if it has been, or else as the search saw it; 0 while that is unknown too. */
double findings_share(const Solution *solution, Entrant entrant);
Line findings_share_text(const Solution *solution, Entrant entrant);
/* The 95% interval of the measured share; all zeros until it is measured. */
Interval findings_interval(const Solution *solution, Entrant entrant);
/* A row for each entrant whose share is known. */
Table findings_table(const Settings *settings, const Solution *solution, bool headed);

/* The rest need a solution that has been measured. */
Line findings_headline(const Settings *settings, const Solution *solution);
/* What the best short entry gives up. */
Line findings_simple(const Settings *settings, const Solution *solution);
/* The limits of the search, and then where the shares come from. */
Line findings_limits(const char *limits, const Solution *solution);
/* How far the result can be trusted. */
Line findings_caveat(const Solution *solution);
/* The seed, the settings and the opponents. */
Line findings_caption(const Settings *settings, const Solution *solution);
/* What to buy, or why there is no plan by square. */
Line findings_advice(const Settings *settings, const Solution *solution);

/* How a report ends. Its last line is the entry, for scripts. */
void findings_print_end(FILE *out, Line caveat, Line caption, const Strategy *entry);
void findings_picture(Picture *picture, const Settings *settings, const Solution *solution);
