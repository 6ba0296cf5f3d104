#include "game/design/screen/layout.h"

#include <string.h>

#include "base/language.h"
#include "game/design/words.h"
#include "game/display/settings_text.h"
#include "tui/chart.h"
#include "tui/header.h"

enum { ROWS_BELOW = 3, WIDEST_FIGURES = 64, LABELLED_WIDTH = 14, PROGRESS_WIDTH = 20 };

static Style style_of(const Editor *editor, int square, SquarePart part, bool changed)
{
    Style style = changed ? STYLE_ACCENT : STYLE_PLAIN;
    style.reverse = square == editor->square && part == editor->part;
    style.bold |= square == editor->square;
    return style;
}

/* Which way an amount has moved, or that it is kept. */
static const char *mark_of(const Design *design, int amount)
{
    const int32_t before = amount_get(&design->original.board.prices, amount);
    const int32_t now = amount_get(&design->changed.board.prices, amount);
    return goal_keeps(&design->goal, amount) ? "=" : now > before ? "↑" : now < before ? "↓" : " ";
}

static void draw_amount(const Editor *editor, Canvas *canvas, Rect area, int amount,
                        const char *label)
{
    const Design *design = editor_design(editor);
    const int square = amount % SQUARES;
    const SquarePart part = amount < SQUARES ? PART_PRICE : PART_RENT;
    const int32_t now = amount_get(&design->changed.board.prices, amount);
    const Style style =
        style_of(editor, square, part, now != amount_get(&design->original.board.prices, amount));
    canvas_hotspot(canvas, area, EDITOR_PICK_PART, square * PART_COUNT + (int)part);
    canvas_put(canvas, &area, STYLE_MUTED, label);
    canvas_fill(canvas, area, style, " ");
    canvas_text(canvas, rect_take_right(&area, 1), style, mark_of(design, amount));
    canvas_text_right(canvas, area, style, figure_within(now, area.width).text);
}

static void draw_square(const Editor *editor, Canvas *canvas, Rect area, int square)
{
    const Design *design = editor_design(editor);
    const bool renamed =
        strcmp(design->original.board.names[square], design->changed.board.names[square]) != 0;
    const Style style = square == editor->swapping
                            ? (Style){.colour = COLOUR_WARNING, .reverse = true}
                            : style_of(editor, square, PART_NAME, renamed);
    Rect name = rect_take_top(&area, 1);
    canvas_hotspot(canvas, name, EDITOR_PICK_PART, square * PART_COUNT + PART_NAME);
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

static Line amount_details(const Design *design, int amount)
{
    Line text = line_format(amount < SQUARES ? _("price %s") : _("rent %s"),
                            amount_change(amount_get(&design->original.board.prices, amount),
                                          amount_get(&design->changed.board.prices, amount))
                                .text);
    if (goal_keeps(&design->goal, amount))
        line_join(&text, " ", _("(kept)"));
    return text;
}

static void draw_chosen(const Editor *editor, Canvas *canvas, Rect row)
{
    enum { GAP = 2, LEAST_NAME = 6 };
    const Design *design = editor_design(editor);
    const int square = editor->square;
    Line parts[PART_COUNT] = {
        line_format("%d. %s", square + 1, square_name(&design->changed, square).text),
        amount_details(design, square), amount_details(design, SQUARES + square)};
    const int room = row.width - text_width(parts[PART_PRICE].text) -
                     text_width(parts[PART_RENT].text) - 2 * GAP;
    parts[PART_NAME] = text_fit(parts[PART_NAME].text, MAX(room, LEAST_NAME));
    for (SquarePart part = 0; part < PART_COUNT; part++) {
        canvas_hotspot(
            canvas,
            canvas_put(canvas, &row, style_of(editor, square, part, false), parts[part].text),
            EDITOR_PICK_PART, square * PART_COUNT + (int)part);
        rect_take_left(&row, GAP);
    }
}

static void draw_progress(const LiveDesign *live, Canvas *canvas, Rect area)
{
    const double done = live->progress;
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
    const Design *design = editor_design(editor);
    const bool changed = !design_same(&editor->before_balancing.settings, &design->changed);
    if (editor->stopped && !changed)
        return line_format("%s", _("Stopped before anything was changed."));
    if (!editor->stopped && !changed)
        return line_format("%s", design_reached(design)
                                     ? _("The board already meets the goal, so it was left alone.")
                                     : _("The goal was not reached: no change came nearer to it."));
    return line_format("%s %s %s",
                       editor->stopped          ? _("Stopped early: this is the best board so far.")
                       : design_reached(design) ? _("Balanced.")
                                                : _("Short of the goal, but the nearest found."),
                       design_changes_summary(design).text,
                       _("Press c for the list, or w to watch a match."));
}

static void draw_message(const Editor *editor, Canvas *canvas, Rect area)
{
    const Design *design = editor_design(editor);
    if (editor->live->balancing) {
        draw_progress(editor->live, canvas, area);
    } else if (editor->swapping != NO_SQUARE) {
        canvas_paragraph(canvas, &area, STYLE_WARNING,
                         line_format(_("Choose the square to swap with %s, and press x."),
                                     square_name(&design->changed, editor->swapping).text)
                             .text);
    } else if (editor->live->playing) {
        return;
    } else if (editor->balanced) {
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
    const Settings *settings = &editor_design(editor)->changed;
    Line title = line_format(_("design · seed %s"), figure_digits(settings->seed).text);
    if (!editor_is_saved(editor))
        line_join(&title, " · ", _("not saved"));
    header_draw(canvas, row, title.text, settings_summary(settings).text);
}

void editor_draw(Editor *editor, Canvas *canvas, Rect area)
{
    draw_header(editor, canvas, rect_take_top(&area, 1));
    editor->has_ring =
        area.width >= RING_LEAST_WIDTH && area.height >= RING_LEAST_HEIGHT + ROWS_BELOW;
    if (editor->has_ring) {
        const Ring ring = ring_fit((Rect){area.x, area.y, area.width, area.height - ROWS_BELOW});
        ring_draw(&ring, canvas);
        for (int square = 0; square < SQUARES; square++)
            draw_square(editor, canvas, ring_square(&ring, square), square);
        figures_draw(editor, canvas,
                     rect_centred(rect_inset(ring_centre(&ring), 1, 0), WIDEST_FIGURES,
                                  figures_height(editor) + 2));
        rect_take_top(&area, ring.area.height);
        area = rect_inset(area, ring.area.x - area.x + 1, 0);
    } else {
        area = rect_inset(area, 1, 0);
        Rect figures = rect_take_top(&area, figures_height(editor));
        figures.width = MIN(figures.width, WIDEST_FIGURES);
        figures_draw(editor, canvas, figures);
        rect_take_top(&area, area.height > ROWS_BELOW + 1);
    }
    draw_chosen(editor, canvas, rect_take_top(&area, 1));
    draw_message(editor, canvas, area);
}
