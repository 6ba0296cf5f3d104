/* A Lua state that runs one script, and gives it the position and nothing else. Private to
 * game/script/. */
#pragma once

#include "game/model/lua_script.h"

enum { SCRIPT_MOST_STEPS = 100000, SCRIPT_MOST_KIB = 1024 }; /* for each offer */

typedef struct Sandbox Sandbox;

typedef struct {
    size_t line; /* 0 if it is not known */
    Line what;
} ScriptFault;

/* NULL if the text does not compile. It must outlive the sandbox. */
Sandbox *sandbox_open(const char *text, ScriptFault *fault);
/* Takes NULL too. */
void sandbox_close(Sandbox *sandbox);
/* Neither the answer nor the fault depends on what was asked before. */
ScriptAnswer sandbox_answer(Sandbox *sandbox, ScriptOffer *offer, ScriptFault *fault);
