/* The distribution as bars, for the screen and the picture. */
#pragma once

#include "base/figure.h"
#include "chart/histogram.h"
#include "odds/model/odds.h"

enum { ODDS_MOST_BARS = 256 };

/* It points into itself, so do not copy it. */
typedef struct {
    Histogram histogram;
    HistogramColumn columns[ODDS_MOST_BARS];
    Figure texts[ODDS_MOST_BARS];
    Line title, tail_name;
    int span; /* the counts that a bar adds up */
} OddsHistogram;

/* At most `most` bars, two or more, over the counts that are likely enough to show. */
void odds_histogram_fill(OddsHistogram *chart, const OddsQuestion *question, const OddsTable *table,
                         int most);

void odds_picture(Picture *picture, const OddsQuestion *question, const OddsTable *table);
