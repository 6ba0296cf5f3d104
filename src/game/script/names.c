/* All that outlasts an offer is a userdata to the script, never a table, so it can keep nothing. */
#include "game/script/names.h"

#include <lauxlib.h>
#include <lualib.h>
#include <math.h>
#include <string.h>

#include "base/language.h"
#include "base/suggest.h"
#include "game/model/dice.h"

const char NAMES_PROLOGUE[] =
    "local _ENV <const>, price <const>, rent <const>, square <const>, balance <const>, "
    "left <const>, round <const>, me <const> = _ENV, ...; ";

static const char *const GLOBALS[] = {"price", "rent",   "square",  "balance", "left",
                                      "round", "me",     "players", "squares", "coin",
                                      "math",  "ipairs", "error",   NULL};
static const char *const PLAYER_FIELDS[] = {"balance", "square", "owns", "out", NULL};
static const char *const SQUARE_FIELDS[] = {"price", "rent", "owner", NULL};

static ScriptOffer **offer_of(lua_State *lua)
{
    return (ScriptOffer **)lua_getextraspace(lua);
}

/* The number with which a metamethod's first argument was sealed. */
static uint8_t number_of(lua_State *lua)
{
    return *(const uint8_t *)lua_touserdata(lua, 1);
}

/* A metamethod's second argument. Only a string is shown, as other values would show addresses. */
static const char *key_of(lua_State *lua)
{
    return lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "?";
}

static int refuse_name(lua_State *lua, const char *const *known)
{
    Suggestion suggestion = {.typed = key_of(lua)};
    for (; *known; known++)
        suggestion_offer(&suggestion, *known);
    Error error;
    suggestion_complain(&suggestion, &error,
                        line_format(_("unknown name '%s'"), text_fit(key_of(lua), 40).text).text);
    return luaL_error(lua, "%s", error.message.text);
}

static int refuse_global(lua_State *lua)
{
    if (strcmp(key_of(lua), "print") == 0)
        return luaL_error(lua, "%s",
                          _("a script cannot print; to look at a value, stop with error(VALUE)"));
    return refuse_name(lua, GLOBALS);
}

static int refuse_math(lua_State *lua)
{
    if (strncmp(key_of(lua), "random", strlen("random")) == 0)
        return luaL_error(lua, "%s", _("a script has no luck but coin(PERCENT)"));
    return luaL_error(lua, _("math has no '%s'"), text_fit(key_of(lua), 40).text);
}

/* Past its end a list gives nil, as any does in Lua. */
static int refuse_list_field(lua_State *lua)
{
    return lua_type(lua, 2) != LUA_TSTRING
               ? 0
               : luaL_error(lua, "%s", _("a list takes a number first, as in players[me].balance"));
}

static int refuse_write(lua_State *lua)
{
    return luaL_error(lua, "%s",
                      _("a script can change only its own names, which it declares with 'local'"));
}

static int read_player(lua_State *lua)
{
    const Match *match = (*offer_of(lua))->match;
    const Seat seat = number_of(lua);
    const char *key = key_of(lua);
    if (strcmp(key, "balance") == 0)
        lua_pushinteger(lua, match->balance[seat]);
    else if (strcmp(key, "square") == 0)
        lua_pushinteger(lua, match->square[seat] + 1);
    else if (strcmp(key, "owns") == 0)
        lua_pushinteger(lua, __builtin_popcount(match->owned[seat]));
    else if (strcmp(key, "out") == 0)
        lua_pushboolean(lua, !match_is_in(match, seat));
    else
        return refuse_name(lua, PLAYER_FIELDS);
    return 1;
}

static int read_square(lua_State *lua)
{
    const Match *match = (*offer_of(lua))->match;
    const uint8_t square = number_of(lua);
    const char *key = key_of(lua);
    if (strcmp(key, "price") == 0)
        lua_pushinteger(lua, match->prices.price[square]);
    else if (strcmp(key, "rent") == 0)
        lua_pushinteger(lua, match->prices.rent[square]);
    else if (strcmp(key, "owner") != 0)
        return refuse_name(lua, SQUARE_FIELDS);
    else if (match->owner[square] == NOBODY)
        lua_pushnil(lua);
    else
        lua_pushinteger(lua, match->owner[square] + 1);
    return 1;
}

static int read_length(lua_State *lua)
{
    lua_pushinteger(lua, number_of(lua));
    return 1;
}

/* The coin is a whole number from 0 to 99, so a fraction of a percent counts as a whole one. */
static int toss_coin(lua_State *lua)
{
    const lua_Number percent = lua_tonumber(lua, 1);
    if (lua_type(lua, 1) != LUA_TNUMBER || !(percent >= 0 && percent <= 100))
        return luaL_error(lua, "%s", _("coin takes a percentage from 0 to 100"));
    ScriptOffer *offer = *offer_of(lua);
    const Match *match = offer->match;
    offer->tossed = true;
    lua_pushboolean(lua, offer->given_coin ? *offer->given_coin
                                           : dice_coin(match->keys, match->round, offer->seat,
                                                       (uint32_t)ceil(percent)));
    return 1;
}

/* Replaces the table or function on top of the stack with a value that reads from it, and refuses
 * to be written to. `number` is a list's length, or an item's place in its list. */
static void seal(lua_State *lua, uint8_t number, bool is_list)
{
    *(uint8_t *)lua_newuserdatauv(lua, sizeof number, 0) = number;
    lua_createtable(lua, 0, 3);
    lua_rotate(lua, -3, -1);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, refuse_write);
    lua_setfield(lua, -2, "__newindex");
    if (is_list) {
        lua_pushcfunction(lua, read_length);
        lua_setfield(lua, -2, "__len");
    }
    lua_setmetatable(lua, -2);
}

/* Seals the table on top of the stack. `missing` answers for the keys that it lacks. */
static void seal_table(lua_State *lua, lua_CFunction missing)
{
    const uint8_t length = (uint8_t)lua_rawlen(lua, -1);
    lua_createtable(lua, 0, 1);
    lua_pushcfunction(lua, missing);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    seal(lua, length, length > 0);
}

static void push_list(lua_State *lua, uint8_t count, lua_CFunction read)
{
    lua_createtable(lua, count, 0);
    for (uint8_t place = 0; place < count; place++) {
        lua_pushcfunction(lua, read);
        seal(lua, place, false);
        lua_rawseti(lua, -2, place + 1);
    }
    seal_table(lua, refuse_list_field);
}

static void push_math(lua_State *lua)
{
    lua_pushcfunction(lua, luaopen_math);
    lua_call(lua, 0, 1);
    lua_pushnil(lua);
    lua_setfield(lua, -2, "random");
    lua_pushnil(lua);
    lua_setfield(lua, -2, "randomseed");
    seal_table(lua, refuse_math);
}

void names_push_globals(lua_State *lua, Seat seats)
{
    /* This fills the state's own table of globals, which the script never sees. */
    lua_pushcfunction(lua, luaopen_base);
    lua_call(lua, 0, 0);
    lua_newtable(lua);
    lua_getglobal(lua, "ipairs");
    lua_setfield(lua, -2, "ipairs");
    lua_getglobal(lua, "error");
    lua_setfield(lua, -2, "error");
    lua_pushcfunction(lua, toss_coin);
    lua_setfield(lua, -2, "coin");
    push_math(lua);
    lua_setfield(lua, -2, "math");
    push_list(lua, seats, read_player);
    lua_setfield(lua, -2, "players");
    push_list(lua, SQUARES, read_square);
    lua_setfield(lua, -2, "squares");
    seal_table(lua, refuse_global);
}

int names_push_offer(lua_State *lua, ScriptOffer *offer)
{
    const Match *match = offer->match;
    *offer_of(lua) = offer;
    const int32_t square = match->square[offer->seat];
    const int32_t price = match->prices.price[square];
    const int64_t balance = match->balance[offer->seat];
    const lua_Integer values[] = {price,           match->prices.rent[square],
                                  square + 1,      balance,
                                  balance - price, match->round,
                                  offer->seat + 1};
    for (size_t i = 0; i < COUNT_OF(values); i++)
        lua_pushinteger(lua, values[i]);
    return (int)COUNT_OF(values);
}
