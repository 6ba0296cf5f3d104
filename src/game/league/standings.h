/* What a league's score shows, and how surely. Every error is measured from deal to deal. */
#pragma once

#include "base/stats.h"
#include "game/league/league.h"

typedef struct {
    size_t entrant;
    uint64_t wins;
    double share;       /* of its games */
    size_t place;       /* from 1; those with equal wins share one */
    size_t best, worst; /* the places that it could hold; at 95%, all these ranges hold at once */
    Interval interval;  /* 95%, of its share */
} Standing;

typedef struct {
    const League *league;
    const LeagueScore *score;
    Schedule schedule;
    uint64_t games; /* that each has played */
    size_t count;
    Standing rows[MOST_ENTRANTS]; /* most wins first */
} Standings;

/* The games in which two entrants sat together, and one of them won. */
typedef struct {
    uint64_t won, lost;
    double share; /* that were won; NAN if there are none */
    bool clear;   /* the difference is more than luck, by a test of this pair alone */
} Duel;

Standings standings_of(const League *league, const LeagueScore *score);
const LeagueEntrant *standings_entrant(const Standings *standings, size_t row);
const Meeting *standings_meeting(const Standings *standings, size_t row, size_t other_row);
/* Of no games, for a row with itself. */
Duel standings_duel(const Standings *standings, size_t row, size_t other_row);
bool standings_are_partial(const Standings *standings);
