#include "game/screens/panel/panel.h"

#include "base/figure.h"
#include "base/language.h"
#include "base/stats.h"
#include "game/format/report.h"
#include "game/format/settings_text.h"
#include "game/screens/panel/squares_page.h"
#include "game/screens/panel/summary_page.h"
#include "game/screens/ring.h"
#include "tui/app.h"
#include "tui/chart.h"
#include "tui/header.h"

enum {
    ACTION_PAGE = ACTION_AFTER_GAMES, /* its value is the page */
    ACTION_LIST_GAMES,
    ACTION_MORE,
};

enum { MORE_FACTOR = 10 };

static const char *const PAGE_NAMES[PAGE_COUNT] = {N_("Summary"), N_("Squares"), N_("Games")};

void panel_close(Panel *panel)
{
    background_batch_free(panel->background);
    panel->background = NULL;
}

void panel_open(Panel *panel, const Settings *settings, uint64_t games, uint32_t threads)
{
    BackgroundBatch *background = background_batch_new(settings, threads);
    panel_close(panel);
    panel->background = background;
    panel->roster = roster_of(&background->settings.lineup);
    panel->list.scroll = (Scroll){0};
    background_batch_extend(background, games);
}

void panel_print_report(const Panel *panel, FILE *out)
{
    const BackgroundBatch *background = panel->background;
    report_print(out, &background->settings, &background->summary.tally, background->goal);
}

static void draw_tabs(const Panel *panel, Canvas *canvas, Rect *row)
{
    for (Page page = PAGE_COUNT; page-- > 0;)
        canvas_hotspot(canvas,
                       canvas_put_right(canvas, row,
                                        page == panel->page ? STYLE_SELECTED : STYLE_PLAIN,
                                        line_format(" %s ", _(PAGE_NAMES[page])).text),
                       ACTION_PAGE, (int)page);
}

static void draw_progress(const BackgroundBatch *background, Canvas *canvas, Rect *row)
{
    const double done = stats_share(background->summary.tally.games, background->goal);
    const Line status =
        line_format(background->playing ? _("playing: %s of %s") : _("stopped at %s of %s"),
                    figure_percent(done, 0).text, figure_count(background->goal).text);
    canvas_put_right(canvas, row, background->playing ? STYLE_ACCENT : STYLE_WARNING, status.text);
    const Rect bar = rect_inset(rect_take_right(row, row->width / 3), 1, 0);
    canvas_fill(canvas, bar, STYLE_MUTED, "░");
    chart_bar(canvas, bar, STYLE_ACCENT, done);
}

static void draw_header(const Panel *panel, Canvas *canvas, Rect *area)
{
    const BackgroundBatch *background = panel->background;
    Rect top = rect_take_top(area, 1);
    Rect second = rect_inset(rect_take_top(area, 1), 1, 0);
    const Line title = settings_batch_title(&background->settings, background->summary.tally.games);
    draw_tabs(panel, canvas, text_width(title.text) + 32 <= top.width ? &top : &second);
    header_draw(canvas, top, title.text, "");
    if (background->summary.tally.games < background->goal)
        draw_progress(background, canvas, &second);
    Line summary = settings_summary(&background->settings);
    Player human;
    if (lineup_find(&background->settings.lineup, TRAIT_HUMAN, &human) > 0)
        line_join(&summary, " · ", _("human plays as impulsive"));
    canvas_text(canvas, second, STYLE_MUTED, summary.text);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    Panel *panel = self;
    draw_header(panel, canvas, &area);
    if (panel->page == PAGE_SQUARES)
        squares_page_draw(panel->background, &panel->roster, panel->square, canvas, area);
    else if (panel->page == PAGE_GAMES)
        games_draw(&panel->list, &panel->background->summary, &panel->roster, canvas,
                   rect_inset(area, 1, 0));
    else
        summary_page_draw(panel->background, &panel->roster, canvas, rect_inset(area, 1, 0));
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding stop[] = {
        {ACTION_PLAY, {' ', K_ESCAPE}, N_("stop"), N_("stop, and keep the games played so far")},
        {0}};
    static const Binding go_on[] = {
        {ACTION_PLAY, {' '}, N_("go on"), N_("play the rest of the games")}, {0}};
    static const Binding pages[] = {
        {ACTION_NEXT_PANE, {K_TAB}, N_("page"), N_("the next or the previous page")},
        {ACTION_PREVIOUS_PANE, {K_BACK_TAB}, NULL, N_("the next or the previous page")},
        {0}};
    static const Binding others[] = {
        {ACTION_MORE, {'m'}, N_("more games"), N_("play ten times as many games")},
        {ACTION_LIST_GAMES, {K_ENTER}, N_("pick a game"), N_("choose a game to watch")},
        {ACTION_NEW, {'n'}, N_("new batch"), N_("a new batch, with a fresh seed")},
        {0}};
    const Panel *panel = self;
    if (panel->background->summary.tally.games < panel->background->goal)
        keymap_add(keymap, panel->background->playing ? stop : go_on);
    keymap_add(keymap, pages);
    if (panel->page == PAGE_SQUARES)
        keymap_add(keymap, RING_KEYS);
    if (panel->page == PAGE_GAMES)
        games_bind(keymap);
    keymap_add(keymap, others);
}

static void play_more(BackgroundBatch *background)
{
    const uint64_t base =
        background->playing ? background->goal : MAX(background->summary.tally.games, 1);
    background_batch_extend(background, MIN(MORE_FACTOR * base, MAX_GAMES));
}

static void start_anew(Panel *panel)
{
    Settings settings = panel->background->settings;
    settings.seed = random_fresh_seed();
    panel_open(panel, &settings, panel->background->goal, panel->background->threads);
}

static void act_on_page(Panel *panel, App *app, const Input *input)
{
    if (panel->page == PAGE_SQUARES)
        ring_select(input, &panel->square);
    if (panel->page != PAGE_GAMES)
        return;
    const uint64_t game =
        games_act(&panel->list, &panel->background->summary, &panel->roster, input);
    if (game > 0)
        panel->watch(panel->context, app, &panel->background->settings, game);
}

static void act(void *self, App *app, const Input *input)
{
    Panel *panel = self;
    switch (input->action) {
    case ACTION_NEXT_PANE: panel->page = (panel->page + 1) % PAGE_COUNT; break;
    case ACTION_PREVIOUS_PANE: panel->page = (panel->page + PAGE_COUNT - 1) % PAGE_COUNT; break;
    case ACTION_PAGE: panel->page = (Page)input->value; break;
    case ACTION_LIST_GAMES: panel->page = PAGE_GAMES; break;
    case ACTION_MORE: play_more(panel->background); break;
    case ACTION_NEW: start_anew(panel); break;
    case ACTION_PLAY:
        if (panel->background->playing)
            background_batch_stop(panel->background);
        else
            background_batch_extend(panel->background, panel->background->goal);
        break;
    default: act_on_page(panel, app, input);
    }
}

static Seconds tick(void *self)
{
    Panel *panel = self;
    background_batch_poll(panel->background, panel->page == PAGE_SQUARES);
    return panel->background->playing || panel->background->following ? 2 * TICK_FRAME : TICK_NEVER;
}

static void leave(void *self)
{
    background_batch_stop(((Panel *)self)->background);
}

Screen panel_screen(Panel *panel)
{
    static const ScreenKind kind = {
        .least_width = 40,
        .least_height = 14,
        .about = N_(
            /* xgettext:no-c-format */
            "A share of the wins comes with its 95% interval: the true share is in there, but "
            "for bad luck. The line after a bar runs to the top of it. A lead is called real when "
            "an exact test gives p below 0.05. More games narrow the intervals.\n\n"
            "A game is won by the last one in, or on timeout by the richest. Squares shows how "
            "often a purchase earns its price back in rent, and who makes it. Games lists the "
            "first 1000 games, and the 100 shortest and longest of the rest."),
        .draw = draw,
        .bind = bind,
        .act = act,
        .tick = tick,
        .leave = leave,
    };
    return (Screen){&kind, panel};
}
