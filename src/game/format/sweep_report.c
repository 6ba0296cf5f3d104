#include "game/format/sweep_report.h"

#include <inttypes.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/stats.h"
#include "game/format/answers.h"
#include "game/format/report.h"
#include "game/format/settings_text.h"
#include "game/format/sweep_text.h"
#include "io/prose.h"
#include "io/table.h"

static Line value_in_data(const Sweep *sweep, size_t row)
{
    const uint32_t value = sweep->rows[row].value;
    if (sweep->parameter != PARAMETER_RULES)
        return line_format("%" PRIu32, value);
    return line_format("%s", value == BASELINE ? "baseline" : reading_name((Reading)value));
}

static void print_csv(FILE *out, const Sweep *sweep)
{
    fputs("value,player,wins,games,win_percent,low,high,timeouts,mean_rounds,mean_turns,seed\n",
          out);
    for (size_t row = 0; row < sweep->count; row++) {
        const Settings settings = sweep_settings(sweep, row);
        const Roster roster = roster_of(&settings.lineup);
        const Tally *tally = &sweep->rows[row].tally;
        for (Player player = 0; player < roster.count; player++) {
            const Interval interval = stats_share_interval(tally->wins[player], tally->games);
            fprintf(out,
                    "%s,%s,%" PRIu64 ",%" PRIu64 ",%.4f,%.4f,%.4f,%" PRIu64 ",%.4f,%.4f,%" PRIu64
                    "\n",
                    value_in_data(sweep, row).text, roster.ids[player].text, tally->wins[player],
                    tally->games, 100 * tally_share(tally, player), 100 * interval.low,
                    100 * interval.high, tally->timeouts, tally_mean_rounds(tally),
                    tally_mean_turns(tally), settings.seed);
        }
    }
}

static json_t *best_json(const Sweep *sweep, Player player)
{
    const size_t best = sweep_best(sweep, player);
    json_t *alike = json_array();
    for (size_t row = 0; row < sweep->complete; row++)
        if (row != best && !sweep_tells_apart(sweep, player, best, row))
            json_array_append_new(alike, data_count(sweep->rows[row].value));
    json_t *object = json_object();
    data_set(object, "player", data_text(sweep_text_roster(sweep).ids[player].text));
    data_set(object, "value", data_count(sweep->rows[best].value));
    data_set(object, "alike", alike);
    return object;
}

static json_t *sweep_json(const Sweep *sweep)
{
    json_t *rows = json_array();
    for (size_t row = 0; row < sweep->count; row++) {
        const Settings settings = sweep_settings(sweep, row);
        json_t *batch = report_json(&settings, &sweep->rows[row].tally, sweep->games);
        data_set(batch, "value",
                 sweep->parameter == PARAMETER_RULES ? data_text(value_in_data(sweep, row).text)
                                                     : data_count(sweep->rows[row].value));
        json_array_append_new(rows, batch);
    }
    json_t *best = json_array();
    for (Player player = 0; player < sweep->settings->lineup.count; player++)
        if (sweep->parameter != PARAMETER_RULES && sweep->complete > 0 &&
            (sweep->player == NOBODY || sweep->player == player))
            json_array_append_new(best, best_json(sweep, player));
    json_t *document = data_document();
    data_set(document, "seed", data_seed(sweep->settings->seed));
    data_set(document, "vary", data_text(parameter_name(sweep->parameter)));
    data_set(document, "rows", rows);
    data_set(document, "best_values", best);
    data_set(document, "partial", json_boolean(sweep->complete < sweep->planned));
    return document;
}

static void add_row(Table *table, const Sweep *sweep, size_t row)
{
    const Tally *tally = &sweep->rows[row].tally;
    const Player players = sweep->settings->lineup.count;
    const uint64_t most = tally->wins[tally_rank(tally, players).order[0]];
    Line value = sweep_text_value(sweep, row);
    if (row >= sweep->complete)
        value = line_format(_("%s (only %s games)"), value.text, figure_count(tally->games).text);
    table_add(table, value.text);
    for (Player player = 0; player < players; player++)
        table_add(table, line_format("%s%s", tally->wins[player] == most ? "*" : "",
                                     answer_share(tally->wins[player], tally->games).text)
                             .text);
    table_add(table, answer_share(tally->timeouts, tally->games).text);
    table_add(table, figure_fixed(tally_mean_rounds(tally), 0).text);
    table_add(table, figure_fixed(tally_mean_turns(tally), 0).text);
}

static void print_text(FILE *out, const Sweep *sweep)
{
    const Roster roster = sweep_text_roster(sweep);
    const Line alignment = line_format("%c%.*s", sweep->parameter == PARAMETER_RULES ? 'l' : 'r',
                                       roster.count + 3, "rrrrrrrrr");
    Table table = {.alignment = alignment.text};
    table_add(&table, sweep_text_parameter(sweep));
    for (Player player = 0; player < roster.count; player++)
        table_add(&table, roster.names[player].text);
    table_add(&table, _("timeouts"));
    table_add(&table, _("rounds"));
    table_add(&table, _("turns"));
    for (size_t row = 0; row < sweep->count; row++)
        add_row(&table, sweep, row);
    table_finish(&table, out);
    prose_print(out, "%s\n\n", _("* wins most in its row. Every row is played on the same dice."));
    Line sentence;
    for (size_t i = 0; (sentence = sweep_text_conclusion(sweep, i)).text[0]; i++)
        prose_paragraph(out, 0, sentence.text);
    prose_line(out, settings_batch_caption(sweep->settings, sweep->games).text);
}

void sweep_report_print(FILE *out, Format format, const Sweep *sweep)
{
    if (format == FORMAT_CSV)
        print_csv(out, sweep);
    else if (format == FORMAT_JSON)
        data_print(out, sweep_json(sweep));
    else
        print_text(out, sweep);
}
