/* The screen of solve --for all: the steps as they come, and the chosen step's plan on the ring. */
#include <stdlib.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "game/display/settings_text.h"
#include "game/solve/adapting.h"
#include "game/solve/screen/parts.h"
#include "game/solve/screen/solve.h"
#include "tui/header.h"
#include "tui/table.h"

enum { ACTION_CHOOSE_STEP = ACTION_AFTER_TRIES };
enum { ROWS_UNDER_RING = 5, TALLEST_TEXT = 24, LEAST_TABLE = 2 };

typedef struct {
    Solver solver;
    Adaptation adaptation;
    Scroll steps;
    bool moved; /* until then, the cursor goes to the newest step and then to the answer */
} ForAllScreen;

static void find(void *job, void *adaptation, Workers workers, Progress progress)
{
    adaptation_find(job, workers, progress, adaptation);
}

/* NULL until one is done. */
static const AdaptationStep *chosen_step(const ForAllScreen *screen)
{
    const Adaptation *adaptation = &screen->adaptation;
    if (adaptation->count == 0)
        return NULL;
    if (screen->moved)
        return &adaptation->steps[screen->steps.cursor];
    return screen->solver.task.running ? &adaptation->steps[adaptation->count - 1]
                                       : adaptation_answer(adaptation);
}

static Line status_of(const ForAllScreen *screen)
{
    const Adaptation *adaptation = &screen->adaptation;
    if (screen->solver.task.failed)
        return line_format("%s", _("A script failed, so the search ended."));
    if (!screen->solver.task.running && adaptation->count > 0)
        return adapting_verdict(adaptation);
    const size_t step = MIN(adaptation->count, ADAPTATION_MOST_STEPS - 1);
    if (adaptation->steps[step].shared.term_count == 0)
        return line_format("%s", _("Finding who wins most in the line-up…"));
    return line_format(_("Step %s: finding the best reply to %s…"), figure_count(step + 1).text,
                       adapting_name(adaptation, &adaptation->steps[step].shared).text);
}

static void draw_steps(ForAllScreen *screen, Canvas *canvas, Rect area)
{
    const Adaptation *adaptation = &screen->adaptation;
    const AdaptationStep *step = chosen_step(screen);
    const Line status = status_of(screen);
    if (step) {
        const int below =
            text_wrapped_height(status.text, area.width) + screen->solver.task.running + 1;
        const int rows = MIN((int)adaptation->count + 1, MAX(area.height - below, LEAST_TABLE));
        Rect room = rect_take_top(&area, rows);
        Table table = adapting_steps(adaptation);
        screen->steps.cursor = (int)(step - adaptation->steps);
        table_draw(canvas, &room, &table,
                   &(TableControls){&screen->steps, CURSOR_HIGHLIGHTED, ACTION_CHOOSE_STEP, false});
        rect_take_top(&area, 1);
    }
    if (screen->solver.task.running) {
        solver_draw_progress(&screen->solver, canvas, &area, status.text);
        return;
    }
    canvas_paragraph(canvas, &area,
                     adaptation->ending == ADAPTATION_SETTLED ? STYLE_STRONG : STYLE_WARNING,
                     status.text);
    if (!step)
        return;
    draw_if_it_fits(canvas, &area, STYLE_PLAIN, adapting_game(adaptation, step).text);
    rect_take_top(&area, 1);
    const Strategy *reply = &step->reply.search.best;
    const Line words = adapting_plan(&screen->solver.settings, adaptation, reply);
    if (adapting_is_plan(adaptation, reply) && !strategies_alike(reply, &step->shared))
        draw_if_it_fits(canvas, &area, STYLE_MUTED,
                        line_format(_("The reply to it is %s"), words.text).text);
}

/* The chosen step's plan in words, and how far the search went. */
static void draw_notes(const ForAllScreen *screen, Canvas *canvas, Rect area)
{
    const Adaptation *adaptation = &screen->adaptation;
    const AdaptationStep *step = chosen_step(screen);
    if (!step)
        return;
    const Line caveat = adapting_caveat(adaptation);
    const Line plan = adapting_plan(&screen->solver.settings, adaptation, &step->shared);
    const int rows = text_wrapped_height(plan.text, area.width);
    const bool roomy = rows + text_wrapped_height(caveat.text, area.width) <= area.height;
    const Line name = adapting_name(adaptation, &step->shared);
    /* The ring shows the plan too, so its words give way. */
    if (rows < area.height)
        canvas_paragraph(canvas, &area, STYLE_PLAIN, plan.text);
    else
        canvas_text(canvas, rect_take_top(&area, area.height - 1), STYLE_PLAIN,
                    line_format(_("Everyone plays %s."), name.text).text);
    canvas_paragraph(canvas, &area, STYLE_MUTED,
                     roomy ? caveat.text
                           : _("A cleverer reply than the search can find may gain more."));
}

/* Side by side: everyone alike, and then one player replying. */
static void draw_step(Canvas *canvas, Rect area, const Settings *settings,
                      const Adaptation *adaptation, const AdaptationStep *step)
{
    const Rect alike =
        draw_box(canvas, rect_take_left(&area, area.width / 2), _("When everyone plays alike"));
    const Rect replied = draw_box(canvas, area, _("When one player replies"));
    if (!step)
        return;
    const Solution *reply = &step->reply;
    const Line name = adapting_name(adaptation, &step->shared);
    const Settings shared = settings_shared(settings, &step->shared);
    Roster roster = roster_of(&shared.lineup);
    for (Player player = 0; player < roster.count; player++)
        rename_player(&roster, player, line_format("%s #%d", name.text, player + 1).text);
    draw_games(canvas, alike, settings, &roster, &reply->tallies[ENTRANT_BEFORE]);
    rename_player(&roster, reply->player, adapting_name(adaptation, &reply->search.best).text);
    draw_games(canvas, replied, settings, &roster, &reply->tallies[ENTRANT_BEST]);
}

static void draw_plans(Canvas *canvas, Rect area, const Settings *settings,
                       const Adaptation *adaptation, const AdaptationStep *chosen)
{
    area = draw_box(canvas, area, _("The plans, newest first"));
    if (!chosen)
        return;
    for (size_t n = adaptation->count + 1; n-- > 0;) {
        const Strategy *plan = adapting_new_plan(adaptation, n);
        if (!plan)
            continue;
        const Line words = adapting_plan(settings, adaptation, plan);
        if (text_wrapped_height(words.text, area.width) > area.height)
            return;
        const bool is_chosen = strategies_alike(plan, &chosen->shared);
        canvas_paragraph(canvas, &area, is_chosen ? STYLE_STRONG : STYLE_MUTED, words.text);
        rect_take_top(&area, 1);
    }
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    ForAllScreen *screen = self;
    const Adaptation *adaptation = &screen->adaptation;
    const Search *search = &adaptation->steps[0].reply.search;
    const Settings *settings = &screen->solver.settings;
    const AdaptationStep *step = chosen_step(screen);
    header_draw(
        canvas, rect_take_top(&area, 1),
        line_format(_("when everyone adapts · seed %s"), figure_digits(settings->seed).text).text,
        settings_summary(settings).text);
    const Rect row = take_row_of_batches(&area, settings);
    if (row.height > 0)
        draw_step(canvas, row, settings, adaptation, step);
    if (row.height > 0 && search->by_square)
        draw_plans(canvas, rect_take_right(&area, SIDE_WIDTH), settings, adaptation, step);
    if (!search->by_square || area.width < RING_LEAST_WIDTH || area.height <= RING_LEAST_HEIGHT) {
        area = rect_inset(area, 1, 0);
        area.width = MIN(area.width, WIDEST_TEXT + 2);
        const Rect notes = rect_take_bottom(&area, area.height / 3);
        draw_steps(screen, canvas, area);
        draw_notes(screen, canvas, notes);
        return;
    }
    /* A threshold for each square would not tell all of a coin or a script. */
    const bool shows = step && !step->shared.policy.tosses && !step->shared.policy.script;
    const PlanView view = {settings, &search->prices, shows ? &step->shared : NULL, 0, OUTSIDE};
    const Rect middle = plan_draw(&view, canvas, &area, ROWS_UNDER_RING);
    draw_steps(screen, canvas, rect_centred(middle, WIDEST_TEXT, TALLEST_TEXT));
    draw_notes(screen, canvas, area);
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding tries[] = {
        {ACTION_WATCH,
         {K_ENTER, 'w'},
         N_("watch it"),
         N_("watch everyone play as in the chosen step")},
        {ACTION_CHALLENGE,
         {'p'},
         N_("play against it"),
         N_("play against it, in the place of the player who replies")},
        {ACTION_BATCH, {'b'}, N_("batch"), N_("explore a batch of its games")},
        {0}};
    const ForAllScreen *screen = self;
    if (screen->adaptation.ending == ADAPTATION_UNFINISHED)
        solver_bind_stop(&screen->solver, keymap);
    if (screen->adaptation.count > 0) {
        keymap_add(keymap, tries);
        keymap_add(keymap, SCROLL_KEYS);
    }
}

static void act(void *self, App *app, const Input *input)
{
    ForAllScreen *screen = self;
    Solver *solver = &screen->solver;
    const AdaptationStep *step = chosen_step(screen);
    if (input->action == ACTION_PLAY) {
        if (!solver->task.running) {
            screen->adaptation.count = 0;
            screen->moved = false;
        }
        solver_stop_or_start(solver);
    } else if (step && input->action != ACTION_RING_PICK &&
               !solver_try_out(solver, app, input->action,
                               settings_shared(&solver->settings, &step->shared),
                               step->reply.player, step->reply.asked)) {
        screen->steps.cursor = (int)(step - screen->adaptation.steps);
        screen->moved = true;
        scroll_choose(&screen->steps, input, ACTION_CHOOSE_STEP, (int)screen->adaptation.count);
    }
}

static const char *draw_picture(void *self, Picture *picture)
{
    const ForAllScreen *screen = self;
    if (screen->adaptation.count == 0)
        return NULL;
    adapting_picture(picture, &screen->solver.settings, &screen->adaptation);
    return "everyone.svg";
}

static Status farewell(void *self, FILE *out, Status status)
{
    const ForAllScreen *screen = self;
    if (screen->adaptation.count > 0)
        adapting_print(out, FORMAT_TEXT, &screen->solver.settings, &screen->adaptation);
    return status;
}

static const ScreenKind KIND = {
    .least_width = 40,
    .least_height = 14,
    .about = N_("Find what everyone should play, if everyone adapts. Everyone begins with the "
                "strategy that wins most in the line-up. In each step one player searches for the "
                "best reply to the others, and then everyone copies that reply. It has settled "
                "when the reply found gains less than a point: one game in a hundred.\n\n"
                "The ring shows what everyone plays in the chosen step. “keep 160” means: buy only "
                "if 160 is left after paying. A plan does not look at who owns what, so a cleverer "
                "reply may gain more, and a different first strategy may lead to a different "
                "answer. Quitting prints every step, and the answer as an entry of --players."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .tick = solver_tick,
    .picture = draw_picture,
    .leave = solver_leave,
    .farewell = farewell,
    .destroy = free,
};

void solve_for_all_open(App *app, const SearchJob *job, uint32_t threads)
{
    ForAllScreen *screen = memory_new(1, sizeof *screen);
    solver_open(&screen->solver, app, &KIND, job,
                (TaskJob){find, NULL, &screen->adaptation, sizeof screen->adaptation, threads});
}
