/* A design in words, for the editor, the report and the picture alike. */
#pragma once

#include "base/figure.h"
#include "chart/table.h"
#include "game/design/design.h"
#include "game/display/roster.h"

/* The changed settings, with a board's name that says so if it is no longer that board. They last
 * as long as `name`. */
Settings design_named_settings(const Design *design, bool translated, Line *name);

/* Whether the shares are even and, if not, whose is furthest off. */
Line design_shares_verdict(const Design *design, const Roster *roster);
/* The same, and whether the timeouts and the length are within their limits. */
Line design_verdict(const Design *design, const Roster *roster);
/* "2%" */
Line design_timeouts_limit(const Goal *goal);
/* How many prices and rents differ, and by how much in all. */
Line design_changes_summary(const Design *design);
/* What a hint may help or cost, as fractions: how far the worst share is from even, the timeouts,
 * and the games past the goal's length. */
enum { HINT_FIGURES = 3 };
typedef struct {
    double of[HINT_FIGURES];
} HintFigures;

/* Those of the board's own games; once `applied`, moved by as much as the hint moved its games. */
HintFigures design_hint_figures(const Design *design, bool applied);
/* The hint that was looked for, with what it helps and what it costs. */
Line design_hint(const Design *design, bool with_figures);

bool design_square_changed(const Design *design, int square);
/* "rent 48 → 51", or "rent 48" if it has not changed. */
Line design_amount_text(const Design *design, int amount);
/* The same for the starting balance and the bonus. */
Line design_money(const Design *design);
/* A row for each square that differs. */
Table design_changes_table(const Design *design);

/* The rows of a design's figures: each player's share, then the timeouts, then the mean rounds. */
const char *design_figure_name(const Roster *roster, int row);
double design_figure_value(const Tally *tally, const Roster *roster, int row);
Figure design_figure(const Tally *tally, const Roster *roster, int row);

/* A number from 0 to `most`, with or without a percent sign, as a fraction of one. */
bool design_read_percent(const char *text, double most, double *fraction);
