/* Chances and the answer in words, for the report and the screen alike. Only the impossible reads
 * as 0, and only the certain as 100%. */
#pragma once

#include "base/text.h"
#include "chart/table.h"
#include "odds/model/odds.h"

/* "16.83%", "2.898e-13%", "99.9987%" or ">99.9999%". */
Line probability_percent(Probability chance);

Line odds_sentence(const OddsQuestion *question, const OddsTable *table);
/* The probability, the model and the expected count: a row of a name and a value for each. */
Table odds_facts(const OddsQuestion *question, const OddsTable *table);

/* N_(): what the answer does not say. */
extern const char ODDS_CAVEATS[];
