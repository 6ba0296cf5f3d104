#include "cake/format/report.h"

#include "base/figure.h"
#include "base/language.h"
#include "cake/format/json.h"
#include "cake/format/words.h"
#include "chart/table.h"
#include "io/csv_writer.h"
#include "io/prose.h"

/* A round number of ticks between rows that shows a run in at most 21 of them. */
static uint32_t text_period(uint32_t ticks)
{
    enum { MOST_GAPS = 20 };
    return (uint32_t)figure_round_step(howmany(ticks, MOST_GAPS));
}

static void print_ticks(FILE *out, const CakeCensus *ticks, size_t count)
{
    Table table = {0};
    table_add_column(&table, (TableColumn){.heading = _("tick")});
    table_add_column(&table, (TableColumn){.heading = _("population")});
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        table_add_column(&table,
                         (TableColumn){.heading = line_format("  %s", cake_kind_name(kind)).text});
        table_add_column(&table, (TableColumn){.heading = ""});
    }
    for (const CakeCensus *census = ticks; census < ticks + count; census++) {
        table_add(&table, figure_count(census->tick).text);
        table_add(&table, figure_count(cake_population(census)).text);
        for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
            table_add(&table, line_format("  %s", figure_count(census->alive[kind]).text).text);
            table_add(&table,
                      cake_population(census) ? figure_share(cake_share(census, kind)).text : "–");
        }
    }
    table_finish(&table, out);
}

static void print_shares(FILE *out, const CakeTally *tally)
{
    static const TableColumn columns[] = {
        {.heading = N_("type"), .side = COLUMN_LEFT},
        {.heading = N_("mean share")},
        /* xgettext:no-c-format */
        {.heading = N_("95% interval")},
        {.heading = N_("leads")},
        {.heading = ""},
        /* xgettext:no-c-format */
        {.heading = N_("95% interval")},
    };
    Table table = TABLE_OF(columns);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        const uint32_t leads = tally->leads[kind];
        table_add(&table, cake_kind_name(kind));
        table_add(&table, figure_share(tally->shares[kind].mean).text);
        table_add(&table, cake_share_interval_text(tally, kind).text);
        table_add(&table, figure_count(leads).text);
        table_add(&table, figure_share(stats_share(leads, tally->runs)).text);
        table_add(&table, cake_interval_text(stats_share_interval(leads, tally->runs)).text);
    }
    table_finish(&table, out);
    if (*cake_describe_roughness(tally))
        prose_paragraph(out, 0, cake_describe_roughness(tally));
}

/* Names a run worth watching: the one where the usual leader did worst. */
static void print_worst_run(FILE *out, const CakePlan *plan, const CakeTally *tally)
{
    const CakeKind leader = cake_leader(tally->leads);
    if (leader == CAKE_KINDS || cake_too_crowded(plan))
        return;
    const CakeOutcome *worst = &tally->shares[leader].worst[0];
    fputc('\n', out);
    prose_paragraph(out, 0,
                    line_format(_("The %s type did worst in run %u, with %s. To watch that run:"),
                                cake_kind_name(leader), worst->run,
                                figure_share(cake_share(&worst->census, leader)).text)
                        .text);
    const CakePlan alone = {plan->settings, plan->ticks, worst->run, 1};
    prose_print(out, "  %s\n", cake_command(&alone).text);
}

static void print_many(FILE *out, const CakePlan *plan, const CakeTally *tally)
{
    prose_paragraph(out, 0, cake_describe_tally(plan, tally).text);
    if (tally->extinct == tally->runs)
        return;
    fputc('\n', out);
    print_shares(out, tally);
    print_worst_run(out, plan, tally);
}

static void print_one(FILE *out, const CakeReport *report)
{
    const CakeCourse *course = &report->course;
    const CakeCensus *last = &report->tally.latest.census;
    print_ticks(out, course->count > 0 ? course->points : last, MAX(course->count, 1));
    fputc('\n', out);
    prose_paragraph(out, 0,
                    cake_too_crowded(&report->plan)
                        ? cake_describe_tally(&report->plan, &report->tally).text
                        : cake_describe_census(last).text);
}

static void print_text(FILE *out, const CakeReport *report)
{
    const CakePlan *plan = &report->plan;
    const CakeTally *tally = &report->tally;
    prose_line(out, cake_describe_runs(plan, tally->runs).text);
    prose_paragraph(out, 0, cake_describe_settings(&plan->settings).text);
    if (cake_tally_partial(tally, plan))
        prose_line(out, cake_describe_interruption(tally->runs));
    if (tally->runs == 0)
        return;
    fputc('\n', out);
    if (tally->runs > 1)
        print_many(out, plan, tally);
    else
        print_one(out, report);
}

static bool print_csv_row(void *context, uint32_t run, const CakeCensus *census)
{
    const CakeReport *report = context;
    CsvWriter csv = {.out = report->out};
    csv_count(&csv, run);
    csv_count(&csv, census->tick);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
        csv_count(&csv, census->alive[kind]);
    csv_count(&csv, report->plan.settings.seed);
    csv_end_row(&csv);
    return !ferror(report->out);
}

static bool keep_tick(void *context, uint32_t run, const CakeCensus *census)
{
    CakeCourse *course = &((CakeReport *)context)->course;
    (void)run;
    course->points[course->count++] = *census;
    return true;
}

static bool take_run(void *context, const CakeOutcome *outcome)
{
    CakeReport *report = context;
    if (report->format == FORMAT_JSON)
        cake_json_run(report->out, &outcome->census, report->tally.runs == 0);
    cake_tally_add(&report->tally, outcome);
    return !ferror(report->out);
}

CakeObserver cake_report_begin(CakeReport *report)
{
    CakeObserver observer = {report, .on_tick = keep_tick, .on_run = take_run};
    if (report->format == FORMAT_CSV) {
        CsvWriter csv = {.out = report->out};
        csv_headings(&csv, "run,tick,modest,fair,greedy,seed");
        csv_end_row(&csv);
        observer.period = 1;
        observer.on_tick = print_csv_row;
    } else if (report->format == FORMAT_JSON) {
        cake_json_begin(report->out, &report->plan);
    } else if (report->plan.runs == 1) {
        observer.period =
            (report->format == FORMAT_SVG ? cake_course_period : text_period)(report->plan.ticks);
    }
    return observer;
}

void cake_report_end(const CakeReport *report)
{
    if (report->format == FORMAT_JSON) {
        cake_json_end(report->out, &report->plan, &report->tally);
        fputc('\n', report->out);
    } else if (report->format == FORMAT_SVG) {
        Picture *picture = picture_new();
        if (report->course.count > 0)
            cake_picture_of_run(picture, &report->plan, &report->course);
        else
            cake_picture_of_runs(picture, &report->plan, &report->tally);
        picture_finish(report->out, picture);
    } else if (report->format == FORMAT_TEXT) {
        print_text(report->out, report);
    }
}

/* The names of what varies, or with `settings` its values. A mix is three columns. */
static void print_varied(CsvWriter *csv, const CakeSweepPlan *plan, const CakeSettings *settings)
{
    for (size_t i = 0; i < plan->directions; i++) {
        const CakeParameter varied = plan->variations[i].parameter;
        for (CakeParameter column = 0; column < CAKE_MIX; column++) {
            if (column != varied && !(varied == CAKE_MIX && column < CAKE_AGENTS))
                continue;
            if (settings)
                csv_significant(csv, cake_value(settings, column), 15);
            else
                csv_word(csv, CAKE_RANGES[column].key);
        }
    }
}

static void print_sweep_csv(FILE *out, const CakeSweep *sweep)
{
    CsvWriter csv = {.out = out};
    print_varied(&csv, &sweep->plan, NULL);
    csv_headings(&csv, "runs,modest_leads,fair_leads,greedy_leads,tied,extinct,modest_percent,"
                       "fair_percent,greedy_percent,mean_population,crowded,ticks,seed");
    csv_end_row(&csv);
    for (size_t cell = 0; cell < cake_sweep_cells_begun(sweep); cell++) {
        const CakePlan *plan = &sweep->plans[cell];
        const CakeTally *tally = &sweep->tallies[cell];
        print_varied(&csv, &sweep->plan, &plan->settings);
        csv_count(&csv, tally->runs);
        for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
            csv_count(&csv, tally->leads[kind]);
        csv_count(&csv, tally->tied);
        csv_count(&csv, tally->extinct);
        for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
            csv_rounded(&csv, 100 * cake_tally_mean_share(tally, kind));
        csv_rounded(&csv, cake_tally_mean_population(tally));
        csv_flag(&csv, cake_too_crowded(plan));
        csv_count(&csv, plan->ticks);
        csv_count(&csv, plan->settings.seed);
        csv_end_row(&csv);
    }
}

static void print_rows(FILE *out, const CakeSweep *sweep)
{
    const CakeVariation *variation = &sweep->plan.variations[0];
    Table table = {0};
    prose_paragraph(out, 0, _("For each type: the runs that it leads, and then its mean share."));
    table_add_column(&table, (TableColumn){.heading = cake_parameter_name(variation->parameter)});
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        table_add_column(&table,
                         (TableColumn){.heading = line_format("  %s", cake_kind_name(kind)).text});
        table_add_column(&table, (TableColumn){.heading = ""});
    }
    table_add_column(&table, (TableColumn){.heading = _("population")});
    for (size_t cell = 0; cell < cake_sweep_cells_begun(sweep); cell++) {
        const CakeTally *tally = &sweep->tallies[cell];
        table_add(&table, steps_text(variation->steps, cell).text);
        for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
            table_add(&table, line_format("  %u/%u", tally->leads[kind], tally->runs).text);
            table_add(&table, cake_mean_share_text(tally, kind).text);
        }
        table_add(&table, figure_fixed(cake_tally_mean_population(tally), 0).text);
    }
    table_finish(&table, out);
    fputc('\n', out);
}

static void print_maps(FILE *out, const CakeSweep *sweep)
{
    const size_t size = cake_sweep_map_cells(&sweep->plan);
    prose_paragraph(out, 0, cake_sweep_map_key(&sweep->plan));
    fputc('\n', out);
    for (size_t first = 0; first < cake_sweep_cells_begun(sweep); first += size) {
        HeatMap map = cake_leader_map(sweep, first);
        if (size < sweep->cells)
            prose_line(out, cake_describe_triangle(sweep, first).text);
        heat_map_print(out, &map);
        heat_map_free(&map);
        fputc('\n', out);
    }
}

static void print_sweep_text(FILE *out, const CakeSweep *sweep)
{
    prose_line(out, cake_sweep_heading(sweep).text);
    prose_paragraph(out, 0, cake_describe_fixed(&sweep->plan).text);
    if (sweep->counted == 0) {
        prose_line(out, cake_describe_interruption(0));
        return;
    }
    fputc('\n', out);
    (cake_sweep_is_line(&sweep->plan) ? print_rows : print_maps)(out, sweep);
    const Line remarks[] = {cake_sweep_finding(sweep), cake_sweep_crowding(sweep),
                            cake_sweep_interruption(sweep)};
    for (size_t i = 0; i < COUNT_OF(remarks); i++)
        if (remarks[i].text[0])
            prose_paragraph(out, 0, remarks[i].text);
}

void cake_sweep_print(FILE *out, Format format, const CakeSweep *sweep)
{
    if (format == FORMAT_CSV) {
        print_sweep_csv(out, sweep);
    } else if (format == FORMAT_JSON) {
        cake_json_sweep(out, sweep);
    } else if (format == FORMAT_SVG) {
        Picture *picture = picture_new();
        cake_sweep_picture(picture, sweep);
        picture_finish(out, picture);
    } else {
        print_sweep_text(out, sweep);
    }
}
