/* A league is played in deals. In each, every entrant sits equally often, and all tables play the
 * same game of the seed. Deals share neither dice nor a draw, so they are the independent trials.
 */
#pragma once

#include "base/parallel.h"
#include "game/display/roster.h"
#include "game/model/match.h"

enum {
    MOST_ENTRANTS = 200,
    USUAL_SEATS = 4,
    FEW_TABLES = 70, /* up to this, a deal has every possible table */
    MOST_LEAGUE_GAMES = 1000000000,
};

typedef struct {
    Strategy strategy;
    char label[MAX_LABEL_BYTES + 1];
    PlayerName id, name; /* as in a Roster */
} LeagueEntrant;

typedef struct {
    PlayerName id, name;
    Line why;
    char *command; /* that shows the failure; NULL if the script did not even load */
} Withdrawal;

/* End with league_free(). */
typedef struct {
    Settings settings; /* their line-up is not used */
    uint32_t seats;    /* as asked for, or 0 */
    uint64_t games;    /* the same, for each entrant */
    LeagueEntrant *entrants;
    size_t count;
    Withdrawal *withdrawn;
    size_t withdrawn_count;
    Line left_out; /* what the entrants' folders hold besides scripts */
} League;

typedef struct {
    Player seats;
    bool every_table;
    size_t tables;       /* in a deal */
    uint64_t games_each; /* in a deal */
    uint64_t deals;
} Schedule;

/* One entrant's sums with another. With itself, they are of all its games. */
typedef struct {
    uint64_t wins;         /* with the other at the table */
    uint64_t lead_squares; /* of those less the other's, deal by deal */
    uint64_t products;     /* of all the wins of the two, deal by deal */
    uint64_t example;      /* for league_example(); 0 if they have not met */
} Meeting;

typedef struct {
    uint64_t deals;
    size_t count;
    Meeting meetings[]; /* row by row */
} LeagueScore;

void league_free(League *league);
/* Of two entrants or more. */
Schedule league_schedule(const League *league);

/* Of no games yet. The caller frees it. */
LeagueScore *score_new(const League *league);
size_t score_size(size_t entrants);

static inline const Meeting *score_meeting(const LeagueScore *score, size_t entrant, size_t other)
{
    return &score->meetings[entrant * score->count + other];
}

/* Adds the deals to a new score, until they end, it is stopped or a script fails. */
void league_play(const League *league, Workers workers, Progress progress, LeagueScore *score);
/* Takes the pending failure, if any, and withdraws every entrant that has that script. The score
 * then counts for nothing: the others must start again. */
bool league_withdraw_failed(League *league);
/* The first game that the entrant won with the other at the table, or else the first in which they
 * met. Fills in its settings, and returns its number. */
uint64_t league_example(const League *league, const Meeting *meeting, Settings *settings);
