#include "game/batch/screen/pages.h"

#include "base/figure.h"
#include "base/language.h"
#include "base/stats.h"
#include "game/batch/length_histogram.h"
#include "game/display/answers.h"
#include "game/display/tables.h"
#include "tui/histogram.h"
#include "tui/table.h"

enum {
    LEAST_CHART = 5,
    TALLEST_CHART = 22,
    LEAST_WIDTH_FOR_BOTH = 60,
    WIDEST = 150,
    BAR_WIDTH = 2
};

static void draw_answers(const LiveBatch *background, const Roster *roster, Canvas *canvas,
                         Rect *area)
{
    const Tally *tally = &background->summary.tally;
    const Ranking ranking = tally_rank(tally, roster->count);
    const uint32_t middle = lengths_median(&background->summary.rounds);
    const uint32_t median = MIN(middle, background->settings.limit);
    Line length = answer_length(tally);
    line_join(&length, " ",
              line_format(median < EXACT_LENGTHS
                              ? ngettext("(median %s round)", "(median %s rounds)", median)
                              : _("(median about %s rounds)"),
                          figure_count(median).text)
                  .text);
    const struct {
        const char *label;
        Line text;
    } rows[] = {
        {_("Most wins"),
         line_format("%s. %s", answer_most_wins(roster, tally, &ranking).text, answer_caveat())},
        {"", answer_verdict(roster, &ranking)},
        {_("Timeouts"), answer_timeouts(&background->settings, tally)},
        {_("Mean length"), length},
    };
    int label_width = 0;
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        label_width = MAX(label_width, text_width(rows[i].label) + 2);
    /* An answer wraps only into rows that the table of wins can spare. */
    int spare = area->height - (int)COUNT_OF(rows) - roster->count - 2;
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        const bool wraps = text_width(rows[i].text.text) > area->width - label_width && spare-- > 0;
        Rect row = rect_take_top(area, 1 + wraps);
        canvas_text(canvas, rect_take_left(&row, label_width), STYLE_ACCENT, rows[i].label);
        canvas_paragraph(canvas, &row, i == 0 ? STYLE_STRONG : STYLE_PLAIN, rows[i].text.text);
    }
}

static void draw_seats(const Tally *tally, Player seats, Canvas *canvas, Rect area)
{
    static const char *const ordinals[MAX_PLAYERS] = {N_("1st"), N_("2nd"), N_("3rd"),
                                                      N_("4th"), N_("5th"), N_("6th")};
    static const TableColumn columns[] = {{.side = COLUMN_LEFT},
                                          {.gap = COLUMN_GAP_ONE, .stretches = true},
                                          {.gap = COLUMN_GAP_ONE, .least = 6}};
    uint64_t most = 0;
    for (Seat seat = 0; seat < seats; seat++)
        most = MAX(most, tally->seat_wins[seat]);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG, _("Wins by seat"));
    Table table = TABLE_OF(columns);
    for (Seat seat = 0; seat < seats; seat++) {
        table_add(&table, _(ordinals[seat]));
        table_add_bar(&table, STYLE_MUTED, stats_share(tally->seat_wins[seat], most));
        table_add(&table, answer_share(tally->seat_wins[seat], tally->games).text);
    }
    table_draw(canvas, &area, &table, NULL);
}

void summary_page_draw(const LiveBatch *background, const Roster *roster, Canvas *canvas, Rect area)
{
    const BatchSummary *summary = &background->summary;
    area.width = MIN(area.width, WIDEST);
    const bool spaced = area.height > roster->count + 8;
    rect_take_top(&area, area.height > roster->count + 14);
    draw_answers(background, roster, canvas, &area);
    rect_take_top(&area, spaced);
    Table wins = wins_table(roster, &summary->tally);
    table_draw(canvas, &area, &wins, NULL);
    rect_take_top(&area, 1);
    if (area.height < LEAST_CHART || summary->tally.games == 0)
        return;
    area.height = MIN(area.height, TALLEST_CHART);
    if (area.width >= LEAST_WIDTH_FOR_BOTH && area.height > roster->count) {
        draw_seats(&summary->tally, roster->count, canvas, rect_take_right(&area, area.width / 3));
        rect_take_right(&area, 4);
    }
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_STRONG, _("Length in rounds"));
    LengthHistogram lengths;
    length_histogram_fill(&lengths, summary,
                          (area.width - histogram_apart_width(_("timeout"))) / BAR_WIDTH);
    histogram_draw(canvas, area, &lengths.histogram, ACTION_NONE);
}
