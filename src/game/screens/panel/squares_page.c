#include "game/screens/panel/squares_page.h"

#include <math.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/stats.h"
#include "game/screens/players.h"
#include "game/screens/ring.h"
#include "tui/chart.h"

typedef struct {
    const Inquiry *inquiry;
    const Roster *roster;
    int chosen;
    Interval range; /* of how often a square pays back */
} Map;

static const char *const SHADES[] = {"░", "▒", "▓", "█"};

static double payback(const Yield *yield)
{
    return stats_share(yield->paid_back, yield->purchases);
}

static Interval range_of(const Yields *yields)
{
    Interval range = {1, 0};
    for (const Yield *yield = yields->squares; yield < yields->squares + SQUARES; yield++)
        if (yield->purchases > 0)
            range = (Interval){fmin(range.low, payback(yield)), fmax(range.high, payback(yield))};
    return (Interval){fmin(range.low, range.high), range.high};
}

static void draw_shade(const Map *map, Canvas *canvas, Rect area, const Yield *yield)
{
    const double heat =
        (payback(yield) - map->range.low) / (map->range.high - map->range.low + 1e-9);
    if (yield->purchases > 0)
        canvas_fill(canvas, area, (Style){.colour = COLOUR_WARNING}, SHADES[(int)(heat * 4)]);
}

static void draw_buyer(const Map *map, Canvas *canvas, Rect area, const Yield *yield)
{
    Player most = 0;
    for (Player player = 1; player < map->roster->count; player++)
        most = yield->bought_by[player] > yield->bought_by[most] ? player : most;
    if (yield->purchases > 0)
        canvas_text_right(canvas, area, player_style(most), map->roster->letters[most]);
}

static void draw_square(const Map *map, Canvas *canvas, Rect area, int square)
{
    const Yield *yield = &map->inquiry->yields.squares[square];
    const Rect name = rect_take_top(&area, 1);
    const Style style = square == map->chosen ? STYLE_SELECTED : STYLE_PLAIN;
    canvas_fill(canvas, name, style, " ");
    canvas_text(canvas, name, style, square_name(&map->inquiry->settings, square).text);
    draw_buyer(map, canvas, rect_take_right(&area, 2), yield);
    canvas_text_right(canvas, rect_take_right(&area, 5), STYLE_STRONG,
                      yield->purchases > 0 ? figure_percent(payback(yield), 0).text : "–");
    draw_shade(map, canvas, area, yield);
}

/* For a small terminal: the ring unrolled. */
static void draw_strip(const Map *map, Canvas *canvas, Rect area)
{
    const int pitch = MAX(area.width / SQUARES, 1);
    for (int square = 0; square < SQUARES; square++) {
        const Yield *yield = &map->inquiry->yields.squares[square];
        Rect cell = rect_take_left(&area, pitch);
        canvas_hotspot(canvas, cell, ACTION_RING_PICK, square);
        draw_shade(map, canvas, rect_take_top(&cell, 1), yield);
        if (square == map->chosen)
            canvas_text(canvas, cell, STYLE_ACCENT, "▲");
        draw_buyer(map, canvas, cell, yield);
    }
}

static void draw_details(const Map *map, Canvas *canvas, Rect area)
{
    const Settings *settings = &map->inquiry->settings;
    const Yield *yield = &map->inquiry->yields.squares[map->chosen];
    const Line name = square_name(settings, map->chosen);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG,
                settings->random_board.used
                    ? name.text
                    : square_terms(settings, &settings->board.tariff, map->chosen).text);
    if (yield->purchases == 0) {
        canvas_paragraph(canvas, &area, STYLE_PLAIN, _("Nobody bought it."));
        return;
    }
    canvas_paragraph(
        canvas, &area, STYLE_PLAIN,
        line_format(
            _("%s of its purchases earned their price back. On average one brought %s in rent."),
            figure_percent(payback(yield), 0).text,
            figure_fixed(stats_share(yield->earned, yield->purchases), 0).text)
            .text);
    rect_take_top(&area, area.height > map->roster->count + 1);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_MUTED, _("Who buys it"));
    for (Player player = 0; player < map->roster->count; player++) {
        Rect row = rect_take_top(&area, 1);
        const double share = stats_share(yield->bought_by[player], yield->purchases);
        player_draw(canvas, rect_take_left(&row, MIN(players_width(map->roster), row.width / 2)),
                    map->roster, player);
        canvas_text_right(canvas, rect_take_left(&row, 5), STYLE_PLAIN,
                          figure_percent(share, 0).text);
        chart_bar(canvas, rect_inset(row, 1, 0), style_series(player), share);
    }
}

static void draw_legend(const Map *map, Canvas *canvas, Rect area)
{
    const uint64_t games = map->inquiry->yields.games;
    canvas_paragraph(canvas, &area, STYLE_MUTED,
                     line_format(ngettext("How often a purchase pays back, from ░ %s to █ %s, and "
                                          "who buys most often. From %s game.",
                                          "How often a purchase pays back, from ░ %s to █ %s, and "
                                          "who buys most often. From %s games.",
                                          games),
                                 figure_percent(map->range.low, 0).text,
                                 figure_percent(map->range.high, 0).text, figure_count(games).text)
                         .text);
}

void heat_draw(const Inquiry *inquiry, const Roster *roster, int chosen, Canvas *canvas, Rect area)
{
    const Map map = {inquiry, roster, chosen, range_of(&inquiry->yields)};
    if (area.width < RING_LEAST_WIDTH || area.height < RING_LEAST_HEIGHT) {
        draw_strip(&map, canvas, rect_take_top(&area, 2));
        area = rect_inset(area, 1, 0);
        draw_legend(&map, canvas, rect_take_bottom(&area, area.height > roster->count + 6 ? 3 : 0));
        draw_details(&map, canvas, area);
        return;
    }
    const Ring ring =
        ring_fit((Rect){area.x, area.y, area.width, MAX(area.height - 2, RING_LEAST_HEIGHT)});
    ring_draw(&ring, canvas);
    for (int square = 0; square < SQUARES; square++)
        draw_square(&map, canvas, ring_square(&ring, square), square);
    draw_details(&map, canvas,
                 rect_centred(rect_inset(ring_centre(&ring), 1, 0), 60, roster->count + 5));
    rect_take_top(&area, ring.area.height);
    draw_legend(&map, canvas, rect_inset(area, ring.area.x - area.x + 1, 0));
}
