/* The names that a script can read. Private to game/script/. */
#pragma once

#include <lua.h>

#include "game/model/lua_script.h"

/* Goes before a script's text, on its first line. It makes constants of the values that
 * names_push_offer() gives, which Lua reads far faster than globals. */
extern const char NAMES_PROLOGUE[];

/* What the names stand for. It must outlive the state, and stay where it is. */
typedef struct {
    ScriptOffer *offer;
    Seat seats; /* how many `players` lists */
} ScriptNames;

/* Pushes all the globals, as one value that cannot be written to. */
void names_push_globals(lua_State *lua, ScriptNames *names);
/* Pushes the arguments of the script, and returns their number. */
int names_push_offer(lua_State *lua, ScriptNames *names, ScriptOffer *offer);
