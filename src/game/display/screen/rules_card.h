/* The rules on one card: the game, each player of the line-up, and how to read a square. */
#pragma once

#include "game/model/settings.h"
#include "tui/app.h"

/* The settings are copied. */
Screen rules_card_screen(const Settings *settings);
