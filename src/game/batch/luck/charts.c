#include "game/batch/luck/charts.h"

#include <math.h>

#include "game/display/answers.h"
#include "game/display/tables.h"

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
void spread_fill(const Runs *runs, Player player, const Axis *axis, double *heights, int count)
{
    const double half = 0.5 / (double)runs->games;
    for (int part = 0; part < count; part++)
        heights[part] = 0;
    for (uint32_t run = 0; run < runs->count; run++) {
        const double share = runs_share(runs, run, player);
        const double from = count * axis_place(axis, 100 * (share - half));
        const double to = count * axis_place(axis, 100 * (share + half));
        for (int part = (int)from; part < to; part++)
            heights[part] += (fmin(to, part + 1) - fmax(from, part)) / (to - from);
    }
}

int spread_part(const Axis *axis, double share, int count)
{
    return MIN((int)(count * axis_place(axis, 100 * share)), count - 1);
}

/* Returns the highest percentage that is worth showing. */
static double settle(SettlingPlot *settling, const Runs *runs, Player player, size_t count)
{
    const double share = stats_share(runs->total.wins[player] + runs->unfinished.wins[player],
                                     runs->total.games + runs->unfinished.games);
    for (size_t i = 0; i < count; i++) {
        const uint64_t games = runs_milestone(FIRST_MILESTONE + i);
        const double margin = margin_of(share, (double)games);
        settling->values[player][i] =
            100 * stats_share(runs->milestones[FIRST_MILESTONE + i].of[player], games);
        settling->lows[player][i] = 100 * fmax(share - margin, 0);
        settling->highs[player][i] = 100 * fmin(share + margin, 1);
    }
    double highest = settling->highs[player][count / 8];
    for (size_t i = 0; i < count; i++)
        highest = fmax(highest, settling->values[player][i]);
    return highest;
}

bool settling_plot(SettlingPlot *settling, const Runs *runs, const Roster *roster)
{
    const size_t decades = (size_t)ceil(log10(RUNS_TO_SETTLE * (double)runs->games));
    const size_t end = MIN(runs->milestone_count, decades * MILESTONES_A_DECADE + 1);
    if (end <= FIRST_MILESTONE + MILESTONES_A_DECADE / 10)
        return false;
    const size_t count = end - FIRST_MILESTONE;
    double highest = 0;
    for (Player player = 0; player < runs->players; player++) {
        highest = fmax(highest, settle(settling, runs, player, count));
        settling->series[player] =
            (Series){settling->values[player],   style_series(player),   roster->letters[player][0],
                     roster->names[player].text, settling->lows[player], settling->highs[player]};
    }
    const uint64_t first = runs_milestone(FIRST_MILESTONE), last = runs_milestone(end - 1);
    settling->batch =
        (PlotMark){(double)runs->games, line_format("%s", _("this run ends")), COLOUR_MUTED};
    settling->first_label = figure_count(first);
    settling->last_label =
        line_format(ngettext("%s game", "%s games", last), figure_count(last).text);
    settling->plot =
        (Plot){.series = settling->series,
               .series_count = runs->players,
               .count = count,
               .high = fmin(10 * ceil(highest / 10), 100),
               .unit = "%",
               .first_label = settling->first_label.text,
               .last_label = settling->last_label.text,
               .measure = _("share of the wins"),
               .across = {_("games"), (double)first, (double)last, .logarithmic = true},
               .marks = &settling->batch,
               .mark_count = runs->games >= first && runs->games <= last};
    return true;
}

const char *settling_title(void)
{
    /* xgettext:no-c-format */
    return _("The shares settle as games are added, inside their 95% bands");
}
