#include "game/design/report.h"

#include "base/figure.h"
#include "base/language.h"
#include "base/stats.h"
#include "chart/table.h"
#include "chart/tile_ring.h"
#include "game/batch/report.h"
#include "game/design/words.h"
#include "game/display/answers.h"
#include "game/display/board_file.h"
#include "game/display/never_buys.h"
#include "game/display/settings_text.h"
#include "io/prose.h"

/* With fewer, a share's 95% interval takes up most of the tolerance. */
enum { ENOUGH_GAMES = 20000 };

static void print_figures(FILE *out, const Design *design, const Roster *roster)
{
    const bool compared = !design_plays_alike(&design->original, &design->changed);
    const Tally *const tallies[] = {&design->before, &design->after};
    const TableColumn columns[] = {
        {.side = COLUMN_LEFT},
        {.heading = compared ? N_("before") : NULL},
        {.heading = N_("after")},
    };
    Table table = table_of(columns, compared ? 3 : 2);
    for (int row = 0; row < roster->count + 2; row++) {
        table_add(&table, design_figure_name(roster, row));
        for (size_t i = !compared; i < COUNT_OF(tallies); i++)
            table_add(&table, design_figure(tallies[i], roster, row).text);
    }
    table_finish(&table, out);
}

static void print_changes(FILE *out, const Design *design)
{
    prose_paragraph(out, 0, design_changes_summary(design).text);
    Table table = design_changes_table(design);
    if (table_rows(&table) > 0)
        table_finish(&table, out);
    table_free(&table);
    if (design->original.balance != design->changed.balance ||
        design->original.bonus != design->changed.bonus)
        prose_line(out, design_money(design).text);
}

/* How far the verdict can be trusted. */
static Notes warnings_of(const Design *design)
{
    Notes warnings = {.count = 0};
    if (design->stopped && design->balanced)
        warnings.of[warnings.count++] =
            line_format("%s", _("Stopped early: this is the best board so far."));
    else if (design->stopped)
        warnings.of[warnings.count++] =
            line_format("%s", _("Stopped early: these results are partial."));
    else if (design->balanced && !design_reached(design))
        warnings.of[warnings.count++] =
            line_format("%s", _("The goal was not reached: this is the nearest board found."));
    if (design->after.games > 0 && design->after.games < ENOUGH_GAMES)
        warnings.of[warnings.count++] =
            line_format("%s", _("With so few games, that verdict may be luck."));
    return warnings;
}

static void print_text(FILE *out, const Design *design)
{
    const Roster roster = roster_of(&design->changed.lineup);
    prose_paragraph(out, 0, design_verdict(design, &roster).text);
    const Notes warnings = warnings_of(design);
    for (size_t i = 0; i < warnings.count; i++)
        prose_paragraph(out, 0, warnings.of[i].text);
    putc('\n', out);
    print_figures(out, design, &roster);
    if (design->balanced || !design_same(&design->original, &design->changed)) {
        putc('\n', out);
        print_changes(out, design);
    }
    if (design->hinted) {
        putc('\n', out);
        prose_paragraph(out, 0, design_hint(design, true).text);
    }
    never_buys_print(out, &design->changed, &design->changed.board.prices);
    Line name;
    const Settings named = design_named_settings(design, true, &name);
    putc('\n', out);
    prose_line(out, settings_batch_caption(&named, design->after.games).text);
}

static json_t *change_json(int amount, int32_t from, int32_t to)
{
    return json_pack("{s:i,s:s,s:i,s:i}", "square", amount % SQUARES + 1, "amount",
                     amount < SQUARES ? "price" : "rent", "from", from, "to", to);
}

static json_t *goal_json(const Goal *goal)
{
    json_t *kept[] = {json_array(), json_array()};
    for (int amount = 0; amount < AMOUNTS; amount++)
        if (goal_keeps(goal, amount))
            json_array_append_new(kept[amount / SQUARES], json_integer(amount % SQUARES + 1));
    json_t *object = json_object();
    data_set(object, "timeouts_percent", data_rounded(100 * goal->timeouts));
    data_set(object, "step", data_count(goal->step));
    data_set(object, "length", goal->length ? data_count(goal->length) : json_null());
    data_set(object, "max_change_percent",
             goal->max_change > 0 ? data_rounded(100 * goal->max_change) : json_null());
    data_set(object, "kept_prices", kept[0]);
    data_set(object, "kept_rents", kept[1]);
    return object;
}

static json_t *hint_figures_json(HintFigures figures)
{
    static const char *const keys[HINT_FIGURES] = {"points_off_even", "timeouts_percent",
                                                   "long_games_percent"};
    json_t *object = json_object();
    for (int i = 0; i < HINT_FIGURES; i++)
        data_set(object, keys[i], data_rounded(100 * figures.of[i]));
    return object;
}

static json_t *hint_json(const Design *design)
{
    const Hint *hint = &design->hint;
    const Settings *settings = &design->changed;
    json_t *object =
        change_json(hint->amount, amount_get(&settings->board.prices, hint->amount), hint->value);
    data_set(object, "before", hint_figures_json(design_hint_figures(design, false)));
    data_set(object, "after", hint_figures_json(design_hint_figures(design, true)));
    return object;
}

static void add_changes(json_t *document, const Design *design)
{
    const Prices *before = &design->original.board.prices;
    const Prices *after = &design->changed.board.prices;
    json_t *list = json_array();
    for (int amount = 0; amount < AMOUNTS; amount++)
        if (amount_get(before, amount) != amount_get(after, amount))
            json_array_append_new(
                list, change_json(amount, amount_get(before, amount), amount_get(after, amount)));
    const Changes changes = changes_between(before, after);
    data_set(document, "changes", list);
    data_set(document, "moved_percent",
             data_rounded(100 * stats_share((uint64_t)changes.moved, (uint64_t)changes.total)));
    data_set(document, "hint", design->hint.found ? hint_json(design) : json_null());
}

static json_t *design_json(const Design *design)
{
    const Board board = board_with_money(&design->changed);
    Line name;
    const Settings named = design_named_settings(design, false, &name);
    json_t *document = data_document();
    data_set(document, "seed", data_seed(design->original.seed));
    board_add_json(document, &board);
    data_set(document, "reached", json_boolean(design_reached(design)));
    data_set(document, "partial", json_boolean(design->stopped));
    data_set(document, "goal", goal_json(&design->goal));
    add_changes(document, design);
    data_set(document, "before", report_json(&design->original, &design->before, design->games));
    data_set(document, "after", report_json(&named, &design->after, design->games));
    const Notes warnings = warnings_of(design);
    json_t *notes = notes_to_json(&warnings);
    json_array_extend(notes, json_object_get(json_object_get(document, "after"), "notes"));
    data_set(document, "notes", notes);
    return document;
}

void design_report_print(FILE *out, Format format, const Design *design)
{
    if (format == FORMAT_CSV) {
        const Board board = board_with_money(&design->changed);
        board_write(out, format, &board);
    } else if (format == FORMAT_JSON) {
        data_print(out, design_json(design));
    } else if (format == FORMAT_SVG) {
        Picture *picture = picture_new();
        design_picture(picture, design);
        picture_finish(out, picture);
    } else {
        print_text(out, design);
    }
}

static RingTile tile_of(const Design *design, int square)
{
    const bool changed = design_square_changed(design, square);
    return (RingTile){
        .corner = line_format("%d", square + 1),
        .name = square_name(&design->changed, square),
        .lines = {design_amount_text(design, square), design_amount_text(design, SQUARES + square)},
        .style = changed ? STYLE_ACCENT : STYLE_PLAIN,
        .level = changed ? 0.3 : 0};
}

static Line row_text(const Design *design, const Roster *roster, int row)
{
    const Figure after = design_figure(&design->after, roster, row);
    return design_plays_alike(&design->original, &design->changed)
               ? line_format("%s", after.text)
               : line_format(_("%s (was %s)"), after.text,
                             design_figure(&design->before, roster, row).text);
}

static void add_subtitles(Picture *picture, Notes notes)
{
    for (size_t i = 0; i < notes.count; i++)
        picture_subtitle(picture, notes.of[i].text);
}

void design_picture(Picture *picture, const Design *design)
{
    const Roster roster = roster_of(&design->changed.lineup);
    const Tally *tally = &design->after;
    RingTile tiles[SQUARES];
    for (int square = 0; square < SQUARES; square++)
        tiles[square] = tile_of(design, square);
    ChartBar bars[MAX_PLAYERS];
    for (Player player = 0; player < roster.count; player++)
        bars[player] = answer_bar(tally, player, roster.names[player].text,
                                  row_text(design, &roster, player).text, style_series(player));
    const BarChart chart = {bars, roster.count, {.title = _("percent of the wins"), .unit = "%"}};
    const Line middle = line_format(_("Timeouts: %s\nRounds in a game: %s"),
                                    row_text(design, &roster, roster.count).text,
                                    row_text(design, &roster, roster.count + 1).text);
    Line name;
    const Settings named = design_named_settings(design, true, &name);
    picture_title(picture, design_verdict(design, &roster).text);
    add_subtitles(picture, warnings_of(design));
    if (!design_same(&design->original, &design->changed))
        picture_subtitle(picture, design_changes_summary(design).text);
    if (design->hinted)
        picture_subtitle(picture, design_hint(design, true).text);
    add_subtitles(picture, report_warnings(&design->changed));
    picture_add_ring(picture, NULL, &(TileRing){tiles, SQUARES, middle.text, &chart});
    picture_footnote(picture, settings_batch_caption(&named, tally->games).text);
}
