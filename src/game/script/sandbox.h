/* A Lua state that runs one script, and gives it the position and nothing else. Private to
 * game/script/. */
#pragma once

#include "base/error.h"
#include "game/model/lua_script.h"

enum { SCRIPT_MOST_STEPS = 100000, SCRIPT_MOST_KIB = 1024 }; /* for each offer */

typedef struct Sandbox Sandbox;

/* False if the script's text does not compile. */
bool sandbox_check(const LuaScript *script, Error *error);
/* For a script that compiles, and outlives the sandbox. */
Sandbox *sandbox_open(const LuaScript *script);
/* Takes NULL too. */
void sandbox_close(Sandbox *sandbox);
/* Neither the answer nor the error depends on what was asked before. */
ScriptAnswer sandbox_answer(Sandbox *sandbox, ScriptOffer *offer, Error *error);
