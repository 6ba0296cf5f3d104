#include "cake/format/report.h"

#include "base/figure.h"
#include "base/language.h"
#include "cake/format/json.h"
#include "cake/format/words.h"
#include "io/csv_writer.h"
#include "io/prose.h"

/* A round number of ticks between rows that shows a run in at most 21 of them. */
static uint32_t text_period(uint32_t ticks)
{
    enum { MOST_GAPS = 20 };
    return (uint32_t)figure_round_step(howmany(ticks, MOST_GAPS));
}

static void start_course(Table *course)
{
    table_add_column(course, (TableColumn){.heading = _("tick")});
    table_add_column(course, (TableColumn){.heading = _("population")});
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        table_add_column(course,
                         (TableColumn){.heading = line_format("  %s", cake_kind_name(kind)).text});
        table_add_column(course, (TableColumn){.heading = ""});
    }
}

static void add_tick(Table *course, const CakeCensus *census)
{
    if (course->count == 0)
        start_course(course);
    table_add(course, figure_count(census->tick).text);
    table_add(course, figure_count(cake_population(census)).text);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        table_add(course, line_format("  %s", figure_count(census->alive[kind]).text).text);
        table_add(course,
                  cake_population(census) ? figure_share(cake_share(census, kind)).text : "–");
    }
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

static void print_heading(FILE *out, const CakePlan *plan, const CakeTally *tally)
{
    prose_line(out, cake_describe_runs(plan, tally->runs).text);
    prose_paragraph(out, 0, cake_describe_settings(&plan->settings).text);
    if (cake_tally_partial(tally, plan))
        prose_line(out, cake_describe_interruption(tally->runs));
    if (tally->runs > 0)
        fputc('\n', out);
}

/* A single run is shown by its `course`, which is freed, or by its last tick if that is empty. */
void cake_text_print(FILE *out, const CakePlan *plan, const CakeTally *tally, Table *course)
{
    print_heading(out, plan, tally);
    if (tally->runs > 1) {
        print_many(out, plan, tally);
    } else if (tally->runs == 1) {
        if (course->count == 0)
            add_tick(course, &tally->latest.census);
        table_finish(course, out);
        fputc('\n', out);
        prose_paragraph(out, 0,
                        cake_too_crowded(plan) ? cake_describe_tally(plan, tally).text
                                               : cake_describe_census(&tally->latest.census).text);
    }
}

void cake_report_begin(CakeReport *report, FILE *out, Format format, const CakePlan *plan)
{
    *report = (CakeReport){.out = out, .format = format, .plan = *plan};
    if (format == FORMAT_CSV) {
        CsvWriter csv = {.out = out};
        csv_headings(&csv, "run,tick,modest,fair,greedy,seed");
        csv_end_row(&csv);
    }
    if (format == FORMAT_JSON)
        cake_json_begin(out, cake_json_head(plan), "runs");
}

uint32_t cake_report_period(const CakeReport *report)
{
    if (report->format == FORMAT_CSV)
        return 1;
    if (report->format == FORMAT_JSON || report->plan.runs > 1)
        return 0;
    return (report->format == FORMAT_SVG ? cake_course_period : text_period)(report->plan.ticks);
}

static void print_csv_row(const CakeReport *report, uint32_t run, const CakeCensus *census)
{
    CsvWriter csv = {.out = report->out};
    csv_count(&csv, run);
    csv_count(&csv, census->tick);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++)
        csv_count(&csv, census->alive[kind]);
    csv_count(&csv, report->plan.settings.seed);
    csv_end_row(&csv);
}

bool cake_report_tick(CakeReport *report, uint32_t run, const CakeCensus *census)
{
    if (report->format == FORMAT_CSV)
        print_csv_row(report, run, census);
    else if (report->format == FORMAT_SVG)
        report->points.points[report->points.count++] = *census;
    else
        add_tick(&report->course, census);
    return !ferror(report->out);
}

bool cake_report_run(CakeReport *report, const CakeOutcome *outcome)
{
    if (report->format == FORMAT_JSON)
        cake_json_run(report->out, &outcome->census, report->tally.runs == 0);
    cake_tally_add(&report->tally, outcome);
    return !ferror(report->out);
}

static void print_picture(const CakeReport *report)
{
    Picture *picture = picture_new();
    if (report->points.count > 0)
        cake_picture_of_run(picture, &report->plan, &report->points);
    else
        cake_picture_of_runs(picture, &report->plan, &report->tally);
    picture_finish(report->out, picture);
}

void cake_report_end(CakeReport *report)
{
    if (report->format == FORMAT_JSON) {
        cake_json_end(report->out, &report->plan, &report->tally);
        fputc('\n', report->out);
    } else if (report->format == FORMAT_SVG) {
        print_picture(report);
    } else if (report->format == FORMAT_TEXT) {
        cake_text_print(report->out, &report->plan, &report->tally, &report->course);
    }
}
