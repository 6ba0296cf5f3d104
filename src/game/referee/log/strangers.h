/* Works out who the unknown names of a log are: by elimination, or else by how they buy. */
#pragma once

#include "game/referee/judge/referee.h"
#include "game/referee/log/names.h"

/* So many entries show how a player buys. */
enum { STRANGER_ENTRIES = 4096 };

/* Tells the names' strangers from the entries, which begin with a game, and puts the players in
 * their place there. False if the entries do not show who they are. */
bool strangers_identify(Names *names, Entry *entries, size_t count, const Settings *settings,
                        RefereeOptions options);
