/* A state serves offer after offer, and what they leave behind (garbage, a grown stack) changes how
 * much the next must allocate. So a used state gets only a small part of the memory, and whatever
 * fails there is run again in a new state, whose verdict stands. */
#include "game/script/sandbox.h"

#include <lauxlib.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "game/script/names.h"

enum {
    FULL_ROOM = SCRIPT_MOST_KIB * 1024,
    USED_ROOM = FULL_ROOM / 16,
    GARBAGE_KEPT = USED_ROOM / 2,
    /* Comparing two strings is one step, however long they are. */
    LONGEST_STRING = 1024,
    BODY = 1, /* where the compiled script stays on the stack */
};

struct Sandbox {
    const LuaScript *script;
    lua_State *lua; /* NULL before the first offer */
    Seat seats;     /* of the games that the state serves */
    size_t bytes, bytes_at_rest;
    size_t most_bytes; /* SIZE_MAX except while the script runs */
    int line;          /* the last that began, where lines are followed */
    bool string_refused;
};

/* Once refused, an offer gets nothing more. Lua would otherwise collect its garbage and go on,
 * and one step could take as long as a whole collection. */
static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    Sandbox *sandbox = context;
    const size_t held = block ? old_size : 0;
    /* For a new block, Lua gives its type in place of its old size. */
    const bool too_long = !block && old_size == LUA_TSTRING && size > LONGEST_STRING;
    if (too_long || (size > held && sandbox->bytes + (size - held) > sandbox->most_bytes)) {
        sandbox->string_refused |= too_long;
        sandbox->most_bytes = 0;
        return NULL;
    }
    sandbox->bytes = sandbox->bytes - held + size;
    if (size > 0)
        return memory_resize(block, size, 1);
    free(block);
    return NULL;
}

static void watch(lua_State *lua, lua_Debug *event)
{
    void *sandbox;
    lua_getallocf(lua, &sandbox);
    if (event->event == LUA_HOOKLINE)
        ((Sandbox *)sandbox)->line = event->currentline;
    else
        luaL_error(lua, _("no answer after %s steps; is there a loop without end?"),
                   figure_count(SCRIPT_MOST_STEPS).text);
}

/* Why the script did not compile, or gave no answer. */
static Line complaint(const Sandbox *sandbox, int status)
{
    lua_State *lua = sandbox->lua;
    if (sandbox->string_refused)
        return line_format(_("a string may take at most %d bytes of memory"), LONGEST_STRING);
    if (status == LUA_ERRMEM)
        return line_format(_("one offer took more than %d KiB of memory"), SCRIPT_MOST_KIB);
    if (status == LUA_OK)
        return line_format(_("the answer must be true, false or nil, and this is of type %s"),
                           luaL_typename(lua, -1));
    return line_format("%s", lua_isstring(lua, -1) ? lua_tostring(lua, -1)
                                                   : _("error was called without a message"));
}

/* The script has no name in Lua, so a message that has a place begins with ":LINE: ". */
static void explain(const Sandbox *sandbox, int status, Error *error)
{
    const Line message = complaint(sandbox, status);
    char *rest = NULL;
    const size_t stated = message.text[0] == ':' ? strtoul(message.text + 1, &rest, 10) : 0;
    const bool placed = stated > 0 && strncmp(rest, ": ", 2) == 0;
    error_set_at(error, sandbox->script->path, placed ? stated : (size_t)sandbox->line, "%s",
                 text_fit(placed ? rest + 2 : message.text, 300).text);
}

static bool compile(lua_State *lua, const char *text)
{
    const size_t length = strlen(NAMES_PROLOGUE) + strlen(text);
    char *whole = memory_new(length + 1, 1);
    snprintf(whole, length + 1, "%s%s", NAMES_PROLOGUE, text);
    const bool compiled = luaL_loadbufferx(lua, whole, length, "=", "t") == LUA_OK;
    free(whole);
    return compiled;
}

/* Gives the sandbox a new state. If that fails, the message is on top of its stack. */
static bool renew(Sandbox *sandbox, Seat seats)
{
    if (sandbox->lua)
        lua_close(sandbox->lua);
    *sandbox = (Sandbox){sandbox->script, .seats = seats, .most_bytes = SIZE_MAX};
    lua_State *lua = sandbox->lua = lua_newstate(allocate, sandbox);
    lua_gc(lua, LUA_GCSTOP);
    if (!compile(lua, sandbox->script->text))
        return false;
    names_push_globals(lua, seats);
    lua_setupvalue(lua, BODY, 1);
    lua_gc(lua, LUA_GCCOLLECT);
    sandbox->bytes_at_rest = sandbox->bytes;
    return true;
}

bool sandbox_check(const LuaScript *script, Error *error)
{
    Sandbox sandbox = {.script = script};
    const bool compiles = renew(&sandbox, MAX_PLAYERS);
    if (!compiles)
        explain(&sandbox, LUA_ERRSYNTAX, error);
    lua_close(sandbox.lua);
    return compiles;
}

Sandbox *sandbox_open(const LuaScript *script)
{
    Sandbox *sandbox = memory_new(1, sizeof *sandbox);
    sandbox->script = script;
    return sandbox;
}

void sandbox_close(Sandbox *sandbox)
{
    if (sandbox)
        lua_close(sandbox->lua);
    free(sandbox);
}

/* Returns Lua's status, and leaves the answer or the error on top of the stack. */
static int run(Sandbox *sandbox, ScriptOffer *offer, size_t room, int events)
{
    lua_State *lua = sandbox->lua;
    lua_settop(lua, BODY);
    if (sandbox->bytes > sandbox->bytes_at_rest + GARBAGE_KEPT)
        lua_gc(lua, LUA_GCCOLLECT);
    lua_pushvalue(lua, BODY);
    const int count = names_push_offer(lua, offer);
    lua_sethook(lua, watch, events, SCRIPT_MOST_STEPS + 1);
    sandbox->most_bytes = sandbox->bytes_at_rest + room;
    const int status = lua_pcall(lua, count, 1, 0);
    sandbox->most_bytes = SIZE_MAX;
    return status;
}

static ScriptAnswer answer_of(lua_State *lua, int status)
{
    const int type = lua_type(lua, -1);
    if (status != LUA_OK || (type != LUA_TBOOLEAN && type != LUA_TNIL))
        return SCRIPT_FAILS;
    return lua_toboolean(lua, -1) ? SCRIPT_BUYS : SCRIPT_PASSES;
}

ScriptAnswer sandbox_answer(Sandbox *sandbox, ScriptOffer *offer, Error *error)
{
    const Seat seats = offer->match->settings->lineup.count;
    if (seats != sandbox->seats)
        renew(sandbox, seats);
    ScriptAnswer answer = answer_of(sandbox->lua, run(sandbox, offer, USED_ROOM, LUA_MASKCOUNT));
    if (answer != SCRIPT_FAILS)
        return answer;
    renew(sandbox, seats);
    const int status = run(sandbox, offer, FULL_ROOM, LUA_MASKCOUNT | LUA_MASKLINE);
    answer = answer_of(sandbox->lua, status);
    if (answer == SCRIPT_FAILS)
        explain(sandbox, status, error);
    return answer;
}
