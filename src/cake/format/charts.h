/* Runs of the cake as charts, for its screens and its pictures. */
#pragma once

#include "cake/study/history.h"
#include "cake/study/tally.h"
#include "chart/histogram.h"
#include "chart/plot.h"

static inline Style cake_style(CakeKind kind)
{
    /* Blue, green and orange. */
    return style_series((const int[]){0, 2, 1}[kind]);
}

enum { CAKE_COURSE_POINTS = 512 };

/* The counts of one run at up to CAKE_COURSE_POINTS of its ticks, in order, with its first and its
 * last among them. */
typedef struct {
    CakeCensus points[CAKE_COURSE_POINTS];
    size_t count;
} CakeCourse;

/* The ticks between points, for a run of this length. */
uint32_t cake_course_period(uint32_t ticks);
/* From tick 0 to the present one. */
void cake_course_of(CakeCourse *course, const CakeHistory *history);

/* `plot` points into the rest. */
typedef struct {
    Plot plot;
    Series series[CAKE_KINDS];
    double values[CAKE_KINDS][CAKE_COURSE_POINTS], ticks[CAKE_COURSE_POINTS];
    Line last_label;
} CakePlot;

/* Each kind's count, or its share. */
void cake_plot_fill(CakePlot *chart, const CakeCourse *course, bool shares);
/* The runs by the kind's final share. It points into `columns`. */
Histogram cake_share_histogram(const CakeTally *tally, CakeKind kind,
                               HistogramColumn columns[CAKE_SHARE_BINS]);

void cake_picture_of_run(Picture *picture, const CakePlan *plan, const CakeCourse *course);
void cake_picture_of_runs(Picture *picture, const CakePlan *plan, const CakeTally *tally);
