/* Which player a name in a log stands for. One that tells nothing is worked out by elimination, or
 * else by how it buys. */
#pragma once

#include "base/error.h"
#include "game/display/alias.h"
#include "game/referee/judge/referee.h"

enum {
    REMEMBERED_NAMES = 32,
    REMEMBERED_BYTES = 96,
    /* As a Player: the first stranger, which is a name that moves and is not yet told. */
    STRANGER = UNKNOWN + 1,
};

typedef struct {
    Lineup lineup;
    Roster roster;
    AliasTable aliases;
    uint32_t unused_aliases; /* a set of indices */
    uint32_t moved;          /* the set of players who have had a turn */
    PlayerName strangers[MAX_PLAYERS];
    Player stranger_count;
    Line assumed;             /* "ana=cautious, rui=random": the strangers that were told */
    PlayerName odd_winner;    /* the first winner who is no player */
    uint64_t odd_winner_line; /* 0 if there is none */
    uint64_t odd_owner_line;  /* the same for an owner, which is then not checked */
    struct {
        char text[REMEMBERED_BYTES];
        Player player;
    } remembered[REMEMBERED_NAMES];
    size_t remembered_count;
    PlayerName spelt[MAX_PLAYERS]; /* as the log writes each, if that is short */
} Names;

/* Fails, as bad usage, if an alias names no player. */
bool names_start(Names *names, const Lineup *lineup, const Aliases *aliases, Error *error);
/* On a turn. One that fits no player becomes a stranger if there is room, and else is UNKNOWN. */
Player names_find_mover(Names *names, const char *name);
/* On an end. One that fits no player is noted, and is NOBODY. */
Player names_find_winner(Names *names, const char *name, uint64_t line);
/* NOBODY for a word such as None. One that fits no player is noted, and is UNKNOWN. */
Player names_find_owner(Names *names, const char *name, uint64_t line);
/* Tells the strangers from the entries, which begin with a game, and puts the players in their
 * place, there and from now on. False if the entries do not show who they are. */
bool names_identify_strangers(Names *names, Entry *entries, size_t count, const Settings *settings,
                              RefereeOptions options);
/* Asks for an alias for every stranger, and for the name `last` unless it is NULL. */
Line names_request_aliases(const Names *names, const char *last);
/* A log's text as valid UTF-8, short enough for a message. */
Line names_quote(const char *text);
