#include "game/review/screen/review.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/display/screen/open.h"
#include "game/display/settings_text.h"
#include "game/display/story.h"
#include "game/display/tables.h"
#include "game/review/match_picture.h"
#include "game/review/report.h"
#include "game/review/screen/chance_chart.h"
#include "game/review/screen/quiz.h"
#include "game/review/words.h"
#include "tui/chart.h"
#include "tui/header.h"
#include "tui/table.h"

enum { WIDEST = 130, LEAST_LIST = 5, DETAIL_ROWS = 3, LEAST_CHART = 6, TALLEST_CHART = 18 };

enum {
    ACTION_ROW = ACTION_OF_SCREEN, /* a click, whose value is the row */
    ACTION_GO,
    ACTION_SUBJECT,
    ACTION_QUIZ,
};

/* The decisions take turns with the rolls of one match, or with the scores of several. */
typedef enum { LIST_DECISIONS, LIST_ROLLS, LIST_MATCHES, LIST_COUNT } ReviewList;

typedef struct {
    uint32_t threads;
    ReviewLink *link; /* NULL for several matches */
    Reviews *shown;
    Reviews *own; /* the last that it started, as against those that the link lends it */
    ReviewList list;
    Scroll scrolls[LIST_COUNT];
} ReviewScreen;

/* Those that can be chosen, in the list on show. */
static int row_count(const ReviewScreen *screen)
{
    const Reviews *all = screen->shown;
    if (!all->ready || screen->list == LIST_MATCHES)
        return 0;
    return (int)(screen->list == LIST_ROLLS ? all->reviews[0]->swing_count
                                            : MIN(all->grade_count, MOST_GRADED));
}

/* NULL if there is no row. */
static const Turn *chosen_turn(const ReviewScreen *screen)
{
    const int row = screen->scrolls[screen->list].cursor;
    if (row_count(screen) == 0)
        return NULL;
    return screen->list == LIST_ROLLS ? &screen->shown->reviews[0]->swings[row].turn
                                      : &screen->shown->grades[row].turn;
}

static void draw_progress(Canvas *canvas, Rect area, double progress)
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
static Table decisions_table(const Grade *grades, int rows, Rect area)
{
    const int scroll_bar = rows < area.height ? 0 : SCROLL_BAR_WIDTH;
    Table table = grades_table(grades, (size_t)rows, false);
    if (table_width(&table) <= area.width - scroll_bar)
        return table;
    table_free(&table);
    return grades_table(grades, (size_t)rows, true);
}

static void draw_lesson(Canvas *canvas, Rect area, const Grade *grade)
{
    const Line what = grade_text(grade);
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
                       square_name(&review->history.record.settings, turn->square).text);
}

static Table swings_table(const Review *review)
{
    static const TableColumn columns[] = {
        {"", .least = 1},
        {.heading = N_("turn")},
        {PLAYER_COLUMN, .cut_to = 3},
        {N_("decisive roll"), COLUMN_LEFT, .cut_to = 1, .stretches = true},
        {.heading = N_("chance")},
    };
    Table table = TABLE_OF(columns);
    for (size_t i = 0; i < review->swing_count; i++) {
        const Swing *swing = &review->swings[i];
        table_add_styled(&table, STYLE_ACCENT, review_mark_at(review, swing->turn.number).text);
        table_add(&table, figure_count(swing->turn.number).text);
        table_add_player(&table, &review->roster, swing->turn.player);
        table_add(&table, swing_summary(review, &swing->turn).text);
        table_add_styled(&table, style_series(swing->player),
                         review_swing_figures(&review->roster, swing).text);
    }
    return table;
}

/* The decisions or the rolls, and in `detail` the chosen one. */
static void draw_list(ReviewScreen *screen, Canvas *canvas, Rect area, Rect detail)
{
    const Reviews *all = screen->shown;
    const Review *review = all->reviews[0];
    const bool rolls = screen->list == LIST_ROLLS;
    Scroll *scroll = &screen->scrolls[screen->list];
    if (row_count(screen) == 0) {
        canvas_message(canvas, area, STYLE_PLAIN,
                       rolls ? _("No single roll turned the match.") : reviews_no_grade_text(all));
        return;
    }
    Table table =
        rolls ? swings_table(review) : decisions_table(all->grades, row_count(screen), area);
    table_draw(canvas, &area, &table,
               &(TableControls){scroll, CURSOR_HIGHLIGHTED, .click = ACTION_ROW});
    if (rolls)
        canvas_paragraph(
            canvas, &detail, STYLE_STRONG,
            story_turn(&review->history.now.match, &review->roster, chosen_turn(screen)).text);
    else
        draw_lesson(canvas, detail, &all->grades[scroll->cursor]);
}

static void draw_one(ReviewScreen *screen, Canvas *canvas, Rect area)
{
    const Review *review = screen->shown->reviews[0];
    const Turn *chosen = chosen_turn(screen);
    canvas_text(canvas, rect_take_top(&area, 1), STYLE_ACCENT, review_outcome_text(review).text);
    Table scores = reviews_scores_table(screen->shown);
    table_draw(canvas, &area, &scores, NULL);
    /* The chart matters more than the method. */
    Line notes = grades_legend();
    line_join(&notes, " ", review_method_text(review).text);
    if (area.height - text_wrapped_height(notes.text, area.width) <
        LEAST_CHART + LEAST_LIST + DETAIL_ROWS)
        notes = grades_legend();
    const int note_rows = text_wrapped_height(notes.text, area.width);
    if (area.height >= LEAST_LIST + DETAIL_ROWS + note_rows) {
        Rect rows = rect_take_bottom(&area, note_rows);
        canvas_paragraph(canvas, &rows, STYLE_MUTED, notes.text);
    }
    const Rect detail =
        rect_take_bottom(&area, area.height >= LEAST_LIST + DETAIL_ROWS ? DETAIL_ROWS : 0);
    if (area.height >= LEAST_LIST + LEAST_CHART)
        chance_chart_draw(
            canvas, rect_take_top(&area, CLAMP(area.height * 11 / 20, LEAST_CHART, TALLEST_CHART)),
            review_chart_title(review).text,
            &(ChanceChart){&review->curve, &review->roster, review, chosen ? chosen->number : 0});
    draw_list(screen, canvas, area, detail);
}

static void draw_several(ReviewScreen *screen, Canvas *canvas, Rect area)
{
    canvas_paragraph(canvas, &area, STYLE_ACCENT, habit_text(screen->shown).text);
    rect_take_top(&area, 1);
    if (screen->list == LIST_MATCHES) {
        Table scores = reviews_scores_table(screen->shown);
        table_draw(canvas, &area, &scores,
                   &(TableControls){.scroll = &screen->scrolls[LIST_MATCHES]});
        return;
    }
    canvas_text(canvas, rect_take_bottom(&area, 1), STYLE_MUTED, grades_legend().text);
    const Rect detail = rect_take_bottom(&area, DETAIL_ROWS);
    rect_take_bottom(&area, 1);
    draw_list(screen, canvas, area, detail);
}

static void draw_header(const Reviews *all, Canvas *canvas, Rect row)
{
    if (all->count > 1) {
        header_draw(canvas, row, line_format(_("review · %zu matches"), all->count).text, "");
        return;
    }
    const Review *review = all->reviews[0];
    const Line match =
        settings_match_title(&review->job.record->settings, review->job.record->game);
    const Player subject = review->job.subject;
    const Line title = line_format(_("review · %s"), match.text);
    if (subject == NOBODY)
        header_draw(canvas, row, title.text, _("for everyone"));
    else if (subject == review->roster.you)
        header_draw(canvas, row, title.text, _("for you"));
    else
        header_draw(canvas, row, title.text,
                    line_format(_("for %s"), review->roster.names[subject].text).text);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    ReviewScreen *screen = self;
    const Reviews *all = screen->shown;
    draw_header(all, canvas, rect_take_top(&area, 1));
    area = rect_centred(rect_inset(area, 1, 0), WIDEST, area.height);
    if (all->ready)
        (all->count > 1 ? draw_several : draw_one)(screen, canvas, area);
    else
        draw_progress(canvas, area, all->task.progress);
}

/* Each review begins at the top of its lists. */
static void show(ReviewScreen *screen, Reviews *reviews)
{
    if (reviews != screen->shown)
        screen->scrolls[LIST_DECISIONS] = screen->scrolls[LIST_ROLLS] = (Scroll){0};
    screen->shown = screen->link->shown = reviews;
}

static void start_review(ReviewScreen *screen, const ReviewJob *job)
{
    show(screen, reviews_new(job, 1));
    reviews_free(screen->own);
    screen->own = screen->shown;
}

/* Each player in turn, and then everyone. */
static void review_next_subject(ReviewScreen *screen)
{
    const Review *review = screen->shown->reviews[0];
    ReviewJob job = review->job;
    job.subject = job.subject == NOBODY ? 0 : job.subject + 1;
    if (job.subject >= review->roster.count)
        job.subject = NOBODY;
    if (review->scored)
        job.stand_in = review->stand_in;
    start_review(screen, &job);
}

static void go_to_chosen(const ReviewScreen *screen, App *app)
{
    const Turn *turn = chosen_turn(screen);
    if (screen->link) {
        screen->link->go(screen->link->context, app, turn, screen->list == LIST_DECISIONS);
        return;
    }
    const ReviewJob *job = &screen->shown->grades[screen->scrolls[screen->list].cursor].review->job;
    MatchRecord record = *job->record;
    record.turn = turn->number - 1;
    open_saved_match(app, &record, job->file, screen->threads);
}

static ReviewList other_list(const ReviewScreen *screen)
{
    if (screen->list != LIST_DECISIONS)
        return LIST_DECISIONS;
    return screen->link ? LIST_ROLLS : LIST_MATCHES;
}

static void act(void *self, App *app, const Input *input)
{
    ReviewScreen *screen = self;
    Scroll *scroll = &screen->scrolls[screen->list];
    if (input->action == ACTION_SUBJECT)
        review_next_subject(screen);
    if (!screen->shown->ready)
        return;
    if (input->action == ACTION_NEXT_PANE)
        screen->list = other_list(screen);
    else if (input->action == ACTION_QUIZ)
        quiz_open(app, screen->shown->grades, screen->shown->grade_count);
    else if (input->action == ACTION_GO && chosen_turn(screen))
        go_to_chosen(screen, app);
    else if (screen->list == LIST_MATCHES)
        scroll->first += scroll_rows(scroll, input->action);
    else
        scroll_choose(scroll, input, ACTION_ROW, row_count(screen));
}

static void bind(const void *self, Keymap *keymap)
{
    static const char *const LISTS[LIST_COUNT] = {N_("decisions"), N_("rolls"), N_("matches")};
    const ReviewScreen *screen = self;
    const Binding lists[] = {{ACTION_GO,
                              {chosen_turn(screen) ? K_ENTER : K_NONE},
                              N_("go there"),
                              N_("go to that turn, where you can try the other answer")},
                             {ACTION_QUIZ,
                              {'t'},
                              N_("try again"),
                              N_("answer each offer again where there was an error")},
                             {ACTION_NEXT_PANE,
                              {K_TAB, K_BACK_TAB},
                              LISTS[other_list(screen)],
                              screen->link
                                  ? N_("list the decisions, or the rolls that turned the match")
                                  : N_("list the decisions, or the luck and skill of each match")},
                             {0}};
    static const Binding subject[] = {
        {ACTION_SUBJECT, {'f'}, N_("for whom"), N_("review the next player, or everyone")}, {0}};
    if (screen->shown->ready)
        keymap_add(keymap, lists);
    if (screen->link)
        keymap_add(keymap, subject);
    if (screen->shown->ready)
        keymap_add(keymap, SCROLL_KEYS);
}

static Seconds tick(void *self)
{
    ReviewScreen *screen = self;
    return reviews_work(screen->shown, screen->threads) ? 2 * TICK_FRAME : TICK_NEVER;
}

static const char *picture(void *self, Picture *picture)
{
    const ReviewScreen *screen = self;
    if (!screen->shown->ready)
        return NULL;
    review_picture(picture, screen->shown->reviews[0]);
    return _("review.svg");
}

static void leave(void *self)
{
    const ReviewScreen *screen = self;
    if (screen->own)
        task_stop(&screen->own->task);
}

static Status farewell(void *self, FILE *out, Status status)
{
    const Reviews *all = ((const ReviewScreen *)self)->shown;
    if (all->grade_count > 0 && !all->task.failed)
        reviews_print(out, FORMAT_TEXT, all);
    return status;
}

static void destroy(void *self)
{
    ReviewScreen *screen = self;
    if (screen->link)
        screen->link->shown = NULL;
    reviews_free(screen->own);
    free(screen);
}

static const ScreenKind ONE_MATCH = {
    .least_width = 40,
    .least_height = 14,
    .about = N_(
        /* xgettext:no-c-format */
        "See which of a player's decisions were good, and how much was luck. "
        "Each decision is tried both ways, buying and passing, in many games on the same dice. "
        "Its cost is how many points of the chance of winning the other choice would have added. "
        "A cost counts as an error only if it is above its 95% margin, and 0.5 at least: a slip, "
        "or from 3 points a mistake, or from 8 a blunder.\n\n"
        "In those games each strategy plays as usual, and a person is assumed to follow the best "
        "plan that a quick search finds.\n\n"
        "A player starts with the chance that the best plan found has in its seat. Skill is the "
        "points of chance lost to mistakes. Luck is the rest of the change: the dice, the coins "
        "and what the others decided.\n\n"
        "Over the chart, numbers mark the worst mistakes, and letters the rolls that turned "
        "the match."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .tick = tick,
    .leave = leave,
    .picture = picture,
    .destroy = destroy,
};

static const ScreenKind SEVERAL_MATCHES = {
    .least_width = 40,
    .least_height = 14,
    .about = N_("See the worst decisions of several matches. A decision's cost is how many points "
                "of the chance of winning the other choice would have added.\n\n"
                "A habit is named only when errors of one kind are more frequent "
                "than chance would explain. A square counts once in a match."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .tick = tick,
    .leave = leave,
    .farewell = farewell,
    .destroy = destroy,
};

void open_review(App *app, const ReviewJob *job, ReviewLink *link, uint32_t threads)
{
    ReviewScreen *screen = app_closed(app, &ONE_MATCH);
    if (!screen)
        screen = memory_new(1, sizeof *screen);
    screen->threads = threads;
    screen->link = link;
    if (job)
        start_review(screen, job);
    else
        show(screen, link->shown);
    app_push(app, (Screen){&ONE_MATCH, screen});
}

void reviews_open(App *app, const ReviewJob *jobs, size_t count, uint32_t threads)
{
    MatchRecord *records = memory_new(count, sizeof *records);
    ReviewJob kept[MOST_MATCHES];
    for (size_t i = 0; i < count; i++) {
        records[i] = record_keep(app, jobs[i].record);
        kept[i] = jobs[i];
        kept[i].record = &records[i];
        kept[i].file = app_keep_text(app, jobs[i].file);
    }
    ReviewScreen *screen = memory_new(1, sizeof *screen);
    screen->threads = threads;
    screen->shown = screen->own = reviews_new(kept, count);
    free(records);
    app_open(app, (Screen){&SEVERAL_MATCHES, screen});
}
