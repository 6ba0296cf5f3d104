/* The answer and the whole distribution: in each format, and as bars for the screen. */
#pragma once

#include "base/figure.h"
#include "chart/histogram.h"
#include "io/data.h"
#include "odds/model/odds.h"

/* FORMAT_AUTO is text. */
void odds_report_print(FILE *out, Format format, const OddsQuestion *question);
/* The part of the text that comes before the distribution. */
void odds_report_print_answer(FILE *out, const OddsQuestion *question, const OddsTable *table);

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
