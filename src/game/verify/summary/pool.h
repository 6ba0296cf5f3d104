/* From the summaries in a text, and the figures given as options, to one claim. */
#pragma once

#include "game/verify/summary/read.h"

typedef struct {
    const char *name; /* of the input; NULL if there was none */
    size_t summaries; /* that were pooled */
    size_t repeats;   /* those of them that are just like the one before, and add nothing */
    bool running;     /* the input held running totals, of which only the last counts */
    bool counted;     /* it named the winner of each game */
    bool games_assumed;
    uint32_t impossible;  /* the set of answers that are negative, infinite or nan */
    uint32_t passed_over; /* the set of players whose wins a summary lacks, though it has others' */
    Line unused_aliases;
    uint32_t supplied; /* the set of answers that options gave */
    /* Those of the first summary; but of the first that lacks an answer, if any does. */
    Lookup lookups[ANSWER_COUNT];
    uint32_t winners; /* as a lone summary names them */
    Claim all;        /* with the repeats */
    Claim claim;      /* without them */
} Pool;

/* Figures of `given` take the place of those in the text; its games, unless 0, are those of each
 * run. Fails if the text has no answer, or an ambiguous or impossible one that `given` does not
 * supply. */
bool pool_read(const char *path, const Settings *settings, const AliasTable *aliases,
               const Claim *given, Pool *pool, Error *error);
/* The same with no text. */
void pool_of_options(const Claim *given, Player players, Pool *pool);

/* Whether neither the text nor an option gave it. ANSWER_ROUNDS stands for either mean. */
bool pool_lacks(const Pool *pool, Answer answer);
/* An answer in words, such as "the mean length", and the option that supplies it. */
const char *answer_name(Answer answer);
const char *answer_option(Answer answer);
