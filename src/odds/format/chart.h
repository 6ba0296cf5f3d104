/* The distribution as bars, for the screen and the picture. */
#pragma once

#include "base/text.h"
#include "chart/picture.h"
#include "odds/model/odds.h"

/* Bar N holds `span` counts from `first` + N × `span` on. */
typedef struct {
    const OddsTable *table;
    int first, span, count;
    int threshold; /* the first count of the tail, which always starts a bar */
} OddsBars;

/* At most `most` bars, two or more, over the counts that are likely enough to show. */
OddsBars odds_bars_fit(const OddsTable *table, uint64_t at_least, int most);
int odds_bar_start(const OddsBars *bars, int bar);
double odds_bar_chance(const OddsBars *bars, int bar);
/* "2 or more: 16.83%" */
Line odds_tail_name(const OddsTable *table, uint64_t at_least);

void odds_picture(Picture *picture, const OddsQuestion *question, const OddsTable *table);
