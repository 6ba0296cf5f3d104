/* A match as a JSON file that stands alone. Every later release must read it. */
#pragma once

#include "game/display/settings_json.h"
#include "game/watch/given.h"

enum { SAVED_MATCH_LIMIT_MIB = 64 };

void saved_match_print(FILE *out, const History *history);

/* A match that was read, and the memory that its record points into. */
typedef struct {
    MatchRecord record;
    struct Position *position;
    char *board_name;
    OwnedDraws given;
} SavedMatch;

/* Refuses a file whose decisions or turn do not fit its match. Free `*saved` either way. */
bool saved_match_load(const char *path, SettingsReader *read_settings, SavedMatch *saved,
                      Error *error);
void saved_match_free(SavedMatch *saved);
