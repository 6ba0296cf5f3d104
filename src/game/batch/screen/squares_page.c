#include "game/batch/screen/pages.h"

#include <math.h>

#include "base/language.h"
#include "game/batch/squares/report.h"
#include "game/display/answers.h"
#include "game/display/tables.h"
#include "game/play/start.h"
#include "tui/chart.h"
#include "tui/heat_map.h"
#include "tui/table.h"

enum {
    MAP_LABEL_ROWS = 2,
    FULL_RING_HEIGHT = 31, /* its squares have a row for each of their lines */
    WIDE_MAP = 180,
    DETAILS_WIDTH = 60,
    LEGEND_HEIGHT = 4,
};

/* A gain is a solid bar and a loss a shaded one, so that they differ without colour too. */
static void draw_bar(const PageView *view, Rect row, const Worth *worth)
{
    if (!worth_is_clear(worth))
        return;
    const double size = fabs(worth_points(worth)) / worth_scale(&view->results->worths);
    if (worth->gain > 0)
        chart_bar(view->canvas, row, worth_style(worth), size);
    else
        canvas_fill(view->canvas, rect_take_left(&row, (int)ceil(size * row.width)),
                    worth_style(worth), "░");
}

static void draw_square(const PageView *view, Rect area, int square)
{
    const Worth *worth = &view->results->worths.of[square][EVERYONE];
    const Rect name = rect_take_top(&area, 1);
    const Style style = square == view->square ? STYLE_SELECTED : STYLE_PLAIN;
    canvas_fill(view->canvas, name, style, " ");
    canvas_text(view->canvas, name, style, square_name(&view->results->settings, square).text);
    Rect row = rect_take_top(&area, 1);
    canvas_text_right(view->canvas,
                      rect_take_left(&row, MAX(text_width(worth_text(worth).text), 5)),
                      worth_is_clear(worth) ? STYLE_STRONG : STYLE_MUTED, worth_text(worth).text);
    rect_take_left(&row, 1);
    draw_bar(view, row, worth);
    Prices prices;
    if (!start_prices(&view->results->settings, &prices))
        return;
    const Line terms[] = {line_format(_("price %s"), figure_whole(prices.price[square]).text),
                          line_format(_("rent %s"), figure_whole(prices.rent[square]).text)};
    for (size_t i = 0; i < COUNT_OF(terms) && area.height >= (int)(COUNT_OF(terms) - i); i++)
        canvas_text(view->canvas, rect_inset(rect_take_top(&area, 1), 1, 0), STYLE_MUTED,
                    terms[i].text);
}

/* For a small terminal: the ring unrolled. */
static void draw_strip(const PageView *view, Rect area)
{
    const int pitch = MAX(area.width / SQUARES, 1);
    for (int square = 0; square < SQUARES; square++) {
        const Worth *worth = &view->results->worths.of[square][EVERYONE];
        Rect cell = rect_take_left(&area, pitch);
        canvas_hotspot(view->canvas, cell, ACTION_RING_PICK, square);
        const char *sign = worth->gain > 0 ? "+" : "-";
        canvas_text(view->canvas, rect_take_top(&cell, 1), worth_style(worth),
                    worth_is_clear(worth) ? sign : "·");
        if (square == view->square)
            canvas_text(view->canvas, cell, STYLE_ACCENT, "▲");
    }
}

static void draw_players(const PageView *view, Rect area)
{
    static const TableColumn columns[] = {
        {PLAYER_COLUMN, .cut_to = 8},
        {N_("worth"), .least = 8, .cut_to = 6},
        {"", COLUMN_LEFT, .gap = COLUMN_GAP_ONE, .least = 6},
        {.heading = N_("buys it")},
    };
    Table table = TABLE_OF(columns);
    for (Player player = 0; player < view->players; player++) {
        const Worth *worth = &view->results->worths.of[view->square][player];
        table_add_player(&table, &view->results->roster, player);
        table_add(&table, worth_text(worth).text);
        table_add_styled(&table, STYLE_MUTED, worth_margin_text(worth).text);
        table_add(&table, worth->offers > 0 ? answer_percent(worth_taken(worth), 0).text : "");
    }
    table_draw(view->canvas, &area, &table, NULL);
}

static Line verdict_on(const Worth *worth)
{
    if (worth->offers == 0)
        return line_format("%s", _("It was never on offer to anyone who could pay."));
    if (!worth_is_clear(worth))
        return line_format("%s", _("Buying it makes no clear difference to the chance to win."));
    return line_format(worth->gain > 0 ? _("Buying it adds %s points to the chance to win.")
                                       : _("Buying it takes %s points off the chance to win."),
                       answer_points(fabs(worth_points(worth)), worth_margin(worth)).text);
}

static void draw_details(const PageView *view, Rect area)
{
    const Settings *settings = &view->results->settings;
    const Worth *worth = &view->results->worths.of[view->square][EVERYONE];
    Prices prices;
    const Line name = start_prices(settings, &prices)
                          ? square_terms(settings, &prices, view->square)
                          : square_name(settings, view->square);
    canvas_text(view->canvas, rect_take_top(&area, 1), STYLE_STRONG, name.text);
    if (view->results->worths.games == 0)
        return;
    canvas_paragraph(view->canvas, &area, STYLE_PLAIN, verdict_on(worth).text);
    rect_take_top(&area, area.height > view->players + 1);
    if (worth->offers > 0)
        draw_players(view, area);
}

static void draw_legend(const PageView *view, Rect area)
{
    canvas_paragraph(view->canvas, &area, STYLE_MUTED, worth_legend(&view->results->worths).text);
}

/* A row for each player, and a column for each square. */
static HeatMap blank_map(const Roster *roster)
{
    HeatMap map = heat_map_new(roster->count, SQUARES);
    map.down.title = line_format("%s", _("player"));
    map.across.title = line_format("%s", _("square"));
    for (Player player = 0; player < roster->count; player++)
        map.down.labels[player] = heat_label(text_fit(roster->names[player].text, 14).text);
    for (int square = 0; square < SQUARES; square++)
        map.across.labels[square] = figure_whole(square + 1);
    return map;
}

/* In `narrow` cells, a figure of two digits has no room for its decimal. */
static HeatMap worth_map(const BatchResults *results, bool narrow)
{
    HeatMap map = blank_map(&results->roster);
    Interval range = {-1, 1};
    for (size_t i = 0; i < map.count; i++) {
        const double points = worth_points(&results->worths.of[i % SQUARES][i / SQUARES]);
        range = (Interval){fmin(range.low, points), fmax(range.high, points)};
    }
    for (size_t i = 0; i < map.count; i++) {
        const Worth *worth = &results->worths.of[i % SQUARES][i / SQUARES];
        const double points = worth_points(worth);
        const Line text =
            narrow && fabs(points) >= 9.95 ? line_format("%+.0f", points) : worth_text(worth);
        map.cells[i] =
            heat_cell(COLOUR_ACCENT, (points - range.low) / (range.high - range.low), text.text);
    }
    map.measure = _("worth");
    map.scale = COLOUR_ACCENT;
    map.weakest = figure_fixed(range.low, 1);
    map.strongest = figure_fixed(range.high, 1);
    return map;
}

static HeatMap buying_map(const BatchResults *results)
{
    HeatMap map = blank_map(&results->roster);
    for (size_t i = 0; i < map.count; i++) {
        const double taken = worth_taken(&results->worths.of[i % SQUARES][i / SQUARES]);
        map.cells[i] =
            heat_cell(COLOUR_ACCENT, taken, isnan(taken) ? "–" : answer_percent(taken, 0).text);
    }
    return map;
}

static void draw_map(const PageView *view, Rect area, const char *title, HeatMap map)
{
    area = pane_draw(view, area, title);
    if (area.height > view->players + MAP_LABEL_ROWS)
        heat_map_draw_legend(view->canvas, &area, &map);
    heat_map_draw(view->canvas, area, &map, (size_t)view->square, ACTION_MAP_PICK);
    heat_map_free(&map);
}

/* Returns the room for the details of the chosen square. */
static Rect draw_ring(const PageView *view, const Ring *ring, int more_rows)
{
    ring_draw(ring, view->canvas);
    for (int square = 0; square < SQUARES; square++)
        draw_square(view, ring_square(ring, square), square);
    return rect_centred(rect_inset(ring_centre(ring), 1, 0), DETAILS_WIDTH,
                        view->players + 5 + more_rows);
}

static void draw_huge(const PageView *view, Rect area)
{
    const BatchResults *results = view->results;
    const int least_map = view->players + MAP_LABEL_ROWS + FRAME_ROWS;
    Rect top = area;
    Rect side = rect_take_right(&top, SIDE_WIDTH);
    top.height = MAX(area.height - 3 * least_map, FULL_RING_HEIGHT);
    const Ring ring = ring_fit(top);
    side.height = rect_take_top(&area, ring.area.height).height;

    if (area.height > 2 * least_map)
        draw_map(view, rect_take_bottom(&area, MAX(least_map, area.height * 2 / 5)),
                 _("How often each player buys each square"), buying_map(results));
    draw_map(view, area, _("What each square is worth to each player"),
             worth_map(results, area.width < WIDE_MAP));
    if (side.height >= SQUARES_PANE_HEIGHT + pane_height_for_players(view))
        pane_draw_table(view, rect_take_bottom(&side, pane_height_for_players(view)),
                        _("For each player"), extremes_table(results));
    const int legend = squares_pane_draw(view, side) ? 0 : LEGEND_HEIGHT;
    Rect centre = draw_ring(view, &ring, legend);
    draw_legend(view, rect_take_bottom(&centre, legend));
    draw_details(view, centre);
}

void squares_page_draw(const PageView *view, Rect area)
{
    if (view->room == ROOM_HUGE) {
        draw_huge(view, area);
    } else if (area.width >= RING_LEAST_WIDTH && area.height >= RING_LEAST_HEIGHT) {
        const Ring ring =
            ring_fit((Rect){area.x, area.y, area.width, MAX(area.height - 2, RING_LEAST_HEIGHT)});
        draw_details(view, draw_ring(view, &ring, 0));
        rect_take_top(&area, ring.area.height);
        draw_legend(view, rect_inset(area, ring.area.x - area.x + 1, 0));
    } else {
        draw_strip(view, rect_take_top(&area, 2));
        area = rect_inset(area, 1, 0);
        if (area.height > view->players + 7)
            draw_legend(view, rect_take_bottom(&area, LEGEND_HEIGHT));
        draw_details(view, area);
    }
}

bool squares_pane_draw(const PageView *view, Rect area)
{
    area = pane_draw_table(view, area, _("The squares most worth buying"),
                           worth_table(view->results, true));
    const int rows = text_wrapped_height(worth_legend(&view->results->worths).text, area.width);
    const bool explained = area.height >= rows;
    if (explained)
        draw_legend(view, rect_take_bottom(&area, rows));
    return explained;
}
