/* The answer and the whole distribution as text, CSV or JSON. */
#pragma once

#include "io/data.h"
#include "odds/model/odds.h"

/* Any format but CSV and JSON is text. */
void odds_report_print(FILE *out, Format format, const OddsQuestion *question,
                       const OddsTable *table);
/* The part of the text that comes before the distribution. */
void odds_report_print_answer(FILE *out, const OddsQuestion *question, const OddsTable *table);
