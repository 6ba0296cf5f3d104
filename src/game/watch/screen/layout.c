#include "game/watch/screen/layout.h"

#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/display/screen/squares.h"
#include "game/display/settings_text.h"
#include "game/review/match_picture.h"
#include "game/review/screen/chance_chart.h"
#include "tui/chart.h"
#include "tui/header.h"
#include "tui/tabs.h"

enum { LEAST_LOG = 3, LEAST_SIDE = 36, LEAST_CHART = 6, TALLEST_CHART = 14, WIDEST_CENTRE = 88 };
enum { CAPTION_ROWS = 5, MOST_ROWS_EACH = 3, WIDE_CHART = 100, TABS_MARGIN = 12 };

static const char SEPARATOR[] = " · ";

/* The parts of a terminal with room for the ring. `charts` may be empty. */
typedef struct {
    Ring ring;
    Rect charts, log;
} Layout;

static void draw_balances(const Frame *frame, Canvas *canvas, Rect area)
{
    PlotStore plot;
    match_plot_balances(&plot, &frame->curve, &frame->viewer->roster);
    /* In the order of the standings. */
    Series by_seat[MAX_PLAYERS];
    for (Seat seat = 0; seat < frame->viewer->roster.count; seat++)
        by_seat[seat] = plot.series[frame->match->players[seat]];
    plot.plot.series = by_seat;
    if (area.height < 8)
        plot.plot.first_label = NULL;
    canvas_text(canvas, rect_inset(rect_take_top(&area, 1), 1, 0), STYLE_STRONG, _("Balance"));
    /* Balances leap, so their lines tangle unless the chart is wide. */
    if (area.width >= WIDE_CHART || !chart_lanes(canvas, area, &plot.plot))
        chart_plot(canvas, area, &plot.plot);
}

/* Balances and chances: side by side in a wide area, one above the other in a tall one. */
static void draw_charts(const Frame *frame, Canvas *canvas, Rect area)
{
    const Viewer *viewer = frame->viewer;
    draw_balances(frame, canvas,
                  area.height < 16 ? rect_take_left(&area, area.width / 2)
                                   : rect_take_top(&area, area.height * 3 / 5));
    rect_take_top(&area, area.height > TALLEST_CHART);
    chance_chart_draw(canvas, area,
                      viewer->forecast.search.task.running ? _("Chance of winning, not final")
                                                           : _("Chance of winning"),
                      &(ChanceChart){.curve = &frame->curve,
                                     .roster = &viewer->roster,
                                     .review = viewer_review(viewer)});
}

static bool fits_ring(Rect body)
{
    return body.width >= RING_LEAST_WIDTH && body.height >= RING_LEAST_HEIGHT + LEAST_LOG;
}

static Layout lay_out(Rect body)
{
    Layout layout = {.charts.width = 0};
    const bool beside = body.width >= RING_LEAST_WIDTH + LEAST_SIDE;
    const int spare = body.height - RING_LEAST_HEIGHT - LEAST_LOG;
    const int chart_rows =
        beside || spare < LEAST_CHART ? 0 : CLAMP(spare * 2 / 5, LEAST_CHART, TALLEST_CHART);
    if (beside)
        layout.charts = rect_take_right(&body, MAX(LEAST_SIDE, body.width / 3));
    /* The log gets a third of the rows that are left over, and what the ring cannot use. */
    const int for_ring = RING_LEAST_HEIGHT + (spare - chart_rows) * 2 / 3;
    layout.ring = ring_fit((Rect){body.x, body.y, MAX(body.width, RING_LEAST_WIDTH), for_ring});
    rect_take_top(&body, layout.ring.area.height);
    if (!beside)
        layout.charts = rect_take_top(&body, chart_rows);
    layout.log = (Rect){layout.ring.area.x + 1, body.y, layout.ring.area.width - 1, body.height};
    return layout;
}

bool viewer_layout_has_charts(const Viewer *viewer, Rect area)
{
    rect_take_top(&area, 1);
    return viewer->pane == PANE_CHARTS ||
           (viewer->pane != PANE_LOG && fits_ring(area) && lay_out(area).charts.height > 0);
}

static bool shows_advice(const Frame *frame)
{
    return frame->viewer->advising && frame->question.open;
}

static void draw_log_or_advice(const Frame *frame, Canvas *canvas, Rect area)
{
    if (shows_advice(frame))
        caption_draw_advice(frame, canvas, rect_take_top(&area, LEAST_LOG));
    if (frame->news)
        caption_draw_news(frame, canvas, &area);
    log_draw(frame, canvas, area, false);
}

/* The last separator with at most `width` columns before it; NULL if there is none. */
static const char *last_break(const char *text, int width)
{
    const char *last = NULL;
    for (const char *at = text; (at = strstr(at, SEPARATOR)); at++)
        if (text_width(text) - text_width(at) <= width)
            last = at;
    return last;
}

/* On the line under the centre, after the one over it if they need two. */
static void draw_settings(const Frame *frame, Canvas *canvas, Rect centre)
{
    const Line summary =
        settings_match_summary(frame->match->settings, frame->viewer->history.record.draws);
    const int room = centre.width - 2;
    const char *rest = summary.text;
    const char *gap = text_width(rest) > room ? last_break(rest, room) : NULL;
    Line first = {""};
    if (gap) {
        first = line_format("%.*s", (int)(gap - rest), rest);
        rest = gap + strlen(SEPARATOR);
    } else if (text_width(rest) > room) {
        text_wrap(&rest, room, &first);
    }
    if (first.text[0])
        canvas_text_centred(canvas, (Rect){centre.x, centre.y - 1, centre.width, 1}, STYLE_MUTED,
                            line_format(" %s ", first.text).text);
    canvas_text_centred(canvas, (Rect){centre.x, centre.y + centre.height, centre.width, 1},
                        STYLE_MUTED, line_format(" %s ", rest).text);
}

static Squares squares_of(const Frame *frame)
{
    const Viewer *viewer = frame->viewer;
    return (Squares){&viewer->history.now, &viewer->roster, &frame->turn, frame->paid.number > 0,
                     viewer->pane == PANE_SQUARES ? viewer->square : OUTSIDE};
}

/* Returns the room for the caption. */
static Rect draw_ring(const Frame *frame, Canvas *canvas, const Ring *ring)
{
    const Squares squares = squares_of(frame);
    squares_draw_ring(&squares, canvas, ring);
    Rect centre = ring_centre(ring);
    draw_settings(frame, canvas, centre);
    const int players = frame->viewer->roster.count;
    const int rows_each = CLAMP((centre.height - 2 - CAPTION_ROWS) / players, 1, MOST_ROWS_EACH);
    centre = rect_centred(rect_inset(centre, centre.width > WIDEST_CENTRE - 4 ? 2 : 1, 0),
                          WIDEST_CENTRE, 2 + players * rows_each + CAPTION_ROWS + 1);
    standings_draw(frame, canvas, &centre, rows_each);
    rect_take_top(&centre, centre.height > 4);
    return centre;
}

/* Returns the room under the standings. */
static Rect draw_strip(const Frame *frame, Canvas *canvas, Rect body)
{
    const Squares squares = squares_of(frame);
    squares_draw_strip(&squares, canvas, rect_take_top(&body, 2));
    body = rect_inset(body, 1, 0);
    standings_draw(frame, canvas, &body, 1);
    rect_take_top(&body, body.height > 6);
    return body;
}

TableRoom viewer_layout_draw_position(const Frame *frame, Canvas *canvas, Rect body)
{
    if (!fits_ring(body)) {
        body = draw_strip(frame, canvas, body);
        const Rect caption = rect_take_top(&body, CLAMP(body.height - 3, 1, 4));
        return (TableRoom){caption, body};
    }
    const Ring ring = ring_fit((Rect){body.x, body.y, body.width, body.height - LEAST_LOG});
    const Rect below = {ring.area.x + 1, body.y + ring.area.height, ring.area.width - 1, LEAST_LOG};
    return (TableRoom){draw_ring(frame, canvas, &ring), below};
}

static void draw_table(const Frame *frame, Canvas *canvas, Rect body)
{
    const Layout layout = lay_out(body);
    caption_draw(frame, canvas, draw_ring(frame, canvas, &layout.ring));
    if (layout.charts.height > 0)
        draw_charts(frame, canvas, layout.charts);
    draw_log_or_advice(frame, canvas, layout.log);
}

static void draw_compact(const Frame *frame, Canvas *canvas, Rect body)
{
    body = draw_strip(frame, canvas, body);
    const Rect caption = rect_take_top(&body, 4);
    const bool advises = shows_advice(frame);
    if (advises && body.height < 4) {
        caption_draw_advice(frame, canvas, caption);
        return;
    }
    caption_draw(frame, canvas, caption);
    if (advises)
        caption_draw_advice(frame, canvas, body);
    else
        draw_log_or_advice(frame, canvas, body);
}

static void draw_log_or_charts(const Frame *frame, Canvas *canvas, Rect body)
{
    if (shows_advice(frame))
        caption_draw_advice(frame, canvas, rect_take_bottom(&body, 3));
    if (frame->question.open || frame->turn.number == 0 || frame->match->ending != ENDING_NONE)
        caption_draw(frame, canvas, rect_take_bottom(&body, 3));
    if (frame->viewer->pane == PANE_LOG)
        log_draw(frame, canvas, body, true);
    else
        draw_charts(frame, canvas, body);
}

static Line progress_of(const Match *match)
{
    const Figure round = figure_count(match->round);
    const Figure turn = figure_count(match->turn);
    const Figure limit = figure_count(match->settings->limit);
    if (rules_have(match->settings->rules, LIMIT_TURNS))
        return line_format(_("round %s · turn %s of %s"), round.text, turn.text, limit.text);
    return line_format(_("round %s of %s · turn %s"), round.text, limit.text, turn.text);
}

/* The seed and the game always show. The status takes a second row where the ring leaves one. */
static void draw_header(const Frame *frame, Canvas *canvas, Rect *area)
{
    const Match *match = frame->match;
    const Line title = settings_match_title(match->settings, match->game);
    const Line state = frame->viewer->search.under_way ? line_format("%s", _("working…"))
                       : match->ending != ENDING_NONE  ? line_format("%s", _("ended"))
                       : frame->question.blocks        ? line_format("%s", _("your turn"))
                                                       : playback_status(&frame->viewer->playback);
    const Line full = line_format("%s · %s", progress_of(match).text, state.text);
    const Line brief = line_format(_("round %s · turn %s · %s"), figure_count(match->round).text,
                                   figure_count(match->turn).text, state.text);
    Rect row = rect_take_top(area, 1);
    /* Without room for the tabs, the footer names the next one. */
    if (text_width(title.text) + text_width(brief.text) + tabs_width(PANE_NAMES) + TABS_MARGIN <=
        row.width)
        tabs_draw(canvas, &row, PANE_NAMES, (int)frame->viewer->pane);
    const int room = row.width - 4 - text_width(title.text);
    const bool second_row = text_width(brief.text) > room && !fits_ring(*area);
    header_draw(canvas, row, title.text,
                second_row                      ? ""
                : text_width(full.text) <= room ? full.text
                                                : brief.text);
    if (second_row)
        canvas_text(canvas, rect_inset(rect_take_top(area, 1), 1, 0), STYLE_PLAIN, brief.text);
}

void viewer_layout_draw(const Viewer *viewer, const PlayNews *news, Canvas *canvas, Rect area)
{
    Frame frame;
    frame_compose(&frame, viewer);
    frame.news = news;
    draw_header(&frame, canvas, &area);
    if (viewer->pane == PANE_LOG || viewer->pane == PANE_CHARTS)
        draw_log_or_charts(&frame, canvas, rect_inset(area, 1, 0));
    else if (fits_ring(area))
        draw_table(&frame, canvas, area);
    else
        draw_compact(&frame, canvas, area);
}
