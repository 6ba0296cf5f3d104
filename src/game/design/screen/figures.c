#include "game/design/screen/layout.h"

#include <math.h>

#include "base/language.h"
#include "game/design/words.h"
#include "game/display/tables.h"
#include "tui/chart.h"
#include "tui/table.h"

enum { OTHER_ROWS = 5 };
enum { NAME, BAR }; /* the first columns */

int figures_height(const Editor *editor)
{
    return editor->roster.count + OTHER_ROWS;
}

static void add_effect(Table *table, const Editor *editor, int row)
{
    const Design *design = editor_design(editor);
    const Comparison *comparison = &editor->live->comparison;
    const Roster *roster = &editor->roster;
    const bool length = row > roster->count;
    if (design_plays_alike(&design->original, &design->changed) || comparison->after.games == 0) {
        table_add(table, "");
        return;
    }
    if (!(length
              ? comparison_length_differs(comparison)
              : comparison_rate_differs(comparison, row < roster->count ? row : RATE_TIMEOUTS))) {
        table_add_styled(table, STYLE_MUTED, _("noise"));
        return;
    }
    const double change = (design_figure_value(&comparison->after, roster, row) -
                           design_figure_value(&comparison->before, roster, row)) *
                          (length ? 1 : 100);
    const double size = fabs(change);
    const int decimals = size >= 1000 ? 0 : size < 0.05 ? 2 : 1;
    table_add_styled(
        table, STYLE_ACCENT,
        line_format("%s%s", change > 0 ? "+" : "-", figure_fixed(size, decimals).text).text);
}

/* An even share ends at the mark. */
static void draw_bar(const Editor *editor, Canvas *canvas, Rect area, Player player)
{
    const int mark = area.width / 2;
    if (mark < 2 || area.height == 0)
        return;
    const double times_even =
        tally_share(&editor_design(editor)->after, player) * editor->roster.count;
    const double cells = times_even * mark;
    chart_bar(canvas, (Rect){area.x, area.y, mark, 1}, style_series(player), MIN(cells / mark, 1));
    canvas_cell(canvas, area.x + mark, area.y, STYLE_MUTED, "│");
    const int rest = area.width - mark - 1;
    chart_bar(canvas, (Rect){area.x + mark + 1, area.y, rest, 1}, style_series(player),
              CLAMP((cells - mark) / rest, 0, 1));
}

/* The names of the timeouts and the length run on under the bars. */
static void draw_name(const Editor *editor, Canvas *canvas, Rect area, int row, bool too_many)
{
    canvas_put(canvas, &area, STYLE_PLAIN, design_figure_name(&editor->roster, row));
    const Design *design = editor_design(editor);
    const bool is_length = row > editor->roster.count;
    if (is_length && design->goal.length == 0)
        return;
    rect_take_left(&area, 1);
    const bool over = is_length ? !goal_length_met(&design->after) : too_many;
    const Line limit = is_length ? line_format(over ? _("(median > %s)") : _("(median ≤ %s)"),
                                               figure_whole(design->goal.length).text)
                                 : line_format(over ? _("(over %s)") : _("(limit %s)"),
                                               design_timeouts_limit(&design->goal).text);
    canvas_hotspot(canvas,
                   canvas_put(canvas, &area, over ? STYLE_WARNING : STYLE_MUTED, limit.text),
                   is_length ? EDITOR_ASK_LENGTH : EDITOR_ASK_TIMEOUTS, 0);
}

static void draw_table(const Editor *editor, Canvas *canvas, Rect *area)
{
    static const TableColumn columns[] = {
        [NAME] = {"", COLUMN_LEFT, .cut_to = 6},
        [BAR] = {"", .gap = COLUMN_GAP_ONE, .least = 6, .stretches = true},
        {N_("before"), .gap = COLUMN_GAP_NONE, .least = 7},
        {N_("now"), .gap = COLUMN_GAP_ONE, .least = 6},
        {N_("effect"), .gap = COLUMN_GAP_ONE, .least = 7},
    };
    const Design *design = editor_design(editor);
    const Roster *roster = &editor->roster;
    const bool too_many = !goal_timeouts_met(&design->goal, &design->after);
    Table table = TABLE_OF(columns);
    for (int row = 0; row < roster->count + 2; row++) {
        if (row < roster->count)
            table_add_player(&table, roster, (Player)row);
        else
            table_add(&table, "");
        table_add(&table, "");
        table_add_styled(&table, STYLE_MUTED, design_figure(&design->before, roster, row).text);
        table_add_styled(&table, row == roster->count && too_many ? STYLE_WARNING : STYLE_STRONG,
                         design_figure(&design->after, roster, row).text);
        add_effect(&table, editor, row);
    }
    const TableLayout layout = table_draw(canvas, area, &table, NULL);
    const uint64_t games = design->after.games;
    Line played = line_format(ngettext("%s game", "%s games", games), figure_count(games).text);
    line_append(&played, "%s", editor->live->playing ? "…" : "");
    canvas_text(canvas, table_area(&layout, TABLE_HEADINGS, NAME, BAR), STYLE_MUTED, played.text);
    for (Player player = 0; player < roster->count; player++)
        draw_bar(editor, canvas, table_area(&layout, player, BAR, BAR), player);
    for (int row = roster->count; row < roster->count + 2; row++)
        draw_name(editor, canvas, table_area(&layout, row, NAME, BAR), row, too_many);
}

void figures_draw(const Editor *editor, Canvas *canvas, Rect area)
{
    const Design *design = editor_design(editor);
    const int spare = area.height - figures_height(editor);
    const Rect verdict = rect_take_top(&area, 1);
    if (!editor->live->playing)
        canvas_text(canvas, verdict, STYLE_STRONG,
                    design_shares_verdict(design, &editor->roster).text);
    rect_take_top(&area, spare > 0);
    draw_table(editor, canvas, &area);
    rect_take_top(&area, spare > 1);
    Line terms = design_money(design);
    if (design->goal.max_change > 0)
        line_append(&terms, " · ±%s%%", figure_significant(100 * design->goal.max_change, 6).text);
    canvas_text(canvas, area, STYLE_PLAIN, terms.text);
}
