/* The screen that plays many runs, and leads to any of the most telling. */
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/random.h"
#include "cake/format/charts.h"
#include "cake/format/report.h"
#include "cake/format/words.h"
#include "cake/screens/open.h"
#include "cake/screens/summary.h"
#include "cake/study/live.h"
#include "tui/batch_controls.h"
#include "tui/header.h"
#include "tui/scroll.h"

enum { ACTION_WATCH = ACTION_AFTER_SUMMARY };

enum { FIRST_BATCH_RUNS = 100 };

typedef struct {
    CakeLiveBatch *background;
    uint32_t threads;
    CakeKind chosen; /* CAKE_KINDS follows the usual leader */
    Scroll runs;
} CakePanel;

static void start_batch(CakePanel *panel, const CakePlan *plan)
{
    cake_live_batch_free(panel->background);
    panel->background = cake_live_batch_new(plan, panel->threads);
    panel->chosen = CAKE_KINDS;
    panel->runs = (Scroll){0};
}

static CakeKind kind_on_show(const CakePanel *panel)
{
    const CakeKind kind =
        panel->chosen != CAKE_KINDS ? panel->chosen : cake_leader(panel->background->tally.leads);
    return kind != CAKE_KINDS ? kind : CAKE_FAIR;
}

static Line runs_played(const CakeTally *tally)
{
    return line_format(ngettext("%s run played", "%s runs played", tally->runs),
                       figure_count(tally->runs).text);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    CakePanel *panel = self;
    const CakePlan *plan = &panel->background->first_plan;
    const Line title =
        line_format(_("cake · seed %s · at tick %s"), figure_digits(plan->settings.seed).text,
                    figure_count(plan->ticks).text);
    header_draw(canvas, rect_take_top(&area, 1), title.text,
                runs_played(&panel->background->tally).text);
    area = rect_inset(area, 1, 0);
    Rect second = rect_take_top(&area, 1);
    batch_controls_draw(&panel->background->runs, canvas, &second);
    canvas_text(canvas, second, STYLE_MUTED, cake_describe_settings(&plan->settings).text);
    rect_take_top(&area, area.height >= 17);
    if (panel->background->tally.runs > 0)
        cake_summary_draw(canvas, area, plan, &panel->background->tally, kind_on_show(panel),
                          &panel->runs);
    else
        canvas_text(canvas, area, STYLE_PLAIN, _("No run has finished yet."));
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding keys[] = {
        {ACTION_WATCH, {K_ENTER, 'w'}, N_("watch"), N_("watch the chosen run")},
        {ACTION_NEXT_PANE, {K_TAB}, N_("next type"), N_("show the next or the previous type")},
        {ACTION_PREVIOUS_PANE, {K_BACK_TAB}, NULL, N_("show the next or the previous type")},
        {0},
    };
    const CakePanel *panel = self;
    batch_controls_bind(&panel->background->runs, keymap);
    keymap_add(keymap, keys);
    keymap_add(keymap, BATCH_KEYS);
    keymap_add(keymap, SCROLL_KEYS);
}

static void watch(CakePanel *panel, App *app)
{
    const CakeShares *shares = &panel->background->tally.shares[kind_on_show(panel)];
    CakePlan plan = panel->background->first_plan;
    plan.runs = 1;
    /* With nothing listed, as when every run died out, it is the first run. */
    if (shares->worst_count > 0)
        plan.first_run =
            shares->worst[CLAMP(panel->runs.cursor, 0, (int)shares->worst_count - 1)].run;
    cake_open_run(app, &plan, panel->threads);
}

static void choose_kind(CakePanel *panel, uint32_t kind)
{
    panel->chosen = (CakeKind)(kind % CAKE_KINDS);
    panel->runs = (Scroll){0};
}

static void act(void *self, App *app, const Input *input)
{
    CakePanel *panel = self;
    if (batch_controls_act(&panel->background->runs, app, input->action))
        return;
    CakePlan plan = cake_live_batch_plan(panel->background);
    switch (input->action) {
    case ACTION_NEW:
        plan.settings.seed = random_fresh_seed();
        start_batch(panel, &plan);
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
    return batch_controls_tick(&((CakePanel *)self)->background->runs);
}

static void leave(void *self)
{
    background_batch_suspend(&((CakePanel *)self)->background->runs);
}

static const char *fill_picture(void *self, Picture *picture)
{
    const CakeLiveBatch *background = ((const CakePanel *)self)->background;
    const CakePlan plan = cake_live_batch_plan(background);
    cake_picture_of_runs(picture, &plan, &background->tally);
    return background->tally.runs > 0 ? "cake.svg" : NULL;
}

static Status farewell(void *self, FILE *out, Status status)
{
    const CakeLiveBatch *background = ((const CakePanel *)self)->background;
    const CakePlan asked = cake_live_batch_plan(background);
    cake_text_print(out, &asked, &background->tally, &(Table){0});
    return status;
}

static void destroy(void *self)
{
    cake_live_batch_free(((CakePanel *)self)->background);
    free(self);
}

static const ScreenKind KIND = {
    .least_width = 48,
    .least_height = 13,
    .about = N_("See how Divide the Cake ends over many runs. "
                "Every run has the same settings and luck of its own. A type's share is its "
                "part of a run's final population, and the interval says how well the mean "
                "is known. A type leads a run when it outnumbers both others. Early luck "
                "decides much, so fairness does not win every run: the list shows where a "
                "type did worst, and Enter plays that very run."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .tick = tick,
    .leave = leave,
    .picture = fill_picture,
    .farewell = farewell,
    .destroy = destroy,
};

void cake_panel_open(App *app, const CakePlan *plan, uint32_t threads)
{
    CakePanel *panel = memory_new(1, sizeof *panel);
    panel->threads = threads;
    start_batch(panel, plan);
    app_open(app, (Screen){&KIND, panel});
}

void cake_open_runs(App *app, const CakePlan *watched, uint32_t threads)
{
    CakePanel *panel = app_neighbour(app, &KIND);
    if (!panel)
        panel = memory_new(1, sizeof *panel);
    panel->threads = threads;
    const CakeLiveBatch *shown = panel->background;
    if (!shown || !cake_same_settings(&shown->first_plan.settings, &watched->settings))
        start_batch(panel, &(CakePlan){watched->settings, watched->ticks, 1, FIRST_BATCH_RUNS});
    app_push(app, (Screen){&KIND, panel});
}
