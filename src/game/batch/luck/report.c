#include "game/batch/luck/report.h"

#include "base/language.h"
#include "game/batch/luck/charts.h"
#include "game/display/answers.h"
#include "io/csv_writer.h"
#include "io/prose.h"

enum { SPREAD_BARS = 80 };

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

Line luck_partial(const Runs *runs)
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
        csv_word(&csv, line_format("wins_%s", roster->ids[player].text).text);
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
    csv_word(&csv, best.text);
    csv_flag(&csv, ranking.decided);
    csv_count(&csv, seed);
    for (Player player = 0; player < roster->count; player++)
        csv_count(&csv, tally->wins[player]);
    csv_end_row(&csv);
}

static void add_spread(Picture *picture, const Runs *runs, Player player, const char *name)
{
    const Axis axis = spread_axis(runs);
    double heights[SPREAD_BARS];
    spread_fill(runs, player, &axis, heights, SPREAD_BARS);
    HistogramColumn columns[SPREAD_BARS];
    for (int bar = 0; bar < SPREAD_BARS; bar++)
        columns[bar] = (HistogramColumn){heights[bar], style_series(player).colour, NULL};
    columns[spread_part(&axis, runs_share(runs, 0, player), SPREAD_BARS)].colour = COLOUR_PLAIN;
    const Line heading = line_format(_("%s: %s in this run (the black bar)"), name,
                                     answer_share(runs->wins[0].of[player], runs->games).text);
    picture_add_histogram(
        picture, heading.text,
        &(Histogram){columns, SPREAD_BARS, axis, .up = {.title = _("runs"), .whole = true}});
}

void luck_add_charts(Picture *picture, const Runs *runs, const Roster *roster)
{
    const Ranking ranking = tally_rank(&runs->total, runs->players);
    picture_columns(picture, 2);
    for (Player place = 0; place < runs->players; place++)
        add_spread(picture, runs, ranking.order[place], roster->names[ranking.order[place]].text);
    picture_columns(picture, 1);
    SettlingPlot settling;
    if (settling_plot(&settling, runs, roster))
        picture_add_plot(picture, settling_title(), &settling.plot);
}
