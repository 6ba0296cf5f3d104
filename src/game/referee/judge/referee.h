/* Judges a log of any length in a fixed amount of memory: entries go in, and a ruling comes out. */
#pragma once

#include "base/text.h"
#include "game/referee/judge/fit.h"
#include "game/referee/judge/replay.h"

typedef struct Referee Referee;

typedef struct Runs Runs;

/* The challenge's four answers. Each has a fault, in this order from FAULT_SUMMARY_TIMEOUTS on. */
typedef enum { ASKED_TIMEOUTS, ASKED_MEAN, ASKED_WINS, ASKED_BEST, ASKED_COUNT } Asked;

/* Over several summaries, the latest of these holds. */
typedef enum { CHECK_NONE, CHECK_HELD, CHECK_UNREAD, CHECK_WRONG } AnswerCheck;

/* What came of checking the answers that the program printed. */
typedef struct {
    AnswerCheck answers[ASKED_COUNT]; /* CHECK_NONE if there is no summary */
    Line lines[ASKED_COUNT];          /* the first that is wrong */
    Tally tallies[ASKED_COUNT];       /* of the games that this line is about */
    uint64_t count;                   /* of the summaries */
    uint64_t stated_games, run_games; /* of a summary and of its run, if they differ; else 0 */
    uint32_t used_aliases;            /* a set of indices */
    uint64_t unclear_line;            /* that of an answer that can be read two ways, or 0 */
} SummaryCheck;

/* What the referee found in one log. */
typedef struct {
    Settings settings; /* as given, but with the readings that the program follows */
    Findings findings;
    Habits habits;
    OpenReadings possible;
    SummaryCheck summary;
    uint64_t
        lost_from;   /* if much of the log is unexplained, the first line that went wrong; else 0 */
    Replays replays; /* empty unless they were asked for */
} Ruling;

/* What the referee is told, besides the settings. */
typedef struct {
    bool has_board;       /* the settings' board stands in for missing prices and rents */
    uint32_t rules_given; /* the set of rules whose reading is not to be worked out */
    bool keep_replays;
    Runs *runs; /* gets the totals at each of its summaries; may be NULL */
} RefereeOptions;

/* A kind of fault is unchecked if the log lacked what it takes to test it. */
typedef enum { RESULT_HELD, RESULT_FAULTY, RESULT_UNCHECKED } KindResult;

Referee *referee_new(const Settings *settings, RefereeOptions options);
void referee_add(Referee *referee, const Entry *entry);
/* Judges what is left, and frees the referee. Free the ruling's replays afterwards. */
void referee_finish(Referee *referee, Ruling *ruling);

/* The faults found: those of the log itself, then those that change the results most, and last
 * those that may follow from the others. Returns how many. */
size_t ruling_faults(const Ruling *ruling, Fault faults[FAULT_COUNT]);
/* Whether the fault may be only a consequence of another. */
bool ruling_may_follow(const Ruling *ruling, Fault fault);
uint64_t ruling_count(const Ruling *ruling, FaultKind kind);
KindResult ruling_result(const Ruling *ruling, FaultKind kind);
bool ruling_is_clear(const Ruling *ruling);
