/* The settings of a game in words, for titles and captions. */
#pragma once

#include "base/text.h"
#include "game/model/match.h"

/* "seed 42 · 300 games" */
Line settings_batch_title(const Settings *settings, uint64_t games);
/* "seed 42 · game 17" */
Line settings_match_title(const Settings *settings, uint64_t game);
/* "board capitals", then each amount and reading that is not the default. */
Line settings_summary(const Settings *settings);
/* The same, and how many dice and coins are given. */
Line settings_match_summary(const Settings *settings, GivenDraws draws);
/* The title and the summary of a match that has not moved yet. */
Line settings_match_caption(const Match *match);
/* The title and the summary, to end a report. */
Line settings_batch_caption(const Settings *settings, uint64_t games);

/* A whole line-up, which can be longer than a Line. */
typedef struct {
    char text[MAX_PLAYERS * sizeof(Line)];
} Entries;

/* Written as --players takes them. */
Entries lineup_entries(const Lineup *lineup);
/* Whether the settings have this reading, and the default rules do not. */
bool settings_depart(const Settings *settings, Reading reading);
