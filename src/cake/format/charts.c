#include "cake/format/charts.h"

#include "base/figure.h"
#include "base/language.h"
#include "cake/format/words.h"
#include "chart/bar_chart.h"

uint32_t cake_course_period(uint32_t ticks)
{
    return MAX(howmany(ticks, CAKE_COURSE_POINTS - 1), 1);
}

void cake_course_of(CakeCourse *course, const CakeHistory *history)
{
    const uint64_t now = cake_history_now(history)->census.tick;
    course->count = (size_t)MIN(now + 1, CAKE_COURSE_POINTS);
    for (size_t i = 0; i < course->count; i++)
        course->points[i] = history->records[now * i / MAX(course->count - 1, 1)].census;
}

void cake_plot_fill(CakePlot *chart, const CakeCourse *course, bool shares)
{
    const CakeCensus *last = &course->points[course->count - 1];
    /* From the rarest up, so that the commonest is drawn on top. */
    for (int rank = 0; rank < CAKE_KINDS; rank++) {
        const CakeKind kind = cake_kind_of_rank(last, rank);
        for (size_t i = 0; i < course->count; i++) {
            const CakeCensus *census = &course->points[i];
            chart->values[kind][i] = shares ? 100 * cake_share(census, kind) : census->alive[kind];
            chart->ticks[i] = census->tick;
        }
        chart->series[rank] = (Series){chart->values[kind], cake_style(kind),
                                       cake_kind_letter(kind), .name = cake_kind_name(kind)};
    }
    chart->last_label = line_format(_("tick %s"), figure_count(last->tick).text);
    chart->plot = (Plot){.series = chart->series,
                         .series_count = CAKE_KINDS,
                         .count = course->count,
                         .high = shares ? 100 : 0,
                         .unit = shares ? "%" : NULL,
                         .first_label = "0",
                         .last_label = chart->last_label.text,
                         .measure = shares ? _("share") : _("population"),
                         .across = {_("tick"), 0, last->tick, .whole = true},
                         .places = chart->ticks};
}

static void add_footnote(Picture *picture, const CakePlan *plan, uint32_t runs, bool partial)
{
    if (partial)
        picture_footnote(picture, cake_describe_interruption(runs));
    picture_footnote(picture, cake_describe_runs(plan, runs).text);
    picture_footnote(picture, cake_describe_settings(&plan->settings).text);
}

void cake_picture_of_run(Picture *picture, const CakePlan *plan, const CakeCourse *course)
{
    const CakeCensus *last = &course->points[course->count - 1];
    const bool crowded = cake_too_crowded(plan);
    picture_title(picture, crowded ? cake_crowded_headline() : cake_describe_census(last).text);
    if (crowded)
        picture_subtitle(picture, cake_crowded_reason(&plan->settings).text);
    picture_columns(picture, 2);
    for (int shares = 0; shares < 2; shares++) {
        CakePlot chart;
        cake_plot_fill(&chart, course, shares);
        picture_add_plot(picture, NULL, &chart.plot);
    }
    add_footnote(picture, plan, 1, !cake_run_finished(plan, last));
}

static void add_bars(Picture *picture, const CakeTally *tally, bool leads)
{
    ChartBar bars[CAKE_KINDS];
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        const double value =
            leads ? stats_share(tally->leads[kind], tally->runs) : tally->shares[kind].mean;
        Interval interval = {0, 0};
        if (leads)
            interval = stats_share_interval(tally->leads[kind], tally->runs);
        else
            cake_tally_interval(tally, kind, &interval);
        bars[kind] = (ChartBar){line_format("%s", cake_kind_name(kind)),
                                100 * value,
                                {100 * interval.low, 100 * interval.high},
                                cake_style(kind),
                                line_format("%s", figure_share(value).text)};
    }
    const Axis axis = {leads ? _("runs led") : _("mean share"), 0, 100, .unit = "%"};
    picture_add_bars(picture, NULL, &(BarChart){bars, CAKE_KINDS, axis});
}

Histogram cake_share_histogram(const CakeTally *tally, CakeKind kind,
                               HistogramColumn columns[CAKE_SHARE_BINS])
{
    for (size_t bin = 0; bin < CAKE_SHARE_BINS; bin++)
        columns[bin] = (HistogramColumn){tally->shares[kind].histogram[bin],
                                         .colour = cake_style(kind).colour};
    return (Histogram){columns,
                       CAKE_SHARE_BINS,
                       {_("share"), 0, 100, .unit = "%"},
                       .up = {_("runs"), .whole = true}};
}

static void add_results(Picture *picture, const CakeTally *tally, CakeKind spread)
{
    picture_columns(picture, 2);
    add_bars(picture, tally, true);
    add_bars(picture, tally, false);
    picture_columns(picture, 1);
    HistogramColumn columns[CAKE_SHARE_BINS];
    const Histogram histogram = cake_share_histogram(tally, spread, columns);
    picture_add_histogram(picture, cake_spread_title(spread).text, &histogram);
    Line rough = {""};
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
        if (cake_tally_is_rough(tally, kind))
            line_join(&rough, ", ", cake_kind_name(kind));
    /* xgettext:no-c-format */
    Line note = line_format("%s", _("The whiskers are 95% intervals."));
    if (rough.text[0])
        line_join(&note, " ",
                  line_format(_("That of the mean share is rough for: %s."), rough.text).text);
    picture_footnote(picture, note.text);
}

void cake_picture_of_runs(Picture *picture, const CakePlan *plan, const CakeTally *tally)
{
    const CakeKind leader = cake_leader(tally->leads);
    if (tally->runs == 0) {
        picture_title(picture, cake_describe_interruption(0));
    } else {
        picture_title(picture, cake_tally_headline(plan, tally).text);
        picture_subtitle(picture, cake_tally_details(plan, tally).text);
    }
    if (tally->extinct < tally->runs)
        add_results(picture, tally, leader != CAKE_KINDS ? leader : CAKE_FAIR);
    add_footnote(picture, plan, tally->runs, tally->runs > 0 && cake_tally_partial(tally, plan));
}
