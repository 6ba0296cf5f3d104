#include "game/batch/screen/pages.h"

#include <math.h>

#include "base/language.h"
#include "game/batch/why/tables.h"
#include "game/display/answers.h"
#include "game/display/screen/ring.h"
#include "game/display/tables.h"
#include "game/play/start.h"
#include "tui/chart.h"
#include "tui/heat_map.h"
#include "tui/table.h"

enum { MAP_LABEL_ROWS = 2 };

typedef struct {
    const LiveBatch *background;
    const Roster *roster;
    int chosen;
    double scale; /* the largest worth, either way */
} SquaresPage;

static const Worth *worth_of(const SquaresPage *page, int square, int player)
{
    return &page->background->worths.of[square][player];
}

/* A gain is a solid bar and a loss a shaded one, so that they differ without colour too. */
static void draw_bar(const SquaresPage *page, Canvas *canvas, Rect row, const Worth *worth)
{
    if (!worth_is_clear(worth))
        return;
    const double size = fabs(worth_points(worth)) / page->scale;
    if (worth->gain > 0)
        chart_bar(canvas, row, worth_style(worth), size);
    else
        canvas_fill(canvas, rect_take_left(&row, (int)ceil(size * row.width)), worth_style(worth),
                    "░");
}

static void draw_square(const SquaresPage *page, Canvas *canvas, Rect area, int square)
{
    const Worth *worth = worth_of(page, square, EVERYONE);
    const Rect name = rect_take_top(&area, 1);
    const Style style = square == page->chosen ? STYLE_SELECTED : STYLE_PLAIN;
    canvas_fill(canvas, name, style, " ");
    canvas_text(canvas, name, style, square_name(&page->background->settings, square).text);
    Rect row = rect_take_top(&area, 1);
    canvas_text_right(canvas, rect_take_left(&row, MAX(text_width(worth_text(worth).text), 5)),
                      worth_is_clear(worth) ? STYLE_STRONG : STYLE_MUTED, worth_text(worth).text);
    rect_take_left(&row, 1);
    draw_bar(page, canvas, row, worth);
    Prices prices;
    if (!start_prices(&page->background->settings, &prices))
        return;
    const Line terms[] = {line_format(_("price %s"), figure_whole(prices.price[square]).text),
                          line_format(_("rent %s"), figure_whole(prices.rent[square]).text)};
    for (size_t i = 0; i < COUNT_OF(terms) && area.height >= (int)(COUNT_OF(terms) - i); i++)
        canvas_text(canvas, rect_inset(rect_take_top(&area, 1), 1, 0), STYLE_MUTED, terms[i].text);
}

/* For a small terminal: the ring unrolled. */
static void draw_strip(const SquaresPage *page, Canvas *canvas, Rect area)
{
    const int pitch = MAX(area.width / SQUARES, 1);
    for (int square = 0; square < SQUARES; square++) {
        const Worth *worth = worth_of(page, square, EVERYONE);
        Rect cell = rect_take_left(&area, pitch);
        canvas_hotspot(canvas, cell, ACTION_RING_PICK, square);
        canvas_text(canvas, rect_take_top(&cell, 1), worth_style(worth),
                    !worth_is_clear(worth) ? "·"
                    : worth->gain > 0      ? "+"
                                           : "-");
        if (square == page->chosen)
            canvas_text(canvas, cell, STYLE_ACCENT, "▲");
    }
}

static void draw_players(const SquaresPage *page, Canvas *canvas, Rect area)
{
    static const TableColumn columns[] = {
        {PLAYER_COLUMN, .cut_to = 8},
        {N_("worth"), .least = 8, .cut_to = 6},
        {"", COLUMN_LEFT, .gap = COLUMN_GAP_ONE, .least = 6},
        {.heading = N_("buys it")},
    };
    Table table = TABLE_OF(columns);
    for (Player player = 0; player < page->roster->count; player++) {
        const Worth *worth = worth_of(page, page->chosen, player);
        const double taken = stats_share((uint64_t)worth->taken, (uint64_t)worth->offers);
        table_add_player(&table, page->roster, player);
        table_add(&table, worth_text(worth).text);
        table_add_styled(&table, STYLE_MUTED, worth_margin_text(worth).text);
        table_add(&table, worth->offers > 0 ? answer_percent(taken, 0).text : "");
    }
    table_draw(canvas, &area, &table, NULL);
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

static void draw_details(const SquaresPage *page, Canvas *canvas, Rect area)
{
    const Settings *settings = &page->background->settings;
    const Worth *worth = worth_of(page, page->chosen, EVERYONE);
    Prices prices;
    const Line name = start_prices(settings, &prices)
                          ? square_terms(settings, &prices, page->chosen)
                          : square_name(settings, page->chosen);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG, name.text);
    if (page->background->worths.games == 0)
        return;
    canvas_paragraph(canvas, &area, STYLE_PLAIN, verdict_on(worth).text);
    rect_take_top(&area, area.height > page->roster->count + 1);
    if (worth->offers > 0)
        draw_players(page, canvas, area);
}

static void draw_legend(const SquaresPage *page, Canvas *canvas, Rect area)
{
    canvas_paragraph(canvas, &area, STYLE_MUTED, worth_legend(&page->background->worths).text);
}

static void draw_map(const PageView *view, int chosen, Rect area)
{
    const Worths *worths = &view->batch->worths;
    HeatMap map = heat_map_new(view->roster->count, SQUARES);
    Interval range = {-1, 1};
    for (size_t i = 0; i < map.count; i++) {
        const double points = worth_points(&worths->of[i % SQUARES][i / SQUARES]);
        range = (Interval){fmin(range.low, points), fmax(range.high, points)};
    }
    for (size_t i = 0; i < map.count; i++) {
        const Worth *worth = &worths->of[i % SQUARES][i / SQUARES];
        HeatCell *cell = &map.cells[i];
        *cell = (HeatCell){worth->offers > 0, COLOUR_ACCENT,
                           .level = (worth_points(worth) - range.low) / (range.high - range.low)};
        snprintf(cell->text, sizeof cell->text, "%.11s", worth_text(worth).text);
        map.across.labels[i % SQUARES] = figure_count(i % SQUARES + 1);
        snprintf(map.down.labels[i / SQUARES].text, sizeof(Figure), "%.63s",
                 text_fit(view->roster->names[i / SQUARES].text, 14).text);
    }
    map.down.title = line_format("%s", _("player"));
    map.across.title = line_format("%s", _("square"));
    map.measure = _("worth");
    map.scale = COLOUR_ACCENT;
    map.weakest = figure_fixed(range.low, 1);
    map.strongest = figure_fixed(range.high, 1);
    area = pane_draw(view, area, _("What each square is worth to each player"));
    if (area.height > view->roster->count + MAP_LABEL_ROWS)
        heat_map_draw_legend(view->canvas, &area, &map);
    heat_map_draw(view->canvas, area, &map, (size_t)chosen, ACTION_MAP_PICK);
    heat_map_free(&map);
}

void squares_page_draw(const PageView *view, int chosen, Rect area)
{
    const LiveBatch *background = view->batch;
    const Roster *roster = view->roster;
    Canvas *canvas = view->canvas;
    const bool huge = view->room == ROOM_HUGE;
    if (huge) {
        draw_map(view, chosen,
                 rect_take_bottom(&area, MAX(area.height - ring_fit(area).area.height,
                                             roster->count + MAP_LABEL_ROWS + FRAME_ROWS)));
        squares_pane_draw(view, rect_take_right(&area, SIDE_WIDTH));
    }
    const SquaresPage page = {background, roster, chosen, worth_scale(&background->worths)};
    if (area.width < RING_LEAST_WIDTH || area.height < RING_LEAST_HEIGHT) {
        draw_strip(&page, canvas, rect_take_top(&area, 2));
        area = rect_inset(area, 1, 0);
        draw_legend(&page, canvas,
                    rect_take_bottom(&area, area.height > roster->count + 7 ? 4 : 0));
        draw_details(&page, canvas, area);
        return;
    }
    const Ring ring = ring_fit(
        (Rect){area.x, area.y, area.width, MAX(area.height - (huge ? 0 : 2), RING_LEAST_HEIGHT)});
    ring_draw(&ring, canvas);
    for (int square = 0; square < SQUARES; square++)
        draw_square(&page, canvas, ring_square(&ring, square), square);
    draw_details(&page, canvas,
                 rect_centred(rect_inset(ring_centre(&ring), 1, 0), 60, roster->count + 5));
    rect_take_top(&area, ring.area.height);
    if (!huge)
        draw_legend(&page, canvas, rect_inset(area, ring.area.x - area.x + 1, 0));
}

void squares_pane_draw(const PageView *view, Rect area)
{
    const Worths *worths = &view->batch->worths;
    area = pane_draw(view, area, _("The squares most worth buying"));
    Table table = worth_table(&view->batch->settings, worths, true);
    table_draw(view->canvas, &area, &table, NULL);
    const Line legend = worth_legend(worths);
    const int rows = text_wrapped_height(legend.text, area.width);
    if (area.height < rows)
        return;
    area = rect_take_bottom(&area, rows);
    canvas_paragraph(view->canvas, &area, STYLE_MUTED, legend.text);
}
