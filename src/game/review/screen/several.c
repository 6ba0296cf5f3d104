#include "game/review/screen/several.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/review/report.h"
#include "game/review/screen/page.h"
#include "game/review/screen/quiz.h"
#include "game/review/words.h"
#include "tui/header.h"
#include "tui/table.h"

typedef struct {
    MatchRecord records[MOST_MATCHES];
    ReviewJob jobs[MOST_MATCHES];
    size_t count;
    uint32_t threads;
    Task task;
    Reviews *all; /* NULL until it is ready */
    bool shows_matches;
    Scroll decisions, matches;
} Several;

static void run(void *context, void *all, Workers workers, Progress progress)
{
    const Several *screen = context;
    *(Reviews **)all = reviews_run(screen->jobs, screen->count, workers, progress);
}

static void draw_reviews(Several *screen, Canvas *canvas, Rect area)
{
    const Reviews *all = screen->all;
    canvas_paragraph(canvas, &area, STYLE_ACCENT, habit_text(all).text);
    rect_take_top(&area, 1);
    if (screen->shows_matches) {
        Table scores = reviews_scores_table(all);
        table_draw(canvas, &area, &scores, &(TableControls){.scroll = &screen->matches});
    } else if (all->grade_count == 0) {
        canvas_message(canvas, area, STYLE_PLAIN, _("There was no decision to make."));
    } else {
        canvas_text(canvas, rect_take_bottom(&area, 1), STYLE_MUTED, grades_legend().text);
        const Rect detail = rect_take_bottom(&area, DETAIL_ROWS);
        rect_take_bottom(&area, 1);
        review_page_grades(canvas, area, all->grades, MIN(all->grade_count, MOST_GRADED),
                           &screen->decisions);
        review_page_lesson(canvas, detail, &all->grades[screen->decisions.cursor]);
    }
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    Several *screen = self;
    header_draw(canvas, rect_take_top(&area, 1),
                line_format(_("review · %zu matches"), screen->count).text, "");
    area = rect_centred(rect_inset(area, 1, 0), REVIEW_WIDEST, area.height);
    if (screen->all)
        draw_reviews(screen, canvas, area);
    else
        review_page_progress(canvas, area, screen->task.progress);
}

static void bind(const void *self, Keymap *keymap)
{
    const Several *screen = self;
    if (!screen->all)
        return;
    const bool has_choice = !screen->shows_matches && screen->all->grade_count > 0;
    const Binding keys[] = {{ACTION_REVIEW_GO,
                             {has_choice ? K_ENTER : K_NONE},
                             N_("go there"),
                             N_("go to that turn, where you can try the other answer")},
                            QUIZ_BINDING(ACTION_REVIEW_QUIZ),
                            {ACTION_NEXT_PANE,
                             {K_TAB, K_BACK_TAB},
                             screen->shows_matches ? N_("decisions") : N_("matches"),
                             N_("list the decisions, or the luck and skill of each match")},
                            {0}};
    keymap_add(keymap, keys);
    keymap_add(keymap, SCROLL_KEYS);
}

static void act(void *self, App *app, const Input *input)
{
    Several *screen = self;
    const Reviews *all = screen->all;
    if (!all)
        return;
    if (input->action == ACTION_NEXT_PANE) {
        screen->shows_matches = !screen->shows_matches;
    } else if (input->action == ACTION_REVIEW_QUIZ) {
        quiz_open(app, all->grades, all->grade_count);
    } else if (input->action == ACTION_REVIEW_GO) {
        const Grade *grade = &all->grades[screen->decisions.cursor];
        MatchRecord record = grade->review->record;
        record.turn = grade->turn.number - 1;
        open_saved_match(app, &record, grade->review->file, screen->threads);
    } else if (screen->shows_matches) {
        screen->matches.first += scroll_rows(&screen->matches, input->action);
    } else {
        scroll_choose(&screen->decisions, input, ACTION_REVIEW_ROW,
                      (int)MIN(all->grade_count, MOST_GRADED));
    }
}

static Seconds tick(void *self)
{
    Several *screen = self;
    task_poll(&screen->task);
    return screen->all ? TICK_NEVER : 2 * TICK_FRAME;
}

static Status farewell(void *self, FILE *out, Status status)
{
    Several *screen = self;
    task_stop(&screen->task);
    if (screen->all && screen->all->grade_count > 0 && !screen->task.failed)
        reviews_report_print(out, FORMAT_TEXT, screen->all);
    return status;
}

static void destroy(void *self)
{
    Several *screen = self;
    task_stop(&screen->task);
    reviews_free(screen->all);
    for (size_t i = 0; i < screen->count; i++)
        record_free(&screen->records[i]);
    free(screen);
}

static const ScreenKind KIND = {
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
    .farewell = farewell,
    .destroy = destroy,
};

void reviews_open(App *app, const ReviewJob *jobs, size_t count, uint32_t threads)
{
    Several *screen = memory_new(1, sizeof *screen);
    screen->count = count;
    screen->threads = threads;
    for (size_t i = 0; i < count; i++) {
        const MatchRecord kept = record_keep(app, jobs[i].record);
        screen->records[i] = record_copy(&kept);
        screen->jobs[i] = jobs[i];
        screen->jobs[i].record = &screen->records[i];
        screen->jobs[i].file = app_keep_text(app, jobs[i].file);
    }
    task_start(&screen->task, &(TaskJob){run, screen, &screen->all, sizeof(Reviews *), threads});
    app_open(app, (Screen){&KIND, screen});
}
