#include "game/watch/screen/viewer.h"

#include "base/language.h"
#include "game/display/screen/ring.h"
#include "game/review/match_picture.h"
#include "game/watch/screen/bindings.h"
#include "game/watch/screen/editor.h"
#include "game/watch/screen/keep.h"
#include "game/watch/screen/layout.h"
#include "game/watch/screen/reviewing.h"
#include "game/watch/screen/seat.h"
#include "game/watch/screen/travel.h"
#include "tui/app.h"
#include "tui/terminal.h"

enum { WHEEL_TURNS = 3 };

/* How long a frame may wait for its chances, so that they do not blink. A key ends the wait. */
static const Seconds CHANCES_WAIT = 0.012;
/* The same for a picture, which needs the chances of many turns. */
static const Seconds PICTURE_WAIT = 2;

static uint64_t position(const void *model)
{
    return ((const History *)model)->now.match.turn;
}

static bool approach(void *model, uint64_t target)
{
    return history_approach(model, target);
}

static uint64_t stride(const void *model, bool forward)
{
    const MatchSnapshot *now = &((const History *)model)->now;
    if (!forward)
        return now->round_start;
    const uint32_t movers = now->match.waiting ? now->match.waiting : now->match.in;
    return now->match.turn + (uint64_t)__builtin_popcount(movers);
}

void viewer_close(Viewer *viewer)
{
    forecast_close(&viewer->forecast);
    review_screen_close(&viewer->review);
    history_free(&viewer->history);
    record_free(&viewer->opened);
    record_free(&viewer->saved);
    undo_free(&viewer->undo);
    viewer->saved_name = viewer->typed_name = (Line){""};
}

void viewer_change(Viewer *viewer, const MatchRecord *record)
{
    static const Playable track = {.position = position, .approach = approach, .stride = stride};
    const MatchRecord copy = record_copy(record);
    forecast_forget(&viewer->forecast);
    history_free(&viewer->history);
    record_free(&viewer->opened);
    viewer->opened = copy;
    record_open(&viewer->opened, &viewer->history);
    viewer->roster = roster_of(&copy.settings.lineup);
    viewer->playback = playback_new(&track, &viewer->history, viewer->playback.speed);
    viewer->search.app = NULL;
    viewer->log_scroll = 0;
    viewer->advising = viewer->resumes = viewer->wants_curve = false;
    playback_seek(&viewer->playback, copy.turn);
}

void viewer_open(Viewer *viewer, const MatchRecord *record, double speed)
{
    viewer_close(viewer);
    viewer->playback.speed = speed;
    viewer->given_start = record->settings.start;
    viewer_change(viewer, record);
}

static void open_next_game(Viewer *viewer)
{
    const MatchRecord *old = &viewer->opened;
    history_end_loan(&viewer->history);
    MatchRecord next = record_new(&old->settings, old->game % MAX_GAMES + 1, (Script){0});
    if (viewer->history.person != NOBODY)
        next.person = viewer->history.person;
    keep_for_undo(viewer);
    viewer_change(viewer, &next);
}

static void start_new_match(Viewer *viewer, App *app)
{
    if (viewer->history.decision_count > 0 && !keep_is_saved(viewer))
        app_confirm(app, _("Start a new match, and lose your decisions in this one?"),
                    ACTION_NEW_CONFIRMED);
    else
        open_next_game(viewer);
}

static void save(Viewer *viewer, App *app)
{
    const SaveRequest request = keep_save_request(viewer);
    app_save(app, &request);
}

static bool act_on_match(Viewer *viewer, App *app, const Input *input)
{
    switch (input->action) {
    case ACTION_NEW: start_new_match(viewer, app); break;
    case ACTION_NEW_CONFIRMED: open_next_game(viewer); break;
    case ACTION_SAVE: save(viewer, app); break;
    case ACTION_UNDO: keep_undo(viewer, app); break;
    case ACTION_REVIEW: reviewing_show(viewer, app); break;
    case ACTION_EDIT: editor_push(viewer, app); break;
    case ACTION_BATCH:
        playback_pause(&viewer->playback);
        viewer->open_batch(viewer->context, app);
        break;
    default: return false;
    }
    return true;
}

static void scroll_log(Viewer *viewer, int turns)
{
    const int64_t most = (int64_t)history_length(&viewer->history) - 1;
    viewer->log_scroll = (uint32_t)CLAMP((int64_t)viewer->log_scroll + turns, 0, most);
}

static void act_on_view(Viewer *viewer, const Input *input)
{
    switch (input->action) {
    case ACTION_NEXT_PANE: viewer->pane = (viewer->pane + 1) % PANE_COUNT; break;
    case ACTION_PREVIOUS_PANE: viewer->pane = (viewer->pane + PANE_COUNT - 1) % PANE_COUNT; break;
    case ACTION_CLOSE_PANE: viewer->pane = PANE_MATCH; break;
    case ACTION_LOG_UP: scroll_log(viewer, 1); break;
    case ACTION_LOG_DOWN: scroll_log(viewer, -1); break;
    case ACTION_WHEEL_UP: scroll_log(viewer, WHEEL_TURNS); break;
    case ACTION_WHEEL_DOWN: scroll_log(viewer, -WHEEL_TURNS); break;
    default:
        if (ring_select(input, &viewer->square))
            viewer->pane = PANE_SQUARES;
    }
}

/* What belongs to one turn goes when the turn does. */
static void note_movement(Viewer *viewer, uint64_t from)
{
    if (position(&viewer->history) != from) {
        history_end_loan(&viewer->history);
        viewer->log_scroll = 0;
        viewer->advising = viewer->resumes = false;
    }
}

static void act(void *self, App *app, const Input *input)
{
    Viewer *viewer = self;
    const uint64_t from = position(&viewer->history);
    if (!travel_act(viewer, app, input) && !seat_act(viewer, app, input) &&
        !act_on_match(viewer, app, input))
        act_on_view(viewer, input);
    note_movement(viewer, from);
}

bool viewer_asks(const Viewer *viewer)
{
    /* A match that is playing does not stop to ask again. */
    const Question question = history_question(&viewer->history);
    return question.open && (question.blocks || !viewer->playback.playing);
}

Seconds viewer_update_forecast(Viewer *viewer)
{
    Forecast *forecast = &viewer->forecast;
    const uint32_t turn = viewer->history.now.match.turn;
    const bool moving = viewer->playback.playing || viewer->playback.seeking;
    const bool asks = viewer_asks(viewer);
    const ForecastNeeds needs = {.curve = viewer->wants_curve ||
                                          viewer_layout_has_charts(viewer, app_screen_area()),
                                 .advice = viewer->advising && asks,
                                 .after_die = asks,
                                 .stand_in = true,
                                 .moving = moving};
    const Seconds deadline = clock_now() + CHANCES_WAIT;
    bool busy = forecast_work(forecast, &viewer->history, needs);
    while (busy && clock_now() < deadline && terminal_stays_idle())
        busy = forecast_work(forecast, &viewer->history, needs);
    viewer->wants_curve &= busy;

    const Chances *chances = (asks ? forecast_after_die : forecast_chances)(forecast, turn);
    if (chances || !moving)
        viewer->chances = chances ? *chances : (Chances){0};
    return busy ? CHANCES_WAIT : TICK_NEVER;
}

static Seconds tick(void *self)
{
    Viewer *viewer = self;
    const uint64_t from = position(&viewer->history);
    viewer->seen_at = clock_now();
    travel_tick(viewer);
    const bool was_playing = viewer->playback.playing;
    const Seconds patience = playback_tick(&viewer->playback);
    const Seconds wake = clock_now() + (viewer->search.app ? 0 : patience);
    note_movement(viewer, from);
    if (was_playing && history_question(&viewer->history).blocks) {
        playback_pause(&viewer->playback);
        viewer->resumes = true;
    }
    const Seconds forecast_patience = viewer_update_forecast(viewer);
    return fmin(wake - clock_now(), forecast_patience);
}

static const char *picture(void *self, Picture *picture)
{
    Viewer *viewer = self;
    if (history_length(&viewer->history) == 0)
        return NULL;
    playback_pause(&viewer->playback);
    viewer->wants_curve = true;
    const Seconds deadline = clock_now() + PICTURE_WAIT;
    while (clock_now() < deadline &&
           forecast_work(&viewer->forecast, &viewer->history, (ForecastNeeds){.curve = true}))
        task_wait(&viewer->forecast.task, CHANCES_WAIT);
    Curve curve;
    curve_start(&curve, &viewer->history);
    const bool whole = forecast_fill_curve(&viewer->forecast, &viewer->history, &curve);
    match_picture(picture, &viewer->history, &curve, curve_usual_rollouts(&viewer->opened.settings),
                  forecast_stand_in(&viewer->forecast).player);
    if (!whole)
        picture_subtitle(picture, _("Some chances were still being worked out, and are missing."));
    return _("match.svg");
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    viewer_layout_draw(self, canvas, area);
}

static void bind(const void *self, Keymap *keymap)
{
    bindings_add(self, keymap);
}

Screen viewer_screen(Viewer *viewer)
{
    static const ScreenKind kind = {
        .least_width = VIEWER_LEAST_WIDTH,
        .least_height = VIEWER_LEAST_HEIGHT,
        .about = N_(
            "Players roll a die, go round the ring, and may buy a free property that they land "
            "on. Landing on someone else's costs its rent, and a lap pays a bonus. A player whose "
            "balance goes below 0 is out. The last player left wins, or the richest when time runs "
            "out.\n\n"
            "A free square shows price/rent, and an owned one [owner] rent. ●D is the token of "
            "player D.\n\n"
            "A player's chance comes from playing the position to its end many times, with other "
            "dice than the match's own; from 1000 such games it is good to about 3 points. In "
            "them the best plan that a quick search finds stands in for you. While you are asked, "
            "the chances are those after your die."),
        .draw = draw,
        .bind = bind,
        .act = act,
        .tick = tick,
        .picture = picture,
        .loss = keep_loss,
        .save_before_leaving = keep_save_request,
    };
    return (Screen){&kind, viewer};
}
