/* A sweep of the cake in each format. */
#include "base/language.h"
#include "cake/format/json.h"
#include "cake/format/report.h"
#include "cake/format/words.h"
#include "chart/table.h"
#include "io/csv_writer.h"
#include "io/prose.h"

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

static void print_csv(FILE *out, const CakeSweep *sweep)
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
            if (tally->extinct < tally->runs)
                csv_rounded(&csv, 100 * tally->shares[kind].mean);
            else
                csv_word(&csv, "");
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
            table_add(&table, tally->extinct < tally->runs
                                  ? figure_share(tally->shares[kind].mean).text
                                  : "–");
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

static void print_text(FILE *out, const CakeSweep *sweep)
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
        print_csv(out, sweep);
    } else if (format == FORMAT_JSON) {
        cake_json_sweep(out, sweep);
    } else if (format == FORMAT_SVG) {
        Picture *picture = picture_new();
        cake_sweep_picture(picture, sweep);
        picture_finish(out, picture);
    } else {
        print_text(out, sweep);
    }
}
