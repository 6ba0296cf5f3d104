#include "odds/format/report.h"

#include <float.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "chart/table.h"
#include "io/csv_writer.h"
#include "io/prose.h"
#include "odds/format/words.h"

/* Text folds a run of counts that is longer than this, in a tail that is negligible. */
enum { LONGEST_UNFOLDED = 3 };
static const double NEGLIGIBLE = 1e-6;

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
    static const TableColumn columns[] = {{.side = COLUMN_LEFT}, {.side = COLUMN_LEFT}};
    Table facts = TABLE_OF(columns);
    for (int i = 0; i < ODDS_FACTS; i++) {
        const OddsFact fact = odds_fact(question, table, i);
        table_add(&facts, fact.name);
        table_add(&facts, fact.value.text);
    }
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

void odds_report_print(FILE *out, Format format, const OddsQuestion *question,
                       const OddsTable *table)
{
    switch (format) {
    case FORMAT_CSV: print_csv(out, table); break;
    case FORMAT_JSON: print_json(out, question, table); break;
    default: print_text(out, question, table);
    }
}
