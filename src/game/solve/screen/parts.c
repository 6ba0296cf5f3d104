#include "game/solve/screen/parts.h"

#include <math.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/display/screen/open.h"
#include "game/display/screen/players.h"
#include "game/solve/findings.h"
#include "tui/chart.h"

const Binding STOP_KEYS[] = {
    {ACTION_PLAY, {' ', K_ESCAPE}, N_("stop"), N_("stop, and keep the best so far")}, {0}};
const Binding AGAIN_KEYS[] = {
    {ACTION_PLAY, {' '}, N_("search again"), N_("run the whole search, from its start")}, {0}};

static void draw_square(const PlanView *view, Canvas *canvas, Rect area, int square)
{
    const Rect name = rect_take_top(&area, 1);
    const Style name_style = square == view->chosen ? STYLE_SELECTED : STYLE_PLAIN;
    canvas_fill(canvas, name, name_style, " ");
    canvas_text(canvas, name, name_style, square_name(view->settings, square).text);
    if (!view->plan)
        return;
    const int32_t threshold = strategy_threshold(view->plan, view->prices, square);
    Line text = plan_threshold_text(threshold);
    if (text_width(text.text) > area.width)
        text = line_format("≥ %s", figure_whole(threshold).text);
    const Style style = threshold == 0       ? player_style(view->player)
                        : threshold == NEVER ? STYLE_MUTED
                                             : STYLE_PLAIN;
    canvas_text_centred(canvas, rect_take_top(&area, 1), style, text.text);
    canvas_text_centred(canvas, area, STYLE_MUTED,
                        line_format("%s/%s", figure_within(view->prices->price[square], 5).text,
                                    figure_within(view->prices->rent[square], 5).text)
                            .text);
}

void plan_draw(const PlanView *view, const Ring *ring, Canvas *canvas)
{
    ring_draw(ring, canvas);
    for (int square = 0; square < SQUARES; square++)
        draw_square(view, canvas, ring_square(ring, square), square);
}

void search_draw_progress(Canvas *canvas, Rect *area, const char *stage, double progress)
{
    canvas_paragraph(canvas, area, STYLE_ACCENT, stage);
    Rect row = rect_take_top(area, 1);
    canvas_text_right(canvas, rect_take_right(&row, 5), STYLE_PLAIN,
                      figure_percent(fmin(progress, 0.99), 0).text);
    canvas_fill(canvas, row, STYLE_MUTED, "░");
    chart_bar(canvas, row, STYLE_ACCENT, progress);
}

void try_out(Tryouts *tryouts, App *app, Action action, Settings settings, Player person,
             uint64_t games)
{
    if (action == ACTION_CHALLENGE) {
        settings.lineup.strategies[person] = strategy_of(CONDITION_HUMAN);
        settings.lineup.labels[person][0] = '\0';
    }
    app_notify(app, _("These players carry to the next screens; :setup changes them."));
    if (action == ACTION_BATCH) {
        open_panel(app, &settings, games, tryouts->threads);
    } else {
        const MatchRecord record = record_new(&settings, ++tryouts->opened, (GivenDraws){0});
        open_match(app, &record, tryouts->threads);
    }
}
