/* Which player a name in a log stands for. */
#pragma once

#include "base/error.h"
#include "game/display/roster.h"
#include "game/referee/log/entry.h"

enum { MAX_ALIASES = 24, REMEMBERED_NAMES = 32, REMEMBERED_BYTES = 96 };

/* The values of --alias, each NAME=PLAYER. */
typedef struct {
    const char *texts[MAX_ALIASES];
    size_t count;
} Aliases;

typedef struct {
    Lineup lineup;
    Roster roster;
    struct {
        PlayerName name; /* folded */
        Player player;
    } aliases[MAX_ALIASES];
    size_t alias_count;
    struct {
        char text[REMEMBERED_BYTES];
        Player player;
    } remembered[REMEMBERED_NAMES];
    size_t remembered_count;
    PlayerName spelt[MAX_PLAYERS]; /* as the log writes each, if that is short */
} Names;

/* Fails, as bad usage, if an alias names no player. */
bool names_start(Names *names, const Lineup *lineup, const Aliases *aliases, Error *error);
/* NOBODY for a word such as None or null, and UNKNOWN for a name that fits no one player. */
Player names_find(Names *names, const char *name);
/* A log's text as valid UTF-8, short enough for a message. */
Line names_quote(const char *text);
Line names_quote_within(const char *text, int width);
