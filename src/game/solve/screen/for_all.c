/* The screen of solve --for all: the steps as they come, and the chosen step's plan on the ring. */
#include <stdlib.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/task.h"
#include "game/display/screen/open.h"
#include "game/display/settings_text.h"
#include "game/solve/adapting.h"
#include "game/solve/screen/details.h"
#include "game/solve/screen/parts.h"
#include "game/solve/screen/solve.h"
#include "tui/header.h"
#include "tui/table.h"

enum { ACTION_CHOOSE_STEP = ACTION_AFTER_TRIES };
enum { ROWS_UNDER_RING = 5, WIDEST_TEXT = 76, TALLEST_TEXT = 24, LEAST_TABLE = 2 };

typedef struct {
    Settings settings;
    SolutionJob job; /* for those settings */
    Task task;
    Adaptation adaptation;
    Scroll steps;
    bool follows; /* until it is moved, the cursor goes to the newest step and then to the answer */
    Tryouts tryouts;
} ForAllScreen;

static void find(void *job, void *adaptation, Workers workers, Progress progress)
{
    adaptation_find(job, workers, progress, adaptation);
}

static void start_search(ForAllScreen *screen)
{
    screen->adaptation.count = 0;
    screen->steps = (Scroll){0};
    screen->follows = true;
    task_start(&screen->task, &(TaskJob){find, &screen->job, &screen->adaptation,
                                         sizeof screen->adaptation, screen->tryouts.threads});
}

/* NULL until one is done. */
static const AdaptationStep *chosen_step(const ForAllScreen *screen)
{
    const Adaptation *adaptation = &screen->adaptation;
    if (adaptation->count == 0)
        return NULL;
    if (!screen->follows)
        return &adaptation->steps[screen->steps.cursor];
    return screen->task.running ? &adaptation->steps[adaptation->count - 1]
                                : adaptation_answer(adaptation);
}

static Line status_of(const ForAllScreen *screen)
{
    const Adaptation *adaptation = &screen->adaptation;
    if (screen->task.failed)
        return line_format("%s", _("A script failed, so the search ended."));
    if (!screen->task.running && adaptation->count > 0)
        return adapting_verdict(adaptation);
    const size_t step = MIN(adaptation->count, ADAPTATION_MOST_STEPS - 1);
    if (adaptation->steps[step].shared.term_count == 0)
        return line_format("%s", _("Finding who wins most in the line-up…"));
    return line_format(_("Step %s: finding the best reply to %s…"), figure_count(step + 1).text,
                       adapting_name(adaptation, &adaptation->steps[step].shared).text);
}

static void draw_if_it_fits(Canvas *canvas, Rect *area, Style style, const char *text)
{
    if (text_wrapped_height(text, area->width) <= area->height)
        canvas_paragraph(canvas, area, style, text);
}

static void draw_steps(ForAllScreen *screen, Canvas *canvas, Rect area)
{
    const Adaptation *adaptation = &screen->adaptation;
    const AdaptationStep *step = chosen_step(screen);
    const Line status = status_of(screen);
    if (step) {
        const int below = text_wrapped_height(status.text, area.width) + screen->task.running + 1;
        const int rows = MIN((int)adaptation->count + 1, MAX(area.height - below, LEAST_TABLE));
        Rect room = rect_take_top(&area, rows);
        Table table = adapting_steps(adaptation);
        screen->steps.cursor = (int)(step - adaptation->steps);
        table_draw(canvas, &room, &table,
                   &(TableControls){&screen->steps, CURSOR_HIGHLIGHTED, ACTION_CHOOSE_STEP, false});
        rect_take_top(&area, 1);
    }
    if (screen->task.running) {
        search_draw_progress(canvas, &area, status.text, screen->task.progress);
        return;
    }
    canvas_paragraph(canvas, &area,
                     adaptation->ending == ADAPTATION_SETTLED ? STYLE_STRONG : STYLE_WARNING,
                     status.text);
    if (!step)
        return;
    draw_if_it_fits(canvas, &area, STYLE_PLAIN, adapting_game(adaptation, step).text);
    rect_take_top(&area, 1);
    if (adapting_is_plan(adaptation, &step->reply.search.best) &&
        adaptation_step_of(adaptation, &step->reply.search.best) !=
            adaptation_step_of(adaptation, &step->shared))
        draw_if_it_fits(
            canvas, &area, STYLE_MUTED,
            line_format(_("The reply to it is %s"),
                        adapting_plan(&screen->settings, adaptation, &step->reply.search.best).text)
                .text);
}

/* The chosen step's plan in words, and how far the search went. */
static void draw_notes(const ForAllScreen *screen, Canvas *canvas, Rect area)
{
    const Adaptation *adaptation = &screen->adaptation;
    const AdaptationStep *step = chosen_step(screen);
    if (!step)
        return;
    const Line caveat = adapting_caveat(adaptation);
    const Line plan = adapting_plan(&screen->settings, adaptation, &step->shared);
    const bool roomy =
        text_wrapped_height(plan.text, area.width) + text_wrapped_height(caveat.text, area.width) <=
        area.height;
    /* The ring shows the plan too, so its words give way. */
    Rect words =
        rect_take_top(&area, MIN(text_wrapped_height(plan.text, area.width), area.height - 1));
    if (text_wrapped_height(plan.text, words.width) <= words.height)
        canvas_paragraph(canvas, &words, STYLE_PLAIN, plan.text);
    else
        canvas_text(
            canvas, words, STYLE_PLAIN,
            line_format(_("Everyone plays %s."), adapting_name(adaptation, &step->shared).text)
                .text);
    canvas_paragraph(canvas, &area, STYLE_MUTED,
                     roomy ? caveat.text
                           : _("A cleverer reply than the search can find may gain more."));
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    ForAllScreen *screen = self;
    const Adaptation *adaptation = &screen->adaptation;
    const Search *search = &adaptation->steps[0].reply.search;
    header_draw(
        canvas, rect_take_top(&area, 1),
        line_format(_("when everyone adapts · seed %s"), figure_digits(screen->settings.seed).text)
            .text,
        settings_summary(&screen->settings).text);
    details_draw_for_all(canvas, &area, &screen->settings, adaptation, chosen_step(screen));
    if (!search->by_square || area.width < RING_LEAST_WIDTH || area.height <= RING_LEAST_HEIGHT) {
        area = rect_inset(area, 1, 0);
        area.width = MIN(area.width, WIDEST_TEXT + 2);
        const Rect notes = rect_take_bottom(&area, area.height / 3);
        draw_steps(screen, canvas, area);
        draw_notes(screen, canvas, notes);
        return;
    }
    const Ring ring = ring_fit(
        (Rect){area.x, area.y, area.width, MAX(area.height - ROWS_UNDER_RING, RING_LEAST_HEIGHT)});
    const AdaptationStep *step = chosen_step(screen);
    /* A threshold for each square would not tell all of a coin or a script. */
    const bool shows = step && !step->shared.policy.tosses && !step->shared.policy.script;
    plan_draw(
        &(PlanView){&screen->settings, &search->prices, shows ? &step->shared : NULL, 0, OUTSIDE},
        &ring, canvas);
    draw_steps(screen, canvas,
               rect_centred(rect_inset(ring_centre(&ring), 1, 0), WIDEST_TEXT, TALLEST_TEXT));
    rect_take_top(&area, ring.area.height);
    draw_notes(screen, canvas, rect_inset(area, ring.area.x - area.x + 1, 0));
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
    if (screen->adaptation.ending == ADAPTATION_UNFINISHED && !screen->task.failed)
        keymap_add(keymap, screen->task.running ? STOP_KEYS : AGAIN_KEYS);
    if (screen->adaptation.count > 0) {
        keymap_add(keymap, tries);
        keymap_add(keymap, SCROLL_KEYS);
    }
}

static void act(void *self, App *app, const Input *input)
{
    ForAllScreen *screen = self;
    const AdaptationStep *step = chosen_step(screen);
    const Action action = input->action;
    if (action == ACTION_PLAY && screen->task.running) {
        task_stop(&screen->task);
    } else if (action == ACTION_PLAY) {
        start_search(screen);
    } else if (step &&
               (action == ACTION_WATCH || action == ACTION_CHALLENGE || action == ACTION_BATCH)) {
        try_out(&screen->tryouts, app, action, settings_shared(&screen->settings, &step->shared),
                step->reply.player, step->reply.asked);
    } else if (step && action != ACTION_RING_PICK) {
        screen->steps.cursor = (int)(step - screen->adaptation.steps);
        screen->follows = false;
        scroll_choose(&screen->steps, input, ACTION_CHOOSE_STEP, (int)screen->adaptation.count);
    }
}

static Seconds tick(void *self)
{
    return task_poll(&((ForAllScreen *)self)->task) ? 2 * TICK_FRAME : TICK_NEVER;
}

static const char *draw_picture(void *self, Picture *picture)
{
    const ForAllScreen *screen = self;
    if (screen->adaptation.count == 0)
        return NULL;
    adapting_picture(picture, &screen->settings, &screen->adaptation);
    return "everyone.svg";
}

static void leave(void *self)
{
    task_stop(&((ForAllScreen *)self)->task);
}

static Status farewell(void *self, FILE *out, Status status)
{
    const ForAllScreen *screen = self;
    if (screen->adaptation.count > 0)
        adapting_print(out, &screen->settings, &screen->adaptation);
    return status;
}

static const ScreenKind KIND = {
    .least_width = 40,
    .least_height = 14,
    .about = N_("Find what everyone should play, if everyone adapts. "
                "Everyone begins with the strategy that wins most in the line-up. In each step one "
                "player searches for the best reply to the others, and then everyone copies that "
                "reply. It has settled when the reply found gains less than a point: one game in "
                "a hundred.\n\n"
                "The ring shows what everyone plays in the chosen step. “keep 160” means: buy only "
                "if 160 is left after paying. A plan does not look at who owns what, so a cleverer "
                "reply may gain more, and another start may end elsewhere. Quitting prints every "
                "step, and the answer as an entry of --players."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .tick = tick,
    .picture = draw_picture,
    .leave = leave,
    .farewell = farewell,
    .destroy = free,
};

void solve_for_all_open(App *app, const SolutionJob *job, uint32_t threads)
{
    ForAllScreen *screen = memory_new(1, sizeof *screen);
    screen->settings = settings_keep(app, job->settings);
    screen->job = *job;
    screen->job.settings = &screen->settings;
    screen->tryouts.threads = threads;
    start_search(screen);
    task_wait(&screen->task, TICK_FRAME);
    app_open(app, (Screen){&KIND, screen});
}
