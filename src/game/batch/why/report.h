/* Why the winner wins: the accounts as sentences, tables, a chart, text, JSON and a picture. */
#pragma once

#include "chart/plot.h"
#include "chart/table.h"
#include "game/batch/results.h"

/* "What sets demanding apart", or that nobody leads. */
Line reasons_heading(const BatchResults *results);
/* Up to three, and a warning if the lead could be luck, with `separator` between them. Empty while
 * nobody leads. */
Line reasons_sentences(const BatchResults *results, const char *separator);

/* Each has a row for each player, the best first. The means for the opening of a game: */
Table opening_table(const BatchResults *results, bool bars);
Line opening_title(const BatchResults *results);
/* How the player's whole games end. */
Table bankruptcy_table(const BatchResults *results);
/* In how many of the games each other player's rent bankrupts the player. For a screen. */
Table ruin_table(const BatchResults *results);
/* In how many the player is still in, after a few rounds. */
Table survival_table(const BatchResults *results);
/* The same round by round, until most bankruptcies have happened. */
void survival_plot(PlotStore *store, const BatchResults *results);
const char *survival_title(void);

/* After an empty line. */
void why_print(FILE *out, const BatchResults *results);
/* Adds to a document from report_json(). */
void why_add_json(json_t *document, const BatchResults *results);
/* Without the sentences. */
void why_add_to_picture(Picture *picture, const BatchResults *results);
