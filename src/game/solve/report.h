/* What a search found, as text, JSON and CSV. */
#pragma once

#include "game/search/solution.h"
#include "io/data.h"

void solve_report_print(FILE *out, const Settings *settings, const Solution *solution);
json_t *solve_report_json(const Settings *settings, const Solution *solution);
void solve_report_print_csv(FILE *out, const Settings *settings, const Solution *solution);
