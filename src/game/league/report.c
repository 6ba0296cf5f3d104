#include "game/league/report.h"

#include "base/language.h"
#include "game/display/settings_json.h"
#include "game/league/findings.h"
#include "io/csv_writer.h"
#include "io/prose.h"

enum { MOST_IN_PRINTED_MAP = 12 };

static json_t *entrant_json(const Standings *standings, size_t row)
{
    const Standing *standing = &standings->rows[row];
    const LeagueEntrant *entrant = standings_entrant(standings, row);
    json_t *object = json_object();
    data_set(object, "name", data_text(entrant->id.text));
    data_set(object, "strategy", data_text(strategy_entry(&entrant->strategy).text));
    data_set(object, "place", data_count(standing->place));
    data_set(object, "places",
             json_pack("[o,o]", data_count(standing->best), data_count(standing->worst)));
    data_set(object, "games", data_count(standings->games));
    data_set(object, "wins", data_count(standing->wins));
    data_set(object, "win_percent", data_rounded(100 * standing->share));
    data_set(object, "interval", data_percent_interval(standing->interval));
    return object;
}

static void set_duels(json_t *document, const Standings *standings)
{
    json_t *percents = json_array(), *clear = json_array();
    for (size_t row = 0; row < standings->count; row++) {
        json_array_append_new(percents, json_array());
        json_array_append_new(clear, json_array());
        for (size_t column = 0; column < standings->count; column++) {
            const Duel duel = standings_duel(standings, row, column);
            json_array_append_new(json_array_get(percents, row), data_rounded(100 * duel.share));
            json_array_append_new(json_array_get(clear, row), json_boolean(duel.clear));
        }
    }
    data_set(document, "head_to_head", percents);
    data_set(document, "head_to_head_decided", clear);
}

static json_t *withdrawn_json(const League *league)
{
    json_t *list = json_array();
    for (size_t i = 0; i < league->withdrawn_count; i++) {
        const Withdrawal *gone = &league->withdrawn[i];
        json_array_append_new(list,
                              json_pack("{s:o,s:o,s:o}", "name", data_text(gone->id.text), "why",
                                        data_text(gone->why.text), "command",
                                        gone->command ? data_text(gone->command) : json_null()));
    }
    return list;
}

static json_t *league_json(const Standings *standings)
{
    const League *league = standings->league;
    json_t *settings = settings_json(&league->settings);
    json_object_del(settings, "players");
    json_object_del(settings, "scripts");
    json_t *entrants = json_array();
    for (size_t row = 0; row < standings->count; row++)
        json_array_append_new(entrants, entrant_json(standings, row));
    const Notes notes = league_notes(standings, true);
    json_t *document = data_document();
    data_set(document, "seed", data_seed(league->settings.seed));
    data_set(document, "settings", settings);
    data_set(document, "seats", data_count(standings->schedule.seats));
    data_set(document, "every_table", json_boolean(standings->schedule.every_table));
    data_set(document, "deals", data_count(standings->score->deals));
    data_set(document, "entrants", entrants);
    set_duels(document, standings);
    data_set(document, "withdrawn", withdrawn_json(league));
    data_set(document, "partial", json_boolean(standings_are_partial(standings)));
    data_set(document, "notes", notes_to_json(&notes));
    return document;
}

static void print_csv_row(CsvWriter *csv, const Standings *standings, size_t row)
{
    const Standing *standing = &standings->rows[row];
    csv_text(csv, standings_entrant(standings, row)->id.text);
    csv_count(csv, standings->league->settings.seed);
    csv_word(csv, "");
    csv_count(csv, standing->place);
    csv_count(csv, standing->best);
    csv_count(csv, standing->worst);
    csv_count(csv, standings->games);
    csv_count(csv, standing->wins);
    csv_rounded(csv, 100 * standing->share);
    csv_rounded(csv, 100 * standing->interval.low);
    csv_rounded(csv, 100 * standing->interval.high);
    for (size_t column = 0; column < standings->count; column++)
        csv_rounded(csv, 100 * standings_duel(standings, row, column).share);
    csv_end_row(csv);
}

static void print_csv(FILE *out, const Standings *standings)
{
    enum { FIGURES = 8 }; /* from `place` to `high` */
    const League *league = standings->league;
    CsvWriter csv = {.out = out};
    csv_headings(
        &csv, "name,seed,withdrawn,place,best_place,worst_place,games,wins,win_percent,low,high");
    for (size_t row = 0; row < standings->count; row++)
        csv_text(&csv, line_format("vs %s", standings_entrant(standings, row)->id.text).text);
    csv_end_row(&csv);
    for (size_t row = 0; row < standings->count; row++)
        print_csv_row(&csv, standings, row);
    for (size_t i = 0; i < league->withdrawn_count; i++) {
        csv_text(&csv, league->withdrawn[i].id.text);
        csv_count(&csv, league->settings.seed);
        csv_text(&csv, league->withdrawn[i].why.text);
        for (size_t column = 0; column < FIGURES + standings->count; column++)
            csv_word(&csv, "");
        csv_end_row(&csv);
    }
}

void league_print_withdrawn(FILE *out, const League *league)
{
    for (size_t i = 0; i < league->withdrawn_count; i++) {
        const Withdrawal *gone = &league->withdrawn[i];
        prose_line(out,
                   line_format(_("%s is withdrawn: %s"), gone->name.text, gone->why.text).text);
        if (gone->command)
            fprintf(out, "  %s\n", gone->command);
    }
}

const char *league_too_few(void)
{
    return _("too few entrants are left for a league");
}

static void print_results(FILE *out, const Standings *standings)
{
    Table table = league_table(standings);
    table_finish(&table, out);
    prose_paragraph(out, 0, league_places_meaning());
    fputc('\n', out);
    prose_paragraph(out, 0, league_map_meaning());
    HeatMap map = league_map(standings, MOST_IN_PRINTED_MAP);
    heat_map_print(out, &map);
    if (map.down.count < standings->count)
        prose_paragraph(
            out, 0,
            line_format(_("These are the first %zu; the screen, CSV and JSON have all."),
                        map.down.count)
                .text);
    heat_map_free(&map);
    fputc('\n', out);
}

static void print_text(FILE *out, const Standings *standings)
{
    prose_paragraph(out, 0, league_verdict(standings).text);
    prose_paragraph(out, 0, league_method(standings).text);
    fputc('\n', out);
    if (standings->games > 0)
        print_results(out, standings);
    league_print_withdrawn(out, standings->league);
    const Notes notes = league_notes(standings, true);
    for (size_t i = 0; i < notes.count; i++)
        prose_paragraph(out, 0, notes.of[i].text);
    prose_line(out, league_caption(standings).text);
}

void league_report_print(FILE *out, Format format, const Standings *standings)
{
    if (format == FORMAT_CSV) {
        print_csv(out, standings);
    } else if (format == FORMAT_JSON) {
        data_print(out, league_json(standings));
    } else if (format == FORMAT_SVG) {
        Picture *picture = picture_new();
        league_picture(picture, standings, false);
        picture_finish(out, picture);
    } else {
        print_text(out, standings);
    }
}
