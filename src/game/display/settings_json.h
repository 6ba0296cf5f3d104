/* The settings of a game, as every JSON document gives them. */
#pragma once

#include "game/model/settings.h"
#include "io/json_field.h"

/* The printed command and the reader of saved matches both work from this. So name a new field
 * after its option, with _ for -, and give it the text or number that the option takes, or true
 * if it takes none. */
json_t *settings_json(const Settings *settings);
/* Reads all of that back but the board and the position. The commands supply it, since they have
 * the options' parsers. */
typedef bool SettingsReader(const JsonField *field, Settings *settings, Error *error);

/* The option that sets a field, without its dashes. */
Line settings_option_name(const char *key);
/* What to give that option: text, a whole number, or a list of them with commas between. NULL for
 * any other value. The caller frees it. */
char *settings_option_text(const json_t *value);

/* The challenge's own settings, with the default board named but not read. */
Settings settings_default(void);
