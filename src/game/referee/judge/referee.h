/* Judges a log of any length in a fixed amount of memory: entries go in, and a ruling comes out. */
#pragma once

#include "game/referee/judge/fit.h"
#include "game/referee/judge/replay.h"

typedef struct Referee Referee;

/* What the referee found in one log. */
typedef struct {
    Settings settings; /* as given, but with the readings that the program follows */
    Findings findings;
    Habits habits;
    OpenReadings possible;
    bool summary_checked;
    uint64_t unmarked_game; /* the line at which a game begins with no end before it, or 0 */
    Replays replays;        /* empty unless they were asked for */
} Ruling;

/* What the referee is told, besides the settings. */
typedef struct {
    bool has_board;       /* the settings' board stands in for missing prices and rents */
    uint32_t rules_given; /* the set of rules whose reading is not to be worked out */
    bool keep_replays;
} RefereeOptions;

Referee *referee_new(const Settings *settings, RefereeOptions options);
void referee_add(Referee *referee, const Entry *entry);
/* Judges what is left, and frees the referee. Free the ruling's replays afterwards. */
void referee_finish(Referee *referee, Ruling *ruling);

/* The faults found, those that change the results most first. Returns how many. */
size_t ruling_faults(const Ruling *ruling, Fault faults[FAULT_COUNT]);
uint64_t ruling_count(const Ruling *ruling, FaultKind kind);
/* Whether the log had what it takes to test this kind at all. */
bool ruling_checked(const Ruling *ruling, FaultKind kind);
bool ruling_is_clear(const Ruling *ruling);
