#include "game/league/findings.h"

#include <math.h>

#include "base/language.h"
#include "game/display/answers.h"
#include "game/display/settings_text.h"

enum { NAME_WIDTH = 30, MAP_NAME_WIDTH = 16 };
enum { BARS_IN_COLUMN = 10, MOST_BARS = 30, MOST_IN_PICTURED_MAP = 20 };

static Line name_at(const Standings *standings, size_t row)
{
    return text_fit(standings_entrant(standings, row)->name.text, NAME_WIDTH);
}

Line league_verdict(const Standings *standings)
{
    if (standings->games == 0)
        return line_format("%s", _("No games have been played yet."));
    size_t rivals = 0;
    for (size_t row = 1; row < standings->count; row++)
        rivals += standings->rows[row].best == 1;
    const Line name = name_at(standings, 0);
    const Figure share = figure_share(standings->rows[0].share);
    if (standings->rows[1].place == 1)
        return line_format(_("First place is shared, with %s of the games won."), share.text);
    if (standings->rows[0].worst == 1)
        return line_format(_("%s leads, winning %s of its games. The lead is real."), name.text,
                           share.text);
    if (rivals == 0)
        return line_format(_("%s leads, winning %s of its games. The lead could be luck."),
                           name.text, share.text);
    return line_format(ngettext("%s leads, winning %s of its games, but %zu other could be first.",
                                "%s leads, winning %s of its games, but %zu others could be first.",
                                rivals),
                       name.text, share.text, rivals);
}

Line league_method(const Standings *standings)
{
    const Player seats = standings->schedule.seats;
    return line_format(
        standings->schedule.every_table
            ? _("%zu entrants meet at every possible table of %d, on the same dice. An even share "
                "is %s.")
            : _("%zu entrants meet at drawn tables of %d, on the same dice. An even share is %s."),
        standings->count, seats, figure_share(1.0 / seats).text);
}

Line league_caption(const Standings *standings)
{
    const Settings *settings = &standings->league->settings;
    return line_format(
        ngettext("seed %s · %s game each · %s", "seed %s · %s games each · %s", standings->games),
        figure_digits(settings->seed).text, figure_count(standings->games).text,
        settings_summary(settings).text);
}

const char *league_places_meaning(void)
{
    return _("\"Could be\" gives the places that these games cannot tell apart.");
}

const char *league_map_meaning(void)
{
    return _("Of the games that one of the two won, the percentage won by the row.");
}

Line league_duel_text(const Standings *standings, size_t row, size_t other_row)
{
    const Line one = name_at(standings, row), other = name_at(standings, other_row);
    const Duel duel = standings_duel(standings, row, other_row);
    if (row == other_row)
        return line_format(_("%s wins %s of all its games."), one.text,
                           figure_share(standings->rows[row].share).text);
    if (isnan(duel.share))
        return line_format(_("Neither %s nor %s has won with the other at the table."), one.text,
                           other.text);
    return line_format(duel.clear ? _("%s against %s: %s to %s (%s). The difference is real.")
                                  : _("%s against %s: %s to %s (%s). That could be luck."),
                       one.text, other.text, figure_count(duel.won).text,
                       figure_count(duel.lost).text, figure_share(duel.share).text);
}

Notes league_notes(const Standings *standings, bool with_partial)
{
    const League *league = standings->league;
    const Schedule *schedule = &standings->schedule;
    Notes notes = {.count = 0};
    if (with_partial && standings_are_partial(standings))
        notes.of[notes.count++] =
            answer_partial(standings->games, schedule->deals * schedule->games_each);
    if (league->withdrawn_count > 0)
        notes.of[notes.count++] =
            line_format(ngettext("%zu entrant was withdrawn, and none of its games count.",
                                 "%zu entrants were withdrawn, and none of their games count.",
                                 league->withdrawn_count),
                        league->withdrawn_count);
    if (league->seats > schedule->seats)
        notes.of[notes.count++] =
            line_format(_("Too few entrants are left for tables of %u."), league->seats);
    if (league->left_out.text[0])
        notes.of[notes.count++] = line_format(_("Left out, as only .lua files enter: %s"),
                                              text_fit(league->left_out.text, 200).text);
    return notes;
}

static Style style_at(const Standings *standings, size_t row)
{
    return style_series(standings->rows[row].best == 1 ? 1 : 0);
}

Table league_table(const Standings *standings)
{
    static const TableColumn columns[] = {
        {.heading = N_("rank")},
        {N_("entrant"), COLUMN_LEFT, .most = NAME_WIDTH, .cut_to = 14},
        {N_("wins"), .drop = 3},
        {N_("share"), .least = 6},
        {"", .screen_only = true, .gap = COLUMN_GAP_ONE, .least = 9, .drop = 2, .stretches = true},
        /* xgettext:no-c-format */
        {N_("95% interval"), .drop = 1},
        {.heading = N_("could be")},
    };
    Table table = TABLE_OF(columns);
    for (size_t row = 0; row < standings->count; row++) {
        const Standing *standing = &standings->rows[row];
        table_add(&table, figure_count(standing->place).text);
        table_add(&table, standings_entrant(standings, row)->name.text);
        table_add(&table, figure_count(standing->wins).text);
        table_add(&table, figure_share(standing->share).text);
        table_add_meter(&table, style_at(standings, row),
                        stats_share(standing->wins, standings->rows[0].wins));
        table_add(&table, answer_ends(standing->interval, 1).text);
        table_add(&table, standing->best == standing->worst
                              ? figure_count(standing->best).text
                              : line_format("%zu–%zu", standing->best, standing->worst).text);
    }
    return table;
}

/* The scale is even about a half, and reaches as far as the clear results do. */
static double map_reach(const Standings *standings, size_t count)
{
    double reach = 0.1;
    for (size_t row = 0; row < count; row++)
        for (size_t column = 0; column < count; column++) {
            const Duel duel = standings_duel(standings, row, column);
            if (duel.clear)
                reach = fmax(reach, duel.share - 0.5);
        }
    return ceil(10 * reach) / 10;
}

static HeatCell map_cell(Duel duel, double reach)
{
    if (isnan(duel.share))
        return (HeatCell){.known = false};
    HeatCell cell = heat_cell(COLOUR_SERIES, CLAMP(0.5 + (duel.share - 0.5) / (2 * reach), 0, 1),
                              line_format("%2ld", lround(100 * duel.share)).text);
    cell.mark = duel.clear ? HEAT_UNMARKED : HEAT_ALIKE;
    return cell;
}

HeatMap league_map(const Standings *standings, size_t most)
{
    const size_t count = MIN(standings->count, most);
    const double reach = map_reach(standings, count);
    HeatMap map = heat_map_new(count, count);
    map.across.title = line_format("%s", _("against, by number"));
    map.down.named = map.across.named = true;
    map.scale = COLOUR_SERIES;
    map.measure = _("the row wins");
    map.weakest = figure_percent(0.5 - reach, 0);
    map.strongest = figure_percent(0.5 + reach, 0);
    map.marks[HEAT_ALIKE] = _("could be luck");
    for (size_t row = 0; row < count; row++) {
        map.across.labels[row] = figure_count(row + 1);
        const Line name = text_fit(name_at(standings, row).text, MAP_NAME_WIDTH);
        map.down.labels[row] = heat_label(
            line_format("%s %*zu", name.text, text_width(figure_count(count).text), row + 1).text);
        for (size_t column = 0; column < count; column++)
            map.cells[row * count + column] =
                map_cell(standings_duel(standings, row, column), reach);
        map.cells[row * count + row] = (HeatCell){.text = "-"};
    }
    return map;
}

static void add_bars(Picture *picture, const Standings *standings, size_t count, size_t columns)
{
    ChartBar bars[MOST_BARS];
    for (size_t row = 0; row < count; row++) {
        const Standing *standing = &standings->rows[row];
        const Interval percents = {100 * standing->interval.low, 100 * standing->interval.high};
        bars[row] =
            (ChartBar){line_format("%zu. %s", standing->place, name_at(standings, row).text),
                       100 * standing->share, percents, style_at(standings, row),
                       line_format("%s", figure_share(standing->share).text)};
    }
    const BarChart chart = {bars, count, {_("share of the wins"), .unit = "%"}};
    const size_t each = columns > 1 ? howmany(count, columns) : count;
    for (size_t first = 0; first < count; first += each)
        picture_add_some_bars(picture, NULL, &chart, first, MIN(each, count - first));
    /* xgettext:no-c-format */
    picture_footnote(picture, _("The lines are 95% intervals. Those in orange could be first."));
}

/* A slide holds the ranking beside the map, or else a longer ranking in columns. */
void league_picture(Picture *picture, const Standings *standings, bool map_alone)
{
    const size_t shown = MIN(standings->count, map_alone ? MOST_IN_PICTURED_MAP : MOST_BARS);
    const size_t columns = howmany(shown, BARS_IN_COLUMN);
    picture_title(picture, league_verdict(standings).text);
    picture_subtitle(picture, league_method(standings).text);
    if (shown < standings->count)
        picture_subtitle(picture, line_format(_("These are the first %zu."), shown).text);
    picture_columns(picture, map_alone ? 1 : (int)MAX(columns, 2));
    if (!map_alone)
        add_bars(picture, standings, shown, columns);
    if (map_alone || columns == 1) {
        HeatMap map = league_map(standings, shown);
        picture_add_heat_map(picture, NULL, &map);
        picture_footnote(picture, league_map_meaning());
        heat_map_free(&map);
    }
    const Notes notes = league_notes(standings, true);
    for (size_t i = 0; i < notes.count; i++)
        picture_footnote(picture, notes.of[i].text);
    picture_footnote(picture, league_caption(standings).text);
}
