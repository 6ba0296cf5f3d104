#include "game/solve/screen/details.h"

#include <math.h>

#include "base/language.h"
#include "game/display/answers.h"
#include "game/display/screen/ring.h"
#include "game/display/tables.h"
#include "game/solve/adapting.h"
#include "game/solve/findings.h"
#include "tui/table.h"

enum { LEAST_WIDTH = 160, LEAST_HEIGHT = 43, SIDE_WIDTH = 61, ROWS_BESIDE_WINS = 8 };

static Rect draw_frame(Canvas *canvas, Rect area, const char *title)
{
    return rect_inset(canvas_box(canvas, area, STYLE_MUTED, title), 1, 0);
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
    double stakes[SQUARES], most = 0;
    for (int square = 0; square < SQUARES; square++) {
        const bool always = strategy_threshold(&search->best, &search->prices, square) == 0;
        stakes[square] = fmax((always ? search->cost_of_never : search->cost_of_always)[square], 0);
        most = fmax(most, stakes[square]);
    }
    Table table = TABLE_OF(columns);
    for (int square = 0; square < SQUARES; square++) {
        const int32_t threshold = strategy_threshold(&search->best, &search->prices, square);
        table_add_styled(&table, STYLE_MUTED, figure_whole(square + 1).text);
        table_add_styled(&table, square == chosen ? STYLE_SELECTED : STYLE_PLAIN,
                         square_name(settings, square).text);
        table_add(&table, search->best.term_count > 0 ? plan_threshold_text(threshold).text : "");
        table_add(&table, solution->searched ? figure_fixed(100 * stakes[square], 1).text : "");
        table_add_meter(&table, threshold == 0 ? style_series(solution->player) : STYLE_MUTED,
                        most > 0 ? stakes[square] / most : 0);
    }
    area = draw_frame(canvas, area, _("Where the plan matters"));
    table_draw(canvas, &area, &table, &(TableControls){.click = ACTION_RING_PICK});
    rect_take_top(&area, 1);
    canvas_paragraph(canvas, &area, STYLE_MUTED,
                     _("At stake: about how many percentage points of the wins are lost by passing "
                       "a square that the plan always buys, or by always buying any other."));
}

static void rename_player(Roster *roster, Player player, const char *name)
{
    snprintf(roster->names[player].text, sizeof(PlayerName), "%.*s", (int)sizeof(PlayerName) - 1,
             name);
}

static void draw_games(Canvas *canvas, Rect area, const Settings *settings, const Roster *roster,
                       const Tally *tally)
{
    if (tally->games == 0) {
        canvas_message(canvas, area, STYLE_MUTED, _("not measured yet"));
        return;
    }
    Table wins = wins_table(roster, tally);
    for (size_t i = 0; i < wins.column_count; i++)
        wins.columns[i].hidden = wins.columns[i].drop > 1; /* how the wins came about */
    table_draw(canvas, &area, &wins, NULL);
    rect_take_top(&area, 1);
    canvas_paragraph(canvas, &area, STYLE_PLAIN, answer_timeouts(settings, tally).text);
    canvas_paragraph(canvas, &area, STYLE_PLAIN,
                     line_format("%s: %s", _("Mean length"), answer_length(tally).text).text);
}

static void draw_batch(Canvas *canvas, Rect area, const Settings *settings,
                       const Solution *solution, Entrant entrant)
{
    const Line name = findings_name(settings, solution, entrant);
    Roster roster = roster_of(&settings->lineup);
    rename_player(&roster, solution->player, name.text);
    area = draw_frame(canvas, area, line_format(_("The games with %s"), name.text).text);
    draw_games(canvas, area, settings, &roster, &solution->tallies[entrant]);
}

static void draw_outcome(Canvas *canvas, Rect area, const Settings *settings,
                         const Solution *solution)
{
    area = draw_frame(canvas, area, _("What the plan gains"));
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

void details_draw(Canvas *canvas, Rect *area, const Settings *settings, const Solution *solution,
                  int chosen)
{
    if (area->width < LEAST_WIDTH || area->height < LEAST_HEIGHT)
        return;
    Rect row = rect_take_bottom(area, settings->lineup.count + ROWS_BESIDE_WINS);
    int left = 0;
    for (Entrant entrant = 0; entrant < ENTRANT_COUNT; entrant++)
        left += findings_shows(solution, entrant);
    for (Entrant entrant = 0; entrant < ENTRANT_COUNT && left > 0; entrant++)
        if (findings_shows(solution, entrant))
            draw_batch(canvas, rect_take_left(&row, row.width / left--), settings, solution,
                       entrant);
    if (!solution->search.by_square)
        return;
    Rect side = rect_take_right(area, SIDE_WIDTH);
    draw_outcome(canvas, rect_take_bottom(&side, side.height - SQUARES - 8), settings, solution);
    draw_squares(canvas, side, settings, solution, chosen);
}

/* Side by side: everyone alike, and then one player replying. */
static void draw_step(Canvas *canvas, Rect area, const Settings *settings,
                      const Adaptation *adaptation, const AdaptationStep *step)
{
    const Rect alike =
        draw_frame(canvas, rect_take_left(&area, area.width / 2), _("When everyone plays alike"));
    const Rect replied = draw_frame(canvas, area, _("When one player replies"));
    if (!step)
        return;
    const Solution *reply = &step->reply;
    const Line name = adapting_name(adaptation, &step->shared);
    const Settings shared = settings_shared(settings, &step->shared);
    Roster roster = roster_of(&shared.lineup);
    for (Player player = 0; player < roster.count; player++)
        rename_player(&roster, player, line_format("%s #%d", name.text, player + 1).text);
    draw_games(canvas, alike, settings, &roster, &reply->tallies[ENTRANT_BEFORE]);
    rename_player(&roster, reply->player, adapting_name(adaptation, &reply->search.best).text);
    draw_games(canvas, replied, settings, &roster, &reply->tallies[ENTRANT_BEST]);
}

static void draw_plans(Canvas *canvas, Rect area, const Settings *settings,
                       const Adaptation *adaptation, const AdaptationStep *chosen)
{
    area = draw_frame(canvas, area, _("The plans, newest first"));
    if (!chosen)
        return;
    for (size_t step = adaptation->count + 1; step-- > 0;) {
        const Strategy *plan = adapting_new_plan(adaptation, step);
        if (!plan)
            continue;
        const Line words = adapting_plan(settings, adaptation, plan);
        if (text_wrapped_height(words.text, area.width) > area.height)
            return;
        const bool is_chosen = step == adaptation_step_of(adaptation, &chosen->shared);
        canvas_paragraph(canvas, &area, is_chosen ? STYLE_STRONG : STYLE_MUTED, words.text);
        rect_take_top(&area, 1);
    }
}

void details_draw_for_all(Canvas *canvas, Rect *area, const Settings *settings,
                          const Adaptation *adaptation, const AdaptationStep *chosen)
{
    if (area->width < LEAST_WIDTH || area->height < LEAST_HEIGHT)
        return;
    draw_step(canvas, rect_take_bottom(area, settings->lineup.count + ROWS_BESIDE_WINS), settings,
              adaptation, chosen);
    if (adaptation->steps[0].reply.search.by_square)
        draw_plans(canvas, rect_take_right(area, SIDE_WIDTH), settings, adaptation, chosen);
}
