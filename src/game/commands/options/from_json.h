/* Reads back what settings_json() wrote, in a saved match or a trace. */
#pragma once

#include "game/display/settings_json.h"

/* Each field goes through its option's parser, so the two cannot disagree. */
SettingsReader settings_from_json;
