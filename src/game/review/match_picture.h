/* The charts of one match, for the terminal and for pictures. */
#pragma once

#include "chart/plot.h"
#include "game/review/review.h"

/* The plot points to the curve and the roster. */
void match_plot_balances(PlotStore *plot, const Curve *curve, const Roster *roster);
void match_plot_chances(PlotStore *plot, const Curve *curve, const Roster *roster);

/* The ring, and the balances and the chances up to the present turn. The chances came from so many
 * rollouts, with a stand-in for the player `stood_in`, or for NOBODY. */
void match_picture(Picture *picture, const History *history, const Curve *curve, uint32_t rollouts,
                   Player stood_in);
/* The chances, with the mistakes and the rolls that turned them. */
void review_picture(Picture *picture, const Review *review);
