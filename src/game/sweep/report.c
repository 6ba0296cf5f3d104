#include "game/sweep/report.h"

#include <inttypes.h>

#include "base/language.h"
#include "chart/table.h"
#include "game/batch/report.h"
#include "game/display/answers.h"
#include "game/sweep/best.h"
#include "game/sweep/charts.h"
#include "game/sweep/words.h"
#include "io/csv_writer.h"
#include "io/prose.h"

static Line value_in_data(const Sweep *sweep, size_t cell, size_t direction)
{
    const uint32_t value = sweep_value(sweep, cell, direction);
    if (sweep->variations[direction].parameter != PARAMETER_RULES)
        return line_format("%" PRIu32, value);
    return line_format("%s", value == BASELINE ? "baseline" : reading_name((Reading)value));
}

static void print_csv(FILE *out, const Sweep *sweep)
{
    const bool grid = sweep->directions > 1;
    CsvWriter csv = {.out = out};
    csv_headings(
        &csv, "value,player,wins,games,win_percent,low,high,timeouts,mean_rounds,mean_turns,seed");
    if (grid)
        csv_headings(&csv, "value2");
    csv_end_row(&csv);
    for (size_t cell = 0; cell < sweep->count; cell++) {
        const Settings settings = sweep_settings(sweep, cell);
        const Roster roster = roster_of(&settings.lineup);
        const Tally *tally = &sweep->cells[cell].tally;
        for (Player player = 0; player < roster.count; player++) {
            const Interval interval = stats_share_interval(tally->wins[player], tally->games);
            csv_word(&csv, value_in_data(sweep, cell, 0).text);
            csv_name(&csv, roster.ids[player].text);
            csv_count(&csv, tally->wins[player]);
            csv_count(&csv, tally->games);
            csv_rounded(&csv, 100 * tally_share(tally, player));
            csv_rounded(&csv, 100 * interval.low);
            csv_rounded(&csv, 100 * interval.high);
            csv_count(&csv, tally->timeouts);
            csv_rounded(&csv, tally_mean_rounds(tally));
            csv_rounded(&csv, tally_mean_turns(tally));
            csv_count(&csv, settings.seed);
            if (grid)
                csv_word(&csv, value_in_data(sweep, cell, 1).text);
            csv_end_row(&csv);
        }
    }
}

static json_t *value_json(const Sweep *sweep, size_t cell, size_t direction)
{
    return sweep->variations[direction].parameter == PARAMETER_RULES
               ? data_text(value_in_data(sweep, cell, direction).text)
               : data_count(sweep_value(sweep, cell, direction));
}

/* Its value, or in a grid its pair of them. */
static json_t *cell_json(const Sweep *sweep, size_t cell)
{
    if (sweep->directions == 1)
        return value_json(sweep, cell, 0);
    return json_pack("[o,o]", value_json(sweep, cell, 0), value_json(sweep, cell, 1));
}

static void set_cell(json_t *object, const Sweep *sweep, size_t cell)
{
    data_set(object, sweep->directions == 1 ? "value" : "values", cell_json(sweep, cell));
}

/* As --vary takes it: with its player only where the condition alone does not tell. */
static json_t *name_json(const Sweep *sweep, size_t direction)
{
    const Variation *variation = &sweep->variations[direction];
    Line name = {""};
    if (sweep_needs_owner(sweep, direction))
        name = line_format("%s", roster_of(&sweep->settings->lineup).ids[variation->player].text);
    line_join(&name, ".", parameter_row(variation->parameter).name);
    return data_text(name.text);
}

static json_t *best_json(const Sweep *sweep, Player player)
{
    const size_t best = sweep_best(sweep, player);
    json_t *alike = json_array();
    for (size_t cell = 0; cell < sweep->complete; cell++)
        if (sweep_is_alike(sweep, player, best, cell))
            json_array_append_new(alike, cell_json(sweep, cell));
    json_t *object = json_object();
    data_set(object, "player", data_text(sweep_text_roster(sweep).ids[player].text));
    set_cell(object, sweep, best);
    data_set(object, "alike", alike);
    return object;
}

static json_t *fairest_json(const Sweep *sweep)
{
    if (sweep->complete == 0)
        return json_null();
    const size_t fairest = sweep_best(sweep, NOBODY);
    json_t *object = json_object();
    set_cell(object, sweep, fairest);
    data_set(object, "gap_percent", data_rounded(100 * sweep_figure(sweep, NOBODY, fairest)));
    return object;
}

static json_t *sweep_json(const Sweep *sweep)
{
    json_t *rows = json_array();
    for (size_t cell = 0; cell < sweep->count; cell++) {
        const Settings settings = sweep_settings(sweep, cell);
        json_t *batch = report_json(&settings, &sweep->cells[cell].tally, sweep->games);
        set_cell(batch, sweep, cell);
        json_array_append_new(rows, batch);
    }
    json_t *best = json_array();
    for (Player player = 0; player < sweep->settings->lineup.count; player++)
        if (sweep->complete > 0 && sweep_is_for(sweep, player))
            json_array_append_new(best, best_json(sweep, player));
    json_t *document = data_document();
    data_set(document, "seed", data_seed(sweep->settings->seed));
    data_set(document, "vary",
             sweep->directions == 1 ? name_json(sweep, 0)
                                    : json_pack("[o,o]", name_json(sweep, 0), name_json(sweep, 1)));
    data_set(document, "rows", rows);
    data_set(document, "best_values", best);
    data_set(document, "fairest", fairest_json(sweep));
    data_set(document, "partial", json_boolean(sweep->complete < sweep_planned(sweep)));
    language_make_neutral();
    const Line partial = sweep_text_partial(sweep);
    data_set(document, "notes", partial.text[0] ? json_pack("[s]", partial.text) : json_array());
    return document;
}

static void add_row(Table *table, const Sweep *sweep, size_t cell)
{
    const Tally *tally = &sweep->cells[cell].tally;
    const uint64_t most = sweep_win_range(sweep, cell).most;
    Line value = line_format("%s", sweep_text_value(sweep, cell, 0).text);
    if (cell >= sweep->complete)
        value = line_format(ngettext("%s (only %s game)", "%s (only %s games)", tally->games),
                            value.text, figure_count(tally->games).text);
    table_add(table, value.text);
    for (Player player = 0; player < sweep->settings->lineup.count; player++)
        table_add(table, line_format("%s%s", tally->wins[player] == most ? "*" : "",
                                     answer_share(tally->wins[player], tally->games).text)
                             .text);
    table_add(table, answer_share(tally->timeouts, tally->games).text);
    table_add(table, figure_fixed(tally_mean_rounds(tally), 0).text);
    table_add(table, figure_fixed(tally_mean_turns(tally), 0).text);
}

static void print_rows(FILE *out, const Sweep *sweep)
{
    const Roster roster = sweep_text_roster(sweep);
    const ColumnSide side = sweep_is_of_rules(sweep) ? COLUMN_LEFT : COLUMN_RIGHT;
    Table table = {0};
    table_add_column(&table,
                     (TableColumn){.heading = sweep_text_parameter(sweep, 0).text, .side = side});
    for (Player player = 0; player < roster.count; player++)
        table_add_column(&table, (TableColumn){.heading = roster.names[player].text});
    table_add_column(&table, (TableColumn){.heading = _("timeouts")});
    table_add_column(&table, (TableColumn){.heading = _("rounds")});
    table_add_column(&table, (TableColumn){.heading = _("turns")});
    for (size_t cell = 0; cell < sweep->count; cell++)
        add_row(&table, sweep, cell);
    table_finish(&table, out);
    prose_print(out, "%s\n\n", _("* wins most in its row. Every row is played on the same dice."));
}

static void print_maps(FILE *out, const Sweep *sweep)
{
    for (Player subject = 0; subject <= NOBODY; subject++) {
        if (!sweep_is_for(sweep, subject))
            continue;
        HeatMap map = sweep_heat_map(sweep, subject);
        prose_paragraph(out, 0, sweep_text_map(sweep, subject).text);
        heat_map_print(out, &map);
        heat_map_free(&map);
        fputc('\n', out);
    }
}

static void print_findings(FILE *out, const Sweep *sweep)
{
    if (sweep_is_of_rules(sweep))
        prose_paragraph(out, 0, sweep_text_finding(sweep_finding_of_rules(sweep)).text);
    for (Player player = 0; player < sweep->settings->lineup.count; player++)
        if (sweep_is_for(sweep, player))
            prose_paragraph(out, 0, sweep_text_finding(sweep_finding(sweep, player)).text);
    if (sweep->complete > 1)
        prose_paragraph(out, 0, sweep_finding(sweep, NOBODY).headline.text);
}

static void print_text(FILE *out, const Sweep *sweep)
{
    if (sweep->directions == 1 && sweep->count > 0)
        print_rows(out, sweep);
    else if (sweep->complete > 0)
        print_maps(out, sweep);
    if (sweep->complete > 0)
        print_findings(out, sweep);
    if (sweep->complete < sweep_planned(sweep))
        prose_paragraph(out, 0, sweep_text_partial(sweep).text);
    prose_line(out, sweep_text_caption(sweep).text);
}

void sweep_report_print(FILE *out, Format format, const Sweep *sweep)
{
    if (format == FORMAT_CSV) {
        print_csv(out, sweep);
    } else if (format == FORMAT_JSON) {
        data_print(out, sweep_json(sweep));
    } else if (format == FORMAT_SVG) {
        Picture *picture = picture_new();
        sweep_picture(picture, sweep);
        picture_finish(out, picture);
    } else {
        print_text(out, sweep);
    }
}
