/* The answer in words, for the report and the screen alike. */
#pragma once

#include "base/text.h"
#include "odds/model/odds.h"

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
