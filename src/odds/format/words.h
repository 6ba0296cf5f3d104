/* Chances and the answer in words, for the report and the screen alike. Only the impossible reads
 * as 0, and only the certain as 100%. */
#pragma once

#include "base/text.h"
#include "odds/model/odds.h"

/* "16.83%", "2.898e-13%", "99.9987%" or ">99.9999%". */
Line probability_percent(Probability chance);

typedef struct {
    const char *name;
    Line value;
} OddsFact;

enum { ODDS_FACTS = 3 };

Line odds_sentence(const OddsQuestion *question, const OddsTable *table);
/* The probability, the model or the expected count, by index. */
OddsFact odds_fact(const OddsQuestion *question, const OddsTable *table, int index);

/* N_(): what the answer does not say. */
extern const char ODDS_CAVEATS[];
