/* Runs and sweeps of the cake as charts, for its reports, its screens and its pictures. */
#pragma once

#include "cake/study/history.h"
#include "cake/study/sweep.h"
#include "chart/heat_map.h"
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

/* Each kind's count, or its share. */
void cake_plot_fill(PlotStore *chart, const CakeCourse *course, bool shares);
/* The runs by the kind's final share. It points into `columns`. */
Histogram cake_share_histogram(const CakeTally *tally, CakeKind kind,
                               HistogramColumn columns[CAKE_SHARE_BINS]);
/* Who usually leads in each cell. Where the mix varies, it is the triangle that starts at cell
 * `first`; otherwise it is the whole sweep, and `first` is 0. */
HeatMap cake_leader_map(const CakeSweep *sweep, size_t first);
/* Along a sweep of one setting: the runs that each kind leads, or else its mean share. */
void cake_sweep_plot_fill(PlotStore *chart, const CakeSweep *sweep, bool leads);

void cake_picture_of_run(Picture *picture, const CakePlan *plan, const CakeCourse *course);
void cake_picture_of_runs(Picture *picture, const CakePlan *plan, const CakeTally *tally);
void cake_sweep_picture(Picture *picture, const CakeSweep *sweep);
