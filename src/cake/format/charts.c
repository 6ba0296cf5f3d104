#include "cake/format/charts.h"

#include <math.h>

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

static Series series_of(const PlotStore *chart, CakeKind kind, bool banded)
{
    return (Series){chart->values[kind],
                    cake_style(kind),
                    cake_kind_letter(kind),
                    cake_kind_name(kind),
                    banded ? chart->lows[kind] : NULL,
                    chart->highs[kind]};
}

void cake_plot_fill(PlotStore *chart, const CakeCourse *course, bool shares)
{
    const CakeCensus *last = &course->points[course->count - 1];
    /* From the rarest up, so that the commonest is drawn on top. */
    for (int rank = 0; rank < CAKE_KINDS; rank++) {
        const CakeKind kind = cake_kind_of_rank(last, rank);
        for (size_t i = 0; i < course->count; i++) {
            const CakeCensus *census = &course->points[i];
            chart->values[kind][i] = shares ? 100 * cake_share(census, kind) : census->alive[kind];
            chart->places[i] = census->tick;
        }
        chart->series[rank] = series_of(chart, kind, false);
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
                         .places = chart->places};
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
        PlotStore chart;
        cake_plot_fill(&chart, course, shares);
        picture_add_plot(picture, NULL, &chart.plot);
    }
    add_footnote(picture, plan, 1, !cake_run_finished(plan, last));
}

typedef struct {
    double share;      /* NAN if there are no runs to tell */
    Interval interval; /* all zeros if there are too few */
} ShareEstimate;

/* Of the runs that the kind leads, or else its mean share of the population. */
static ShareEstimate estimate_of(const CakeTally *tally, CakeKind kind, bool leads)
{
    if (leads && tally->runs > 0)
        return (ShareEstimate){stats_share(tally->leads[kind], tally->runs),
                               stats_share_interval(tally->leads[kind], tally->runs)};
    ShareEstimate mean = {.share = cake_tally_mean_share(tally, kind)};
    cake_tally_interval(tally, kind, &mean.interval);
    return mean;
}

static void add_bars(Picture *picture, const CakeTally *tally, bool leads)
{
    ChartBar bars[CAKE_KINDS];
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        const ShareEstimate estimate = estimate_of(tally, kind, leads);
        bars[kind] = (ChartBar){line_format("%s", cake_kind_name(kind)),
                                100 * estimate.share,
                                {100 * estimate.interval.low, 100 * estimate.interval.high},
                                cake_style(kind),
                                line_format("%s", figure_share(estimate.share).text)};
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

/* What a cell can show besides a kind. */
enum { ENDS_TIED = CAKE_KINDS, ENDS_EXTINCT, ENDS_CROWDED, ENDINGS };

static HeatKey key_of(int ending)
{
    switch (ending) {
    case ENDS_TIED: return (HeatKey){COLOUR_MUTED, '=', _("no usual leader"), 0.1};
    case ENDS_EXTINCT: return (HeatKey){COLOUR_MUTED, 'x', _("dies out"), 0.1};
    case ENDS_CROWDED: return (HeatKey){COLOUR_MUTED, '#', _("too crowded"), 0.1};
    default:
        return (HeatKey){cake_style((CakeKind)ending).colour, cake_kind_letter((CakeKind)ending),
                         cake_kind_name((CakeKind)ending), 1};
    }
}

/* Returns which ending it shows. */
static int fill_cell(HeatCell *cell, const CakePlan *plan, const CakeTally *tally)
{
    const CakeKind leader = cake_tally_usual_leader(tally);
    const int ending = cake_too_crowded(plan)              ? ENDS_CROWDED
                       : leader != CAKE_KINDS              ? (int)leader
                       : 2 * tally->extinct >= tally->runs ? ENDS_EXTINCT
                                                           : ENDS_TIED;
    const HeatKey key = key_of(ending);
    *cell = (HeatCell){true, key.colour, key.level, .letter = key.letter};
    if (ending < CAKE_KINDS) {
        const double led = stats_share(tally->leads[leader], tally->runs);
        cell->level = fmax(2 * led - 1, 0);
        snprintf(cell->text, sizeof cell->text, "%.0f", 100 * led);
    }
    return ending;
}

static void label_side(HeatSide *side, const CakeVariation *variation)
{
    side->title = line_format("%s", cake_parameter_name(variation->parameter));
    for (size_t i = 0; i < side->count; i++)
        side->labels[i] = steps_text(variation->steps, i);
}

static HeatMap blank_map(const CakeSweepPlan *plan)
{
    static const CakeKind corners[] = {CAKE_FAIR, CAKE_MODEST, CAKE_GREEDY};
    const CakeVariation *last = &plan->variations[plan->directions - 1];
    if (cake_sweep_mix(plan)) {
        HeatMap map = heat_map_new_triangle(100 / last->percent + 1);
        for (size_t i = 0; i < COUNT_OF(corners); i++)
            /* TRANSLATORS: a corner of the triangle of mixes; %s is modest, fair or greedy. */
            snprintf(map.corners[i].text, sizeof(Figure), _("all %s"), cake_kind_name(corners[i]));
        return map;
    }
    HeatMap map = heat_map_new(cake_sweep_cells(plan) / last->steps.count, last->steps.count);
    label_side(&map.across, last);
    if (plan->directions > 1)
        label_side(&map.down, &plan->variations[0]);
    return map;
}

HeatMap cake_leader_map(const CakeSweep *sweep, size_t first)
{
    HeatMap map = blank_map(&sweep->plan);
    bool shown[ENDINGS] = {false};
    for (size_t i = 0; i < map.count; i++) {
        if (sweep->tallies[first + i].runs > 0)
            shown[fill_cell(&map.cells[i], &sweep->plans[first + i], &sweep->tallies[first + i])] =
                true;
    }
    HeatKey *key = map.keys;
    for (int ending = 0; ending < ENDINGS; ending++)
        if (shown[ending])
            *key++ = key_of(ending);
    map.measure = _("runs led");
    map.scale = COLOUR_MUTED;
    map.weakest = figure_percent(0.5, 0);
    map.strongest = figure_percent(1, 0);
    return map;
}

void cake_sweep_plot_fill(PlotStore *chart, const CakeSweep *sweep, bool leads)
{
    const CakeParameter parameter = sweep->plan.variations[0].parameter;
    const Steps steps = sweep->plan.variations[0].steps;
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        for (size_t cell = 0; cell < sweep->cells; cell++) {
            const ShareEstimate estimate = estimate_of(&sweep->tallies[cell], kind, leads);
            chart->values[kind][cell] = 100 * estimate.share;
            chart->lows[kind][cell] = 100 * estimate.interval.low;
            chart->highs[kind][cell] = 100 * estimate.interval.high;
        }
        chart->series[kind] = series_of(chart, kind, leads);
    }
    chart->first_label = line_format("%s", steps_text(steps, 0).text);
    chart->last_label = line_format("%s", steps_text(steps, sweep->cells - 1).text);
    chart->plot = (Plot){chart->series,
                         CAKE_KINDS,
                         sweep->cells,
                         .high = 100,
                         "%",
                         chart->first_label.text,
                         chart->last_label.text,
                         leads ? _("runs led") : _("mean share"),
                         .across = {cake_parameter_name(parameter), steps_value(steps, 0),
                                    steps_value(steps, sweep->cells - 1),
                                    .whole = CAKE_RANGES[parameter].whole}};
}

static void add_lines(Picture *picture, const CakeSweep *sweep)
{
    picture_columns(picture, 2);
    for (int leads = 1; leads >= 0; leads--) {
        PlotStore chart;
        cake_sweep_plot_fill(&chart, sweep, leads);
        picture_add_plot(picture, NULL, &chart.plot);
    }
    /* xgettext:no-c-format */
    picture_footnote(picture, _("The bands are 95% intervals."));
}

static void add_maps(Picture *picture, const CakeSweep *sweep)
{
    const size_t size = cake_sweep_map_cells(&sweep->plan), count = sweep->cells / size;
    picture_subtitle(picture, cake_sweep_map_key(&sweep->plan));
    picture_columns(picture, count == 1 ? 1 : count == 2 || count == 4 ? 2 : 3);
    for (size_t first = 0; first < cake_sweep_cells_begun(sweep); first += size) {
        HeatMap map = cake_leader_map(sweep, first);
        picture_add_heat_map(picture, count > 1 ? cake_describe_triangle(sweep, first).text : NULL,
                             &map);
        heat_map_free(&map);
    }
}

void cake_sweep_picture(Picture *picture, const CakeSweep *sweep)
{
    picture_title(picture,
                  sweep->counted ? cake_sweep_finding(sweep).text : cake_describe_interruption(0));
    picture_subtitle(picture, cake_sweep_crowding(sweep).text);
    if (sweep->counted > 0) {
        (cake_sweep_is_line(&sweep->plan) ? add_lines : add_maps)(picture, sweep);
        picture_footnote(picture, cake_sweep_interruption(sweep).text);
    }
    picture_footnote(picture, cake_sweep_heading(sweep).text);
    picture_footnote(picture, cake_describe_fixed(&sweep->plan).text);
}
