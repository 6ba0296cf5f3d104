/* The four answers, read from whatever a solution printed, in Portuguese or English. Nothing is
 * guessed: an answer is found, missing, ambiguous or impossible. */
#pragma once

#include "game/display/alias.h"
#include "game/verify/verify.h"
#include "io/source.h"

enum { SUMMARY_LIMIT_MIB = 256 };

typedef enum {
    ANSWER_GAMES,
    ANSWER_TIMEOUTS,
    ANSWER_ROUNDS, /* a mean that the program calls rounds */
    ANSWER_TURNS,  /* a mean that it calls turns, or nothing; it often counts rounds all the same */
    ANSWER_WINS,
    ANSWER_WINNER,
    ANSWER_COUNT,
} Answer;

typedef enum {
    LOOKUP_MISSING,
    LOOKUP_FOUND,
    LOOKUP_AMBIGUOUS,
    LOOKUP_IMPOSSIBLE, /* negative, not a number, or a best player such as "Timeout" */
} LookupState;

typedef struct {
    LookupState state;
    size_t line;       /* where it stands, from 1; 0 if it is missing */
    size_t other_line; /* of a figure that contradicts it, or 0 */
} Lookup;

/* What one run printed. A figure is `given` only if its answer was found. */
typedef struct {
    Lookup lookups[ANSWER_COUNT];
    uint64_t games;         /* as stated, or as the counts of wins add up; else 0 */
    PrintedFigure timeouts; /* a count, unless is_percent */
    PrintedFigure rounds, turns;
    /* For every player or for none. Counts, unless is_percent; fractions are made percent. */
    PrintedFigure wins[MAX_PLAYERS];
    /* Shares with a percent sign, as they stand, where `wins` lacks them. */
    PrintedFigure percents[MAX_PLAYERS];
    size_t win_lines[MAX_PLAYERS]; /* 0 for a player whose wins stand nowhere */
    bool counted;          /* the text names the winner of each game, and those are the wins */
    size_t odd_line;       /* the first of those winners who is no player, or 0 */
    uint32_t winners;      /* the set of players said to win most */
    uint32_t used_aliases; /* the set of the indices of those that the whole text has */
    size_t first_line;
} PrintedSummary;

typedef struct {
    PrintedSummary *items; /* in the order of the text; none if it holds no answer at all */
    size_t count;
} PrintedSummaries;

/* Reads every summary in the source, passing over logs and colour codes. Only the source's `name`
 * and `text` are used. The settings give the players and the limit; `aliases` may be NULL; `games`
 * is the number of games in a run if the caller knows it, and else 0. It fails only past a million
 * figures. */
bool summaries_read(const Source *source, const Settings *settings, const AliasTable *aliases,
                    uint64_t games, PrintedSummaries *summaries, Error *error);
void summaries_free(PrintedSummaries *summaries);
