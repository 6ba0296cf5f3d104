/* The command that shows an offer again. Private to game/script/. */
#pragma once

#include "game/model/lua_script.h"

/* A trace that comes to this very offer, for a shell. The caller frees it. */
char *offer_command(const ScriptOffer *offer);
