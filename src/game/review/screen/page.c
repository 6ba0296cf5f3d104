#include "game/review/screen/page.h"

#include "base/figure.h"
#include "base/language.h"
#include "game/display/settings_text.h"
#include "game/display/story.h"
#include "game/review/screen/chance_chart.h"
#include "game/review/words.h"
#include "tui/chart.h"
#include "tui/header.h"
#include "tui/table.h"

enum { WIDEST = 130, LEAST_LIST = 5, LEAST_CHART = 6, TALLEST_CHART = 18, DETAIL_ROWS = 2 };

int review_page_rows(const ReviewScreen *screen)
{
    const Review *review = screen->review;
    return (int)(screen->list == LIST_DECISIONS ? review->grade_count : review->swings.count);
}

const Turn *review_page_chosen(const ReviewScreen *screen)
{
    if (review_page_rows(screen) == 0)
        return NULL;
    const int row = screen->scrolls[screen->list].cursor;
    return screen->list == LIST_DECISIONS ? &screen->review->grades[row].turn
                                          : &screen->review->swings.items[row].turn;
}

static void draw_progress(const ReviewScreen *screen, Canvas *canvas, Rect area)
{
    const double done = (int)(100 * screen->task.progress) / 100.0;
    area = rect_centred(area, 38, 3);
    canvas_text(canvas, rect_take_top(&area, 2), STYLE_PLAIN,
                _("Trying both choices in many games…"));
    canvas_text_right(canvas, rect_take_right(&area, 5), STYLE_PLAIN, figure_percent(done, 0).text);
    canvas_fill(canvas, area, STYLE_MUTED, "░");
    chart_bar(canvas, area, STYLE_ACCENT, done);
}

/* The players shrink to their letters before any column gives way. */
static Table grades_table(const ReviewScreen *screen, Rect area)
{
    const Review *review = screen->review;
    const int scroll_bar = (int)review->grade_count < area.height ? 0 : SCROLL_BAR_WIDTH;
    Table table = review_grades_table(review, &screen->roster, review->grade_count, false);
    if (table_width(&table) > area.width - scroll_bar) {
        table_free(&table);
        table = review_grades_table(review, &screen->roster, review->grade_count, true);
    }
    table.columns[GRADE_PLAYER].hidden = review->subject != NOBODY;
    return table;
}

static Table swings_table(const Review *review, const Roster *roster)
{
    static const TableColumn columns[] = {
        {"", .least = 1},
        {.heading = N_("turn")},
        {N_("the rolls that turned the match"), COLUMN_LEFT, .cut_to = 1, .stretches = true},
        {.heading = N_("chance")},
    };
    Table table = TABLE_OF(columns);
    for (size_t i = 0; i < review->swings.count; i++) {
        const Swing *swing = &review->swings.items[i];
        table_add_styled(&table, STYLE_ACCENT, review_mark_at(review, swing->turn.number).text);
        table_add(&table, figure_count(swing->turn.number).text);
        table_add(&table, story_action(&review->history.now.match, roster, &swing->turn).text);
        table_add_styled(&table, style_series(swing->player),
                         review_swing_figures(roster, swing).text);
    }
    return table;
}

static Line detail_of(const ReviewScreen *screen)
{
    const Review *review = screen->review;
    const int row = screen->scrolls[screen->list].cursor;
    if (screen->list == LIST_DECISIONS)
        return review_grade_text(review, &screen->roster, &review->grades[row]);
    return story_turn(&review->history.now.match, &screen->roster, &review->swings.items[row].turn);
}

static void draw_review(ReviewScreen *screen, Canvas *canvas, Rect area)
{
    const Review *review = screen->review;
    const Turn *chosen = review_page_chosen(screen);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_ACCENT,
                review_outcome_text(review, &screen->roster).text);
    Table scores = review_scores_table(review, &screen->roster);
    table_draw(canvas, &area, &scores, NULL);
    const Line method = review_method_text(review, &screen->roster);
    const int method_rows = text_wrapped_height(method.text, area.width);
    if (area.height >= LEAST_LIST + DETAIL_ROWS + method_rows) {
        Rect rows = rect_take_bottom(&area, method_rows);
        canvas_paragraph(canvas, &rows, STYLE_MUTED, method.text);
    }
    Rect detail =
        rect_take_bottom(&area, area.height >= LEAST_LIST + DETAIL_ROWS ? DETAIL_ROWS : 0);
    if (area.height >= LEAST_LIST + LEAST_CHART)
        chance_chart_draw(
            canvas, rect_take_top(&area, CLAMP(area.height * 11 / 20, LEAST_CHART, TALLEST_CHART)),
            review_chart_title(review).text,
            &(ChanceChart){&review->curve, &screen->roster, review, chosen ? chosen->number : 0});
    if (!chosen) {
        canvas_message(canvas, area, STYLE_PLAIN,
                       screen->list == LIST_DECISIONS ? _("There was no decision to make.")
                                                      : _("No single roll turned the match."));
        return;
    }
    Table list = screen->list == LIST_DECISIONS ? grades_table(screen, area)
                                                : swings_table(review, &screen->roster);
    table_draw(canvas, &area, &list,
               &(TableControls){&screen->scrolls[screen->list], CURSOR_HIGHLIGHTED,
                                .click = ACTION_REVIEW_ROW});
    canvas_paragraph(canvas, &detail, STYLE_STRONG, detail_of(screen).text);
}

void review_page_draw(ReviewScreen *screen, Canvas *canvas, Rect area)
{
    const MatchRecord *record = &screen->record;
    const Player subject = screen->job.subject;
    const Line title =
        line_format(_("review · %s"), settings_match_title(&record->settings, record->game).text);
    header_draw(canvas, rect_take_top(&area, 1), title.text,
                subject == NOBODY
                    ? _("for everyone")
                    : line_format(_("for %s"), screen->roster.names[subject].text).text);
    area = rect_centred(rect_inset(area, 1, 0), WIDEST, area.height);
    if (screen->review)
        draw_review(screen, canvas, area);
    else
        draw_progress(screen, canvas, area);
}
