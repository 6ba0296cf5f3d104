/* Who decides for a person in games that are played out: the best plan of a quick search. */
#pragma once

#include "game/play/batch.h"

typedef struct {
    Player player; /* NOBODY while every player follows its own strategy */
    Strategy strategy;
} StandIn;

#define NO_STAND_IN ((StandIn){.player = NOBODY})

/* How hard to search, as in a SearchJob. A rough plan does for a figure that is only shown. */
enum { STAND_IN_EFFORT = 10, STAND_IN_ROUGH_EFFORT = 3 };

/* Searches on the board of `match`, which has not moved yet. False if the workers were stopped. */
bool stand_in_find(const Match *match, Player player, uint32_t effort, Workers workers,
                   Progress progress, StandIn *stand_in);
/* The settings with the stand-in in its player's place. */
Settings stand_in_settings(const Settings *settings, const StandIn *stand_in);
/* A copy of the match that plays on under those settings, which must outlive it. */
Match stand_in_match(const Match *match, const Settings *played);
