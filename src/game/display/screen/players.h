/* Players as every screen of the property game shows them. */
#pragma once

#include "game/display/roster.h"
#include "tui/canvas.h"

Style player_style(Player player);
/* For what the player owns. */
Style player_tint(Player player);
/* For its token. */
Style player_badge(Player player);
/* The player's letter and name. */
void player_draw(Canvas *canvas, Rect row, const Roster *roster, Player player);
