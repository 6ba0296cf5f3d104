/* A league's results as text, JSON, CSV or SVG. */
#pragma once

#include "game/league/standings.h"
#include "io/data.h"

void league_report_print(FILE *out, Format format, const Standings *standings);
/* Each with its reason, and the command that shows it. */
void league_print_withdrawn(FILE *out, const League *league);
const char *league_too_few(void);
