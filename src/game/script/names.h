/* The names that a script can read. Private to game/script/. */
#pragma once

#include <lua.h>

#include "game/model/lua_script.h"

/* Goes before a script's text, on its first line. It makes constants of the values that
 * names_push_offer() gives, which Lua reads far faster than globals. */
extern const char NAMES_PROLOGUE[];

/* Pushes all the globals, as one value that cannot be written to, for games with so many seats. */
void names_push_globals(lua_State *lua, Seat seats);
/* Pushes the arguments of the script, and returns their number. */
int names_push_offer(lua_State *lua, ScriptOffer *offer);
