#include "game/solve/report.h"

#include "base/figure.h"
#include "base/language.h"
#include "game/batch/report.h"
#include "game/solve/findings.h"
#include "io/csv_writer.h"
#include "io/prose.h"

static void print_text(FILE *out, const Settings *settings, const Solution *solution)
{
    prose_paragraph(out, 0, findings_headline(settings, solution).text);
    putc('\n', out);
    prose_paragraph(out, 0, findings_advice(settings, solution).text);
    putc('\n', out);
    Table shares = findings_table(settings, solution, true);
    table_finish(&shares, out);
    Line remarks = findings_simple(settings, solution);
    line_join(&remarks, " ", findings_caveat(solution).text);
    findings_print_end(out, remarks, findings_caption(settings, solution), &solution->search.best);
}

static json_t *lead_json(Paired wins)
{
    return json_pack("{s:o,s:o}", "points", data_rounded(100 * paired_lead(wins)), "margin",
                     data_rounded(100 * paired_margin(wins)));
}

static void set_entrant(json_t *object, const Solution *solution, Entrant entrant,
                        const Strategy *strategy)
{
    data_set(object, "strategy", data_text(strategy_entry(strategy).text));
    data_set(object, "win_percent", data_rounded(100 * findings_share(solution, entrant)));
    data_set(object, "interval", data_percent_interval(findings_interval(solution, entrant)));
}

static json_t *batch_json(const Settings *settings, const Solution *solution, Entrant entrant)
{
    const Settings tried = solution_settings(solution, settings, entrant);
    return report_json(&tried, &solution->tallies[entrant], solution->asked);
}

static json_t *solution_json(const Settings *settings, const Solution *solution)
{
    language_make_neutral();
    Notes notes = {.count = 0};
    if (!solution->search.by_square)
        notes.of[notes.count++] = findings_advice(settings, solution);
    notes.of[notes.count++] = findings_caveat(solution);
    json_t *simple = json_object();
    set_entrant(simple, solution, ENTRANT_SIMPLE, &solution->search.simple);
    data_set(simple, "gives_up", lead_json(solution->best_against[ENTRANT_SIMPLE]));
    json_t *document = data_document();
    data_set(document, "seed", data_seed(settings->seed));
    data_set(document, "for", data_text(roster_of(&settings->lineup).ids[solution->player].text));
    set_entrant(document, solution, ENTRANT_BEST, &solution->search.best);
    data_set(document, "gain", lead_json(solution->best_against[ENTRANT_BEFORE]));
    data_set(document, "simple", simple);
    data_set(document, "partial", json_boolean(!solution_is_whole(solution)));
    data_set(document, "notes", notes_to_json(&notes));
    data_set(document, "before", batch_json(settings, solution, ENTRANT_BEFORE));
    data_set(document, "after", batch_json(settings, solution, ENTRANT_BEST));
    return document;
}

static void print_csv_square(CsvWriter *csv, const Settings *settings, const Search *search,
                             int square)
{
    const int32_t threshold = strategy_threshold(&search->best, &search->prices, square);
    csv_count(csv, (uint64_t)square + 1);
    csv_text(csv, settings->board.names[square]);
    csv_count(csv, (uint64_t)search->prices.price[square]);
    csv_count(csv, (uint64_t)search->prices.rent[square]);
    csv_word(csv, threshold == NEVER ? "never" : figure_digits((uint64_t)threshold).text);
}

static void print_csv(FILE *out, const Settings *settings, const Solution *solution)
{
    const Search *search = &solution->search;
    const Interval interval = findings_interval(solution, ENTRANT_BEST);
    CsvWriter csv = {.out = out};
    csv_headings(&csv, "square,name,price,rent,keep,strategy,win_percent,low,high,games,seed");
    csv_end_row(&csv);
    for (int square = 0; square < (search->by_square ? SQUARES : 1); square++) {
        if (search->by_square)
            print_csv_square(&csv, settings, search, square);
        else
            csv_headings(&csv, ",,,,"); /* the square's five fields, empty */
        csv_word(&csv, strategy_entry(&search->best).text);
        csv_rounded(&csv, 100 * findings_share(solution, ENTRANT_BEST));
        csv_rounded(&csv, 100 * interval.low);
        csv_rounded(&csv, 100 * interval.high);
        csv_count(&csv, solution->tallies[ENTRANT_BEST].games);
        csv_count(&csv, settings->seed);
        csv_end_row(&csv);
    }
}

void solve_report_print(FILE *out, Format format, const Settings *settings,
                        const Solution *solution)
{
    if (format == FORMAT_JSON) {
        data_print(out, solution_json(settings, solution));
    } else if (format == FORMAT_CSV) {
        print_csv(out, settings, solution);
    } else if (format == FORMAT_SVG) {
        Picture *picture = picture_new();
        findings_picture(picture, settings, solution);
        picture_finish(out, picture);
    } else {
        print_text(out, settings, solution);
    }
}
