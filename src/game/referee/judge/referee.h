/* Judges a log of any length in a fixed amount of memory: entries go in, and a ruling comes out. */
#pragma once

#include "base/text.h"
#include "game/referee/judge/fit.h"
#include "game/referee/judge/replay.h"

typedef struct Referee Referee;

/* What came of checking the answers that the program printed. */
typedef struct {
    bool checked;
    uint64_t other_games;  /* how many games it is of, if that is not the log's number; else 0 */
    uint64_t unclear_line; /* that of an answer that can be read two ways, or 0 */
    Line lines[FAULT_COUNT - FAULT_SUMMARY_TIMEOUTS]; /* the one that shows each of its faults */
} SummaryCheck;

/* What the referee found in one log. */
typedef struct {
    Settings settings; /* as given, but with the readings that the program follows */
    Findings findings;
    Habits habits;
    OpenReadings possible;
    SummaryCheck summary;
    uint64_t unmarked_game; /* the line at which a game begins with no end before it, or 0 */
    Replays replays;        /* empty unless they were asked for */
} Ruling;

/* What the referee is told, besides the settings. */
typedef struct {
    bool has_board;       /* the settings' board stands in for missing prices and rents */
    uint32_t rules_given; /* the set of rules whose reading is not to be worked out */
    bool keep_replays;
} RefereeOptions;

/* A kind of fault is unchecked if the log lacked what it takes to test it. */
typedef enum { RESULT_HELD, RESULT_FAULTY, RESULT_UNCHECKED } KindResult;

Referee *referee_new(const Settings *settings, RefereeOptions options);
void referee_add(Referee *referee, const Entry *entry);
/* Judges what is left, and frees the referee. Free the ruling's replays afterwards. */
void referee_finish(Referee *referee, Ruling *ruling);

/* The faults found, those that change the results most first. Returns how many. */
size_t ruling_faults(const Ruling *ruling, Fault faults[FAULT_COUNT]);
uint64_t ruling_count(const Ruling *ruling, FaultKind kind);
KindResult ruling_result(const Ruling *ruling, FaultKind kind);
bool ruling_is_clear(const Ruling *ruling);
