/* The settings of a game, written out: for people, as data, and as a command. */
#pragma once

#include "base/text.h"
#include "game/model/match.h"
#include "io/data.h"

/* "seed 42 · 300 games" */
Line settings_batch_title(const Settings *settings, uint64_t games);
/* "seed 42 · game 17" */
Line settings_match_title(const Settings *settings, uint64_t game);
/* "board capitals", then each amount and reading that is not the default. */
Line settings_summary(const Settings *settings);
/* The same, and how many dice and coins are given. */
Line settings_match_summary(const Settings *settings, Script script);
/* The title and the summary, to end a report. */
Line settings_batch_caption(const Settings *settings, uint64_t games);
json_t *settings_json(const Settings *settings);
/* The command that opens this match, quoted for a shell. */
void reopen_command_print(FILE *out, const Settings *settings, uint64_t game, Script script);
