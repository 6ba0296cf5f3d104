#include "game/design/screen/figures.h"

#include <math.h>

#include "base/language.h"
#include "game/design/words.h"
#include "game/display/screen/players.h"
#include "tui/chart.h"

enum { FIGURE_WIDTH = 7, CHANGE_WIDTH = 8, LEAST_BAR = 7, OTHER_ROWS = 5 };

int figures_height(const Editor *editor)
{
    return editor->roster.count + OTHER_ROWS;
}

static bool is_compared(const Design *design)
{
    return !design_plays_alike(&design->original, &design->changed);
}

static void draw_change(const Editor *editor, Canvas *canvas, Rect area, int row)
{
    const Comparison *comparison = &editor->live->comparison;
    const Roster *roster = &editor->roster;
    const bool length = row > roster->count;
    if (comparison->after.games == 0)
        return;
    if (!(length
              ? comparison_length_differs(comparison)
              : comparison_rate_differs(comparison, row < roster->count ? row : RATE_TIMEOUTS))) {
        canvas_text_right(canvas, area, STYLE_MUTED, _("noise"));
        return;
    }
    const double change = (design_figure_value(&comparison->after, roster, row) -
                           design_figure_value(&comparison->before, roster, row)) *
                          (length ? 1 : 100);
    const double size = fabs(change);
    const int decimals = size >= 1000 ? 0 : size < 0.05 ? 2 : 1;
    canvas_text_right(
        canvas, area, STYLE_ACCENT,
        line_format("%s%s", change > 0 ? "+" : "-", figure_fixed(size, decimals).text).text);
}

/* An even share ends at the mark. */
static void draw_bar(const Editor *editor, Canvas *canvas, Rect area, Player player)
{
    const int mark = area.width / 2;
    if (mark < 2)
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

static void draw_row(const Editor *editor, Canvas *canvas, Rect area, int row)
{
    const Design *design = editor_design(editor);
    const Roster *roster = &editor->roster;
    const Rect change = rect_take_right(&area, CHANGE_WIDTH);
    const Rect now = rect_take_right(&area, FIGURE_WIDTH);
    const Rect before = rect_take_right(&area, FIGURE_WIDTH);
    const bool too_many = row == roster->count && !goal_timeouts_met(&design->goal, &design->after);
    canvas_text_right(canvas, now, too_many ? STYLE_WARNING : STYLE_STRONG,
                      design_figure(&design->after, roster, row).text);
    canvas_text_right(canvas, before, STYLE_MUTED,
                      design_figure(&design->before, roster, row).text);
    if (is_compared(design))
        draw_change(editor, canvas, change, row);
    if (row < roster->count) {
        const int names = MIN(players_width(roster), area.width - LEAST_BAR);
        player_draw(canvas, rect_take_left(&area, names), roster, (Player)row);
        rect_take_left(&area, 1);
        draw_bar(editor, canvas, area, (Player)row);
        return;
    }
    canvas_put(canvas, &area, STYLE_PLAIN, design_figure_name(roster, row));
    rect_take_left(&area, 1);
    if (row == roster->count) {
        const Line limit = line_format(too_many ? _("(over %s)") : _("(limit %s)"),
                                       design_timeouts_limit(&design->goal).text);
        canvas_hotspot(
            canvas, canvas_put(canvas, &area, too_many ? STYLE_WARNING : STYLE_MUTED, limit.text),
            EDITOR_ASK_TIMEOUTS, 0);
    }
}

static void draw_headings(const LiveDesign *live, Canvas *canvas, Rect row)
{
    const uint64_t games = live->design.after.games;
    canvas_text_right(canvas, rect_take_right(&row, CHANGE_WIDTH), STYLE_MUTED, _("effect"));
    canvas_text_right(canvas, rect_take_right(&row, FIGURE_WIDTH), STYLE_MUTED, _("now"));
    canvas_text_right(canvas, rect_take_right(&row, FIGURE_WIDTH), STYLE_MUTED, _("before"));
    canvas_put(canvas, &row, STYLE_MUTED,
               line_format(ngettext("%s game", "%s games", games), figure_count(games).text).text);
    canvas_put(canvas, &row, STYLE_MUTED, live->playing ? "…" : "");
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
    draw_headings(editor->live, canvas, rect_take_top(&area, 1));
    for (int row = 0; row < editor->roster.count + 2; row++)
        draw_row(editor, canvas, rect_take_top(&area, 1), row);
    rect_take_top(&area, spare > 1);
    canvas_text(canvas, area, STYLE_PLAIN, design_money(design).text);
}
