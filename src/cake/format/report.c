#include "cake/format/report.h"

#include "cake/format/json.h"
#include "cake/format/text.h"
#include "io/csv_writer.h"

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
    return (report->format == FORMAT_SVG ? cake_course_period
                                         : cake_text_period)(report->plan.ticks);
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
        cake_text_add_tick(&report->course, census);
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
