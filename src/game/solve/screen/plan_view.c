#include "game/solve/screen/plan_view.h"

#include <math.h>

#include "base/language.h"
#include "game/display/answers.h"
#include "game/display/screen/players.h"
#include "game/display/screen/ring.h"
#include "game/display/settings_text.h"
#include "game/solve/findings.h"
#include "tui/chart.h"
#include "tui/header.h"

enum { ROWS_UNDER_RING = 3, WIDEST_TEXT = 76, TALLEST_TEXT = 14 };
enum { LEAST_NAME = 12, SHARE_WIDTH = 7, INTERVAL_WIDTH = 14, LEAST_BAR = 6 };

static bool is_measured(const PlanView *view)
{
    return view->solution->tallies[ENTRANT_BEST].games > 0;
}

static void draw_shares(const PlanView *view, Canvas *canvas, Rect *area)
{
    const Solution *solution = view->solution;
    Line names[ENTRANT_COUNT];
    int name_width = 0;
    double most = 0;
    for (Entrant entrant = 0; entrant < ENTRANT_COUNT; entrant++) {
        names[entrant] = findings_name(view->settings, solution, entrant);
        name_width = MAX(name_width, text_width(names[entrant].text));
        most = fmax(most, findings_share(solution, entrant));
    }
    const int longest_name =
        MAX(area->width - SHARE_WIDTH - INTERVAL_WIDTH - LEAST_BAR, LEAST_NAME);
    for (Entrant entrant = 0; entrant < ENTRANT_COUNT; entrant++) {
        const Tally *tally = &solution->tallies[entrant];
        const double share = findings_share(solution, entrant);
        if (!findings_shows(solution, entrant))
            continue;
        Rect row = rect_take_top(area, 1);
        if (share == 0 && !is_measured(view))
            continue;
        const Style style = entrant == ENTRANT_BEST ? STYLE_STRONG : STYLE_PLAIN;
        canvas_text(canvas, rect_take_left(&row, MIN(name_width, longest_name)), style,
                    names[entrant].text);
        canvas_text_right(canvas, rect_take_left(&row, SHARE_WIDTH), style,
                          answer_percent(share, 1).text);
        const Rect interval = rect_take_right(&row, INTERVAL_WIDTH);
        if (is_measured(view))
            canvas_text_right(canvas, interval, STYLE_MUTED,
                              answer_interval(tally, solution->player).text);
        rect_take_left(&row, 1);
        chart_bar(canvas, row, findings_style(solution, entrant), most > 0 ? share / most : 0);
    }
}

static void draw_progress(const PlanView *view, Canvas *canvas, Rect *area)
{
    const Search *search = &view->solution->search;
    const char *stage = search->simple_share == 0 ? _("Trying the short entries…")
                        : search->by_square       ? _("Improving the plan, square by square…")
                                                  : _("Joining conditions…");
    canvas_paragraph(canvas, area, STYLE_ACCENT,
                     view->solution->searched ? _("Measuring on fresh games…") : stage);
    Rect row = rect_take_top(area, 1);
    canvas_text_right(canvas, rect_take_right(&row, 5), STYLE_PLAIN,
                      figure_percent(fmin(view->progress, 0.99), 0).text);
    canvas_fill(canvas, row, STYLE_MUTED, "░");
    chart_bar(canvas, row, STYLE_ACCENT, view->progress);
}

static void draw_findings(const PlanView *view, Canvas *canvas, Rect *area)
{
    draw_shares(view, canvas, area);
    rect_take_top(area, 1);
    if (view->working) {
        draw_progress(view, canvas, area);
        return;
    }
    const Line advice = findings_advice(view->settings, view->solution);
    const Line simple = findings_simple(view->settings, view->solution);
    canvas_paragraph(canvas, area, STYLE_STRONG, advice.text);
    const int needed = text_wrapped_height(simple.text, area->width);
    rect_take_top(area, area->height > needed);
    if (area->height >= needed)
        canvas_paragraph(canvas, area, STYLE_PLAIN, simple.text);
}

static void draw_square(const PlanView *view, Canvas *canvas, Rect area, int square)
{
    const Search *search = &view->solution->search;
    const int32_t threshold = strategy_threshold(&search->best, &search->prices, square);
    const Rect name = rect_take_top(&area, 1);
    const Style name_style = square == view->square ? STYLE_SELECTED : STYLE_PLAIN;
    canvas_fill(canvas, name, name_style, " ");
    canvas_text(canvas, name, name_style, square_name(view->settings, square).text);
    if (search->simple_share == 0 && !is_measured(view))
        return;
    Line text = plan_threshold_text(threshold);
    if (text_width(text.text) > area.width)
        text = line_format("≥ %s", figure_whole(threshold).text);
    const Style style = threshold == 0       ? player_style(view->solution->player)
                        : threshold == NEVER ? STYLE_MUTED
                                             : STYLE_PLAIN;
    canvas_text_centred(canvas, rect_take_top(&area, 1), style, text.text);
    canvas_text_centred(canvas, area, STYLE_MUTED,
                        line_format("%s/%s", figure_within(search->prices.price[square], 5).text,
                                    figure_within(search->prices.rent[square], 5).text)
                            .text);
}

/* The chosen square's terms, and what a cruder rule for it would lose. */
static Line chosen_text(const PlanView *view)
{
    const Search *search = &view->solution->search;
    const int square = view->square;
    const int32_t threshold = strategy_threshold(&search->best, &search->prices, square);
    Line text = square_terms(view->settings, &search->prices, square);
    const double cost = (threshold == 0 ? search->cost_of_never : search->cost_of_always)[square];
    const Line loss = line_format(threshold == 0 ? _("Never buying it would lose %s points.")
                                                 : _("Always buying it would lose %s points."),
                                  figure_fixed(100 * cost, 1).text);
    if (view->solution->searched)
        line_join(&text, ". ", cost < 0.0005 ? _("It makes little difference.") : loss.text);
    return text;
}

static void draw_caveat(const PlanView *view, Canvas *canvas, Rect area)
{
    if (view->working)
        return;
    const bool whole = solution_is_whole(view->solution);
    if (!whole)
        canvas_paragraph(canvas, &area, STYLE_WARNING,
                         _("Stopped early: this is the best so far."));
    const Line caveat = findings_caveat(view->solution);
    if (text_wrapped_height(caveat.text, area.width) <= area.height)
        canvas_paragraph(canvas, &area, STYLE_MUTED, caveat.text);
}

static void draw_on_ring(const PlanView *view, Canvas *canvas, Rect area)
{
    const Ring ring = ring_fit(
        (Rect){area.x, area.y, area.width, MAX(area.height - ROWS_UNDER_RING, RING_LEAST_HEIGHT)});
    ring_draw(&ring, canvas);
    for (int square = 0; square < SQUARES; square++)
        draw_square(view, canvas, ring_square(&ring, square), square);
    const Rect centre = rect_inset(ring_centre(&ring), 1, 0);
    Rect text = rect_centred(centre, WIDEST_TEXT, TALLEST_TEXT);
    draw_findings(view, canvas, &text);
    rect_take_top(&area, ring.area.height);
    area = rect_inset(area, ring.area.x - area.x + 1, 0);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_PLAIN, chosen_text(view).text);
    draw_caveat(view, canvas, area);
}

void plan_view_draw(const PlanView *view, Canvas *canvas, Rect area)
{
    const Search *search = &view->solution->search;
    header_draw(canvas, rect_take_top(&area, 1),
                line_format(_("solve for %s · seed %s"),
                            findings_name(view->settings, view->solution, ENTRANT_BEFORE).text,
                            figure_digits(view->settings->seed).text)
                    .text,
                settings_summary(view->settings).text);
    if (search->by_square && area.width >= RING_LEAST_WIDTH && area.height >= RING_LEAST_HEIGHT) {
        draw_on_ring(view, canvas, area);
        return;
    }
    area = rect_inset(area, 1, 0);
    area.width = MIN(area.width, WIDEST_TEXT + 2);
    rect_take_top(&area, area.height > TALLEST_TEXT);
    if (search->by_square && !view->working)
        canvas_text(canvas, rect_take_bottom(&area, 1), STYLE_PLAIN, chosen_text(view).text);
    draw_findings(view, canvas, &area);
    rect_take_top(&area, 1);
    draw_caveat(view, canvas, area);
}
