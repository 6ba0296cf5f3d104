#include "game/solve/screen/parts.h"

#include <math.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/display/answers.h"
#include "game/display/screen/open.h"
#include "game/display/screen/players.h"
#include "game/display/tables.h"
#include "game/solve/findings.h"
#include "tui/chart.h"
#include "tui/table.h"

void solver_open(Solver *solver, App *app, const ScreenKind *kind, const SearchJob *job,
                 TaskJob work)
{
    *solver = (Solver){settings_keep(app, job->settings), *job, .work = work};
    solver->job.settings = &solver->settings;
    solver->work.context = &solver->job;
    task_start(&solver->task, &solver->work);
    task_wait(&solver->task, TICK_FRAME);
    app_open(app, (Screen){kind, solver});
}

Seconds solver_tick(void *self)
{
    return task_poll(&((Solver *)self)->task) ? 2 * TICK_FRAME : TICK_NEVER;
}

void solver_leave(void *self)
{
    task_stop(&((Solver *)self)->task);
}

void solver_bind_stop(const Solver *solver, Keymap *keymap)
{
    static const Binding stop[] = {
        {ACTION_PLAY, {' ', K_ESCAPE}, N_("stop"), N_("stop, and keep the best so far")}, {0}};
    static const Binding again[] = {
        {ACTION_PLAY, {' '}, N_("search again"), N_("run the whole search, from its start")}, {0}};
    if (!solver->task.failed)
        keymap_add(keymap, solver->task.running ? stop : again);
}

void solver_stop_or_start(Solver *solver)
{
    if (solver->task.running)
        task_stop(&solver->task);
    else
        task_start(&solver->task, &solver->work);
}

bool solver_try_out(Solver *solver, App *app, Action action, Settings settings, Player person,
                    uint64_t games)
{
    if (action != ACTION_WATCH && action != ACTION_CHALLENGE && action != ACTION_BATCH)
        return false;
    if (action == ACTION_CHALLENGE) {
        settings.lineup.strategies[person] = strategy_of(CONDITION_HUMAN);
        settings.lineup.labels[person][0] = '\0';
    }
    app_notify(app, _("These players carry to the next screens; :setup changes them."));
    if (action == ACTION_BATCH) {
        open_panel(app, &settings, games, solver->work.threads);
    } else {
        const MatchRecord record = record_new(&settings, ++solver->opened, (GivenDraws){0});
        open_match(app, &record, solver->work.threads);
    }
    return true;
}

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

Rect plan_draw(const PlanView *view, Canvas *canvas, Rect *area, int rows_under)
{
    const Ring ring = ring_fit(
        (Rect){area->x, area->y, area->width, MAX(area->height - rows_under, RING_LEAST_HEIGHT)});
    ring_draw(&ring, canvas);
    for (int square = 0; square < SQUARES; square++)
        draw_square(view, canvas, ring_square(&ring, square), square);
    rect_take_top(area, ring.area.height);
    *area = rect_inset(*area, ring.area.x - area->x + 1, 0);
    return rect_inset(ring_centre(&ring), 1, 0);
}

void solver_draw_progress(const Solver *solver, Canvas *canvas, Rect *area, const char *stage)
{
    const double progress = solver->task.progress;
    canvas_paragraph(canvas, area, STYLE_ACCENT, stage);
    Rect row = rect_take_top(area, 1);
    canvas_text_right(canvas, rect_take_right(&row, 5), STYLE_PLAIN,
                      figure_percent(fmin(progress, 0.99), 0).text);
    canvas_fill(canvas, row, STYLE_MUTED, "░");
    chart_bar(canvas, row, STYLE_ACCENT, progress);
}

void draw_if_it_fits(Canvas *canvas, Rect *area, Style style, const char *text)
{
    if (text_wrapped_height(text, area->width) <= area->height)
        canvas_paragraph(canvas, area, style, text);
}

Rect take_row_of_batches(Rect *area, const Settings *settings)
{
    enum { LEAST_WIDTH = 160, LEAST_HEIGHT = 43, ROWS_BESIDE_WINS = 8 };
    const bool large = area->width >= LEAST_WIDTH && area->height >= LEAST_HEIGHT;
    return rect_take_bottom(area, large ? settings->lineup.count + ROWS_BESIDE_WINS : 0);
}

Rect draw_box(Canvas *canvas, Rect area, const char *title)
{
    return rect_inset(canvas_box(canvas, area, STYLE_MUTED, title), 1, 0);
}

void rename_player(Roster *roster, Player player, const char *name)
{
    snprintf(roster->names[player].text, sizeof(PlayerName), "%.*s", (int)sizeof(PlayerName) - 1,
             name);
}

void draw_games(Canvas *canvas, Rect area, const Settings *settings, const Roster *roster,
                const Tally *tally)
{
    if (tally->games == 0) {
        canvas_message(canvas, area, STYLE_MUTED, _("not measured yet"));
        return;
    }
    Table wins = wins_table(roster, tally);
    for (size_t i = 0; i < wins.column_count; i++)
        wins.columns[i].hidden = wins.columns[i].drop > 1; /* how the wins came about */
    table_draw(canvas, &area, &wins, NULL);
    rect_take_top(&area, 1);
    canvas_paragraph(canvas, &area, STYLE_PLAIN, answer_timeouts(settings, tally).text);
    canvas_paragraph(canvas, &area, STYLE_PLAIN,
                     line_format("%s: %s", _("Mean length"), answer_length(tally).text).text);
}
