#include "game/review/screen/review.h"

#include "base/language.h"
#include "game/review/match_picture.h"
#include "game/review/screen/page.h"

static void run_review(void *context, void *review, Workers workers, Progress progress)
{
    ReviewJob job = *(const ReviewJob *)context;
    job.progress = progress;
    *(Review **)review = review_run(&job, workers);
}

static void leave(void *self)
{
    task_stop(&((ReviewScreen *)self)->task);
}

void review_screen_close(ReviewScreen *screen)
{
    leave(screen);
    review_free(screen->review);
    screen->review = NULL;
    record_free(&screen->record);
}

void review_screen_open(ReviewScreen *screen, const ReviewJob *job)
{
    const MatchRecord copy = record_copy(job->record);
    review_screen_close(screen);
    screen->record = copy;
    screen->job = *job;
    screen->job.record = &screen->record;
    screen->roster = roster_of(&copy.settings.lineup);
    screen->scrolls[LIST_DECISIONS] = screen->scrolls[LIST_ROLLS] = (Scroll){0};
    task_start(&screen->task, &(TaskJob){run_review, &screen->job, &screen->review,
                                         sizeof(Review *), screen->threads});
}

const Review *review_screen_of(const ReviewScreen *screen, const History *history)
{
    const Review *review = screen->review;
    if (!review || !review->complete || !record_matches(&review->record, history))
        return NULL;
    /* Once nobody is asked, a match that had stopped at a question goes on past its review. */
    const Match *last = &review->history.now.match;
    const bool covers = last->ending != ENDING_NONE ||
                        (history->person != NOBODY && history->now.match.turn <= last->turn);
    return covers ? review : NULL;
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
    review_screen_open(screen, &job);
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
    else if (input->action == ACTION_REVIEW_GO && turn)
        screen->go(screen->context, app, turn, screen->list == LIST_DECISIONS);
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

Screen review_screen(ReviewScreen *screen)
{
    static const ScreenKind kind = {
        .least_width = 40,
        .least_height = 14,
        .about = N_(
            /* xgettext:no-c-format */
            "For each offer, both answers are played to the end many times, on the same dice. The "
            "cost is the chance of winning that the other answer would have added, in points. "
            "Only a cost above its 95% margin is a mistake.\n\n"
            "In those games each strategy goes on as it is, and the best plan that a quick search "
            "finds stands in for a person.\n\n"
            "The ideal start is the chance that the best plan would have in that seat. Skill is "
            "what the mistakes cost, and luck is the rest of the way to the end: the dice, the "
            "coins and what the others decided.\n\n"
            "Over the chart, numbers mark the worst mistakes, and letters the rolls that turned "
            "the match."),
        .draw = draw,
        .bind = bind,
        .act = act,
        .tick = tick,
        .leave = leave,
        .picture = picture,
    };
    return (Screen){&kind, screen};
}
