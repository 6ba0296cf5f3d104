/* The screen that plays many runs, and leads to any of the most telling. */
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/random.h"
#include "cake/format/charts.h"
#include "cake/format/report.h"
#include "cake/format/words.h"
#include "cake/screens/open.h"
#include "tui/batch_controls.h"
#include "tui/header.h"
#include "tui/histogram.h"
#include "tui/table.h"

/* The mouse sends the first two, with the row of the list or the kind as the value. */
enum { ACTION_PICK_RUN = ACTION_OF_SCREEN, ACTION_PICK_KIND, ACTION_WATCH };
enum { FIRST_BATCH_RUNS = 100, LIST_WIDTH = 42, TALLEST_HISTOGRAM = 20 };

typedef struct {
    CakeSweep *batch; /* of one cell */
    uint32_t threads;
    CakeKind chosen; /* CAKE_KINDS follows the usual leader */
    Scroll runs;
} CakePanel;

static void start_batch(CakePanel *panel, const CakePlan *plan)
{
    cake_sweep_free(panel->batch);
    panel->batch = cake_sweep_start(&(CakeSweepPlan){.plan = *plan}, panel->threads);
    panel->chosen = CAKE_KINDS;
    panel->runs = (Scroll){0};
}

static CakeKind kind_on_show(const CakePanel *panel)
{
    const CakeKind kind =
        panel->chosen != CAKE_KINDS ? panel->chosen : cake_leader(panel->batch->tallies->leads);
    return kind != CAKE_KINDS ? kind : CAKE_FAIR;
}

static void draw_kinds(Canvas *canvas, Rect *area, const CakeTally *tally, CakeKind chosen)
{
    static const TableColumn columns[] = {
        {.side = COLUMN_LEFT, .least = 10},
        {N_("mean share"), .least = 7},
        {"", .most = 48, .gap = COLUMN_GAP_ONE, .drop = 2, .stretches = true},
        /* xgettext:no-c-format */
        {N_("95% interval"), .least = 16, .drop = 1},
        {.least = 8},
        {N_("runs led"), .least = 6},
    };
    Table table = TABLE_OF(columns);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        const double mean = tally->shares[kind].mean;
        table_add_styled(
            &table, cake_style(kind),
            line_format("%s%s", kind == chosen ? "▸" : " ", cake_kind_name(kind)).text);
        table_add_styled(&table, STYLE_STRONG, figure_share(mean).text);
        table_add_bar(&table, cake_style(kind), mean);
        table_add(&table, cake_share_interval_text(tally, kind).text);
        table_add_styled(&table, STYLE_STRONG, figure_count(tally->leads[kind]).text);
        table_add(&table, figure_share(stats_share(tally->leads[kind], tally->runs)).text);
    }
    table_draw(canvas, area, &table, &(TableControls){.click = ACTION_PICK_KIND});
}

static void draw_histogram(Canvas *canvas, Rect area, const CakeTally *tally, CakeKind kind)
{
    HistogramColumn columns[CAKE_SHARE_BINS];
    const Histogram histogram = cake_share_histogram(tally, kind, columns);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG, cake_spread_title(kind).text);
    histogram_draw(canvas, rect_take_top(&area, TALLEST_HISTOGRAM), &histogram, ACTION_NONE);
}

static void draw_list(Canvas *canvas, Rect area, const CakeShares *shares, CakeKind kind,
                      Scroll *runs)
{
    /* TRANSLATORS: %s is modest, fair or greedy; at most 36 columns in all. */
    const Line title = line_format(_("Where the %s type did worst"), cake_kind_name(kind));
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG, title.text);
    Table table = {0};
    table_add_column(&table, (TableColumn){_("run"), .most = 7, .stretches = true});
    for (CakeKind each = 0; each < CAKE_KINDS; each++)
        table_add_column(&table, (TableColumn){cake_kind_name(each), .gap = COLUMN_GAP_ONE,
                                               .least = 6, .stretches = true});
    for (size_t i = 0; i < shares->worst_count; i++) {
        const CakeCensus *census = &shares->worst[i].census;
        table_add(&table, figure_digits(shares->worst[i].run).text);
        for (CakeKind each = 0; each < CAKE_KINDS; each++)
            table_add_styled(&table, (Style){.bold = cake_leader(census->alive) == each},
                             figure_share(cake_share(census, each)).text);
    }
    table_draw(canvas, &area, &table,
               &(TableControls){runs, CURSOR_HIGHLIGHTED, .click = ACTION_PICK_RUN});
}

static void draw_results(CakePanel *panel, Canvas *canvas, Rect area)
{
    const CakeTally *tally = panel->batch->tallies;
    const CakeKind kind = kind_on_show(panel);
    const bool roomy = area.height >= 16;
    canvas_paragraph(canvas, &area, STYLE_STRONG,
                     cake_describe_tally(panel->batch->plans, tally).text);
    rect_take_top(&area, roomy);
    if (tally->extinct == tally->runs)
        return;
    draw_kinds(canvas, &area, tally, kind);
    if (*cake_describe_roughness(tally) && area.height >= 8)
        canvas_text(canvas, rect_take_top(&area, 1), STYLE_MUTED, cake_describe_roughness(tally));
    rect_take_top(&area, roomy);
    /* The list gives up a little width if that lets the histogram have two columns a bin. */
    const int histogram_width = MIN(area.width - LIST_WIDTH + 4, 4 * CAKE_SHARE_BINS);
    if (histogram_width >= 2 * CAKE_SHARE_BINS) {
        draw_histogram(canvas,
                       rect_take_left(&area, histogram_width - histogram_width % CAKE_SHARE_BINS),
                       tally, kind);
        rect_take_left(&area, area.width > LIST_WIDTH ? 3 : 1);
    }
    draw_list(canvas, rect_take_left(&area, LIST_WIDTH), &tally->shares[kind], kind, &panel->runs);
}

void cake_draw_heading(const CakeSweep *sweep, const char *status, const char *settings,
                       Canvas *canvas, Rect *area)
{
    const Line title = line_format(_("cake · seed %s · at tick %s"),
                                   figure_digits(sweep->plans->settings.seed).text,
                                   figure_count(sweep->plans->ticks).text);
    header_draw(canvas, rect_take_top(area, 1), title.text, status);
    *area = rect_inset(*area, 1, 0);
    Rect second = rect_take_top(area, 1);
    batch_controls_draw(&sweep->pieces, canvas, &second);
    canvas_text(canvas, second, STYLE_MUTED, settings);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    CakePanel *panel = self;
    cake_sweep_update(panel->batch);
    const uint32_t runs = panel->batch->tallies->runs;
    const Line status =
        line_format(ngettext("%s run played", "%s runs played", runs), figure_count(runs).text);
    cake_draw_heading(panel->batch, status.text,
                      cake_describe_settings(&panel->batch->plans->settings).text, canvas, &area);
    rect_take_top(&area, area.height >= 17);
    if (runs > 0)
        draw_results(panel, canvas, area);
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
    batch_controls_bind(&panel->batch->pieces, keymap);
    keymap_add(keymap, keys);
    keymap_add(keymap, BATCH_KEYS);
    keymap_add(keymap, SCROLL_KEYS);
}

static void watch(CakePanel *panel, App *app)
{
    const CakeShares *shares = &panel->batch->tallies->shares[kind_on_show(panel)];
    CakePlan plan = panel->batch->plan.plan;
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
    if (batch_controls_act(&panel->batch->pieces, app, input->action))
        return;
    cake_sweep_update(panel->batch);
    CakePlan plan = panel->batch->plan.plan;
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
    return batch_controls_tick(&((CakePanel *)self)->batch->pieces);
}

static void leave(void *self)
{
    background_batch_suspend(&((CakePanel *)self)->batch->pieces);
}

static const char *fill_picture(void *self, Picture *picture)
{
    const CakeSweep *batch = ((const CakePanel *)self)->batch;
    cake_picture_of_runs(picture, &batch->plan.plan, batch->tallies);
    return batch->counted > 0 ? "cake.svg" : NULL;
}

static Status farewell(void *self, FILE *out, Status status)
{
    CakeSweep *batch = ((CakePanel *)self)->batch;
    cake_sweep_update(batch);
    cake_report_end(&(CakeReport){out, FORMAT_TEXT, batch->plan.plan, .tally = *batch->tallies});
    return status;
}

static void destroy(void *self)
{
    cake_sweep_free(((CakePanel *)self)->batch);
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
    if (!panel->batch || !cake_same_settings(&panel->batch->plans->settings, &watched->settings))
        start_batch(panel, &(CakePlan){watched->settings, watched->ticks, 1, FIRST_BATCH_RUNS});
    app_push(app, (Screen){&KIND, panel});
}
