#include "game/review/screen/page.h"

#include "base/figure.h"
#include "base/language.h"
#include "game/display/screen/players.h"
#include "game/display/settings_text.h"
#include "game/display/story.h"
#include "game/review/screen/chance_chart.h"
#include "game/review/words.h"
#include "tui/chart.h"
#include "tui/header.h"

enum {
    GAP = 2,
    WIDEST = 130,
    LEAST_CHOICE = 12,
    LEAST_LIST = 5,
    LEAST_CHART = 6,
    TALLEST_CHART = 18,
    DETAIL_ROWS = 2
};

int review_page_rows(const ReviewScreen *screen)
{
    const Review *review = screen->review;
    return (int)(screen->list == LIST_DECISIONS ? review->grade_count : review->swings.count);
}

static const Turn *turn_in_row(const ReviewScreen *screen, int row)
{
    return screen->list == LIST_DECISIONS ? &screen->review->grades[row].turn
                                          : &screen->review->swings.items[row].turn;
}

const Turn *review_page_chosen(const ReviewScreen *screen)
{
    return review_page_rows(screen) > 0 ? turn_in_row(screen, screen->scrolls[screen->list].cursor)
                                        : NULL;
}

static void draw_progress(const ReviewScreen *screen, Canvas *canvas, Rect area)
{
    const double done = (int)(100 * screen->task.progress) / 100.0;
    area = rect_centred(area, 38, 3);
    canvas_text(canvas, rect_take_top(&area, 2), STYLE_PLAIN, _("Playing both answers out…"));
    canvas_text_right(canvas, rect_take_right(&area, 5), STYLE_PLAIN, figure_percent(done, 0).text);
    canvas_fill(canvas, area, STYLE_MUTED, "░");
    chart_bar(canvas, area, STYLE_ACCENT, done);
}

/* The columns that do not fit are left out, from the last. */
static void draw_score_row(const ReviewScreen *screen, Canvas *canvas, Rect row, Player player)
{
    const Roster *roster = &screen->roster;
    const Rect name = rect_take_left(&row, MIN(players_width(roster), row.width / 4));
    if (player != NOBODY)
        player_draw(canvas, name, roster, player);
    for (int column = 1; column < SCORE_COLUMNS; column++) {
        const Line heading = review_score_cell(screen->review, roster, NOBODY, column);
        const int width = MAX(text_width(heading.text), 6) + 1 + (row.width > 30);
        if (width > row.width)
            break;
        const bool split = column == 2 || column == 3;
        canvas_text_right(canvas, rect_take_left(&row, width),
                          player == NOBODY ? STYLE_MUTED
                          : split          ? STYLE_STRONG
                                           : STYLE_PLAIN,
                          review_score_cell(screen->review, roster, player, column).text);
    }
}

static void draw_scores(const ReviewScreen *screen, Canvas *canvas, Rect *area)
{
    draw_score_row(screen, canvas, rect_take_top(area, 1), NOBODY);
    for (Player player = 0; player < screen->roster.count; player++)
        if (review_covers(screen->review, player))
            draw_score_row(screen, canvas, rect_take_top(area, 1), player);
}

/* The widths of the columns of decisions, with the gap; 0 for one that is left out. */
static void fit_grade_columns(const ReviewScreen *screen, int room, int *widths)
{
    enum { PLAYER = 1, CHOICE = 2, IF_BUY, IF_PASS, MARGIN = 6, VERDICT };
    const Review *review = screen->review;
    for (int column = 0; column < GRADE_COLUMNS; column++) {
        widths[column] = text_width(review_grade_cell(review, &screen->roster, NULL, column).text);
        for (size_t i = 0; i < review->grade_count; i++) {
            const Line cell =
                review_grade_cell(review, &screen->roster, &review->grades[i], column);
            widths[column] = MAX(widths[column], text_width(cell.text));
        }
        widths[column] += GAP;
        room -= widths[column];
    }
    /* The player shrinks to its letter first, and then the least needed columns go. */
    if (room < 0 || review->subject != NOBODY) {
        const int kept = review->subject == NOBODY ? 1 + GAP : 0;
        room += widths[PLAYER] - kept;
        widths[PLAYER] = kept;
    }
    static const int spared[] = {VERDICT, IF_PASS, IF_BUY, MARGIN};
    for (size_t i = 0; i < COUNT_OF(spared); i++) {
        if (widths[CHOICE] + room < LEAST_CHOICE + 4 || (spared[i] == IF_BUY && !widths[IF_PASS])) {
            room += widths[spared[i]];
            widths[spared[i]] = 0;
        }
    }
    widths[CHOICE] += MIN(room, 0);
}

static Style row_style(Style style, bool chosen)
{
    return chosen ? STYLE_SELECTED : style;
}

static void draw_grade(const ReviewScreen *screen, Canvas *canvas, Rect row, const int *widths,
                       const Grade *grade, bool chosen)
{
    static const char alignment[] = "rllrrrrl";
    const Style usual = !grade ? STYLE_MUTED : grade_is_mistake(grade) ? STYLE_STRONG : STYLE_PLAIN;
    for (int column = 0; column < GRADE_COLUMNS; column++) {
        Rect cell = rect_take_left(&row, widths[column]);
        rect_take_left(&cell, GAP);
        Line text = review_grade_cell(screen->review, &screen->roster, grade, column);
        Style style = usual;
        if (column == 1 && cell.width == 1)
            text = line_format("%s", grade ? screen->roster.letters[grade->turn.player] : "");
        if (column == 1 && grade)
            style = style_series(grade->turn.player);
        if (column == GRADE_COLUMNS - 1 && grade && grade_is_mistake(grade))
            style = STYLE_WARNING;
        (alignment[column] == 'l' ? canvas_text : canvas_text_right)(
            canvas, cell, row_style(style, chosen), text.text);
    }
}

static void draw_swing(const ReviewScreen *screen, Canvas *canvas, Rect row, const Swing *swing,
                       bool chosen)
{
    const Match *last = &screen->review->history.now.match;
    const int turn_width = MAX(text_width(figure_count(last->turn).text), text_width(_("turn")));
    const Style style = row_style(swing ? STYLE_PLAIN : STYLE_MUTED, chosen);
    canvas_text_right(canvas, rect_take_left(&row, turn_width + GAP), style,
                      swing ? figure_count(swing->turn.number).text : _("turn"));
    rect_take_left(&row, GAP);
    canvas_put_right(canvas, &row, swing ? row_style(style_series(swing->player), chosen) : style,
                     swing ? review_swing_figures(&screen->roster, swing).text : _("chance"));
    rect_take_right(&row, GAP);
    canvas_text(canvas, row, style,
                swing ? story_action(last, &screen->roster, &swing->turn).text
                      : _("the rolls that turned the match"));
}

static void draw_row(const ReviewScreen *screen, Canvas *canvas, Rect row, const int *widths,
                     int index)
{
    const bool decisions = screen->list == LIST_DECISIONS;
    const bool chosen = index == screen->scrolls[screen->list].cursor;
    if (chosen)
        canvas_fill(canvas, row, STYLE_SELECTED, " ");
    canvas_hotspot(canvas, row, ACTION_REVIEW_ROW, index);
    canvas_text(canvas, rect_take_left(&row, 1),
                row_style(decisions ? STYLE_WARNING : STYLE_ACCENT, chosen),
                review_mark_at(screen->review, turn_in_row(screen, index)->number).text);
    if (decisions)
        draw_grade(screen, canvas, row, widths, &screen->review->grades[index], chosen);
    else
        draw_swing(screen, canvas, row, &screen->review->swings.items[index], chosen);
}

static void draw_list(ReviewScreen *screen, Canvas *canvas, Rect area)
{
    const int rows = review_page_rows(screen);
    Scroll *scroll = &screen->scrolls[screen->list];
    Rect heading = rect_take_top(&area, 1);
    scroll_frame_list(scroll, canvas, &area, rows);
    heading.width = area.width;
    rect_take_left(&heading, 1);
    int widths[GRADE_COLUMNS];
    fit_grade_columns(screen, heading.width, widths);
    if (screen->list == LIST_DECISIONS)
        draw_grade(screen, canvas, heading, widths, NULL, false);
    else
        draw_swing(screen, canvas, heading, NULL, false);
    for (int index = scroll->first; index < rows && area.height > 0; index++)
        draw_row(screen, canvas, rect_take_top(&area, 1), widths, index);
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
    draw_scores(screen, canvas, &area);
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
    draw_list(screen, canvas, area);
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
