#include "game/solve/screen/solve.h"

#include <math.h>
#include <stdlib.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "game/display/settings_text.h"
#include "game/play/start.h"
#include "game/solve/findings.h"
#include "game/solve/report.h"
#include "game/solve/screen/parts.h"
#include "tui/header.h"
#include "tui/table.h"

typedef struct {
    Solver solver;
    Solution solution;
    int square;
} SolveScreen;

static void find(void *job, void *solution, Workers workers, Progress progress)
{
    solution_find(job, workers, progress, solution);
}

enum { ROWS_UNDER_RING = 3, TALLEST_TEXT = 14 };

static bool is_measured(const SolveScreen *screen)
{
    return screen->solution.tallies[ENTRANT_BEST].games > 0;
}

static void draw_progress(const SolveScreen *screen, Canvas *canvas, Rect *area)
{
    const Search *search = &screen->solution.search;
    const char *stage = search->simple_share == 0 ? _("Trying the simple strategies…")
                        : search->by_square       ? _("Improving the plan, square by square…")
                                                  : _("Joining conditions…");
    solver_draw_progress(&screen->solver, canvas, area,
                         screen->solution.searched ? _("Measuring on fresh games…") : stage);
}

static void draw_findings(const SolveScreen *screen, Canvas *canvas, Rect *area)
{
    Table shares = findings_table(&screen->solver.settings, &screen->solution, false);
    table_draw(canvas, area, &shares, NULL);
    rect_take_top(area, 1);
    if (screen->solver.task.running) {
        draw_progress(screen, canvas, area);
        return;
    }
    if (screen->solver.task.failed)
        return;
    const Line advice = findings_advice(&screen->solver.settings, &screen->solution);
    const Line simple = findings_simple(&screen->solver.settings, &screen->solution);
    canvas_paragraph(canvas, area, STYLE_STRONG, advice.text);
    rect_take_top(area, area->height > text_wrapped_height(simple.text, area->width));
    draw_if_it_fits(canvas, area, STYLE_PLAIN, simple.text);
}

/* The chosen square's terms, and what a cruder rule for it would lose. */
static Line chosen_text(const SolveScreen *screen)
{
    const Search *search = &screen->solution.search;
    const int square = screen->square;
    const int32_t threshold = strategy_threshold(&search->best, &search->prices, square);
    Line text = square_terms(&screen->solver.settings, &search->prices, square);
    const double cost = search->stakes[square];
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
    if (screen->solver.task.failed)
        canvas_paragraph(canvas, &area, STYLE_WARNING, _("A script failed, so the search ended."));
    if (screen->solver.task.running || screen->solver.task.failed)
        return;
    if (!solution_is_whole(&screen->solution))
        canvas_paragraph(canvas, &area, STYLE_WARNING,
                         _("Stopped early: this is the best so far."));
    draw_if_it_fits(canvas, &area, STYLE_MUTED, findings_caveat(&screen->solution).text);
}

static void draw_on_ring(const SolveScreen *screen, Canvas *canvas, Rect area)
{
    const Search *search = &screen->solution.search;
    const bool has_plan = search->simple_share > 0 || is_measured(screen);
    const PlanView view = {&screen->solver.settings, &search->prices,
                           has_plan ? &search->best : NULL, screen->solution.player,
                           screen->square};
    Rect text =
        rect_centred(plan_draw(&view, canvas, &area, ROWS_UNDER_RING), WIDEST_TEXT, TALLEST_TEXT);
    draw_findings(screen, canvas, &text);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_PLAIN, chosen_text(screen).text);
    draw_caveat(screen, canvas, area);
}

static void draw_squares(Canvas *canvas, Rect area, const Settings *settings,
                         const Solution *solution, int chosen)
{
    static const TableColumn columns[] = {
        {.heading = ""},
        {N_("square"), COLUMN_LEFT, .cut_to = 8},
        {N_("plan"), COLUMN_LEFT, .cut_to = 8},
        {.heading = N_("at stake")},
        {"", .gap = COLUMN_GAP_ONE, .stretches = true},
    };
    const Search *search = &solution->search;
    double most = 0;
    for (int square = 0; square < SQUARES; square++)
        most = fmax(most, search->stakes[square]);
    Table table = TABLE_OF(columns);
    for (int square = 0; square < SQUARES; square++) {
        const int32_t threshold = strategy_threshold(&search->best, &search->prices, square);
        table_add_styled(&table, STYLE_MUTED, figure_whole(square + 1).text);
        table_add_styled(&table, square == chosen ? STYLE_SELECTED : STYLE_PLAIN,
                         square_name(settings, square).text);
        table_add(&table, search->best.term_count > 0 ? plan_threshold_text(threshold).text : "");
        table_add(&table,
                  solution->searched ? figure_fixed(100 * search->stakes[square], 1).text : "");
        table_add_meter(&table, threshold == 0 ? style_series(solution->player) : STYLE_MUTED,
                        most > 0 ? search->stakes[square] / most : 0);
    }
    area = draw_box(canvas, area, _("Where the plan matters"));
    table_draw(canvas, &area, &table, &(TableControls){.click = ACTION_RING_PICK});
    rect_take_top(&area, 1);
    canvas_paragraph(canvas, &area, STYLE_MUTED,
                     _("At stake: about how many percentage points of the wins are lost by passing "
                       "a square that the plan always buys, or by always buying any other."));
}

static void draw_batch(Canvas *canvas, Rect area, const Settings *settings,
                       const Solution *solution, Entrant entrant)
{
    const Line name = findings_name(settings, solution, entrant);
    Roster roster = roster_of(&settings->lineup);
    rename_player(&roster, solution->player, name.text);
    area = draw_box(canvas, area, line_format(_("The games with %s"), name.text).text);
    draw_games(canvas, area, settings, &roster, &solution->tallies[entrant]);
}

static void draw_outcome(Canvas *canvas, Rect area, const Settings *settings,
                         const Solution *solution)
{
    area = draw_box(canvas, area, _("What the plan gains"));
    if (solution->tallies[ENTRANT_BEST].games == 0) {
        canvas_message(canvas, area, STYLE_MUTED, _("not measured yet"));
        return;
    }
    canvas_paragraph(canvas, &area, STYLE_STRONG, findings_headline(settings, solution).text);
    rect_take_top(&area, 1);
    canvas_paragraph(canvas, &area, STYLE_MUTED, _("The plan, written for --players"));
    canvas_paragraph(canvas, &area, STYLE_PLAIN, strategy_entry(&solution->search.best).text);
    rect_take_top(&area, 1);
    canvas_paragraph(canvas, &area, STYLE_MUTED, findings_caption(settings, solution).text);
}

/* What only a large terminal shows. It takes its room off the right and the bottom of `*area`. */
static void draw_details(Canvas *canvas, Rect *area, const Settings *settings,
                         const Solution *solution, int chosen)
{
    Rect row = take_row_of_batches(area, settings);
    if (row.height == 0)
        return;
    const bool with_simple = findings_shows(solution, ENTRANT_SIMPLE);
    const int width = row.width / (with_simple ? 3 : 2);
    draw_batch(canvas, rect_take_left(&row, width), settings, solution, ENTRANT_BEFORE);
    if (with_simple)
        draw_batch(canvas, rect_take_left(&row, row.width / 2), settings, solution, ENTRANT_SIMPLE);
    draw_batch(canvas, row, settings, solution, ENTRANT_BEST);
    if (!solution->search.by_square)
        return;
    Rect side = rect_take_right(area, SIDE_WIDTH);
    draw_outcome(canvas, rect_take_bottom(&side, side.height - SQUARES - 8), settings, solution);
    draw_squares(canvas, side, settings, solution, chosen);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    const SolveScreen *screen = self;
    const Search *search = &screen->solution.search;
    header_draw(
        canvas, rect_take_top(&area, 1),
        line_format(_("solve for %s · seed %s"),
                    findings_name(&screen->solver.settings, &screen->solution, ENTRANT_BEFORE).text,
                    figure_digits(screen->solver.settings.seed).text)
            .text,
        settings_summary(&screen->solver.settings).text);
    draw_details(canvas, &area, &screen->solver.settings, &screen->solution, screen->square);
    if (search->by_square && area.width >= RING_LEAST_WIDTH && area.height >= RING_LEAST_HEIGHT) {
        draw_on_ring(screen, canvas, area);
        return;
    }
    area = rect_inset(area, 1, 0);
    area.width = MIN(area.width, WIDEST_TEXT + 2);
    rect_take_top(&area, area.height > TALLEST_TEXT);
    if (search->by_square && !screen->solver.task.running)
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
    if (!solution_is_whole(&screen->solution))
        solver_bind_stop(&screen->solver, keymap);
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
    Solver *solver = &screen->solver;
    const Solution *solution = &screen->solution;
    if (input->action == ACTION_PLAY)
        solver_stop_or_start(solver);
    else if (!ring_select(input, &screen->square))
        solver_try_out(solver, app, input->action,
                       solution_settings(solution, &solver->settings, ENTRANT_BEST),
                       weakest_opponent(solution, &solver->settings), solution->asked);
}

static const char *draw_picture(void *self, Picture *picture)
{
    const SolveScreen *screen = self;
    if (!is_measured(screen))
        return NULL;
    findings_picture(picture, &screen->solver.settings, &screen->solution);
    return "plan.svg";
}

static Status farewell(void *self, FILE *out, Status status)
{
    const SolveScreen *screen = self;
    if (!screen->solver.task.failed)
        solve_report_print(out, FORMAT_TEXT, &screen->solver.settings, &screen->solution);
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
    .tick = solver_tick,
    .picture = draw_picture,
    .leave = solver_leave,
    .farewell = farewell,
    .destroy = free,
};

void solve_screen_open(App *app, const SearchJob *job, uint32_t threads)
{
    SolveScreen *screen = memory_new(1, sizeof *screen);
    screen->solution.player = job->player;
    solver_open(&screen->solver, app, &KIND, job,
                (TaskJob){find, NULL, &screen->solution, sizeof screen->solution, threads});
}
