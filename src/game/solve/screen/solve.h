/* The screen on which a plan is found, and from which it is tried. */
#pragma once

#include "game/search/solution.h"
#include "tui/screen.h"

/* Leaves the report on the console. */
void solve_screen_open(App *app, const SearchJob *job, uint32_t threads);
/* The same for every player at once. */
void solve_for_all_open(App *app, const SearchJob *job, uint32_t threads);
