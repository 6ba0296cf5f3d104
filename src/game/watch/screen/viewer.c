#include "game/watch/screen/viewer.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/display/reopen_command.h"
#include "game/review/report.h"
#include "game/watch/screen/controls.h"
#include "game/watch/screen/keep.h"
#include "game/watch/screen/layout.h"

static Key yes_key(void)
{
    return (unsigned char)*_("yY");
}

/* In Portuguese s is yes, and so buys. An offer can open at any moment, so one who has a seat is
 * shown S for saving, at all times. */
static bool s_may_buy(const Viewer *viewer)
{
    return yes_key() == 's' && viewer->history.record.person != NOBODY;
}

static void add_question_keys(Keymap *keymap)
{
    const Key yes = yes_key();
    const Binding keys[] = {
        {ACTION_BUY, {yes, yes == 'y' ? K_NONE : 'y'}, N_("buy"), N_("buy the property on offer")},
        {ACTION_PASS, {'p', 'n'}, N_("pass"), N_("pass on it")},
        {ACTION_ADVISE, {'a'}, N_("advice"), N_("see your chance of winning either way")},
        {0},
    };
    keymap_add(keymap, keys);
}

static void add_keeping_keys(const Viewer *viewer, Keymap *keymap)
{
    const Binding keys[] = {
        {ACTION_SAVE,
         {s_may_buy(viewer) ? 'S' : 's', s_may_buy(viewer) ? 's' : 'S'},
         N_("save"),
         N_("save the match, to go on or review it later")},
        {ACTION_UNDO,
         {'u'},
         viewer->undo.count > 0 ? N_("undo") : NULL,
         N_("undo a decision, an edit or a new match")},
        {0},
    };
    keymap_add(keymap, keys);
}

static const Binding REVIEW_KEYS[] = {
    {ACTION_REVIEW, {'r'}, N_("review"), N_("grade the decisions, and tell luck from skill")},
    {0},
};

static const Binding ROUND_KEYS[] = {
    {ACTION_STRIDE_FORWARD, {K_PAGE_DOWN}, NULL, N_("a round forward or back")},
    {ACTION_STRIDE_BACKWARD, {K_PAGE_UP}, NULL, N_("a round forward or back")},
    {0},
};

static const Binding JUMP_KEYS[] = {
    {ACTION_GO, {'g', K_ANY_DIGIT}, N_("go to"), N_("go to a turn by its number")},
    {ACTION_NEXT_PURCHASE, {']'}, N_("purchase"), N_("the next or the previous purchase")},
    {ACTION_PREVIOUS_PURCHASE, {'['}, N_("purchase"), N_("the next or the previous purchase")},
    {ACTION_NEXT_BANKRUPTCY, {'}'}, N_("bankruptcy"), N_("the next or the previous bankruptcy")},
    {ACTION_PREVIOUS_BANKRUPTCY,
     {'{'},
     N_("bankruptcy"),
     N_("the next or the previous bankruptcy")},
    {0},
};

static void add_log_keys(const char *label, Keymap *keymap)
{
    keymap_add(keymap,
               (const Binding[]){{ACTION_LOG_UP, {K_UP, 'k'}, label, N_("scroll the log")},
                                 {ACTION_LOG_DOWN, {K_DOWN, 'j'}, label, N_("scroll the log")},
                                 {0}});
}

static void add_pane_keys(Pane pane, Keymap *keymap)
{
    static const char *const next[PANE_COUNT] = {N_("squares"), N_("log"), N_("charts"),
                                                 N_("match")};
    const char *help = N_("the next or the previous view: squares, log, charts");
    const Binding keys[] = {
        {ACTION_NEXT_PANE, {K_TAB}, next[pane], help},
        {ACTION_PREVIOUS_PANE, {K_BACK_TAB}, NULL, help},
        {ACTION_CLOSE_PANE,
         {pane == PANE_MATCH ? K_NONE : K_ESCAPE},
         N_("back"),
         N_("back to the match")},
        {0},
    };
    keymap_add(keymap, keys);
}

static void bind(const void *self, Keymap *keymap)
{
    const Viewer *viewer = self;
    if (history_question(&viewer->history).open) {
        add_question_keys(keymap);
        if (s_may_buy(viewer))
            add_keeping_keys(viewer, keymap);
    }
    if (viewer->pane == PANE_SQUARES)
        keymap_add(keymap, RING_KEYS);
    if (viewer->pane == PANE_LOG)
        add_log_keys(N_("scroll"), keymap);
    if (viewer->pane != PANE_MATCH)
        add_pane_keys(viewer->pane, keymap);
    keymap_add(keymap, ROUND_KEYS);
    if (viewer->search.under_way)
        keymap_add(keymap,
                   (const Binding[]){
                       {ACTION_PLAY, {K_ESCAPE, ' '}, N_("stop"), N_("stop the search")}, {0}});
    if (viewer->history.now.match.ending != ENDING_NONE || viewer->review.shown)
        keymap_add(keymap, REVIEW_KEYS);
    if (viewer->history.record.decision_count > 0 || s_may_buy(viewer))
        add_keeping_keys(viewer, keymap);
    playback_bind(&viewer->playback, keymap);
    const bool seated = viewer->history.record.person != NOBODY;
    const Binding match_keys[] = {
        {ACTION_BATCH, {'b'}, N_("batch"), N_("the statistics of many games")},
        {ACTION_SEAT,
         {'t'},
         seated ? N_("leave seat") : N_("take a seat"),
         N_("take a player's seat and decide for it, or leave it")},
        {ACTION_NEW, {'n'}, N_("new"), N_("a new match: the seed's next game")},
        {0},
    };
    keymap_add(keymap, match_keys);
    add_pane_keys(viewer->pane, keymap);
    add_keeping_keys(viewer, keymap);
    keymap_add(keymap, REVIEW_KEYS);
    keymap_add(
        keymap,
        (const Binding[]){
            {ACTION_EDIT, {'x'}, N_("edit"), N_("edit the position, and see who wins from there")},
            {ACTION_RULES, {'i'}, N_("rules"), N_("the rules and the strategies, on one card")},
            {0}});
    keymap_add(keymap, JUMP_KEYS);
    add_log_keys(NULL, keymap);
}

static const char *picture(void *self, Picture *picture)
{
    Viewer *viewer = self;
    if (history_length(&viewer->history) == 0)
        return NULL;
    viewer_picture(viewer, picture);
    return _("match.svg");
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    viewer_layout_draw(self, NULL, canvas, area);
}

static Status farewell(void *self, FILE *out, Status status)
{
    const Viewer *viewer = self;
    if (viewer->leaves_review && viewer->review.shown && viewer->review.shown->ready) {
        reviews_print(out, FORMAT_TEXT, viewer->review.shown);
        putc('\n', out);
    }
    print_last_match(viewer->app, out);
    return status;
}

static void destroy(void *self)
{
    viewer_close(self);
    free(self);
}

const ScreenKind VIEWER_KIND = {
    .least_width = VIEWER_LEAST_WIDTH,
    .least_height = VIEWER_LEAST_HEIGHT,
    .about =
        N_("Watch one match, turn by turn, or take a seat in it. "
           "Players roll a die, go round the ring, and may buy a free property that they land "
           "on. Landing on someone else's costs its rent, and a lap pays a bonus. A player whose "
           "balance goes below 0 is out. The last player left wins, or the richest when time runs "
           "out.\n\n"
           "A free square shows its price and rent. An owned one takes its owner's colour, and "
           "shows the owner's letter, as in [C], and the rent. ●D is the token of player D. Beside "
           "a balance, -26→C is rent paid to C.\n\n"
           "A player's chance is how often it wins when the match is played on from here 1000 "
           "times, with fresh dice. It is good to about 3 points, and ~ marks one that is not "
           "final. If you have a seat, those games assume that you play well: they follow the best "
           "plan that a quick search finds. While you are asked to buy, they start after your "
           "roll."),
    .draw = draw,
    .bind = bind,
    .act = controls_act,
    .tick = controls_tick,
    .picture = picture,
    .loss = keep_loss,
    .save_before_leaving = keep_save_request,
    .farewell = farewell,
    .destroy = destroy,
};

/* `file` holds the match, or is NULL. */
static void start(Viewer *viewer, const MatchRecord *record, const char *file)
{
    viewer_close(viewer);
    viewer->given_start = record->settings.start;
    viewer_show(viewer, record);
    if (file && reopen_file_lasts(file))
        keep_mark_saved(viewer, file);
}

void viewer_open(App *app, const MatchRecord *record, const ViewerOptions *options)
{
    const MatchRecord kept = record_keep(app, record);
    Viewer *viewer = memory_new(1, sizeof *viewer);
    viewer_init(viewer, app, options->speed, options->threads);
    start(viewer, &kept, options->file);
    history_wind(&viewer->history, record->turn);
    viewer->leaves_command = true;
    if (options->playing)
        playback_play(&viewer->playback);
    app_open(app, (Screen){&VIEWER_KIND, viewer});
    if (options->review) {
        ReviewJob job = *options->review;
        job.record = &viewer->history.record;
        viewer->review_rollouts = job.rollouts;
        viewer->leaves_review = true;
        controls_review(viewer, &job);
    }
}

void open_saved_match(App *app, const MatchRecord *record, const char *file, uint32_t threads)
{
    const Viewer *latest = app_latest(app, &VIEWER_KIND);
    Viewer *viewer = app_closed(app, &VIEWER_KIND);
    if (!viewer) {
        viewer = memory_new(1, sizeof *viewer);
        viewer_init(viewer, app, latest ? latest->first_speed : USUAL_SPEED, threads);
    }
    settings_carry(app, &record->settings);
    start(viewer, record, file);
    app_push(app, (Screen){&VIEWER_KIND, viewer});
    app_forget_closed(app);
}

void open_match(App *app, const MatchRecord *record, uint32_t threads)
{
    open_saved_match(app, record, NULL, threads);
}

void print_last_match(const App *app, FILE *out)
{
    const Viewer *viewer = app_latest(app, &VIEWER_KIND);
    if (viewer)
        keep_print_farewell(viewer, out);
}
