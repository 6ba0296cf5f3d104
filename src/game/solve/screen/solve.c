#include "game/solve/screen/solve.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/task.h"
#include "game/display/screen/open.h"
#include "game/display/screen/ring.h"
#include "game/play/start.h"
#include "game/solve/findings.h"
#include "game/solve/report.h"
#include "game/solve/screen/plan_view.h"

enum { ACTION_WATCH = ACTION_AFTER_RING, ACTION_CHALLENGE };

typedef struct {
    Settings settings;
    SolutionJob job; /* for those settings */
    Task task;
    Solution solution;
    int square;
    uint32_t threads;
    uint64_t games_opened;
} SolveScreen;

static void find(void *job, void *solution, Workers workers, Progress progress)
{
    solution_find(job, workers, progress, solution);
}

static void start_search(SolveScreen *screen)
{
    task_start(&screen->task, &(TaskJob){find, &screen->job, &screen->solution,
                                         sizeof screen->solution, screen->threads});
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    const SolveScreen *screen = self;
    plan_view_draw(&(PlanView){screen->job.settings, &screen->solution, screen->task.running,
                               screen->task.progress, screen->square},
                   canvas, area);
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding stop[] = {
        {ACTION_PLAY, {' ', K_ESCAPE}, N_("stop"), N_("stop, and keep the best so far")}, {0}};
    static const Binding again[] = {
        {ACTION_PLAY, {' '}, N_("search again"), N_("run the whole search, from its start")}, {0}};
    static const Binding tries[] = {
        {ACTION_WATCH, {K_ENTER, 'w'}, N_("watch it"), N_("watch it play, another game each time")},
        {ACTION_CHALLENGE,
         {'p'},
         N_("play against it"),
         N_("play against it, in the place of the opponent that wins least")},
        {ACTION_BATCH, {'b'}, N_("batch"), N_("explore a batch of its games")},
        {0}};
    const SolveScreen *screen = self;
    if (!solution_is_whole(&screen->solution))
        keymap_add(keymap, screen->task.running ? stop : again);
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

static void try_out(SolveScreen *screen, App *app, Action action)
{
    Settings settings = solution_settings(&screen->solution, screen->job.settings, ENTRANT_BEST);
    if (action == ACTION_CHALLENGE) {
        const Player person = weakest_opponent(&screen->solution, &settings);
        settings.lineup.strategies[person] = strategy_of(CONDITION_HUMAN);
        settings.lineup.labels[person][0] = '\0';
    }
    if (action == ACTION_BATCH) {
        open_panel(app, &settings, screen->solution.asked, screen->threads);
    } else {
        const MatchRecord record = record_new(&settings, ++screen->games_opened, (Script){0});
        open_match(app, &record, screen->threads);
    }
}

static void act(void *self, App *app, const Input *input)
{
    SolveScreen *screen = self;
    switch (input->action) {
    case ACTION_WATCH:
    case ACTION_CHALLENGE:
    case ACTION_BATCH: try_out(screen, app, input->action); break;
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
    solve_report_print(out, &screen->settings, &screen->solution);
    return status;
}

static const ScreenKind KIND = {
    .least_width = 40,
    .least_height = 14,
    .about =
        N_("The plan says of each square whether to buy it always, never, or only if so much is "
           "left after paying: “keep 160”. The search plays both answers to each offer on the "
           "same dice, and at the end keeps only the differences that its games can show.\n\n"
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
                            .threads = threads};
    screen->job.settings = &screen->settings;
    start_search(screen);
    task_wait(&screen->task, TICK_FRAME);
    app_open(app, (Screen){&KIND, screen});
}
