#include "game/solve/screen/solve.h"

#include <math.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/task.h"
#include "game/display/answers.h"
#include "game/display/screen/open.h"
#include "game/display/settings_text.h"
#include "game/play/start.h"
#include "game/search/solution.h"
#include "game/solve/findings.h"
#include "game/solve/report.h"
#include "game/solve/screen/details.h"
#include "game/solve/screen/parts.h"
#include "tui/canvas.h"
#include "tui/header.h"
#include "tui/table.h"

typedef struct {
    Settings settings;
    SolutionJob job; /* for those settings */
    Task task;
    Solution solution;
    int square;
    Tryouts tryouts;
} SolveScreen;

static void find(void *job, void *solution, Workers workers, Progress progress)
{
    solution_find(job, workers, progress, solution);
}

static void start_search(SolveScreen *screen)
{
    task_start(&screen->task, &(TaskJob){find, &screen->job, &screen->solution,
                                         sizeof screen->solution, screen->tryouts.threads});
}

enum { ROWS_UNDER_RING = 3, WIDEST_TEXT = 76, TALLEST_TEXT = 14 };

static bool is_measured(const SolveScreen *screen)
{
    return screen->solution.tallies[ENTRANT_BEST].games > 0;
}

static void draw_shares(const SolveScreen *screen, Canvas *canvas, Rect *area)
{
    static const TableColumn columns[] = {
        {.side = COLUMN_LEFT, .cut_to = 12},
        {.gap = COLUMN_GAP_ONE, .least = 6},
        {.gap = COLUMN_GAP_ONE, .least = 6, .drop = 1, .stretches = true},
        {.least = 12},
    };
    const Solution *solution = &screen->solution;
    Interval intervals[ENTRANT_COUNT] = {{0}};
    double most = 0;
    for (Entrant entrant = 0; entrant < ENTRANT_COUNT; entrant++) {
        const Tally *tally = &solution->tallies[entrant];
        if (tally->games > 0)
            intervals[entrant] = stats_share_interval(tally->wins[solution->player], tally->games);
        most = fmax(most, fmax(findings_share(solution, entrant), intervals[entrant].high));
    }
    Table table = TABLE_OF(columns);
    for (Entrant entrant = 0; entrant < ENTRANT_COUNT; entrant++) {
        const double share = findings_share(solution, entrant);
        if (!findings_shows(solution, entrant) || (share == 0 && !is_measured(screen)))
            continue;
        const Style style = entrant == ENTRANT_BEST ? STYLE_STRONG : STYLE_PLAIN;
        table_add_styled(&table, style, findings_name(&screen->settings, solution, entrant).text);
        table_add_styled(&table, style, answer_percent(share, 1).text);
        TableCell *bar = table_add_bar(&table, findings_style(solution, entrant), share / most);
        bar->low = intervals[entrant].low / most;
        bar->high = intervals[entrant].high / most;
        table_add_styled(&table, STYLE_MUTED,
                         is_measured(screen)
                             ? answer_interval(&solution->tallies[entrant], solution->player).text
                             : "");
    }
    table_draw(canvas, area, &table, NULL);
}

static void draw_progress(const SolveScreen *screen, Canvas *canvas, Rect *area)
{
    const Search *search = &screen->solution.search;
    const char *stage = search->simple_share == 0 ? _("Trying the simple strategies…")
                        : search->by_square       ? _("Improving the plan, square by square…")
                                                  : _("Joining conditions…");
    search_draw_progress(canvas, area,
                         screen->solution.searched ? _("Measuring on fresh games…") : stage,
                         screen->task.progress);
}

static void draw_findings(const SolveScreen *screen, Canvas *canvas, Rect *area)
{
    draw_shares(screen, canvas, area);
    rect_take_top(area, 1);
    if (screen->task.running) {
        draw_progress(screen, canvas, area);
        return;
    }
    if (screen->task.failed)
        return;
    const Line advice = findings_advice(&screen->settings, &screen->solution);
    const Line simple = findings_simple(&screen->settings, &screen->solution);
    canvas_paragraph(canvas, area, STYLE_STRONG, advice.text);
    const int needed = text_wrapped_height(simple.text, area->width);
    rect_take_top(area, area->height > needed);
    if (area->height >= needed)
        canvas_paragraph(canvas, area, STYLE_PLAIN, simple.text);
}

/* The chosen square's terms, and what a cruder rule for it would lose. */
static Line chosen_text(const SolveScreen *screen)
{
    const Search *search = &screen->solution.search;
    const int square = screen->square;
    const int32_t threshold = strategy_threshold(&search->best, &search->prices, square);
    Line text = square_terms(&screen->settings, &search->prices, square);
    const double cost = (threshold == 0 ? search->cost_of_never : search->cost_of_always)[square];
    const Line loss =
        line_format(threshold == 0 ? _("Never buying it would lose about %s points.")
                                   : _("Always buying it would lose about %s points."),
                    figure_fixed(100 * cost, 1).text);
    if (screen->solution.searched)
        line_join(&text, ". ", cost < 0.0005 ? _("It makes little difference.") : loss.text);
    return text;
}

static void draw_caveat(const SolveScreen *screen, Canvas *canvas, Rect area)
{
    if (screen->task.failed)
        canvas_paragraph(canvas, &area, STYLE_WARNING, _("A script failed, so the search ended."));
    if (screen->task.running || screen->task.failed)
        return;
    const bool whole = solution_is_whole(&screen->solution);
    if (!whole)
        canvas_paragraph(canvas, &area, STYLE_WARNING,
                         _("Stopped early: this is the best so far."));
    const Line caveat = findings_caveat(&screen->solution);
    if (text_wrapped_height(caveat.text, area.width) <= area.height)
        canvas_paragraph(canvas, &area, STYLE_MUTED, caveat.text);
}

static void draw_on_ring(const SolveScreen *screen, Canvas *canvas, Rect area)
{
    const Ring ring = ring_fit(
        (Rect){area.x, area.y, area.width, MAX(area.height - ROWS_UNDER_RING, RING_LEAST_HEIGHT)});
    const Search *search = &screen->solution.search;
    const bool has_plan = search->simple_share > 0 || is_measured(screen);
    plan_draw(&(PlanView){&screen->settings, &search->prices, has_plan ? &search->best : NULL,
                          screen->solution.player, screen->square},
              &ring, canvas);
    const Rect centre = rect_inset(ring_centre(&ring), 1, 0);
    Rect text = rect_centred(centre, WIDEST_TEXT, TALLEST_TEXT);
    draw_findings(screen, canvas, &text);
    rect_take_top(&area, ring.area.height);
    area = rect_inset(area, ring.area.x - area.x + 1, 0);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_PLAIN, chosen_text(screen).text);
    draw_caveat(screen, canvas, area);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    const SolveScreen *screen = self;
    const Search *search = &screen->solution.search;
    header_draw(
        canvas, rect_take_top(&area, 1),
        line_format(_("solve for %s · seed %s"),
                    findings_name(&screen->settings, &screen->solution, ENTRANT_BEFORE).text,
                    figure_digits(screen->settings.seed).text)
            .text,
        settings_summary(&screen->settings).text);
    details_draw(canvas, &area, &screen->settings, &screen->solution, screen->square);
    if (search->by_square && area.width >= RING_LEAST_WIDTH && area.height >= RING_LEAST_HEIGHT) {
        draw_on_ring(screen, canvas, area);
        return;
    }
    area = rect_inset(area, 1, 0);
    area.width = MIN(area.width, WIDEST_TEXT + 2);
    rect_take_top(&area, area.height > TALLEST_TEXT);
    if (search->by_square && !screen->task.running)
        canvas_text(canvas, rect_take_bottom(&area, 1), STYLE_PLAIN, chosen_text(screen).text);
    draw_findings(screen, canvas, &area);
    rect_take_top(&area, 1);
    draw_caveat(screen, canvas, area);
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding tries[] = {
        {ACTION_WATCH, {K_ENTER, 'w'}, N_("watch it"), N_("watch it play, another game each time")},
        {ACTION_CHALLENGE,
         {'p'},
         N_("play against it"),
         N_("play against it, in the place of the opponent that wins least")},
        {ACTION_BATCH, {'b'}, N_("batch"), N_("explore a batch of its games")},
        {0}};
    const SolveScreen *screen = self;
    if (!solution_is_whole(&screen->solution) && !screen->task.failed)
        keymap_add(keymap, screen->task.running ? STOP_KEYS : AGAIN_KEYS);
    if (screen->solution.search.best.term_count > 0)
        keymap_add(keymap, tries);
    if (screen->solution.search.by_square)
        keymap_add(keymap, RING_KEYS);
}

/* Of equals, the last. */
static Player weakest_opponent(const Solution *solution, const Settings *settings)
{
    const uint64_t *wins = solution->tallies[ENTRANT_BEST].wins;
    Player weakest = NOBODY;
    for (Player player = 0; player < settings->lineup.count; player++)
        if (player != solution->player && start_has_player(settings, player) &&
            (weakest == NOBODY || wins[player] <= wins[weakest]))
            weakest = player;
    return weakest;
}

static void act(void *self, App *app, const Input *input)
{
    SolveScreen *screen = self;
    switch (input->action) {
    case ACTION_WATCH:
    case ACTION_CHALLENGE:
    case ACTION_BATCH:
        try_out(&screen->tryouts, app, input->action,
                solution_settings(&screen->solution, &screen->settings, ENTRANT_BEST),
                weakest_opponent(&screen->solution, &screen->settings), screen->solution.asked);
        break;
    case ACTION_PLAY:
        if (screen->task.running)
            task_stop(&screen->task);
        else if (!solution_is_whole(&screen->solution))
            start_search(screen);
        break;
    default: ring_select(input, &screen->square);
    }
}

static Seconds tick(void *self)
{
    return task_poll(&((SolveScreen *)self)->task) ? 2 * TICK_FRAME : TICK_NEVER;
}

static const char *draw_picture(void *self, Picture *picture)
{
    const SolveScreen *screen = self;
    if (screen->solution.tallies[ENTRANT_BEST].games == 0)
        return NULL;
    findings_picture(picture, screen->job.settings, &screen->solution);
    return "plan.svg";
}

static void leave(void *self)
{
    task_stop(&((SolveScreen *)self)->task);
}

static Status farewell(void *self, FILE *out, Status status)
{
    const SolveScreen *screen = self;
    if (!screen->task.failed)
        solve_report_print(out, &screen->settings, &screen->solution);
    return status;
}

static const ScreenKind KIND = {
    .least_width = 40,
    .least_height = 14,
    .about =
        N_("Find the best way for one player to buy, against these opponents. "
           "The plan says of each square whether to buy it always, never, or only if so much is "
           "left after paying: “keep 160”. At each offer the search plays the game on twice, once "
           "buying and once passing, with the same dice. A point is one game in a hundred.\n\n"
           "While it runs, the shares are rough ones from its own games. The final shares come "
           "from games that it never saw. The plan is the best found against these opponents, "
           "not the best possible play. Quitting prints it as an entry of --players."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .tick = tick,
    .picture = draw_picture,
    .leave = leave,
    .farewell = farewell,
    .destroy = free,
};

void solve_screen_open(App *app, const SolutionJob *job, uint32_t threads)
{
    SolveScreen *screen = memory_new(1, sizeof *screen);
    *screen = (SolveScreen){settings_keep(app, job->settings), *job, .solution.player = job->player,
                            .tryouts.threads = threads};
    screen->job.settings = &screen->settings;
    start_search(screen);
    task_wait(&screen->task, TICK_FRAME);
    app_open(app, (Screen){&KIND, screen});
}
