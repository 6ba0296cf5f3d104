/* The settings of a game, as every JSON document gives them. */
#pragma once

#include "game/model/settings.h"
#include "io/data.h"

json_t *settings_json(const Settings *settings);
