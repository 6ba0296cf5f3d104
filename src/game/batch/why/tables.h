/* The accounts and the squares' worth as cells and charts, for the report and the panel alike. */
#pragma once

#include "chart/plot.h"
#include "chart/table.h"
#include "game/batch/accounts.h"
#include "game/batch/worth.h"
#include "game/display/roster.h"

/* A row for each player, the best first: the means for the opening of a game, and how the player's
 * whole games end. */
Table opening_table(const Accounts *accounts, const Roster *roster, bool bars);
Table bankruptcy_table(const Accounts *accounts, const Roster *roster);
/* In how many of the games each other player's rent bankrupts the player. For a screen. */
Table ruin_table(const Accounts *accounts, const Roster *roster);
Line opening_title(const Settings *settings, const Accounts *accounts);

enum { MOST_SURVIVAL_POINTS = 201 };

/* Who is still in, by round, in percent of the games. It points into itself, so do not copy it. */
typedef struct {
    Plot plot;
    Series series[MAX_PLAYERS];
    double values[MAX_PLAYERS][MOST_SURVIVAL_POINTS];
    Line first_label, last_label;
} SurvivalPlot;

/* It runs until most bankruptcies have happened. The roster must outlive it. */
void survival_plot(SurvivalPlot *survival, const Settings *settings, const Roster *roster,
                   const Accounts *accounts);
/* 0 for a player who is out from the start. */
double survival_share(const Settings *settings, const Accounts *accounts, Player player,
                      uint32_t round);
const char *survival_title(void);

/* A row for each square: around the ring or, if `ranked`, the best first. */
Table worth_table(const Settings *settings, const Worths *worths, bool ranked);
/* "+8.8", or a dash where it was never on offer. */
Line worth_text(const Worth *worth);
/* "± 0.7", or empty. */
Line worth_margin_text(const Worth *worth);
/* The largest worth of a square, either way, to scale the others by; never 0. */
double worth_scale(const Worths *worths);
Style worth_style(const Worth *worth);
/* What the figures mean, and from how many games. */
Line worth_legend(const Worths *worths);
