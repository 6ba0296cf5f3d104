/* What a search found, as text, JSON, CSV or a picture. */
#pragma once

#include "game/search/solution.h"
#include "io/data.h"

void solve_report_print(FILE *out, Format format, const Settings *settings,
                        const Solution *solution);
