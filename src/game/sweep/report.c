#include "game/sweep/report.h"

#include "base/language.h"
#include "chart/table.h"
#include "game/display/answers.h"
#include "game/sweep/best.h"
#include "game/sweep/charts.h"
#include "game/sweep/data.h"
#include "game/sweep/words.h"
#include "io/prose.h"

static void add_row(Table *table, const Sweep *sweep, size_t cell)
{
    const Tally *tally = &sweep->cells[cell].tally;
    const uint64_t most = sweep_win_range(sweep, cell).most;
    Line value = line_format("%s", sweep_text_value(sweep, cell, 0).text);
    if (cell >= sweep->complete)
        value = line_format(_("%s (only %s games)"), value.text, figure_count(tally->games).text);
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
    const Line alignment =
        line_format("%c%.*s", sweep_is_of_rules(sweep) ? 'l' : 'r', roster.count + 3, "rrrrrrrrr");
    Table table = {.alignment = alignment.text};
    table_add(&table, sweep_text_parameter(sweep, 0).text);
    for (Player player = 0; player < roster.count; player++)
        table_add(&table, roster.names[player].text);
    table_add(&table, _("timeouts"));
    table_add(&table, _("rounds"));
    table_add(&table, _("turns"));
    for (size_t cell = 0; cell < sweep->count; cell++)
        add_row(&table, sweep, cell);
    table_finish(&table, out);
    prose_print(out, "%s\n\n", _("* wins most in its row. Every row is played on the same dice."));
}

static void print_map(FILE *out, const Sweep *sweep, Player player)
{
    HeatMap map = sweep_heat_map(sweep, player);
    prose_paragraph(out, 0, sweep_text_map(sweep, player).text);
    heat_map_print(out, &map);
    heat_map_free(&map);
    fputc('\n', out);
}

static void print_maps(FILE *out, const Sweep *sweep)
{
    for (Player player = 0; player < sweep->settings->lineup.count; player++)
        if (sweep_is_for(sweep, player))
            print_map(out, sweep, player);
    if (!sweep_is_personal(sweep))
        print_map(out, sweep, NOBODY);
}

static void print_findings(FILE *out, const Sweep *sweep)
{
    if (sweep_is_of_rules(sweep))
        prose_paragraph(out, 0, sweep_text_change_of_winner(sweep).text);
    for (Player player = 0; player < sweep->settings->lineup.count; player++)
        if (sweep_is_for(sweep, player))
            prose_paragraph(out, 0, sweep_text_verdict(sweep, player).text);
    if (sweep->complete > 1)
        prose_paragraph(out, 0, sweep_text_fairest(sweep).text);
    prose_paragraph(out, 0, answer_caveat());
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
        sweep_print_csv(out, sweep);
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
