/* The parts of tables that several features share, for screens and reports alike. */
#pragma once

#include "base/language.h"
#include "chart/table.h"
#include "game/display/roster.h"
#include "game/play/tally.h"

/* How the column of the players' names begins. */
#define PLAYER_COLUMN N_("player"), COLUMN_LEFT, .heading_printed_only = true

/* Adds the player's name, which on screen has its colour and its letter. */
TableCell *table_add_player(Table *table, const Roster *roster, Player player);
/* A batch's wins, the best player first. */
Table wins_table(const Roster *roster, const Tally *tally);
