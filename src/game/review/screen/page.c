#include "game/review/screen/page.h"

#include "base/figure.h"
#include "base/language.h"
#include "game/display/settings_text.h"
#include "game/display/story.h"
#include "game/display/tables.h"
#include "game/review/screen/chance_chart.h"
#include "game/review/words.h"
#include "tui/chart.h"
#include "tui/header.h"
#include "tui/table.h"

enum { LEAST_CHART = 6, TALLEST_CHART = 18 };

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

void review_page_progress(Canvas *canvas, Rect area, double progress)
{
    const double done = (int)(100 * progress) / 100.0;
    area = rect_centred(area, 38, 3);
    canvas_text(canvas, rect_take_top(&area, 2), STYLE_PLAIN,
                _("Trying both choices in many games…"));
    canvas_text_right(canvas, rect_take_right(&area, 5), STYLE_PLAIN, figure_percent(done, 0).text);
    canvas_fill(canvas, area, STYLE_MUTED, "░");
    chart_bar(canvas, area, STYLE_ACCENT, done);
}

/* The players shrink to their letters before any column gives way. */
void review_page_grades(Canvas *canvas, Rect area, const Grade *grades, size_t count,
                        Scroll *scroll)
{
    const int scroll_bar = (int)count < area.height ? 0 : SCROLL_BAR_WIDTH;
    Table table = grades_table(grades, count, false);
    if (table_width(&table) > area.width - scroll_bar) {
        table_free(&table);
        table = grades_table(grades, count, true);
    }
    table_draw(canvas, &area, &table,
               &(TableControls){scroll, CURSOR_HIGHLIGHTED, .click = ACTION_REVIEW_ROW});
}

void review_page_lesson(Canvas *canvas, Rect area, const Grade *grade)
{
    const Line what = review_grade_text(grade->review, &grade->review->roster, grade);
    const Line why = grade_why_text(grade);
    /* The table tells what was done, so that gives way first. */
    const bool fits =
        text_wrapped_height(what.text, area.width) + text_wrapped_height(why.text, area.width) <=
        area.height;
    canvas_paragraph(canvas, &area, grade_style(grade),
                     fits ? what.text : grade_verdict_text(grade).text);
    canvas_paragraph(canvas, &area, STYLE_PLAIN, why.text);
}

/* Short enough for a row in any language. The whole story is under the list. */
static Line swing_summary(const Review *review, const Turn *turn)
{
    static const char *const ACTIONS[] = {
        [TURN_BUY] = N_("bought %s"),
        [TURN_DECLINE] = N_("passed on %s"),
        [TURN_CANNOT_AFFORD] = N_("no money for %s"),
        [TURN_PAY_RENT] = N_("paid rent at %s"),
        [TURN_OWN_SQUARE] = N_("safe at %s"),
    };
    return line_format(turn->bankrupt ? _("went bankrupt at %s") : _(ACTIONS[turn->action]),
                       square_name(&review->record.settings, turn->square).text);
}

static Table swings_table(const Review *review, const Roster *roster)
{
    static const TableColumn columns[] = {
        {"", .least = 1},
        {.heading = N_("turn")},
        {PLAYER_COLUMN, .cut_to = 3},
        {N_("decisive roll"), COLUMN_LEFT, .cut_to = 1, .stretches = true},
        {.heading = N_("chance")},
    };
    Table table = TABLE_OF(columns);
    for (size_t i = 0; i < review->swings.count; i++) {
        const Swing *swing = &review->swings.items[i];
        table_add_styled(&table, STYLE_ACCENT, review_mark_at(review, swing->turn.number).text);
        table_add(&table, figure_count(swing->turn.number).text);
        table_add_player(&table, roster, swing->turn.player);
        table_add(&table, swing_summary(review, &swing->turn).text);
        table_add_styled(&table, style_series(swing->player),
                         review_swing_figures(roster, swing).text);
    }
    return table;
}

static void draw_list(ReviewScreen *screen, Canvas *canvas, Rect area, Rect detail)
{
    const Review *review = screen->review;
    Scroll *scroll = &screen->scrolls[screen->list];
    if (screen->list == LIST_DECISIONS) {
        review_page_grades(canvas, area, review->grades, review->grade_count, scroll);
        review_page_lesson(canvas, detail, &review->grades[scroll->cursor]);
        return;
    }
    Table table = swings_table(review, &screen->roster);
    table_draw(canvas, &area, &table,
               &(TableControls){scroll, CURSOR_HIGHLIGHTED, .click = ACTION_REVIEW_ROW});
    canvas_paragraph(
        canvas, &detail, STYLE_STRONG,
        story_turn(&review->history.now.match, &screen->roster, review_page_chosen(screen)).text);
}

static void draw_review(ReviewScreen *screen, Canvas *canvas, Rect area)
{
    const Review *review = screen->review;
    const Turn *chosen = review_page_chosen(screen);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_ACCENT,
                review_outcome_text(review, &screen->roster).text);
    Table scores = review_scores_table(review);
    table_draw(canvas, &area, &scores, NULL);
    /* The chart matters more than the method. */
    Line notes = grades_legend();
    line_join(&notes, " ", review_method_text(review, &screen->roster).text);
    if (area.height - text_wrapped_height(notes.text, area.width) <
        LEAST_CHART + LEAST_LIST + DETAIL_ROWS)
        notes = grades_legend();
    const int note_rows = text_wrapped_height(notes.text, area.width);
    if (area.height >= LEAST_LIST + DETAIL_ROWS + note_rows) {
        Rect rows = rect_take_bottom(&area, note_rows);
        canvas_paragraph(canvas, &rows, STYLE_MUTED, notes.text);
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
    draw_list(screen, canvas, area, detail);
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
    area = rect_centred(rect_inset(area, 1, 0), REVIEW_WIDEST, area.height);
    if (screen->review)
        draw_review(screen, canvas, area);
    else
        review_page_progress(canvas, area, screen->task.progress);
}
