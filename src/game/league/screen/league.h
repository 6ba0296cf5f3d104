/* A league as it is played: the ranking, who beats whom, and who was withdrawn. */
#pragma once

#include "game/league/league.h"
#include "tui/app.h"

/* Takes the league over. */
void league_screen_open(App *app, const League *league, uint32_t threads);
