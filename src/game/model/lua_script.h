/* A strategy written in Lua, as the rules see it: something that answers offers. game/script/ loads
 * and runs it. */
#pragma once

#include "game/model/match.h"

typedef enum { SCRIPT_PASSES, SCRIPT_BUYS, SCRIPT_FAILS } ScriptAnswer;

/* A match in the middle of a turn: the seat has moved, and can afford the square it stands on. */
typedef struct {
    const Match *match;
    Seat seat;
    uint32_t die;           /* that brought it there */
    const bool *given_coin; /* NULL if the coin is the seed's */
    bool tossed;            /* the answer sets this if it looked at the coin */
} ScriptOffer;

/* It never changes and lasts as long as the program, so any number of seats and threads may share
 * one. */
struct LuaScript {
    const char *path; /* as the user gave it */
    const char *name; /* of its player */
    const char *text;
    /* With SCRIPT_FAILS, a failure is pending (base/failure.h), and the game counts for nothing. */
    ScriptAnswer (*answer)(const LuaScript *script, ScriptOffer *offer);
};
