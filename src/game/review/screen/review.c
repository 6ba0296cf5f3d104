#include "game/review/screen/review.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/review/match_picture.h"
#include "game/review/screen/page.h"
#include "game/review/screen/quiz.h"

static void run_review(void *context, void *review, Workers workers, Progress progress)
{
    ReviewJob job = *(const ReviewJob *)context;
    job.progress = progress;
    *(Review **)review = review_run(&job, workers);
}

static void leave(void *self)
{
    ReviewScreen *screen = self;
    task_stop(&screen->task);
    screen->link->review = screen->review;
}

static void discard_review(ReviewScreen *screen)
{
    leave(screen);
    review_free(screen->review);
    screen->link->review = screen->review = NULL;
    record_free(&screen->record);
}

/* Starts reviewing a copy of the job's match in the background, and ends any other review. */
static void start_review(ReviewScreen *screen, const ReviewJob *job)
{
    const MatchRecord copy = record_copy(job->record);
    discard_review(screen);
    screen->record = copy;
    screen->job = *job;
    screen->job.record = &screen->record;
    screen->roster = roster_of(&copy.settings.lineup);
    screen->scrolls[LIST_DECISIONS] = screen->scrolls[LIST_ROLLS] = (Scroll){0};
    task_start(&screen->task, &(TaskJob){run_review, &screen->job, &screen->review,
                                         sizeof(Review *), screen->threads});
}

/* Each player in turn, and then everyone. */
static void review_next_subject(ReviewScreen *screen)
{
    ReviewJob job = screen->job;
    job.subject = job.subject == NOBODY ? 0 : job.subject + 1;
    if (job.subject >= screen->roster.count)
        job.subject = NOBODY;
    if (screen->review)
        job.stand_in = screen->review->stand_in;
    start_review(screen, &job);
}

static void act(void *self, App *app, const Input *input)
{
    ReviewScreen *screen = self;
    if (input->action == ACTION_REVIEW_SUBJECT)
        review_next_subject(screen);
    if (!screen->review)
        return;
    const Turn *turn = review_page_chosen(screen);
    if (input->action == ACTION_NEXT_PANE)
        screen->list = (screen->list + 1) % LIST_COUNT;
    else if (input->action == ACTION_REVIEW_QUIZ)
        quiz_open(app, screen->review->grades, screen->review->grade_count);
    else if (input->action == ACTION_REVIEW_GO && turn)
        screen->link->go(screen->link->context, app, turn, screen->list == LIST_DECISIONS);
    else
        scroll_choose(&screen->scrolls[screen->list], input, ACTION_REVIEW_ROW,
                      review_page_rows(screen));
}

static void bind(const void *self, Keymap *keymap)
{
    const ReviewScreen *screen = self;
    const Binding lists[] = {{ACTION_REVIEW_GO,
                              {screen->review && review_page_chosen(screen) ? K_ENTER : K_NONE},
                              N_("go there"),
                              N_("go to that turn, where you can try the other answer")},
                             QUIZ_BINDING(ACTION_REVIEW_QUIZ),
                             {ACTION_NEXT_PANE,
                              {K_TAB, K_BACK_TAB},
                              screen->list == LIST_DECISIONS ? N_("rolls") : N_("decisions"),
                              N_("list the decisions, or the rolls that turned the match")},
                             {0}};
    static const Binding subject[] = {
        {ACTION_REVIEW_SUBJECT, {'f'}, N_("for whom"), N_("review the next player, or everyone")},
        {0}};
    if (screen->review)
        keymap_add(keymap, lists);
    keymap_add(keymap, subject);
    if (screen->review)
        keymap_add(keymap, SCROLL_KEYS);
}

static Seconds tick(void *self)
{
    ReviewScreen *screen = self;
    task_poll(&screen->task);
    return screen->review ? TICK_NEVER : 2 * TICK_FRAME;
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    review_page_draw(self, canvas, area);
}

static const char *picture(void *self, Picture *picture)
{
    const ReviewScreen *screen = self;
    if (!screen->review)
        return NULL;
    review_picture(picture, screen->review);
    return _("review.svg");
}

static void destroy(void *self)
{
    discard_review(self);
    free(self);
}

static const ScreenKind KIND = {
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

void open_review(App *app, const ReviewJob *job, ReviewLink *link, uint32_t threads)
{
    ReviewScreen *screen = app_closed(app, &KIND);
    if (!screen)
        screen = memory_new(1, sizeof *screen);
    screen->threads = threads;
    screen->link = link;
    if (job)
        start_review(screen, job);
    app_push(app, (Screen){&KIND, screen});
}
