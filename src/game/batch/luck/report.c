#include "game/batch/luck/report.h"

#include <math.h>

#include "base/language.h"
#include "game/display/answers.h"
#include "game/display/tables.h"
#include "io/csv_writer.h"
#include "io/prose.h"

enum { SPREAD_BARS = 80 };

/* The settling begins at 10 games, and ends at the first power of ten that holds 30 runs. */
enum { FIRST_MILESTONE = MILESTONES_A_DECADE, RUNS_TO_SETTLE = 30 };

Table runs_table(const Runs *runs, const Roster *roster)
{
    static const TableColumn columns[] = {
        {PLAYER_COLUMN, .cut_to = 12},
        {.heading = N_("this run")},
        {.heading = N_("all runs")},
        /* xgettext:no-c-format */
        {.heading = N_("95% of runs")},
        {.heading = N_("1st or tie")},
    };
    const Ranking ranking = tally_rank(&runs->total, runs->players);
    Table table = TABLE_OF(columns);
    for (Player place = 0; place < runs->players; place++) {
        const Player player = ranking.order[place];
        const Interval range = runs_range(runs, player);
        table_add_player(&table, roster, player);
        table_add(&table, answer_share(runs->wins[0].of[player], runs->games).text);
        table_add(&table, answer_share(runs->total.wins[player], runs->total.games).text);
        table_add(&table, line_format("%s – %s", figure_fixed(100 * range.low, 1).text,
                                      figure_fixed(100 * range.high, 1).text)
                              .text);
        table_add(&table, figure_count(runs->led[player]).text);
    }
    return table;
}

static double margin_of(double share, double games)
{
    return NORMAL_95 * sqrt(share * (1 - share) / games);
}

Table sizes_table(const Runs *runs, int rows)
{
    static const TableColumn columns[] = {
        {.heading = N_("games")},
        {.heading = N_("leader's share")},
        {.heading = N_("lead called real")},
        {"", .gap = COLUMN_GAP_ONE, .drop = 1, .stretches = true},
    };
    const Player leader = tally_rank(&runs->total, runs->players).order[0];
    const double share = tally_share(&runs->total, leader);
    const bool clear = runs_games_to_tell(&runs->total, runs->players) > 0;
    Table table = TABLE_OF(columns);
    table.columns[2].hidden = table.columns[3].hidden = !clear;
    uint64_t games = 100;
    for (int row = 0; row < rows; row++, games = row % 2 ? games * 3 : games / 3 * 10) {
        const double chance = runs_chance_to_tell(&runs->total, runs->players, (double)games);
        const Style style = games == runs->games ? STYLE_STRONG : STYLE_PLAIN;
        table_add_styled(&table, style, figure_count(games).text);
        table_add_styled(&table, style,
                         answer_points(100 * share, 100 * margin_of(share, (double)games)).text);
        table_add_styled(&table, style, figure_percent_between(chance, 0).text);
        table_add_meter(&table, style_series(leader), chance);
    }
    return table;
}

Axis spread_axis(const Runs *runs)
{
    Interval shares = {1, 0};
    for (uint32_t run = 0; run < runs->count; run++)
        for (Player player = 0; player < runs->players; player++)
            shares = (Interval){fmin(shares.low, runs_share(runs, run, player)),
                                fmax(shares.high, runs_share(runs, run, player))};
    return (Axis){_("share of the wins"), fmax(5 * ceil(20 * shares.low - 1), 0),
                  fmin(5 * floor(20 * shares.high + 1), 100), .unit = "%"};
}

/* A count of wins covers the axis for half a win each way, and so may be shared among parts.
 * Otherwise parts that hold one count more than their neighbours would stand out like a comb. */
void spread_fill(const Runs *runs, Player player, const Axis *axis, HistogramColumn *columns,
                 int count)
{
    const double half = 0.5 / (double)runs->games;
    for (int part = 0; part < count; part++)
        columns[part] = (HistogramColumn){.colour = style_series(player).colour};
    for (uint32_t run = 0; run < runs->count; run++) {
        const double share = runs_share(runs, run, player);
        histogram_share_out(columns, count, count * axis_place(axis, 100 * (share - half)),
                            count * axis_place(axis, 100 * (share + half)), 1);
    }
}

int spread_part(const Axis *axis, double share, int count)
{
    return MIN((int)(count * axis_place(axis, 100 * share)), count - 1);
}

/* Returns the highest percentage that is worth showing. */
static double settle(PlotStore *store, const Runs *runs, Player player, size_t count)
{
    const double share = stats_share(runs->total.wins[player] + runs->unfinished.wins[player],
                                     runs->total.games + runs->unfinished.games);
    for (size_t i = 0; i < count; i++) {
        const uint64_t games = runs_milestone(FIRST_MILESTONE + i);
        const double margin = margin_of(share, (double)games);
        store->values[player][i] =
            100 * stats_share(runs->milestones[FIRST_MILESTONE + i].of[player], games);
        store->lows[player][i] = 100 * fmax(share - margin, 0);
        store->highs[player][i] = 100 * fmin(share + margin, 1);
    }
    double highest = store->highs[player][count / 8];
    for (size_t i = 0; i < count; i++)
        highest = fmax(highest, store->values[player][i]);
    return highest;
}

bool settling_plot(PlotStore *store, const Runs *runs, const Roster *roster)
{
    const size_t decades = (size_t)ceil(log10(RUNS_TO_SETTLE * (double)runs->games));
    const size_t end = MIN(runs->milestone_count, decades * MILESTONES_A_DECADE + 1);
    if (end <= FIRST_MILESTONE + MILESTONES_A_DECADE / 10)
        return false;
    const size_t count = end - FIRST_MILESTONE;
    double highest = 0;
    for (Player player = 0; player < runs->players; player++) {
        highest = fmax(highest, settle(store, runs, player, count));
        store->series[player] =
            (Series){store->values[player],      style_series(player), roster->letters[player][0],
                     roster->names[player].text, store->lows[player],  store->highs[player]};
    }
    const uint64_t first = runs_milestone(FIRST_MILESTONE), last = runs_milestone(end - 1);
    store->marks[0] =
        (PlotMark){(double)runs->games, line_format("%s", _("this run ends")), COLOUR_MUTED};
    store->first_label = line_format("%s", figure_count(first).text);
    store->last_label = line_format(ngettext("%s game", "%s games", last), figure_count(last).text);
    store->plot = (Plot){.series = store->series,
                         .series_count = runs->players,
                         .count = count,
                         .high = fmin(10 * ceil(highest / 10), 100),
                         .unit = "%",
                         .first_label = store->first_label.text,
                         .last_label = store->last_label.text,
                         .measure = _("share of the wins"),
                         .across = {_("games"), (double)first, (double)last, .logarithmic = true},
                         .marks = store->marks,
                         .mark_count = runs->games >= first && runs->games <= last};
    return true;
}

const char *settling_title(void)
{
    /* xgettext:no-c-format */
    return _("The shares settle as games are added, inside their 95% bands");
}

static Line spread_sentence(const Runs *runs, Player best, const char *name)
{
    if (runs->count == 1)
        return line_format("%s", _("One run cannot show how much of it is luck."));
    const Interval range = runs_range(runs, best);
    return line_format(ngettext("Play %s game again, and %s usually wins from %s to %s.",
                                "Play %s games again, and %s usually wins from %s to %s.",
                                runs->games),
                       figure_count(runs->games).text, name, answer_percent(range.low, 1).text,
                       answer_percent(range.high, 1).text);
}

static Line upsets_sentence(const Runs *runs, Player best, const char *name)
{
    const uint32_t upsets = runs->count - runs->led[best];
    if (upsets == 0)
        return line_format(_("In no run does another player win more than %s."), name);
    Line sentence = line_format(ngettext("In %s of %s runs another player comes first.",
                                         "In %s of %s runs another player comes first.", upsets),
                                figure_count(upsets).text, figure_count(runs->count).text);
    bool beaten = false;
    for (Player player = 0; player < runs->players; player++)
        beaten |= runs->wins[0].of[player] > runs->wins[0].of[best];
    if (beaten)
        line_join(&sentence, " ", _("It happened in this run."));
    return sentence;
}

static Line enough_sentence(const Runs *runs)
{
    const uint64_t games = runs_games_to_tell(&runs->total, runs->players);
    if (games == 0)
        return line_format(ngettext("%s game does not clearly tell first from second.",
                                    "Even all %s games do not clearly tell first from second.",
                                    runs->total.games),
                           figure_count(runs->total.games).text);
    return line_format(ngettext("About %s game tells first from second, 19 times in 20.",
                                "About %s games tell first from second, 19 times in 20.", games),
                       figure_count(games).text);
}

LuckSentences luck_sentences(const Runs *runs, const Roster *roster)
{
    const Player best = tally_rank(&runs->total, runs->players).order[0];
    const char *name = roster->names[best].text;
    return (LuckSentences){
        spread_sentence(runs, best, name), upsets_sentence(runs, best, name),
        line_format(ngettext("In %s run the lead is large enough to be called real.",
                             "In %s runs the lead is large enough to be called real.",
                             runs->decided),
                    figure_count(runs->decided).text),
        enough_sentence(runs)};
}

Line luck_title(const Runs *runs)
{
    return line_format(
        ngettext("%s run of %s", "%s runs of %s", runs->count), figure_count(runs->count).text,
        line_format(ngettext("%s game", "%s games", runs->games), figure_count(runs->games).text)
            .text);
}

/* Empty if all the runs that were asked for are whole. */
static Line luck_partial(const Runs *runs)
{
    if (runs->count == runs->asked)
        return (Line){""};
    return line_format(ngettext("These results are partial: stopped after %s of %s run.",
                                "These results are partial: stopped after %s of %s runs.",
                                runs->asked),
                       figure_count(runs->count).text, figure_count(runs->asked).text);
}

void luck_print(FILE *out, const Runs *runs, const Roster *roster)
{
    putc('\n', out);
    if (runs->count > 0) {
        prose_print(out, "%s:\n", luck_title(runs).text);
        Table table = runs_table(runs, roster);
        table_finish(&table, out);
        putc('\n', out);
        const LuckSentences sentences = luck_sentences(runs, roster);
        prose_paragraph(out, 0, sentences.spread.text);
        prose_paragraph(out, 0, sentences.upsets.text);
        prose_paragraph(out, 0, sentences.called.text);
        prose_paragraph(out, 0, sentences.enough.text);
    }
    if (runs->count < runs->asked)
        prose_paragraph(out, 0, luck_partial(runs).text);
}

static json_t *player_json(const Runs *runs, const Roster *roster, Player player)
{
    json_t *object = json_object();
    data_set(object, "name", data_text(roster->ids[player].text));
    data_set(object, "win_percent",
             runs->count ? data_rounded(100 * tally_share(&runs->total, player)) : json_null());
    data_set(object, "range",
             runs->count ? data_percent_interval(runs_range(runs, player)) : json_null());
    data_set(object, "led", data_count(runs->led[player]));
    return object;
}

void luck_add_json(json_t *document, const Runs *runs, const Roster *roster)
{
    json_t *players = json_array();
    for (Player player = 0; player < runs->players; player++)
        json_array_append_new(players, player_json(runs, roster, player));
    const uint64_t enough = runs_games_to_tell(&runs->total, runs->players);
    json_t *object = json_object();
    data_set(object, "count", data_count(runs->count));
    data_set(object, "decided", data_count(runs->decided));
    data_set(object, "players", players);
    data_set(object, "games_to_tell", enough > 0 ? data_count(enough) : json_null());
    data_set(document, "runs", object);
    if (runs->count < runs->asked) {
        data_set(document, "partial", json_true());
        json_array_append_new(json_object_get(document, "notes"),
                              data_text(luck_partial(runs).text));
    }
}

void luck_print_csv_header(FILE *out, const Roster *roster)
{
    CsvWriter csv = {.out = out};
    csv_headings(&csv, "run,first_game,games,timeouts,mean_rounds,mean_turns,best,decided,seed");
    for (Player player = 0; player < roster->count; player++)
        csv_name(&csv, line_format("wins_%s", roster->ids[player].text).text);
    csv_end_row(&csv);
}

void luck_print_csv_row(FILE *out, const Runs *runs, const Roster *roster, uint64_t seed,
                        const Tally *tally)
{
    const Ranking ranking = tally_rank(tally, roster->count);
    Line best = {""};
    for (Player place = 0; place < ranking.leaders; place++)
        line_join(&best, " ", roster->ids[ranking.order[place]].text);
    CsvWriter csv = {.out = out};
    csv_count(&csv, runs->count);
    csv_count(&csv, runs->total.games - tally->games + 1);
    csv_count(&csv, tally->games);
    csv_count(&csv, tally->timeouts);
    csv_rounded(&csv, tally_mean_rounds(tally));
    csv_rounded(&csv, tally_mean_turns(tally));
    csv_name(&csv, best.text);
    csv_flag(&csv, ranking.decided);
    csv_count(&csv, seed);
    for (Player player = 0; player < roster->count; player++)
        csv_count(&csv, tally->wins[player]);
    csv_end_row(&csv);
}

static void add_spread(Picture *picture, const Runs *runs, Player player, const char *name)
{
    const Axis axis = spread_axis(runs);
    HistogramColumn columns[SPREAD_BARS];
    spread_fill(runs, player, &axis, columns, SPREAD_BARS);
    columns[spread_part(&axis, runs_share(runs, 0, player), SPREAD_BARS)].colour = COLOUR_PLAIN;
    const Line heading = line_format(_("%s: %s in this run (the black bar)"), name,
                                     answer_share(runs->wins[0].of[player], runs->games).text);
    picture_add_histogram(
        picture, heading.text,
        &(Histogram){columns, SPREAD_BARS, axis, .up = {.title = _("runs"), .whole = true}});
}

void luck_add_to_picture(Picture *picture, const BatchResults *results)
{
    const Runs *runs = results->runs;
    const Roster *roster = &results->roster;
    const LuckSentences luck = luck_sentences(runs, roster);
    picture_title(picture, luck_title(runs).text);
    picture_subtitle(
        picture,
        line_format("%s %s %s", luck.spread.text, luck.upsets.text, luck.enough.text).text);
    picture_footnote(picture, luck_partial(runs).text);
    const Ranking ranking = tally_rank(&runs->total, runs->players);
    picture_columns(picture, 2);
    for (Player place = 0; place < runs->players; place++)
        add_spread(picture, runs, ranking.order[place], roster->names[ranking.order[place]].text);
    picture_columns(picture, 1);
    PlotStore settling;
    if (settling_plot(&settling, runs, roster))
        picture_add_plot(picture, settling_title(), &settling.plot);
}
