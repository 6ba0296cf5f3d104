#include "odds/format/report.h"

#include <float.h>

#include "base/language.h"
#include "base/memory.h"
#include "io/csv_writer.h"
#include "io/prose.h"
#include "odds/format/words.h"

/* Text folds a run of counts that is longer than this, in a tail that is negligible. */
enum { LONGEST_UNFOLDED = 3 };
static const double NEGLIGIBLE = 1e-6;

enum { LEAST_COUNTS = 6, MOST_IN_PICTURE = 160 };
/* A tail smaller than this would not show as bars. */
static const double INVISIBLE = 1e-4;

static void add_row(Table *rows, const OddsTable *table, uint32_t count, bool asked)
{
    table_add(rows, figure_count(count).text);
    table_add(rows, probability_percent(odds_exactly(table, count)).text);
    table_add(rows, probability_percent(odds_at_least(table, count)).text);
    table_add(rows, probability_percent(odds_at_most(table, count)).text);
    table_add(rows, asked ? "←" : "");
}

/* The counts from `first` to just before `end`, if there are any. */
static void add_folded(Table *rows, const OddsTable *table, uint32_t first, uint32_t end)
{
    if (end <= first + LONGEST_UNFOLDED) {
        for (uint32_t count = first; count < end; count++)
            add_row(rows, table, count, false);
        return;
    }
    table_add(rows,
              line_format("%s–%s", figure_count(first).text, figure_count(end - 1).text).text);
    table_add(rows, line_format("<%s", figure_percent(NEGLIGIBLE, 4).text).text);
    for (int column = 0; column < 3; column++)
        table_add(rows, "");
}

static void print_distribution(FILE *out, const OddsTable *table, uint64_t asked)
{
    static const TableColumn columns[] = {
        {.heading = N_("count")},   {.heading = N_("exactly")}, {.heading = N_("at least")},
        {.heading = N_("at most")}, {.side = COLUMN_LEFT},
    };
    Table rows = TABLE_OF(columns);
    const OddsRange bulk = odds_bulk(table, NEGLIGIBLE);
    uint32_t unlisted = 0;
    for (uint32_t count = 0; count <= table->moves; count++) {
        if (count != asked && (count < bulk.first || count > bulk.last))
            continue;
        add_folded(&rows, table, unlisted, count);
        add_row(&rows, table, count, count == asked);
        unlisted = count + 1;
    }
    add_folded(&rows, table, unlisted, table->moves + 1);
    table_finish(&rows, out);
}

void odds_report_print_answer(FILE *out, const OddsQuestion *question, const OddsTable *table)
{
    /* On one line however long, so that a script can take it whole. */
    prose_print(out, "%s\n\n", odds_sentence(question, table).text);
    Table facts = odds_facts(question, table);
    table_finish(&facts, out);
}

static void print_text(FILE *out, const OddsQuestion *question, const OddsTable *table)
{
    odds_report_print_answer(out, question, table);
    fputc('\n', out);
    print_distribution(out, table, question->at_least);
    fputc('\n', out);
    prose_paragraph(out, 0, _(ODDS_CAVEATS));
}

static void print_csv(FILE *out, const OddsTable *table)
{
    CsvWriter csv = {.out = out};
    csv_headings(&csv, "count,exactly,at_least,at_most");
    csv_end_row(&csv);
    for (uint32_t count = 0; count <= table->moves; count++) {
        csv_count(&csv, count);
        csv_significant(&csv, extended_value(odds_exactly(table, count).yes), DBL_DECIMAL_DIG);
        csv_significant(&csv, extended_value(odds_at_least(table, count).yes), DBL_DECIMAL_DIG);
        csv_significant(&csv, extended_value(odds_at_most(table, count).yes), DBL_DECIMAL_DIG);
        csv_end_row(&csv);
    }
}

static void print_json(FILE *out, const OddsQuestion *question, const OddsTable *table)
{
    const Probability chance = odds_at_least(table, question->at_least);
    json_t *distribution = memory_check(json_array());
    for (uint32_t count = 0; count <= table->moves; count++)
        json_array_append_new(distribution,
                              memory_check(json_real(extended_value(table->rows[count].exactly))));
    json_t *document = data_document();
    data_set(document, "uf", json_string(UFS[question->uf].code));
    data_set(document, "closings", data_count(question->closings));
    data_set(document, "moves", data_count(table->moves));
    data_set(document, "at_least", data_count(question->at_least));
    data_set(document, "probability", json_real(extended_value(chance.yes)));
    data_set(document, "log10_probability",
             probability_impossible(chance) ? json_null() : json_real(probability_log10(chance)));
    data_set(document, "expected", json_real(odds_expected(table)));
    data_set(document, "distribution", distribution);
    data_print_exact(out, document);
}

/* Bar N holds `span` counts from `first` + N × `span` on. */
typedef struct {
    int first, span, count;
    int threshold; /* the first count of the tail, which always starts a bar */
} Bars;

static Bars fit_bars(const OddsTable *table, uint64_t at_least, int most)
{
    const OddsRange bulk = odds_bulk(table, INVISIBLE);
    const int last = (int)MIN(MAX(bulk.last, LEAST_COUNTS - 1), table->moves);
    Bars bars = {
        .first = (int)bulk.first, .span = 1, .threshold = (int)MIN(at_least, table->moves + 1)};
    const int counts = last - bars.first + 1;
    if (counts > most) {
        /* The tail must start between two bars, which can cost one bar more. */
        bars.span = (counts + most - 2) / (most - 1);
        bars.first -= ((bars.first - bars.threshold) % bars.span + bars.span) % bars.span;
    }
    bars.count = (last - bars.first) / bars.span + 1;
    return bars;
}

void odds_histogram_fill(OddsHistogram *chart, const OddsQuestion *question, const OddsTable *table,
                         int most)
{
    const Bars bars = fit_bars(table, question->at_least, MIN(most, ODDS_MOST_BARS));
    for (int bar = 0; bar < bars.count; bar++) {
        const int start = bars.first + bar * bars.span;
        double chance = 0;
        for (int count = MAX(start, 0); count < start + bars.span; count++)
            chance += extended_value(odds_exactly(table, (uint64_t)count).yes);
        chart->texts[bar] = figure_share(chance);
        chart->columns[bar] =
            (HistogramColumn){100 * chance, start >= bars.threshold ? COLOUR_ACCENT : COLOUR_MUTED,
                              chart->texts[bar].text};
    }
    /* TRANSLATORS: %s is a place with its preposition, as in "in São Paulo". */
    chart->title = line_format(_("moves with a target %s"), _(UFS[question->uf].in_it));
    chart->tail_name =
        line_format(_("%s or more: %s"), figure_count(question->at_least).text,
                    probability_percent(odds_at_least(table, question->at_least)).text);
    chart->span = bars.span;
    chart->histogram = (Histogram){chart->columns,
                                   (size_t)bars.count,
                                   {chart->title.text, bars.first - 0.5,
                                    bars.first + bars.count * bars.span - 0.5, .whole = true},
                                   {_("chance"), .unit = "%"},
                                   .tail_name = chart->tail_name.text,
                                   .tail_start = bars.threshold - 0.5};
}

void odds_picture(Picture *picture, const OddsQuestion *question, const OddsTable *table)
{
    Table facts = odds_facts(question, table);
    Line subtitle = {""};
    for (int row = 0; row < table_rows(&facts); row++)
        line_join(&subtitle, " · ",
                  line_format("%s: %s", table_cell(&facts, row, 0)->text,
                              table_cell(&facts, row, 1)->text)
                      .text);
    table_free(&facts);
    picture_title(picture, odds_sentence(question, table).text);
    picture_subtitle(picture, subtitle.text);
    OddsHistogram chart;
    odds_histogram_fill(&chart, question, table, MOST_IN_PICTURE);
    picture_add_histogram(picture, NULL, &chart.histogram);
    if (chart.span > 1)
        picture_footnote(picture, line_format(_("Each bar adds up %d counts."), chart.span).text);
    picture_footnote(picture, _(ODDS_CAVEATS));
}

void odds_report_print(FILE *out, Format format, const OddsQuestion *question)
{
    OddsTable table = odds_table_new(question->closings);
    if (format == FORMAT_CSV) {
        print_csv(out, &table);
    } else if (format == FORMAT_JSON) {
        print_json(out, question, &table);
    } else if (format == FORMAT_SVG) {
        Picture *picture = picture_new();
        odds_picture(picture, question, &table);
        picture_finish(out, picture);
    } else {
        print_text(out, question, &table);
    }
    odds_table_free(&table);
}
