#include "cake/screens/panel.h"

#include "base/language.h"
#include "base/random.h"
#include "cake/format/words.h"
#include "cake/screens/summary.h"
#include "tui/app.h"
#include "tui/header.h"

enum { ACTION_WATCH = ACTION_AFTER_SUMMARY, ACTION_MORE };

static const Seconds REFRESH = 0.1;

void cake_panel_init(CakePanel *panel, uint32_t threads, CakeScreenSwitch to_viewer)
{
    cake_background_batch_init(&panel->background, threads);
    panel->to_viewer = to_viewer;
}

void cake_panel_start(CakePanel *panel, const CakePlan *plan)
{
    cake_background_batch_start(&panel->background, plan);
    panel->shown = (CakeTally){0};
    panel->chosen = CAKE_KINDS;
    panel->runs = (Scroll){0};
}

static CakeKind kind_on_show(const CakePanel *panel)
{
    const CakeKind kind =
        panel->chosen != CAKE_KINDS ? panel->chosen : cake_leader(panel->shown.leads);
    return kind != CAKE_KINDS ? kind : CAKE_FAIR;
}

static Line status(const CakePanel *panel)
{
    const CakePlan *plan = &panel->background.plan;
    const Figure done = figure_count(panel->shown.runs);
    const Figure planned = figure_count(plan->runs);
    if (panel->working)
        return line_format(
            ngettext("%s of %s run · %s", "%s of %s runs · %s", plan->runs), done.text,
            planned.text,
            figure_percent(cake_background_batch_progress(&panel->background), 0).text);
    if (panel->shown.runs < plan->runs)
        return line_format(
            ngettext("stopped at %s of %s run", "stopped at %s of %s runs", plan->runs), done.text,
            planned.text);
    return line_format(ngettext("%s run, done", "%s runs, done", plan->runs), done.text);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    CakePanel *panel = self;
    const CakePlan *plan = &panel->background.plan;
    const Line title =
        line_format(_("cake · seed %s · at tick %s"), figure_digits(plan->settings.seed).text,
                    figure_count(plan->ticks).text);
    header_draw(canvas, rect_take_top(&area, 1), title.text, status(panel).text);
    area = rect_inset(area, 1, 0);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_MUTED,
                cake_describe_settings(&plan->settings).text);
    rect_take_top(&area, area.height >= 17);
    if (panel->shown.runs > 0)
        cake_summary_draw(canvas, area, &panel->shown, kind_on_show(panel), &panel->runs);
    else
        canvas_text(canvas, area, STYLE_PLAIN, _("No run has finished yet."));
}

static void bind(const void *self, Keymap *keymap)
{
    const CakePanel *panel = self;
    const bool unfinished = panel->shown.runs < panel->background.plan.runs;
    const Binding keys[] = {
        {ACTION_PLAY,
         {unfinished ? ' ' : K_NONE},
         panel->working ? N_("stop") : N_("resume"),
         N_("stop the batch, keeping what it has, or resume it")},
        {ACTION_WATCH, {K_ENTER}, N_("watch"), N_("watch the chosen run")},
        {ACTION_MORE, {'m'}, N_("more runs"), N_("play ten times as many runs")},
        {ACTION_NEXT_PANE, {K_TAB}, N_("next type"), N_("show the next or the previous type")},
        {ACTION_PREVIOUS_PANE, {K_BACK_TAB}, NULL, N_("show the next or the previous type")},
        {ACTION_NEW, {'n'}, N_("new"), N_("a new batch, with a fresh seed")},
        {0},
    };
    keymap_add(keymap, keys);
    keymap_add(keymap, SCROLL_KEYS);
}

static void watch(CakePanel *panel, App *app)
{
    const CakeShares *shares = &panel->shown.shares[kind_on_show(panel)];
    CakePlan plan = panel->background.plan;
    plan.runs = 1;
    /* With nothing listed, as when every run died out, it is the first run. */
    if (shares->worst_count > 0)
        plan.first_run =
            shares->worst[CLAMP(panel->runs.cursor, 0, (int)shares->worst_count - 1)].run;
    panel->to_viewer.follow(panel->to_viewer.context, app, &plan);
}

static void play_more(CakeBackgroundBatch *background, App *app)
{
    const uint32_t most = cake_most_runs(&background->plan);
    if (background->plan.runs == most)
        app_notify(app, _("The seed has no more runs."));
    cake_background_batch_resume(background, MIN(10 * background->plan.runs, most));
}

static void choose_kind(CakePanel *panel, uint32_t kind)
{
    panel->chosen = (CakeKind)(kind % CAKE_KINDS);
    panel->runs = (Scroll){0};
}

static void act(void *self, App *app, const Input *input)
{
    CakePanel *panel = self;
    CakeBackgroundBatch *background = &panel->background;
    CakePlan plan = background->plan;
    switch (input->action) {
    case ACTION_PLAY:
        if (task_running(&background->task))
            cake_background_batch_stop(background);
        else
            cake_background_batch_resume(background, plan.runs);
        break;
    case ACTION_MORE: play_more(background, app); break;
    case ACTION_NEW:
        plan.settings.seed = random_fresh_seed();
        cake_panel_start(panel, &plan);
        break;
    case ACTION_NEXT_PANE: choose_kind(panel, kind_on_show(panel) + 1); break;
    case ACTION_PREVIOUS_PANE: choose_kind(panel, kind_on_show(panel) + CAKE_KINDS - 1); break;
    case ACTION_PICK_KIND: choose_kind(panel, (uint32_t)input->value); break;
    case ACTION_WATCH: watch(panel, app); break;
    default:
        if (input->action == ACTION_PICK_RUN && input->value == panel->runs.cursor)
            watch(panel, app);
        scroll_choose(&panel->runs, input, ACTION_PICK_RUN, CAKE_WORST_RUNS);
    }
}

static Seconds tick(void *self)
{
    CakePanel *panel = self;
    /* In this order, so that the last frame of a batch has all its runs. */
    panel->working = task_running(&panel->background.task);
    panel->shown = cake_background_batch_tally(&panel->background);
    return panel->working ? REFRESH : TICK_NEVER;
}

static void leave(void *self)
{
    cake_background_batch_stop(&((CakePanel *)self)->background);
}

Screen cake_panel_screen(CakePanel *panel)
{
    static const ScreenKind kind = {
        .least_width = 48,
        .least_height = 13,
        .about = N_("Every run has the same settings and luck of its own. A type's share is its "
                    "part of a run's final population, and the interval says how well the mean "
                    "is known. A type leads a run when it outnumbers both others. Early luck "
                    "decides much, so fairness does not win every run: the list shows where a "
                    "type did worst, and Enter plays that very run."),
        .draw = draw,
        .bind = bind,
        .act = act,
        .tick = tick,
        .leave = leave,
    };
    return (Screen){&kind, panel};
}
