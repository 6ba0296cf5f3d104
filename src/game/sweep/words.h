/* What a sweep found, in words, for its report, its picture and its screens alike. */
#pragma once

#include "game/display/roster.h"
#include "game/sweep/sweep.h"

/* The players' names, without the numbers that vary. */
Roster sweep_text_roster(const Sweep *sweep);
/* What varies in a direction, as a column's heading. */
Line sweep_text_parameter(const Sweep *sweep, size_t direction);
Figure sweep_text_value(const Sweep *sweep, size_t cell, size_t direction);
/* "reserve 20", or "reserve 20 with bonus 100" */
Line sweep_text_cell(const Sweep *sweep, size_t cell);
/* The same, with its timeouts and the length of its games. */
Line sweep_text_chosen(const Sweep *sweep, size_t cell);
/* What a grid's map for a player, or for NOBODY, shows. */
Line sweep_text_map(const Sweep *sweep, Player player);
/* The settings that do not vary; the second starts with the seed and the games. */
Line sweep_text_settings(const Sweep *sweep);
Line sweep_text_caption(const Sweep *sweep);

/* Each of these is a sentence or more, and needs a complete cell. */
Line sweep_text_best(const Sweep *sweep, Player player);
/* What is about as good as the best; empty if there is only one cell. */
Line sweep_text_alike(const Sweep *sweep, Player player);
/* The last two together. */
Line sweep_text_verdict(const Sweep *sweep, Player player);
Line sweep_text_fairest(const Sweep *sweep);
/* For a sweep of the readings alone. */
Line sweep_text_change_of_winner(const Sweep *sweep);
/* Each player's best value, for a sweep in one direction. */
Line sweep_text_in_brief(const Sweep *sweep);

/* Empty unless the sweep was stopped. */
Line sweep_text_partial(const Sweep *sweep);
