/* The games in which faults were first seen, kept turn by turn for the screen. */
#pragma once

#include "game/referee/judge/state.h"

/* Of a longer game, only the stretch of this many turns that holds the fault is kept. */
enum { MAX_REPLAY_TURNS = 8000 };

/* The board just after one entry, as the log left it. */
typedef struct {
    Step step;
    Player order[MAX_PLAYERS];
    uint32_t out;                 /* a set of players */
    Money balances[MAX_PLAYERS];  /* with the rents that are due to them */
    int32_t squares[MAX_PLAYERS]; /* from 0, and perhaps off the ring */
    Player owners[SQUARES];       /* or NOBODY, or UNKNOWN */
} Scene;

typedef struct {
    Scene *scenes;
    size_t count;
    Prices prices;   /* in Money */
    uint32_t priced; /* the set of squares whose price and rent the game showed */
} Replay;

/* Start from all zeros. */
typedef struct {
    Replay current;
    bool wanted; /* the current one has a line that a finding may quote */
    Replay *kept;
    size_t count;
} Replays;

/* Call after each entry that the judge has judged. */
void replays_record(Replays *replays, const Judge *judge, const Step *step);
/* Call at the end of the log. */
void replays_close(Replays *replays);
/* The replay that has this line, and the index of its scene; NULL if none does. */
const Replay *replays_find(const Replays *replays, uint64_t line, size_t *scene);
void replays_free(Replays *replays);
