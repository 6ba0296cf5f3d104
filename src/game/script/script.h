/* Loading strategies that are written in Lua. When one fails at an offer, it raises a failure
 * (base/failure.h) whose culprit is the script. */
#pragma once

#include "base/error.h"
#include "game/model/lua_script.h"

enum { SCRIPT_LONGEST_KIB = 64, SCRIPT_LONGEST_PATH = 512 };

/* Each is NULL, with an error, unless the text compiles. Nothing needs to be freed: the same path
 * with the same text gives the same script. */
const LuaScript *script_load(const char *path, Error *error);
const LuaScript *script_from_text(const char *path, const char *text, Error *error);
/* What its player is called: the file's name, without its folder or ".lua". */
Line script_name(const char *path);
