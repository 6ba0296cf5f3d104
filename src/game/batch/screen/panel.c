#include "game/batch/screen/panel.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/batch/live_batch.h"
#include "game/batch/report.h"
#include "game/batch/screen/pages.h"
#include "game/display/screen/open.h"
#include "game/display/settings_text.h"
#include "tui/batch_controls.h"
#include "tui/header.h"
#include "tui/tabs.h"
#include "tui/terminal.h"

enum {
    ACTION_PAGE = ACTION_AFTER_PAGES, /* its value is the page */
    ACTION_LIST_GAMES,
    ACTION_FEWER,
};

enum { NAME_WIDTH = 10 }; /* of "banco · ", before the title, and a gap after it */

enum { FEWER_FACTOR = 10 };

/* There is a page for each BatchPart, and then this. */
enum { PAGE_GAMES = PART_COUNT };

static const char *const PAGE_NAMES[] = {N_("Summary"), N_("Luck"),  N_("Why"),
                                         N_("Squares"), N_("Games"), NULL};

typedef struct {
    App *app;
    LiveBatch *live;
    int page;
    int square;
    GameList list;
} Panel;

static void start_batch(Panel *panel, const Settings *settings, BatchPlan plan)
{
    LiveBatch *live = live_batch_new(settings, plan);
    live_batch_free(panel->live);
    panel->live = live;
    settings_carry(panel->app, &live->results.settings);
    panel->list.scroll = (Scroll){0};
}

static Status farewell(void *self, FILE *out, Status status)
{
    const Panel *panel = self;
    const LiveBatch *live = panel->live;
    if (live->games.task.failed || (live->results.runs && live->repeating.task.failed))
        return STATUS_FAILED;
    results_print(out, FORMAT_TEXT, &live->results);
    print_last_match(panel->app, out);
    return status;
}

/* What the status shows, and Space stops: the batch or, on their page, its runs. */
static BackgroundBatch *work_on_show(const Panel *panel)
{
    LiveBatch *live = panel->live;
    const bool repeating = live->results.runs && live->repeating.done < live->repeating.goal;
    return panel->page == PART_LUCK && repeating && !live->games.playing ? &live->repeating
                                                                         : &live->games;
}

static Room room_now(void)
{
    const Rect terminal = terminal_area();
    if (terminal.width >= 160 && terminal.height >= 45)
        return ROOM_HUGE;
    return terminal.width >= 100 && terminal.height >= 34 ? ROOM_LARGE : ROOM_SMALL;
}

static void draw_header(const Panel *panel, Canvas *canvas, Rect *area)
{
    const BatchResults *results = &panel->live->results;
    Rect top = rect_take_top(area, 1);
    Rect second = rect_inset(rect_take_top(area, 1), 1, 0);
    const Line title = settings_batch_title(&results->settings, results->summary.tally.games);
    const bool fits = text_width(title.text) + tabs_width(PAGE_NAMES) + NAME_WIDTH <= top.width;
    tabs_draw(canvas, fits ? &top : &second, PAGE_NAMES, panel->page);
    header_draw(canvas, top, title.text, "");
    batch_controls_draw(work_on_show(panel), canvas, &second);
    Line summary = settings_summary(&results->settings);
    Player human;
    if (lineup_find(&results->settings.lineup, CONDITION_HUMAN, &human) > 0)
        line_join(&summary, " · ", _("human plays as impulsive"));
    canvas_text(canvas, second, STYLE_MUTED, summary.text);
}

static void draw_warnings(const Panel *panel, Canvas *canvas, Rect *area)
{
    const Notes warnings = report_warnings(&panel->live->results.settings);
    Line text = {""};
    for (size_t i = 0; i < warnings.count; i++)
        line_join(&text, " ", warnings.of[i].text);
    const int needed = text_wrapped_height(text.text, area->width - 2);
    Rect rows =
        rect_inset(rect_take_top(area, warnings.count ? MIN(needed, area->height / 4) : 0), 1, 0);
    canvas_paragraph(canvas, &rows, STYLE_WARNING, text.text);
}

/* Beside the summary, what the last two pages hold. A click goes to the page. */
static void draw_side(Panel *panel, const PageView *view, Rect area)
{
    const Rect squares = rect_take_top(&area, SQUARES_PANE_HEIGHT + area.height / 12);
    squares_pane_draw(view, squares);
    games_draw(&panel->list, view, pane_draw(view, area, _(PAGE_NAMES[PAGE_GAMES])));
    canvas_hotspot(view->canvas, squares, ACTION_PAGE, PART_SQUARES);
    canvas_hotspot(view->canvas, area, ACTION_PAGE, PAGE_GAMES);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    Panel *panel = self;
    const BatchResults *results = &panel->live->results;
    const PageView view = {results, canvas, room_now(), results->roster.count, panel->square};
    draw_header(panel, canvas, &area);
    if (panel->page < PART_SQUARES)
        draw_warnings(panel, canvas, &area);
    Rect inner = rect_inset(area, view.room == ROOM_SMALL || panel->page == PAGE_GAMES, 0);
    switch (panel->page) {
    case PART_LUCK: luck_page_draw(&view, inner); break;
    case PART_WHY: why_page_draw(&view, inner); break;
    case PART_SQUARES: squares_page_draw(&view, area); break;
    case PAGE_GAMES: games_draw(&panel->list, &view, inner); break;
    default:
        if (view.room == ROOM_HUGE)
            draw_side(panel, &view, rect_take_right(&inner, SIDE_WIDTH));
        summary_page_draw(&view, inner);
    }
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding pick[] = {
        {ACTION_LIST_GAMES, {K_ENTER, 'w'}, N_("pick a game"), N_("choose a game to watch")}, {0}};
    static const Binding fewer[] = {
        {ACTION_FEWER, {'M', '-'}, N_("fewer"), N_("make the batch a tenth as large")}, {0}};
    const Panel *panel = self;
    batch_controls_bind(work_on_show(panel), keymap);
    keymap_add(keymap, TAB_KEYS);
    if (panel->page == PART_SQUARES)
        keymap_add(keymap, RING_KEYS);
    if (panel->page == PAGE_GAMES)
        games_bind(keymap);
    if (panel->page != PART_LUCK)
        keymap_add(keymap, pick);
    keymap_add(keymap, BATCH_KEYS);
    keymap_add(keymap, fewer);
}

static void start_anew(Panel *panel)
{
    Settings settings = panel->live->results.settings;
    settings.seed = random_fresh_seed();
    start_batch(panel, &settings, panel->live->results.plan);
}

static void play_more(LiveBatch *live, App *app)
{
    batch_controls_act(&live->games, app, ACTION_MORE);
    live->results.plan.games = live->games.goal;
}

static void play_fewer(Panel *panel, App *app)
{
    BatchPlan plan = panel->live->results.plan;
    plan.games /= FEWER_FACTOR;
    if (plan.games == 0)
        app_notify(app, _("The batch is as small as it can be."));
    else
        start_batch(panel, &panel->live->results.settings, plan);
}

static void act_on_page(Panel *panel, App *app, const Input *input)
{
    const BatchResults *results = &panel->live->results;
    if (panel->page == PART_SQUARES)
        ring_select(input, &panel->square);
    const uint64_t game = panel->page == PAGE_GAMES ? games_act(&panel->list, results, input) : 0;
    if (game == 0)
        return;
    MatchRecord record = record_new(&results->settings, game, (GivenDraws){0});
    /* The batch asked nobody, so neither does its game. */
    record.person = NOBODY;
    open_match(app, &record, results->plan.threads);
}

static void act(void *self, App *app, const Input *input)
{
    Panel *panel = self;
    panel->page = tabs_choose(PAGE_NAMES, panel->page, input);
    switch (input->action) {
    case ACTION_PAGE: panel->page = input->value; break;
    case ACTION_LIST_GAMES: panel->page = PAGE_GAMES; break;
    case ACTION_NEW: start_anew(panel); break;
    case ACTION_MAP_PICK: panel->square = input->value % SQUARES; break;
    case ACTION_FEWER: play_fewer(panel, app); break;
    case ACTION_MORE: play_more(panel->live, app); break;
    case ACTION_PLAY: batch_controls_act(work_on_show(panel), app, input->action); break;
    default: act_on_page(panel, app, input);
    }
}

/* What the last report will have is worked out on any page, and the rest only while it shows. */
static Seconds tick(void *self)
{
    const Panel *panel = self;
    LiveBatch *live = panel->live;
    const BatchPlan plan = live->results.plan;
    const int page = panel->page;
    const Room room = room_now();
    const Seconds patience = batch_controls_tick(&live->games);
    bool growing = live_batch_update_runs(live, plan.runs > 0 || page == PART_LUCK);
    if (plan.explain || page == PART_WHY || (page == PART_WINS && room > ROOM_SMALL))
        growing |= live_batch_update_accounts(live);
    if (plan.explain || page == PART_SQUARES ||
        ((page == PART_WINS || page == PART_WHY) && room == ROOM_HUGE))
        growing |= live_batch_update_worths(live);
    return growing ? 2 * TICK_FRAME : patience;
}

static void leave(void *self)
{
    live_batch_suspend(((Panel *)self)->live);
}

static const char *draw_picture(void *self, Picture *picture)
{
    static const char *const files[PART_COUNT] = {"batch.svg", "luck.svg", "why.svg",
                                                  "squares.svg"};
    const Panel *panel = self;
    const BatchPart part = panel->page == PAGE_GAMES ? PART_WINS : (BatchPart)panel->page;
    if (!results_have(&panel->live->results, part))
        return NULL;
    results_picture(picture, &panel->live->results, part);
    return files[part];
}

static void destroy(void *self)
{
    live_batch_free(((Panel *)self)->live);
    free(self);
}

static const ScreenKind KIND = {
    .least_width = 40,
    .least_height = 14,
    .about = N_(
        /* xgettext:no-c-format */
        "See who wins most over many games, how sure that is, and why. "
        "A share of the wins comes with its 95% interval, which holds the true share 19 times "
        "in 20. It is drawn as a line through the end of the bar. A lead is called real when "
        "an exact test gives p below 0.05. More games narrow the intervals.\n\n"
        "A game is won outright by the only player left, or on timeout by the richest.\n\n"
        "Luck plays the batch 1000 times, each with the seed's next games, to show how far its "
        "shares can move by chance alone.\n\n"
        "Why gives each player's accounts for the first 30 rounds, which a few long games "
        "cannot distort. Squares shows what buying each square is worth: a solid bar is a "
        "gain and a shaded one a loss. Games lists the first 1000 games, and the 100 shortest "
        "and longest of the rest."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .tick = tick,
    .leave = leave,
    .picture = draw_picture,
    .farewell = farewell,
    .destroy = destroy,
};

void panel_open(App *app, const Settings *settings, BatchPlan plan)
{
    Panel *panel = memory_new(1, sizeof *panel);
    *panel = (Panel){app, .page = plan.explain ? PART_WHY : PART_WINS};
    if (plan.runs > 0)
        panel->page = PART_LUCK;
    const Settings kept = settings_keep(app, settings);
    start_batch(panel, &kept, plan);
    app_open(app, (Screen){&KIND, panel});
}

void open_panel(App *app, const Settings *settings, uint64_t games, uint32_t threads)
{
    Panel *panel = app_neighbour(app, &KIND);
    const BatchPlan before = panel ? panel->live->results.plan : (BatchPlan){0};
    if (!panel)
        panel = memory_new(1, sizeof *panel);
    panel->app = app;
    start_batch(panel, settings, (BatchPlan){games, before.runs, before.explain, threads});
    app_push(app, (Screen){&KIND, panel});
}

void open_panel_of_match(App *app, const Settings *settings, uint32_t threads)
{
    Panel *panel = app_neighbour(app, &KIND);
    const Settings *shown = panel ? &panel->live->results.settings : NULL;
    if (shown && shown->seed == settings->seed && shown->start == settings->start)
        app_push(app, (Screen){&KIND, panel});
    else
        open_panel(app, settings, DEFAULT_GAMES, threads);
}
