/* Drawing the editor: the ring, the figures in its middle, the chosen square, and the hint or the
 * state of the balancing. */
#include "game/design/screen/state.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "game/design/words.h"
#include "game/display/settings_text.h"
#include "game/display/tables.h"
#include "tui/chart.h"
#include "tui/header.h"
#include "tui/page.h"
#include "tui/table.h"

enum { ROWS_BELOW = 3, WIDEST_FIGURES = 64, LABELLED_WIDTH = 14, PROGRESS_WIDTH = 20 };
enum { OTHER_ROWS = 5 }; /* of the figures, besides the players' */
enum { NAME, BAR };      /* their first columns */

static Style style_of(const Editor *editor, int field, bool changed)
{
    Style style = changed ? STYLE_ACCENT : STYLE_PLAIN;
    style.reverse = field == editor_field(editor);
    style.bold |= field % SQUARES == editor->square;
    return style;
}

static void draw_amount(const Editor *editor, Canvas *canvas, Rect area, int amount,
                        const char *label)
{
    const Design *design = &editor->live.design;
    const int32_t before = amount_get(&design->original.board.prices, amount);
    const int32_t now = amount_get(&design->changed.board.prices, amount);
    const char *arrow = now > before ? "↑" : now < before ? "↓" : " ";
    const Style style = style_of(editor, amount, now != before);
    canvas_hotspot(canvas, area, EDITOR_PICK_FIELD, amount);
    canvas_put(canvas, &area, STYLE_MUTED, label);
    canvas_fill(canvas, area, style, " ");
    canvas_text(canvas, rect_take_right(&area, 1), style,
                goal_keeps(&design->goal, amount) ? "=" : arrow);
    canvas_text_right(canvas, area, style, figure_within(now, area.width).text);
}

static void draw_square(const Editor *editor, Canvas *canvas, Rect area, int square)
{
    const Design *design = &editor->live.design;
    const bool renamed =
        strcmp(design->original.board.names[square], design->changed.board.names[square]) != 0;
    const Style style = square == editor->swapping
                            ? (Style){.colour = COLOUR_WARNING, .reverse = true}
                            : style_of(editor, FIRST_NAME_FIELD + square, renamed);
    Rect name = rect_take_top(&area, 1);
    canvas_hotspot(canvas, name, EDITOR_PICK_FIELD, FIRST_NAME_FIELD + square);
    canvas_fill(canvas, name, style, " ");
    if (area.width >= LABELLED_WIDTH && design->changed.board.names[square][0])
        canvas_put(canvas, &name, style.reverse ? style : STYLE_MUTED,
                   line_format("%d ", square + 1).text);
    canvas_text(canvas, name, style, square_name(&design->changed, square).text);
    if (area.height < 2 || area.width < LABELLED_WIDTH) {
        area.height = 1;
        draw_amount(editor, canvas, rect_take_left(&area, area.width / 2), square, "");
        draw_amount(editor, canvas, area, SQUARES + square, "");
        return;
    }
    draw_amount(editor, canvas, rect_take_top(&area, 1), square, _("price"));
    draw_amount(editor, canvas, rect_take_top(&area, 1), SQUARES + square, _("rent"));
}

static int figures_height(const Editor *editor)
{
    return editor->roster.count + OTHER_ROWS;
}

static void add_effect(Table *table, const Editor *editor, int row)
{
    const Design *design = &editor->live.design;
    const Comparison *comparison = &editor->live.comparison;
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
        tally_share(&editor->live.design.after, player) * editor->roster.count;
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
    const Design *design = &editor->live.design;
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
    const Design *design = &editor->live.design;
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
    line_append(&played, "%s", editor->live.playing ? "…" : "");
    canvas_text(canvas, table_area(&layout, TABLE_HEADINGS, NAME, BAR), STYLE_MUTED, played.text);
    for (Player player = 0; player < roster->count; player++)
        draw_bar(editor, canvas, table_area(&layout, player, BAR, BAR), player);
    for (int row = roster->count; row < roster->count + 2; row++)
        draw_name(editor, canvas, table_area(&layout, row, NAME, BAR), row, too_many);
}

static void draw_figures(const Editor *editor, Canvas *canvas, Rect area)
{
    const Design *design = &editor->live.design;
    const int spare = area.height - figures_height(editor);
    const Rect verdict = rect_take_top(&area, 1);
    if (design->after.games == design->games)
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

static Line amount_details(const Design *design, int amount)
{
    Line text = design_amount_text(design, amount);
    if (goal_keeps(&design->goal, amount))
        line_join(&text, " ", _("(kept)"));
    return text;
}

enum { FIELD_GAP = 2, LEAST_NAME = 6 };

static void put_field(const Editor *editor, Canvas *canvas, Rect *row, int field, Line text)
{
    const Rect used = canvas_put(canvas, row, style_of(editor, field, false), text.text);
    canvas_hotspot(canvas, used, EDITOR_PICK_FIELD, field);
    rect_take_left(row, FIELD_GAP);
}

static void draw_chosen(const Editor *editor, Canvas *canvas, Rect row)
{
    const Design *design = &editor->live.design;
    const int square = editor->square;
    const Line name = line_format("%d. %s", square + 1, square_name(&design->changed, square).text);
    const Line price = amount_details(design, square);
    const Line rent = amount_details(design, SQUARES + square);
    const int room = row.width - text_width(price.text) - text_width(rent.text) - 2 * FIELD_GAP;
    put_field(editor, canvas, &row, FIRST_NAME_FIELD + square,
              text_fit(name.text, MAX(room, LEAST_NAME)));
    put_field(editor, canvas, &row, square, price);
    put_field(editor, canvas, &row, SQUARES + square, rent);
}

static void draw_progress(const LiveDesign *live, Canvas *canvas, Rect area)
{
    const double done = live->search.progress;
    Rect row = rect_take_top(&area, 1);
    canvas_put(canvas, &row, STYLE_ACCENT, _("Balancing…"));
    canvas_text_right(canvas, rect_take_left(&row, 5), STYLE_PLAIN, figure_percent(done, 0).text);
    const Rect bar = rect_inset(rect_take_left(&row, PROGRESS_WIDTH + 2), 1, 0);
    canvas_fill(canvas, bar, STYLE_MUTED, "─");
    chart_bar(canvas, bar, STYLE_ACCENT, done);
    canvas_text(canvas, area, STYLE_PLAIN, _("This is the best board so far."));
}

static Line balancing_result(const Editor *editor)
{
    const Design *design = &editor->live.design;
    const bool changed = !design_same(&editor->before_balancing.settings, &design->changed);
    if (design->stopped && !changed)
        return line_format("%s", _("Stopped before anything was changed."));
    if (!design->stopped && !changed)
        return line_format("%s", design_reached(design)
                                     ? _("The board already meets the goal, so it was left alone.")
                                     : _("The goal was not reached: no change came nearer to it."));
    return line_format("%s %s %s",
                       design->stopped          ? _("Stopped early: this is the best board so far.")
                       : design_reached(design) ? _("Balanced.")
                                                : _("Goal not reached; this came nearest."),
                       design_changes_summary(design).text,
                       _("Press c for the list, or w to watch a match."));
}

static void draw_message(const Editor *editor, Canvas *canvas, Rect area)
{
    const Design *design = &editor->live.design;
    if (editor->live.balancing) {
        draw_progress(&editor->live, canvas, area);
    } else if (editor->swapping != NO_SQUARE) {
        canvas_paragraph(canvas, &area, STYLE_WARNING,
                         line_format(_("Choose the square to swap with %s, and press x."),
                                     square_name(&design->changed, editor->swapping).text)
                             .text);
    } else if (editor->live.playing) {
        return;
    } else if (editor->live.failed) {
        canvas_paragraph(canvas, &area, STYLE_WARNING,
                         _("A script failed, on this board or on one that a search tried."));
    } else if (design->balanced) {
        canvas_paragraph(canvas, &area, design_reached(design) ? STYLE_STRONG : STYLE_WARNING,
                         balancing_result(editor).text);
    } else if (design_reached(design)) {
        canvas_paragraph(canvas, &area, STYLE_STRONG, _("This board meets the goal."));
    } else if (design->hinted) {
        canvas_hotspot(canvas, area, design->hint.found ? EDITOR_TAKE_HINT : ACTION_NONE, 0);
        const Line full = design_hint(design, true);
        const bool fits = text_wrapped_height(full.text, area.width) <= area.height;
        canvas_paragraph(canvas, &area, STYLE_PLAIN, design_hint(design, fits).text);
    } else {
        canvas_paragraph(canvas, &area, STYLE_MUTED, _("Looking for a hint…"));
    }
}

static void draw_header(const Editor *editor, Canvas *canvas, Rect row)
{
    const Settings *settings = &editor->live.design.changed;
    Line title = line_format(_("design · seed %s"), figure_digits(settings->seed).text);
    if (!editor_is_saved(editor))
        line_join(&title, " · ", _("not saved"));
    header_draw(canvas, row, title.text, settings_summary(settings).text);
}

void editor_draw(void *self, Canvas *canvas, Rect area)
{
    Editor *editor = self;
    draw_header(editor, canvas, rect_take_top(&area, 1));
    editor->has_ring =
        area.width >= RING_LEAST_WIDTH && area.height >= RING_LEAST_HEIGHT + ROWS_BELOW;
    if (editor->has_ring) {
        const Ring ring = ring_fit((Rect){area.x, area.y, area.width, area.height - ROWS_BELOW});
        ring_draw(&ring, canvas);
        for (int square = 0; square < SQUARES; square++)
            draw_square(editor, canvas, ring_square(&ring, square), square);
        draw_figures(editor, canvas,
                     rect_centred(rect_inset(ring_centre(&ring), 1, 0), WIDEST_FIGURES,
                                  figures_height(editor) + 2));
        rect_take_top(&area, ring.area.height);
        area = rect_inset(area, ring.area.x - area.x + 1, 0);
    } else {
        area = rect_inset(area, 1, 0);
        Rect figures = rect_take_top(&area, figures_height(editor));
        figures.width = MIN(figures.width, WIDEST_FIGURES);
        draw_figures(editor, canvas, figures);
        rect_take_top(&area, area.height > ROWS_BELOW + 1);
    }
    draw_chosen(editor, canvas, rect_take_top(&area, 1));
    draw_message(editor, canvas, area);
}

static void draw_changes(void *self, Canvas *canvas, Rect area)
{
    Editor *editor = self;
    const Design *design = &editor->live.design;
    header_draw(canvas, rect_take_top(&area, 1), _("changes"), design_money(design).text);
    area = rect_inset(area, 1, 0);
    canvas_paragraph(canvas, &area, STYLE_STRONG, design_changes_summary(design).text);
    Table table = design_changes_table(design);
    if (table_rows(&table) > 0)
        table_draw(canvas, &area, &table, &(TableControls){.scroll = &editor->changes});
    table_free(&table);
}

static void bind_changes(const void *self, Keymap *keymap)
{
    (void)self;
    keymap_add(keymap, SCROLL_KEYS);
}

static void scroll_changes(void *self, App *app, const Input *input)
{
    (void)app;
    page_scroll(&((Editor *)self)->changes, input->action);
}

const ScreenKind EDITOR_CHANGES = {.least_width = 44,
                                   .least_height = 8,
                                   .draw = draw_changes,
                                   .bind = bind_changes,
                                   .act = scroll_changes};
