#include "game/watch/screen/play.h"

#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/stats.h"
#include "game/display/settings_text.h"
#include "game/watch/opponents.h"
#include "game/watch/score.h"
#include "game/watch/screen/controls.h"
#include "game/watch/screen/keep.h"
#include "game/watch/screen/layout.h"
#include "game/watch/screen/viewer.h"
#include "io/prose.h"

enum { ACTION_HURRY = ACTION_AFTER_VIEWER, ACTION_SKIP, ACTION_AGAIN };
enum { SPEED = 4 }; /* turns a second: the fastest at which tokens walk */

/* A result becomes all but sure at the first chance, and stays so down to the second. */
static const double SURE = 0.95;
static const double STILL_SURE = 0.9;
static const Seconds BACKGROUND_WAIT = 0.1;
static const Seconds LAST_REVIEW_WAIT = 5; /* on leaving */

typedef enum {
    OPPONENTS_CLASSIC,
    OPPONENTS_SOUGHT, /* the classic ones play while the strong plan is searched for */
    OPPONENTS_READY,  /* it is found, and waits for the next match */
    OPPONENTS_STRONG,
} Opponents;

/* The matches that a person plays in one go. */
typedef struct {
    Viewer viewer;     /* first, so that the viewer's own functions take a Sitting too */
    Settings settings; /* of the next match; the search reads them until it ends */
    RunningScore score;

    Opponents opponents;
    Task search;
    Strategy plan;

    /* Of the match on show. */
    bool scored;   /* it is over, or the person is out */
    bool sure;     /* the person is all but sure to win, or to lose */
    double chance; /* the person's, as last known */
    bool skipping; /* to the end */
} Sitting;

static void start_match(Sitting *sitting, uint64_t game)
{
    Viewer *viewer = &sitting->viewer;
    if (sitting->opponents == OPPONENTS_READY) {
        sitting->opponents = OPPONENTS_STRONG;
        opponents_seat(&sitting->settings.lineup, &sitting->plan);
        viewer_close(viewer); /* the person's best plan was one against the others */
    }
    const MatchRecord record = record_new(&sitting->settings, game, (GivenDraws){0});
    undo_free(&viewer->undo);
    viewer_show(viewer, &record);
    playback_play(&viewer->playback);
    sitting->scored = sitting->sure = sitting->skipping = false;
}

static void search_plan(void *settings, void *plan, Workers workers, Progress progress)
{
    opponents_find_plan(settings, workers, progress, plan);
}

/* Opponents never change within a match, or it could not be played again from its record. One in
 * which the person has decided nothing starts afresh. */
static void await_opponents(Sitting *sitting)
{
    const Viewer *viewer = &sitting->viewer;
    if (sitting->opponents != OPPONENTS_SOUGHT || task_poll(&sitting->search))
        return;
    sitting->opponents = sitting->search.failed ? OPPONENTS_CLASSIC : OPPONENTS_READY;
    if (!sitting->search.failed && viewer->history.record.decision_count == 0 && !sitting->scored)
        start_match(sitting, viewer->history.record.game);
}

/* The plan that the chances assumed answers the offers, and its answers are recorded. */
static void continue_skip(Sitting *sitting)
{
    Viewer *viewer = &sitting->viewer;
    History *history = &viewer->history;
    const Settings played =
        stand_in_settings(&history->record.settings, &viewer->forecast.stand_in);
    const Seconds deadline = clock_now() + TICK_FRAME;
    forecast_forget(&viewer->forecast);
    while (sitting->skipping && clock_now() < deadline) {
        if (history_question(history).blocks) {
            Match match = stand_in_match(&history->now.match, &played);
            const bool buys = match_turn(&match, CHOICE_STRATEGY).action == TURN_BUY;
            history_decide(history, buys ? CHOICE_BUY : CHOICE_PASS, true);
        } else {
            sitting->skipping =
                history_approach(history, UINT64_MAX) || history_question(history).blocks;
        }
    }
}

static void note_chance(Sitting *sitting)
{
    const Viewer *viewer = &sitting->viewer;
    if (viewer->provisional)
        return;
    sitting->chance =
        stats_share(viewer->chances.wins[viewer->roster.you], viewer->chances.rollouts);
    sitting->sure =
        fmax(sitting->chance, 1 - sitting->chance) >= (sitting->sure ? STILL_SURE : SURE);
}

/* Whether the person is out, at the turn on show. */
static bool is_out(const Viewer *viewer)
{
    const Match *match = &viewer->history.now.match;
    for (Seat seat = 0; seat < viewer->roster.count; seat++)
        if (match->players[seat] == viewer->roster.you)
            return !match_is_in(match, seat);
    return false;
}

/* A match counts as soon as nothing is left for the person to decide, and only once. */
static void score_if_over(Sitting *sitting)
{
    Viewer *viewer = &sitting->viewer;
    const Match *match = &viewer->history.now.match;
    if (sitting->scored || (!is_out(viewer) && match->ending == ENDING_NONE))
        return;
    sitting->scored = true;
    playback_pause(&viewer->playback); /* so that the person sees what happened */
    const ReviewJob job = {&viewer->history.record, viewer->roster.you,
                           .stand_in = viewer->forecast.stand_in};
    APPEND(sitting->score.matches, sitting->score.count,
           (ScoredMatch){reviews_new(&job, 1), match_won_by(match, viewer->roster.you),
                         sitting->opponents == OPPONENTS_STRONG});
}

/* The score's review of the match on show; NULL if it has none, or other answers were tried. */
static Reviews *scored_review(const Sitting *sitting)
{
    if (!sitting->scored)
        return NULL;
    Reviews *last = sitting->score.matches[sitting->score.count - 1].reviews;
    return record_matches(last->reviews[0]->job.record, &sitting->viewer.history.record) ? last
                                                                                         : NULL;
}

static Seconds tick(void *self)
{
    Sitting *sitting = self;
    Viewer *viewer = &sitting->viewer;
    await_opponents(sitting);
    if (sitting->skipping)
        continue_skip(sitting);
    const Seconds patience = VIEWER_KIND.tick(viewer);
    note_chance(sitting);
    score_if_over(sitting);
    viewer->resumes |= !sitting->scored;
    const bool busy = score_work(&sitting->score) || sitting->opponents == OPPONENTS_SOUGHT;
    return sitting->skipping ? 0 : busy ? fmin(patience, BACKGROUND_WAIT) : patience;
}

static Line opponents_text(const Sitting *sitting)
{
    if (sitting->opponents == OPPONENTS_SOUGHT)
        return line_format(
            _("Strong opponents are on their way (%s). Wait, or warm up with these."),
            figure_percent(sitting->search.progress, 0).text);
    if (sitting->opponents == OPPONENTS_READY)
        return line_format("%s",
                           _("This is a warm-up. Strong opponents play from the next match."));
    const bool begins = sitting->viewer.history.record.decision_count == 0 && !sitting->scored;
    if (sitting->opponents != OPPONENTS_STRONG || !begins)
        return (Line){""};
    return line_format("%s",
                       _("Your opponents are strong: all play the plan found for this board."));
}

static Line outlook_text(const Sitting *sitting, const char *verdict)
{
    const Match *match = &sitting->viewer.history.now.match;
    if (match->ending != ENDING_NONE)
        return (Line){""};
    if (is_out(&sitting->viewer))
        return line_format(_("You are out, and lose. Enter skips to the end. %s"), verdict);
    if (sitting->scored || (!sitting->sure && match->unowned))
        return (Line){""};
    if (!sitting->sure)
        return line_format("%s", _("Nothing is for sale until someone is out. Enter skips ahead."));
    return line_format(
        "%s", sitting->chance > 0.5
                  ? _("You are all but sure to win. Enter lets the best plan finish for you.")
                  : _("You are all but sure to lose. Enter lets the best plan finish for you."));
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    const Sitting *sitting = self;
    PlayNews news = {.opponents = opponents_text(sitting)};
    news.verdict = scored_review(sitting)
                       ? score_costliest_text(&sitting->score)
                       : line_format("%s", _("Only your first try counts in the score."));
    news.outlook = outlook_text(sitting, news.verdict.text);
    if (sitting->score.count > 0)
        news.score = score_text(&sitting->score);
    viewer_layout_draw(&sitting->viewer, &news, canvas, area);
}

/* There is no going back, or looking ahead, until the match has been scored. */
static bool allows(const Sitting *sitting, Action action)
{
    switch (action) {
    case ACTION_NEW:
    case ACTION_SEAT:
    case ACTION_EDIT:
    case ACTION_BATCH: return false;
    case ACTION_PLAY: return !viewer_asks(&sitting->viewer);
    case ACTION_FASTER:
    case ACTION_SLOWER: return true;
    case ACTION_UNDO:
    case ACTION_REVIEW: return sitting->scored;
    default: break;
    }
    const bool moves = (action >= ACTION_FORWARD && action <= ACTION_END) ||
                       (action >= ACTION_GO && action <= ACTION_PREVIOUS_BANKRUPTCY);
    return sitting->scored || !moves;
}

static void add_own_keys(const Sitting *sitting, Keymap *keymap)
{
    static const Binding over[] = {
        {ACTION_AGAIN, {'n'}, N_("play again"), N_("a new match: the seed's next game")},
        {ACTION_REVIEW, {'r'}, N_("review"), N_("grade the decisions, and tell luck from skill")},
        {0},
    };
    static const Binding skip[] = {
        {ACTION_SKIP, {K_ENTER, K_END}, N_("skip to the end"), N_("skip to the end")}, {0}};
    static const Binding hurry[] = {
        {ACTION_HURRY, {K_ENTER, K_END}, N_("next offer"), N_("go straight to your next offer")},
        {0}};
    const Viewer *viewer = &sitting->viewer;
    const bool asks = viewer_asks(viewer);
    if (sitting->scored && !asks)
        keymap_add(keymap, over);
    if (viewer->history.now.match.ending != ENDING_NONE || (sitting->scored && asks))
        return;
    if (sitting->scored || sitting->sure)
        keymap_add(keymap, skip);
    else if (!asks)
        keymap_add(keymap, hurry);
}

static void bind(const void *self, Keymap *keymap)
{
    Keymap viewers = {.count = 0};
    VIEWER_KIND.bind(self, &viewers);
    /* At an offer, its answers come first in the footer. */
    if (!viewer_asks(self))
        add_own_keys(self, keymap);
    for (size_t i = 0; i < viewers.count; i++)
        if (allows(self, viewers.bindings[i].action))
            keymap_add(keymap, (const Binding[]){viewers.bindings[i], {0}});
    add_own_keys(self, keymap);
}

static void act(void *self, App *app, const Input *input)
{
    Sitting *sitting = self;
    Viewer *viewer = &sitting->viewer;
    sitting->skipping = input->action == ACTION_SKIP;
    if (input->action == ACTION_AGAIN) {
        start_match(sitting, viewer->history.record.game % MAX_GAMES + 1);
    } else if (input->action == ACTION_HURRY) {
        playback_seek(&viewer->playback, UINT64_MAX);
    } else if (input->action == ACTION_SKIP) {
        playback_pause(&viewer->playback);
    } else if (input->action == ACTION_REVIEW && scored_review(sitting) && !viewer_review(viewer)) {
        viewer->review.shown = scored_review(sitting);
        controls_review(viewer, NULL);
    } else if (allows(sitting, input->action)) {
        VIEWER_KIND.act(viewer, app, input);
    }
}

/* A match that is over has left its mark in the score, and need not be asked about. */
static const char *loss(const void *self)
{
    const Sitting *sitting = self;
    return sitting->scored || sitting->viewer.history.record.decision_count == 0 ? NULL
                                                                                 : keep_loss(self);
}

static Status farewell(void *self, FILE *out, Status status)
{
    Sitting *sitting = self;
    const Viewer *viewer = &sitting->viewer;
    task_stop(&sitting->search);
    score_wait(&sitting->score, status == STATUS_OK ? LAST_REVIEW_WAIT : 0);
    prose_line(out, settings_match_caption(&viewer->history.now.match).text);
    if (sitting->score.count > 0)
        prose_paragraph(out, 0, score_text(&sitting->score).text);
    if (!sitting->scored &&
        (viewer->history.record.decision_count > 0 || sitting->score.count == 0))
        prose_line(out, _("The match that you left unfinished does not count."));
    if (keep_is_saved(viewer))
        keep_print_farewell(viewer, out);
    return status;
}

static void destroy(void *self)
{
    Sitting *sitting = self;
    task_stop(&sitting->search);
    score_free(&sitting->score);
    VIEWER_KIND.destroy(self);
}

static const char ABOUT[] = N_(
    "Be the last player left. You go round the ring, and may buy a free property that you land on. "
    "Whoever lands on it later pays you its rent, and a lap pays a bonus. A player whose balance "
    "goes below 0 is out. If time runs out, the richest wins.\n\n"
    "A free square shows its price and rent. An owned one shows the owner's letter, as in [C], and "
    "the rent. Your chance is how often you win from here if you play well; ~ marks one that is "
    "not final.\n\n"
    "The score sets your wins beside those that good play expects from the same seats: the gap is "
    "mostly luck. What shows skill is the points given away, the chance of winning that your "
    "mistakes cost.");

void play_open(App *app, const Settings *settings, bool against_strong, uint32_t threads)
{
    static ScreenKind kind;
    kind = VIEWER_KIND;
    kind.about = ABOUT;
    kind.draw = draw;
    kind.bind = bind;
    kind.act = act;
    kind.tick = tick;
    kind.loss = loss;
    kind.farewell = farewell;
    kind.destroy = destroy;

    Sitting *sitting = memory_new(1, sizeof *sitting);
    viewer_init(&sitting->viewer, app, SPEED, threads);
    sitting->score.threads = threads;
    sitting->settings = settings_keep(app, settings);
    if (against_strong) {
        sitting->opponents = OPPONENTS_SOUGHT;
        task_start(&sitting->search, &(TaskJob){search_plan, &sitting->settings, &sitting->plan,
                                                sizeof sitting->plan, threads});
    }
    start_match(sitting, 1);
    app_open(app, (Screen){&kind, sitting});
}
