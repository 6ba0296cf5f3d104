/* Reading --players. */
#pragma once

#include "cli/option.h"
#include "game/model/settings.h"
#include "io/data.h"

OptionParser players_parse; /* Lineup */
/* The same. Unless `scripts` is NULL, no file is read: it has the text of each script by its path.
 */
bool players_read(const char *text, const json_t *scripts, Lineup *lineup, Error *error);
/* One entry, such as "ana=cautious+script:a.lua". `label_text` is left alone if it has none. */
bool players_read_entry(const char *entry, const json_t *scripts, Strategy *strategy,
                        char label_text[MAX_LABEL_BYTES + 1], Error *error);
bool players_read_label(const char *text, char label[MAX_LABEL_BYTES + 1], Error *error);
/* The condition that a word names, in English or Portuguese; CONDITION_COUNT if none. */
Condition players_condition(const char *word);
/* For --help: the conditions as they are typed, and those of their values that can be swept. */
Line players_usages(void);
Line players_sweepable(void);
