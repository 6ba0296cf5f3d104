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

/* The keys in the registry of the table behind `players`, and of one with every seat. */
static const char SEATED[] = "seated";
static const char SEATS[] = "seats";

static ScriptNames **names_of(lua_State *lua)
{
    return (ScriptNames **)lua_getextraspace(lua);
}

static const Match *match_of(lua_State *lua)
{
    return (*names_of(lua))->offer->match;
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
    const Match *match = match_of(lua);
    const Seat seat = *(const Seat *)lua_touserdata(lua, 1);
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
    const Match *match = match_of(lua);
    const uint8_t square = *(const uint8_t *)lua_touserdata(lua, 1);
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

static int count_players(lua_State *lua)
{
    lua_pushinteger(lua, (*names_of(lua))->seats);
    return 1;
}

static int count_squares(lua_State *lua)
{
    lua_pushinteger(lua, SQUARES);
    return 1;
}

/* The coin is a whole number from 0 to 99, so a fraction of a percent counts as a whole one. */
static int toss_coin(lua_State *lua)
{
    const lua_Number percent = lua_tonumber(lua, 1);
    if (lua_type(lua, 1) != LUA_TNUMBER || !(percent >= 0 && percent <= 100))
        return luaL_error(lua, "%s", _("coin takes a percentage from 0 to 100"));
    ScriptOffer *offer = (*names_of(lua))->offer;
    const Match *match = offer->match;
    offer->tossed = true;
    lua_pushboolean(lua, offer->given_coin ? *offer->given_coin
                                           : dice_coin(match->keys, match->round, offer->seat,
                                                       (uint32_t)ceil(percent)));
    return 1;
}

/* Replaces the table or function on top of the stack with a value that reads from it, and refuses
 * to be written to. `place` tells a function which of a list it is reading. `count` may be NULL. */
static void seal(lua_State *lua, uint8_t place, lua_CFunction count)
{
    *(uint8_t *)lua_newuserdatauv(lua, sizeof place, 0) = place;
    lua_createtable(lua, 0, 3);
    lua_rotate(lua, -3, -1);
    lua_setfield(lua, -2, "__index");
    lua_pushcfunction(lua, refuse_write);
    lua_setfield(lua, -2, "__newindex");
    if (count) {
        lua_pushcfunction(lua, count);
        lua_setfield(lua, -2, "__len");
    }
    lua_setmetatable(lua, -2);
}

/* Seals the table on top of the stack. `missing` answers for the keys that it lacks. */
static void seal_table(lua_State *lua, lua_CFunction missing, lua_CFunction count)
{
    lua_createtable(lua, 0, 1);
    lua_pushcfunction(lua, missing);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    seal(lua, 0, count);
}

static void push_list(lua_State *lua, uint8_t count, lua_CFunction read)
{
    lua_createtable(lua, count, 0);
    for (uint8_t place = 0; place < count; place++) {
        lua_pushcfunction(lua, read);
        seal(lua, place, NULL);
        lua_rawseti(lua, -2, place + 1);
    }
}

static void push_players(lua_State *lua)
{
    push_list(lua, MAX_PLAYERS, read_player);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, SEATS);
    lua_createtable(lua, MAX_PLAYERS, 0);
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, SEATED);
    seal_table(lua, refuse_list_field, count_players);
}

static void seat_players(lua_State *lua, Seat count)
{
    lua_rawgetp(lua, LUA_REGISTRYINDEX, SEATED);
    lua_rawgetp(lua, LUA_REGISTRYINDEX, SEATS);
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        if (seat < count)
            lua_rawgeti(lua, -1, seat + 1);
        else
            lua_pushnil(lua);
        lua_rawseti(lua, -3, seat + 1);
    }
    lua_pop(lua, 2);
}

static void push_math(lua_State *lua)
{
    lua_pushcfunction(lua, luaopen_math);
    lua_call(lua, 0, 1);
    lua_pushnil(lua);
    lua_setfield(lua, -2, "random");
    lua_pushnil(lua);
    lua_setfield(lua, -2, "randomseed");
    seal_table(lua, refuse_math, NULL);
}

void names_push_globals(lua_State *lua, ScriptNames *names)
{
    *names_of(lua) = names;
    *names = (ScriptNames){.offer = NULL};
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
    push_players(lua);
    lua_setfield(lua, -2, "players");
    push_list(lua, SQUARES, read_square);
    seal_table(lua, refuse_list_field, count_squares);
    lua_setfield(lua, -2, "squares");
    seal_table(lua, refuse_global, NULL);
}

int names_push_offer(lua_State *lua, ScriptNames *names, ScriptOffer *offer)
{
    const Match *match = offer->match;
    names->offer = offer;
    if (names->seats != match->settings->lineup.count) {
        names->seats = match->settings->lineup.count;
        seat_players(lua, names->seats);
    }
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
