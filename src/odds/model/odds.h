/* How many of the opponents' moves land on one UF: Binomial(5 × closings, 1/27). */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "odds/model/extended_float.h"
#include "odds/model/uf.h"

enum { ODDS_OPPONENTS = 5, ODDS_MAX_CLOSINGS = 10000 };
/* The most that JSON's integers hold. */
#define ODDS_MAX_AT_LEAST ((uint64_t)INT64_MAX)

typedef struct {
    size_t uf; /* an index of UFS */
    uint32_t closings;
    uint64_t at_least;
} OddsQuestion;

/* A probability and its complement, so that neither end of the scale is lost to rounding. */
typedef struct {
    ExtendedFloat yes, no;
} Probability;

typedef struct {
    ExtendedFloat exactly, at_least, at_most;
} OddsRow;

typedef struct {
    uint32_t moves;
    OddsRow *rows; /* for each count from 0 to `moves` */
} OddsTable;

OddsTable odds_table_new(uint32_t closings);
void odds_table_free(OddsTable *table);

/* The count may be above the number of moves. */
Probability odds_exactly(const OddsTable *table, uint64_t count);
Probability odds_at_least(const OddsTable *table, uint64_t count);
Probability odds_at_most(const OddsTable *table, uint64_t count);
double odds_expected(const OddsTable *table);

typedef struct {
    uint32_t first, last;
} OddsRange;

/* The counts that remain when each tail loses as many as add up to less than `negligible`. */
OddsRange odds_bulk(const OddsTable *table, double negligible);

static inline bool probability_impossible(Probability chance)
{
    return chance.yes.high == 0;
}

static inline bool probability_certain(Probability chance)
{
    return chance.no.high == 0;
}

/* Accurate next to 1 as well; -INFINITY if it is impossible. */
double probability_log10(Probability chance);
