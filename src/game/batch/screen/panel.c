#include "game/batch/screen/panel.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/batch/live_batch.h"
#include "game/batch/luck/report.h"
#include "game/batch/picture.h"
#include "game/batch/report.h"
#include "game/batch/screen/games.h"
#include "game/batch/screen/pages.h"
#include "game/display/screen/open.h"
#include "game/display/screen/ring.h"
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

typedef enum { PAGE_SUMMARY, PAGE_LUCK, PAGE_WHY, PAGE_SQUARES, PAGE_GAMES, PAGE_COUNT } PanelPage;

typedef struct {
    App *app;
    LiveBatch *background;
    Roster roster;
    PanelPage page;
    /* The report that it leaves has these parts too, so they are worked out on any page. */
    uint32_t runs;
    bool explains;
    int square;
    GameList list;
} Panel;

static const char *const PAGE_NAMES[PAGE_COUNT + 1] = {N_("Summary"), N_("Luck"), N_("Why"),
                                                       N_("Squares"), N_("Games")};

static void start_batch(Panel *panel, const Settings *settings, uint64_t games, uint32_t threads)
{
    LiveBatch *background = live_batch_new(settings, games, threads);
    live_batch_free(panel->background);
    panel->background = background;
    settings_carry(panel->app, &background->settings);
    panel->roster = roster_of(&background->settings.lineup);
    panel->list.scroll = (Scroll){0};
}

static BatchResults results_of(const LiveBatch *background)
{
    return (BatchResults){&background->settings, &background->summary, &background->accounts,
                          &background->worths, background->runs};
}

static Status farewell(void *self, FILE *out, Status status)
{
    const Panel *panel = self;
    const LiveBatch *background = panel->background;
    if (background->games.task.failed || (background->runs && background->repeating.task.failed))
        return STATUS_FAILED;
    report_print(out, &background->settings, &background->summary.tally, background->games.goal);
    const BatchResults results = results_of(background);
    if (panel->runs > 0 && background->runs)
        luck_print(out, background->runs, &panel->roster);
    if (panel->explains)
        explanation_print(out, &results);
    print_last_match(panel->app, out);
    return status;
}

/* What the status shows, and Space stops: the batch or, on their page, its runs. */
static BackgroundBatch *work_on_show(const Panel *panel)
{
    LiveBatch *background = panel->background;
    const BackgroundBatch *runs = &background->repeating;
    return panel->page == PAGE_LUCK && background->runs && !background->games.playing &&
                   runs->done < runs->goal
               ? &background->repeating
               : &background->games;
}

static Room room_now(void)
{
    const Rect terminal = terminal_area();
    return room_of(terminal.width, terminal.height);
}

static void draw_header(const Panel *panel, Canvas *canvas, Rect *area)
{
    const LiveBatch *background = panel->background;
    Rect top = rect_take_top(area, 1);
    Rect second = rect_inset(rect_take_top(area, 1), 1, 0);
    const Line title = settings_batch_title(&background->settings, background->summary.tally.games);
    const bool fits = text_width(title.text) + tabs_width(PAGE_NAMES) + NAME_WIDTH <= top.width;
    tabs_draw(canvas, fits ? &top : &second, PAGE_NAMES, (int)panel->page);
    header_draw(canvas, top, title.text, "");
    batch_controls_draw(work_on_show(panel), canvas, &second);
    Line summary = settings_summary(&background->settings);
    Player human;
    if (lineup_find(&background->settings.lineup, CONDITION_HUMAN, &human) > 0)
        line_join(&summary, " · ", _("human plays as impulsive"));
    canvas_text(canvas, second, STYLE_MUTED, summary.text);
}

static void draw_warnings(const Panel *panel, Canvas *canvas, Rect *area)
{
    const Warnings warnings = report_warnings(&panel->background->settings);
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
    const Rect squares = rect_take_top(&area, SQUARES + 1 + FRAME_ROWS + area.height / 12);
    squares_pane_draw(view, squares);
    games_draw(&panel->list, &panel->background->summary, view->roster, view->canvas,
               pane_draw(view, area, _(PAGE_NAMES[PAGE_GAMES])));
    canvas_hotspot(view->canvas, squares, ACTION_PAGE, PAGE_SQUARES);
    canvas_hotspot(view->canvas, area, ACTION_PAGE, PAGE_GAMES);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    Panel *panel = self;
    const PageView view = {panel->background, &panel->roster, canvas, room_now()};
    draw_header(panel, canvas, &area);
    if (panel->page < PAGE_SQUARES)
        draw_warnings(panel, canvas, &area);
    Rect inner = rect_inset(area, view.room == ROOM_SMALL || panel->page == PAGE_GAMES, 0);
    switch (panel->page) {
    case PAGE_LUCK: luck_page_draw(&view, inner); break;
    case PAGE_WHY: why_page_draw(&view, inner); break;
    case PAGE_SQUARES: squares_page_draw(&view, panel->square, area); break;
    case PAGE_GAMES:
        games_draw(&panel->list, &panel->background->summary, &panel->roster, canvas, inner);
        break;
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
    if (panel->page == PAGE_SQUARES)
        keymap_add(keymap, RING_KEYS);
    if (panel->page == PAGE_GAMES)
        games_bind(keymap);
    if (panel->page != PAGE_LUCK)
        keymap_add(keymap, pick);
    keymap_add(keymap, BATCH_KEYS);
    keymap_add(keymap, fewer);
}

static void start_anew(Panel *panel)
{
    Settings settings = panel->background->settings;
    settings.seed = random_fresh_seed();
    start_batch(panel, &settings, panel->background->games.goal,
                panel->background->games.job.threads);
}

static void play_fewer(Panel *panel, App *app)
{
    const BackgroundBatch *games = &panel->background->games;
    if (games->goal < FEWER_FACTOR)
        app_notify(app, _("The batch is as small as it can be."));
    else
        start_batch(panel, &panel->background->settings, games->goal / FEWER_FACTOR,
                    games->job.threads);
}

static void act_on_page(Panel *panel, App *app, const Input *input)
{
    if (panel->page == PAGE_SQUARES)
        ring_select(input, &panel->square);
    if (panel->page != PAGE_GAMES)
        return;
    const uint64_t game =
        games_act(&panel->list, &panel->background->summary, &panel->roster, input);
    if (game == 0)
        return;
    MatchRecord record = record_new(&panel->background->settings, game, (GivenDraws){0});
    /* The batch asked nobody, so neither does its game. */
    record.person = NOBODY;
    open_match(app, &record, panel->background->games.job.threads);
}

static void act(void *self, App *app, const Input *input)
{
    Panel *panel = self;
    panel->page = (PanelPage)tabs_choose(PAGE_NAMES, (int)panel->page, input);
    switch (input->action) {
    case ACTION_PAGE: panel->page = (PanelPage)input->value; break;
    case ACTION_LIST_GAMES: panel->page = PAGE_GAMES; break;
    case ACTION_NEW: start_anew(panel); break;
    case ACTION_MAP_PICK: panel->square = input->value % SQUARES; break;
    case ACTION_FEWER: play_fewer(panel, app); break;
    case ACTION_MORE: batch_controls_act(&panel->background->games, app, input->action); break;
    case ACTION_PLAY: batch_controls_act(work_on_show(panel), app, input->action); break;
    default: act_on_page(panel, app, input);
    }
}

/* The runs can take far longer than the batch, so they go on only while they are wanted. */
static bool update_runs(Panel *panel)
{
    LiveBatch *background = panel->background;
    if (panel->page != PAGE_LUCK && panel->runs == 0) {
        if (background->runs)
            background_batch_suspend(&background->repeating);
        return false;
    }
    live_batch_repeat(background, panel->runs > 0 ? panel->runs : DEFAULT_RUNS);
    return background->runs && batch_controls_tick(&background->repeating) < TICK_NEVER;
}

static Seconds tick(void *self)
{
    Panel *panel = self;
    const PanelPage page = panel->page;
    const Room room = room_now();
    const Seconds patience = batch_controls_tick(&panel->background->games);
    bool growing = update_runs(panel);
    if (panel->explains || page == PAGE_WHY || (page == PAGE_SUMMARY && room > ROOM_SMALL))
        growing |= live_batch_update_accounts(panel->background);
    if (panel->explains || page == PAGE_SQUARES ||
        ((page == PAGE_SUMMARY || page == PAGE_WHY) && room == ROOM_HUGE))
        growing |= live_batch_update_worths(panel->background);
    return growing ? 2 * TICK_FRAME : patience;
}

static void leave(void *self)
{
    live_batch_suspend(((Panel *)self)->background);
}

static const char *draw_picture(void *self, Picture *picture)
{
    const Panel *panel = self;
    const LiveBatch *background = panel->background;
    const struct {
        unsigned parts;
        uint64_t games;
        const char *file;
    } wins = {PICTURE_WINS, background->summary.tally.games, "batch.svg"},
      pages[PAGE_COUNT] = {
          wins,
          {PICTURE_LUCK, background->runs ? background->runs->total.games : 0, "luck.svg"},
          {PICTURE_WHY, background->accounts.tally.games, "why.svg"},
          {PICTURE_SQUARES, background->worths.games, "squares.svg"},
          wins};
    if (pages[panel->page].games == 0)
        return NULL;
    const BatchResults results = results_of(background);
    batch_picture(picture, &results, background->games.goal, pages[panel->page].parts);
    return pages[panel->page].file;
}

static void destroy(void *self)
{
    live_batch_free(((Panel *)self)->background);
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

void panel_open(App *app, const Settings *settings, uint64_t games, uint32_t runs, bool explain,
                uint32_t threads)
{
    Panel *panel = memory_new(1, sizeof *panel);
    *panel = (Panel){app,
                     .page = runs > 0  ? PAGE_LUCK
                             : explain ? PAGE_WHY
                                       : PAGE_SUMMARY,
                     .runs = runs, .explains = explain};
    const Settings kept = settings_keep(app, settings);
    start_batch(panel, &kept, games, threads);
    app_open(app, (Screen){&KIND, panel});
}

void open_panel(App *app, const Settings *settings, uint64_t games, uint32_t threads)
{
    Panel *panel = app_neighbour(app, &KIND);
    if (!panel)
        panel = memory_new(1, sizeof *panel);
    panel->app = app;
    start_batch(panel, settings, games, threads);
    app_push(app, (Screen){&KIND, panel});
}

void open_panel_of_match(App *app, const Settings *settings, uint32_t threads)
{
    Panel *panel = app_neighbour(app, &KIND);
    const Settings *shown = panel ? &panel->background->settings : NULL;
    if (shown && shown->seed == settings->seed && shown->start == settings->start)
        app_push(app, (Screen){&KIND, panel});
    else
        open_panel(app, settings, DEFAULT_GAMES, threads);
}
