/* A position as JSON: in a file of its own, and within the settings of other documents. */
#pragma once

#include "game/display/roster.h"
#include "game/model/position.h"
#include "io/json_field.h"

enum { POSITION_LIMIT_MIB = 1 };

/* Players who are out keep their places, because the dice go by seat. */
json_t *position_json(const Position *position, const Settings *settings);
void position_print(FILE *out, const Position *position, const Settings *settings);

/* Both refuse a position from which no match of these settings can go on. */
bool position_read(const JsonField *field, const Settings *settings, Position *position,
                   Error *error);
bool position_load(const char *path, const Settings *settings, Position *position, Error *error);

/* The player that a field names, by its id or as roster_find() takes it. */
bool position_read_player(const JsonField *field, const Lineup *lineup, const Roster *roster,
                          Player *player, Error *error);
