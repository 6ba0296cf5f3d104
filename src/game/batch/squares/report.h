/* What the squares are worth, as cells, text, JSON and a picture. */
#pragma once

#include "chart/table.h"
#include "game/batch/results.h"

/* A row for each square: around the ring or, if `ranked`, the best first. */
Table worth_table(const BatchResults *results, bool ranked);
/* Each player's best and worst buy. */
Table extremes_table(const BatchResults *results);
/* "+8.8", or a dash where it was never on offer. */
Line worth_text(const Worth *worth);
/* "± 0.7", or empty. */
Line worth_margin_text(const Worth *worth);
/* The largest worth of a square, either way, to scale the others by; never 0. */
double worth_scale(const Worths *worths);
Style worth_style(const Worth *worth);
/* What the figures mean, and from how many games. */
Line worth_legend(const Worths *worths);

/* After an empty line. */
void squares_print(FILE *out, const BatchResults *results);
/* Adds to a document from report_json(). */
void squares_add_json(json_t *document, const BatchResults *results);
void squares_add_to_picture(Picture *picture, const BatchResults *results);
