#include "game/screens/panel/squares_page.h"

#include <math.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/stats.h"
#include "game/screens/players.h"
#include "game/screens/ring.h"
#include "tui/chart.h"

typedef struct {
    const LiveBatch *background;
    const Roster *roster;
    int chosen;
    Interval range; /* of how often a square pays back */
} SquaresPage;

static const char *const SHADES[] = {"░", "▒", "▓", "█"};

static double payback(const SquareStat *stat)
{
    return stats_share(stat->paid_back, stat->purchases);
}

static Interval range_of(const SquareStats *square_stats)
{
    Interval range = {1, 0};
    for (const SquareStat *stat = square_stats->squares; stat < square_stats->squares + SQUARES;
         stat++)
        if (stat->purchases > 0)
            range = (Interval){fmin(range.low, payback(stat)), fmax(range.high, payback(stat))};
    return (Interval){fmin(range.low, range.high), range.high};
}

static void draw_shade(const SquaresPage *page, Canvas *canvas, Rect area, const SquareStat *stat)
{
    const double heat =
        (payback(stat) - page->range.low) / (page->range.high - page->range.low + 1e-9);
    if (stat->purchases > 0)
        canvas_fill(canvas, area, (Style){.colour = COLOUR_WARNING}, SHADES[(int)(heat * 4)]);
}

static void draw_buyer(const SquaresPage *page, Canvas *canvas, Rect area, const SquareStat *stat)
{
    Player most = 0;
    for (Player player = 1; player < page->roster->count; player++)
        most = stat->bought_by[player] > stat->bought_by[most] ? player : most;
    if (stat->purchases > 0)
        canvas_text_right(canvas, area, player_style(most), page->roster->letters[most]);
}

static void draw_square(const SquaresPage *page, Canvas *canvas, Rect area, int square)
{
    const SquareStat *stat = &page->background->square_stats.squares[square];
    const Rect name = rect_take_top(&area, 1);
    const Style style = square == page->chosen ? STYLE_SELECTED : STYLE_PLAIN;
    canvas_fill(canvas, name, style, " ");
    canvas_text(canvas, name, style, square_name(&page->background->settings, square).text);
    draw_buyer(page, canvas, rect_take_right(&area, 2), stat);
    canvas_text_right(canvas, rect_take_right(&area, 5), STYLE_STRONG,
                      stat->purchases > 0 ? figure_percent(payback(stat), 0).text : "–");
    draw_shade(page, canvas, area, stat);
}

/* For a small terminal: the ring unrolled. */
static void draw_strip(const SquaresPage *page, Canvas *canvas, Rect area)
{
    const int pitch = MAX(area.width / SQUARES, 1);
    for (int square = 0; square < SQUARES; square++) {
        const SquareStat *stat = &page->background->square_stats.squares[square];
        Rect cell = rect_take_left(&area, pitch);
        canvas_hotspot(canvas, cell, ACTION_RING_PICK, square);
        draw_shade(page, canvas, rect_take_top(&cell, 1), stat);
        if (square == page->chosen)
            canvas_text(canvas, cell, STYLE_ACCENT, "▲");
        draw_buyer(page, canvas, cell, stat);
    }
}

static void draw_details(const SquaresPage *page, Canvas *canvas, Rect area)
{
    const Settings *settings = &page->background->settings;
    const SquareStat *stat = &page->background->square_stats.squares[page->chosen];
    const Line name = square_name(settings, page->chosen);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG,
                settings->random_board.used
                    ? name.text
                    : square_terms(settings, &settings->board.prices, page->chosen).text);
    if (stat->purchases == 0) {
        canvas_paragraph(canvas, &area, STYLE_PLAIN, _("Nobody bought it."));
        return;
    }
    canvas_paragraph(
        canvas, &area, STYLE_PLAIN,
        line_format(
            _("%s of its purchases earned their price back. On average one brought %s in rent."),
            figure_percent(payback(stat), 0).text,
            figure_fixed(stats_share(stat->earned, stat->purchases), 0).text)
            .text);
    rect_take_top(&area, area.height > page->roster->count + 1);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_MUTED, _("Who buys it"));
    for (Player player = 0; player < page->roster->count; player++) {
        Rect row = rect_take_top(&area, 1);
        const double share = stats_share(stat->bought_by[player], stat->purchases);
        player_draw(canvas, rect_take_left(&row, MIN(players_width(page->roster), row.width / 2)),
                    page->roster, player);
        canvas_text_right(canvas, rect_take_left(&row, 5), STYLE_PLAIN,
                          figure_percent(share, 0).text);
        chart_bar(canvas, rect_inset(row, 1, 0), style_series(player), share);
    }
}

static void draw_legend(const SquaresPage *page, Canvas *canvas, Rect area)
{
    const uint64_t games = page->background->square_stats.games;
    canvas_paragraph(canvas, &area, STYLE_MUTED,
                     line_format(ngettext("How often a purchase pays back, from ░ %s to █ %s, and "
                                          "who buys most often. From %s game.",
                                          "How often a purchase pays back, from ░ %s to █ %s, and "
                                          "who buys most often. From %s games.",
                                          games),
                                 figure_percent(page->range.low, 0).text,
                                 figure_percent(page->range.high, 0).text, figure_count(games).text)
                         .text);
}

void squares_page_draw(const LiveBatch *background, const Roster *roster, int chosen,
                       Canvas *canvas, Rect area)
{
    const SquaresPage page = {background, roster, chosen, range_of(&background->square_stats)};
    if (area.width < RING_LEAST_WIDTH || area.height < RING_LEAST_HEIGHT) {
        draw_strip(&page, canvas, rect_take_top(&area, 2));
        area = rect_inset(area, 1, 0);
        draw_legend(&page, canvas,
                    rect_take_bottom(&area, area.height > roster->count + 6 ? 3 : 0));
        draw_details(&page, canvas, area);
        return;
    }
    const Ring ring =
        ring_fit((Rect){area.x, area.y, area.width, MAX(area.height - 2, RING_LEAST_HEIGHT)});
    ring_draw(&ring, canvas);
    for (int square = 0; square < SQUARES; square++)
        draw_square(&page, canvas, ring_square(&ring, square), square);
    draw_details(&page, canvas,
                 rect_centred(rect_inset(ring_centre(&ring), 1, 0), 60, roster->count + 5));
    rect_take_top(&area, ring.area.height);
    draw_legend(&page, canvas, rect_inset(area, ring.area.x - area.x + 1, 0));
}
