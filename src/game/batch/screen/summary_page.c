#include "game/batch/screen/pages.h"

#include "base/figure.h"
#include "base/language.h"
#include "game/display/answers.h"
#include "game/display/tables.h"
#include "tui/histogram.h"
#include "tui/table.h"

enum {
    ANSWERS = 4,
    LEAST_CHART = 5,
    LEAST_WIDTH_FOR_BOTH = 60,
    BAR_WIDTH = 2,
    SEAT_WIDTH = 8,
    LEAST_UPRIGHT = 9
};

/* An answer that is too long wraps only into the rows that are `spare`. */
static void draw_answers(const PageView *view, Rect *area, int spare)
{
    const BatchResults *results = view->results;
    const Roster *roster = &results->roster;
    Canvas *canvas = view->canvas;
    const Tally *tally = &results->summary.tally;
    const Ranking ranking = tally_rank(tally, roster->count);
    const uint32_t middle = lengths_median(&results->summary.rounds);
    const uint32_t median = MIN(middle, results->settings.limit);
    Line length = answer_length(tally);
    line_join(
        &length, " ",
        line_format(median < EXACT_LENGTHS
                        ? ngettext("(median %s round)", "(median %s rounds)", median)
                        : ngettext("(median about %s round)", "(median about %s rounds)", median),
                    figure_count(median).text)
            .text);
    const struct {
        const char *label;
        Line text;
    } rows[ANSWERS] = {
        {_("Most wins"),
         line_format("%s. %s", answer_most_wins(roster, tally, &ranking).text, answer_caveat())},
        {"", answer_verdict(roster, &ranking)},
        {_("Timeouts"), answer_timeouts(&results->settings, tally)},
        {_("Mean length"), length},
    };
    int label_width = 0;
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        label_width = MAX(label_width, text_width(rows[i].label) + 2);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const bool wraps = text_width(rows[i].text.text) > area->width - label_width && spare-- > 0;
        Rect row = rect_take_top(area, 1 + wraps);
        canvas_text(canvas, rect_take_left(&row, label_width), STYLE_ACCENT, rows[i].label);
        canvas_paragraph(canvas, &row, i == 0 ? STYLE_STRONG : STYLE_PLAIN, rows[i].text.text);
    }
}

static void draw_seat_bars(const PageView *view, Rect area)
{
    const Tally *tally = &view->results->summary.tally;
    static const char *const ordinals[MAX_PLAYERS] = {N_("1st"), N_("2nd"), N_("3rd"),
                                                      N_("4th"), N_("5th"), N_("6th")};
    static const TableColumn columns[] = {{.side = COLUMN_LEFT},
                                          {.gap = COLUMN_GAP_ONE, .stretches = true},
                                          {.gap = COLUMN_GAP_ONE, .least = 6}};
    uint64_t most = 0;
    for (Seat seat = 0; seat < view->players; seat++)
        most = MAX(most, tally->seat_wins[seat]);
    Table table = TABLE_OF(columns);
    for (Seat seat = 0; seat < view->players; seat++) {
        table_add(&table, _(ordinals[seat]));
        table_add_meter(&table, STYLE_MUTED, stats_share(tally->seat_wins[seat], most));
        table_add(&table, answer_share(tally->seat_wins[seat], tally->games).text);
    }
    table_draw(view->canvas, &area, &table, NULL);
}

static void draw_seat_columns(const PageView *view, Rect area)
{
    const Tally *tally = &view->results->summary.tally;
    HistogramColumn columns[MAX_PLAYERS];
    Line shares[MAX_PLAYERS];
    for (Seat seat = 0; seat < view->players; seat++) {
        shares[seat] = answer_share(tally->seat_wins[seat], tally->games);
        columns[seat] =
            (HistogramColumn){(double)tally->seat_wins[seat], COLOUR_MUTED, shares[seat].text};
    }
    const Histogram histogram = {
        columns, (size_t)view->players,
        .across = {.low = 0.5, .high = view->players + 0.5, .whole = true}};
    histogram_draw(view->canvas, area, &histogram, ACTION_NONE);
}

static void draw_charts(const PageView *view, Rect area)
{
    const BatchSummary *summary = &view->results->summary;
    if (area.height < LEAST_CHART || summary->tally.games == 0)
        return;
    const int frame = view->room > ROOM_SMALL ? FRAME_ROWS : 1;
    if (area.width >= LEAST_WIDTH_FOR_BOTH && area.height - frame >= view->players) {
        const bool upright = area.height - frame >= LEAST_UPRIGHT && view->room > ROOM_SMALL;
        const int width =
            upright ? MAX(view->players, 5) * SEAT_WIDTH + FRAME_COLUMNS : area.width / 3;
        const Rect inside = pane_draw(view, rect_take_right(&area, width), _("Wins by seat"));
        (upright ? draw_seat_columns : draw_seat_bars)(view, inside);
        rect_take_right(&area, view->room > ROOM_SMALL ? 0 : 4);
    }
    area = pane_draw(view, area, _("Length in rounds"));
    rect_take_top(&area, view->room > ROOM_SMALL); /* for the label of the timeouts */
    const int width = area.width - histogram_apart_width(_("timeout"));
    LengthHistogram lengths;
    length_histogram_fill(&lengths, summary,
                          width / MAX(howmany(width, MOST_LENGTH_BARS), BAR_WIDTH));
    histogram_draw(view->canvas, area, &lengths.histogram, ACTION_NONE);
}

static void draw_small(const PageView *view, Rect area)
{
    const bool spaced = area.height > view->players + 8;
    rect_take_top(&area, area.height > view->players + 14);
    draw_answers(view, &area, area.height - ANSWERS - view->players - 2);
    rect_take_top(&area, spaced);
    Table wins = wins_table(&view->results->roster, &view->results->summary.tally);
    table_draw(view->canvas, &area, &wins, NULL);
    rect_take_top(&area, 1);
    draw_charts(view, area);
}

void summary_page_draw(const PageView *view, Rect area)
{
    if (view->room == ROOM_SMALL) {
        draw_small(view, area);
        return;
    }
    const int table_height = pane_height_for_players(view);
    Rect inside =
        pane_draw(view, rect_take_top(&area, ANSWERS + FRAME_ROWS), _("The four answers"));
    draw_answers(view, &inside, 0);
    pane_draw_table(view, rect_take_top(&area, table_height), _("Wins"),
                    wins_table(&view->results->roster, &view->results->summary.tally));
    /* Why needs a table, its title, and a few rows of sentences. */
    const int why = MAX(view->room == ROOM_HUGE ? area.height * 3 / 5 : 0, table_height + 4);
    if (area.height - why >= MAX(LEAST_CHART, view->players) + FRAME_ROWS)
        why_pane_draw(view, rect_take_bottom(&area, why));
    draw_charts(view, area);
}
