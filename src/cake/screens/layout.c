#include "cake/screens/layout.h"

#include <stdlib.h>

#include "base/language.h"
#include "cake/format/charts.h"
#include "cake/format/words.h"
#include "cake/study/territory.h"
#include "tui/chart.h"
#include "tui/header.h"
#include "tui/table.h"

enum { COUNTS_WIDTH = 26, COUNTS_HEIGHT = 5 };

/* Heavier with the appetite, so that regions stand out without colour. */
static const char *const SYMBOLS[CAKE_KINDS] = {".", "o", "#"};

static void draw_halves(Canvas *canvas, int x, int y, CakeKind upper, CakeKind lower)
{
    if (upper != CAKE_KINDS) {
        Style style = cake_style(upper);
        if (lower != CAKE_KINDS)
            style.background = cake_style(lower).colour;
        canvas_cell(canvas, x, y, style, "▀");
    } else if (lower != CAKE_KINDS) {
        canvas_cell(canvas, x, y, cake_style(lower), "▄");
    }
}

/* With `symbols`, a character stands for two half blocks, one above the other. */
static void draw_map(Canvas *canvas, Rect area, const CakeState *state, bool symbols)
{
    if (area.width == 0)
        return;
    const int side = MIN(area.width, CAKE_SIDE);
    const int zoom = area.width / side; /* half blocks along the side of a patch */
    const int merged = symbols && zoom == 1 ? 2 : 1;
    CakeKind *kinds = cake_territory(state, (CakeCut){(uint32_t)side, (uint32_t)merged});
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            CakeKind halves[2];
            for (int half = 0; half < 2; half++) {
                const int row = (2 * y + half) / zoom;
                halves[half] = row < side ? kinds[row / merged * side + x / zoom] : CAKE_KINDS;
            }
            if (!symbols)
                draw_halves(canvas, area.x + x, area.y + y, halves[0], halves[1]);
            else if (halves[0] != CAKE_KINDS)
                canvas_cell(canvas, area.x + x, area.y + y, cake_style(halves[0]),
                            SYMBOLS[halves[0]]);
        }
    }
    free(kinds);
}

/* It is the map's legend too, so it must know whether the map has `symbols`. */
static void draw_counts(Canvas *canvas, Rect area, const CakeCensus *census, bool symbols)
{
    static const TableColumn columns[] = {
        {.side = COLUMN_LEFT, .least = 12},
        {.gap = COLUMN_GAP_NONE, .least = 7},
        {.gap = COLUMN_GAP_ONE, .least = 6},
        {.most = 40, .gap = COLUMN_GAP_ONE, .least = 4, .stretches = true},
    };
    const uint32_t population = cake_population(census);
    Table table = TABLE_OF(columns);
    for (CakeKind kind = 0; kind < CAKE_KINDS; kind++) {
        const double share = cake_share(census, kind);
        table_add_styled(
            &table, cake_style(kind),
            line_format("%s %s", symbols ? SYMBOLS[kind] : "■", cake_kind_name(kind)).text);
        table_add_styled(&table, STYLE_STRONG, figure_count(census->alive[kind]).text);
        table_add(&table, population ? figure_share(share).text : "–");
        table_add_bar(&table, cake_style(kind), share);
    }
    table_add(&table, line_format("  %s", _("total")).text);
    table_add_styled(&table, STYLE_STRONG, figure_count(population).text);
    table_add(&table, "");
    table_add(&table, "");
    table_draw(canvas, &area, &table, NULL);
    rect_take_left(&area, 2);
    /* TRANSLATORS: in the tick on show; at most 24 columns, with 4 digits for each. */
    const Line turnover = line_format(_("births %s  deaths %s"), figure_count(census->births).text,
                                      figure_count(census->deaths).text);
    canvas_text(canvas, area, STYLE_PLAIN, turnover.text);
}

/* Each kind's population, or its share of the whole. */
static void draw_plot(Canvas *canvas, Rect area, const CakeHistory *history, bool shares)
{
    CakeCourse course;
    PlotStore chart;
    cake_course_of(&course, history);
    cake_plot_fill(&chart, &course, shares);
    const Rect lines = chart_plot(canvas, area, &chart.plot);
    const char *title = chart.plot.measure;
    const Line last = chart.last_label;
    if (lines.width >= text_width(title) + 2 * text_width(last.text) - 6)
        canvas_text_centred(
            canvas, (Rect){lines.x, lines.y + lines.height, lines.width - text_width(last.text), 1},
            STYLE_MUTED, title);
}

enum { FRAME = 2, GAP = 1, LEAST_GOOD_MAP = 28, LEAST_PLOT_HEIGHT = 4 };

/* A pane that does not fit is empty. */
typedef struct {
    Rect world, counts, plot, sliders;
} Panes;

typedef enum { SLIDERS_HIDDEN, SLIDERS_BESIDE_MAP, SLIDERS_UNDER_MAP } SliderPlace;

/* Of the largest map that fits. It is half as many rows high, rounded up. */
static int map_width(Rect area, SliderPlace place)
{
    const int beside = place == SLIDERS_BESIDE_MAP ? CAKE_SLIDERS_WIDTH + GAP : COUNTS_WIDTH;
    const int under = place == SLIDERS_UNDER_MAP ? CAKE_SLIDERS_HEIGHT : 0;
    const int most = MIN(area.width - FRAME - GAP - beside, 2 * (area.height - FRAME - under));
    return most < CAKE_SIDE ? MAX(most, 0) : most - most % CAKE_SIDE;
}

/* Wherever they leave the larger map. On a small terminal they show only while in use. */
static SliderPlace place_sliders(Rect area, bool focused)
{
    const int beside = map_width(area, SLIDERS_BESIDE_MAP);
    if (map_width(area, SLIDERS_UNDER_MAP) >= MAX(beside, CAKE_SLIDERS_WIDTH))
        return SLIDERS_UNDER_MAP;
    const bool room = beside >= LEAST_GOOD_MAP &&
                      area.height >= COUNTS_HEIGHT + LEAST_PLOT_HEIGHT + CAKE_SLIDERS_HEIGHT;
    return room || focused ? SLIDERS_BESIDE_MAP : SLIDERS_HIDDEN;
}

static Panes arrange(Rect area, bool sliders_focused)
{
    const SliderPlace place = place_sliders(area, sliders_focused);
    const int width = map_width(area, place);
    Rect left = rect_take_left(&area, width + FRAME);
    Panes panes = {.world = rect_take_top(&left, (width + 1) / 2 + FRAME)};
    rect_take_left(&area, GAP);
    rect_take_right(&area, area.width > COUNTS_WIDTH);
    rect_take_top(&area, area.height > 22);
    panes.counts = rect_take_top(&area, COUNTS_HEIGHT);
    if (place == SLIDERS_UNDER_MAP)
        panes.sliders = rect_inset(rect_take_top(&left, CAKE_SLIDERS_HEIGHT), 1, 0);
    if (place == SLIDERS_BESIDE_MAP)
        panes.sliders = rect_take_bottom(&area, CAKE_SLIDERS_HEIGHT);
    rect_take_top(&area, area.height > 10);
    if (area.height >= LEAST_PLOT_HEIGHT)
        panes.plot = area;
    return panes;
}

static void draw_header(const CakeView *view, const CakeWorld *world, const char *status,
                        Canvas *canvas, Rect row)
{
    const uint32_t tick = world->state.census.tick;
    const Line title = line_format(_("cake · seed %s · run %u"),
                                   figure_digits(world->settings.seed).text, world->run);
    const Line time = tick > view->ticks ? line_format(_("tick %s"), figure_count(tick).text)
                                         : line_format(_("tick %s of %s"), figure_count(tick).text,
                                                       figure_count(view->ticks).text);
    const Line both = line_format("%s · %s", time.text, status);
    const bool room = text_width(title.text) + text_width(both.text) + 4 <= row.width;
    header_draw(canvas, row, title.text, room ? both.text : time.text);
}

static void draw_world(const CakeView *view, const CakeWorld *world, bool symbols, Canvas *canvas,
                       Rect area)
{
    const bool repeats = world->settings.lottery == CAKE_LOTTERY_REPEAT;
    const Rect map = canvas_box(canvas, area, STYLE_MUTED, repeats ? "lottery=repeat" : NULL);
    draw_map(canvas, map, &world->state, symbols);
    if (world->state.count == 0)
        canvas_message(canvas, map, STYLE_WARNING, cake_describe_census(&world->state.census).text);
    else if (cake_too_crowded(&(CakePlan){world->settings, .ticks = view->ticks}))
        canvas_message(canvas, map, STYLE_WARNING, cake_crowded_headline());
}

void cake_layout_draw(CakeView *view, const CakeHistory *history, const char *status,
                      Canvas *canvas, Rect area)
{
    const CakeWorld *world = &history->world;
    const bool symbols = view->symbols || !canvas_has_colour(canvas) || !language_is_utf8();
    draw_header(view, world, status, canvas, rect_take_top(&area, 1));
    const Panes panes = arrange(area, view->sliders.focused);
    draw_world(view, world, symbols, canvas, panes.world);
    draw_counts(canvas, panes.counts, &world->state.census, symbols);
    if (panes.plot.height > 0)
        draw_plot(canvas, panes.plot, history, view->shares);
    view->sliders.shown = panes.sliders.height > 0;
    if (view->sliders.shown)
        cake_sliders_draw(&view->sliders, canvas, panes.sliders, &world->settings);
}
