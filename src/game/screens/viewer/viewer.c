#include "game/screens/viewer/viewer.h"

#include <strings.h>

#include "base/language.h"
#include "base/parse.h"
#include "game/screens/ring.h"
#include "game/screens/viewer/bindings.h"
#include "game/screens/viewer/layout.h"
#include "tui/app.h"
#include "tui/terminal.h"

enum { WHEEL_TURNS = 3 };

/* How long a frame may wait for its chances, so that they do not blink. A key ends the wait. */
static const Seconds CHANCES_WAIT = 0.012;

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
    forecast_forget(&viewer->forecast);
    history_free(&viewer->history);
}

void viewer_open(Viewer *viewer, const Match *match, double speed)
{
    static const Playable track = {.position = position, .approach = approach, .stride = stride};
    viewer_close(viewer);
    viewer->roster = roster_of(&match->settings->lineup);
    viewer->script = match->script;
    viewer->playback = playback_new(&track, &viewer->history, speed);
    viewer->log_scroll = 0;
    viewer->advising = viewer->resumes = false;
    history_start(&viewer->history, match);
}

static void open_next_game(Viewer *viewer)
{
    const Match *old = &viewer->history.now.match;
    const Player person = viewer->history.person;
    Match match;
    match_start(&match, old->settings, old->game % MAX_GAMES + 1, (Script){0});
    viewer_open(viewer, &match, viewer->playback.speed);
    if (person != NOBODY)
        history_seat(&viewer->history, person);
}

static void go_to_answer(Viewer *viewer, App *app, const char *answer)
{
    uint64_t turn;
    if (parse_whole(answer, 0, UINT64_MAX, &turn))
        playback_seek(&viewer->playback, turn);
    else
        app_notify(app, _("A turn is a whole number, such as 120."));
}

static void go_to_milestone(Viewer *viewer, App *app, Milestone milestone, bool forward)
{
    static const char *const none[MILESTONE_COUNT][2] = {
        {N_("There is no earlier purchase."), N_("There is no later purchase.")},
        {N_("There is no earlier bankruptcy."), N_("There is no later bankruptcy.")}};
    const uint32_t turn = history_find(&viewer->history, milestone, forward);
    if (turn > 0)
        playback_seek(&viewer->playback, turn);
    else if (!forward || !history_question(&viewer->history).blocks)
        app_notify(app, _(none[milestone][forward]));
}

static bool act_on_time(Viewer *viewer, App *app, const Input *input)
{
    switch (input->action) {
    case ACTION_GO: app_ask_number(app, _("Go to turn:"), input->key, ACTION_GO_ANSWERED); break;
    case ACTION_GO_ANSWERED: go_to_answer(viewer, app, input->text); break;
    case ACTION_GO_CLICKED: playback_seek(&viewer->playback, (uint64_t)input->value); break;
    case ACTION_NEXT_PURCHASE: go_to_milestone(viewer, app, MILESTONE_PURCHASE, true); break;
    case ACTION_PREVIOUS_PURCHASE: go_to_milestone(viewer, app, MILESTONE_PURCHASE, false); break;
    case ACTION_NEXT_BANKRUPTCY: go_to_milestone(viewer, app, MILESTONE_BANKRUPTCY, true); break;
    case ACTION_PREVIOUS_BANKRUPTCY:
        go_to_milestone(viewer, app, MILESTONE_BANKRUPTCY, false);
        break;
    default: return playback_act(&viewer->playback, input->action);
    }
    return true;
}

static void toggle_seat(Viewer *viewer, App *app)
{
    const Match *match = &viewer->history.now.match;
    if (viewer->history.person != NOBODY) {
        history_seat(&viewer->history, NOBODY);
        app_notify(app, _("You left the seat, and its strategy decides from here on."));
        return;
    }
    Line letters = {""};
    for (Seat seat = 0; seat < viewer->roster.count; seat++)
        if (match_is_in(match, seat))
            line_join(&letters, ", ", viewer->roster.letters[match->players[seat]]);
    playback_pause(&viewer->playback);
    app_ask(app, line_format(_("Take whose seat (%s)?"), letters.text).text,
            viewer->roster.letters[match->players[match_next_seat(match)]], ACTION_SEAT_ANSWERED);
}

static void take_seat(Viewer *viewer, App *app, const char *answer)
{
    const Match *match = &viewer->history.now.match;
    for (Seat seat = 0; seat < viewer->roster.count; seat++) {
        const Player player = match->players[seat];
        if (match_is_in(match, seat) &&
            (strcasecmp(answer, viewer->roster.letters[player]) == 0 ||
             strcasecmp(answer, viewer->roster.names[player].text) == 0)) {
            history_seat(&viewer->history, player);
            return;
        }
    }
    app_notify(app, _("No player who is still in has that letter."));
}

static void decide(Viewer *viewer, Choice choice)
{
    if (!history_question(&viewer->history).open)
        return;
    forecast_forget(&viewer->forecast);
    playback_pause(&viewer->playback);
    history_decide(&viewer->history, choice);
    viewer->advising = false;
    if (viewer->resumes)
        playback_play(&viewer->playback);
    viewer->resumes = false;
}

static bool act_on_match(Viewer *viewer, App *app, const Input *input)
{
    switch (input->action) {
    case ACTION_NEW:
        if (viewer->history.decision_count > 0)
            app_confirm(app, _("Start a new match, and lose your decisions in this one?"),
                        ACTION_NEW_CONFIRMED);
        else
            open_next_game(viewer);
        break;
    case ACTION_NEW_CONFIRMED: open_next_game(viewer); break;
    case ACTION_SEAT: toggle_seat(viewer, app); break;
    case ACTION_SEAT_ANSWERED: take_seat(viewer, app, input->text); break;
    case ACTION_BUY: decide(viewer, CHOICE_BUY); break;
    case ACTION_PASS: decide(viewer, CHOICE_PASS); break;
    case ACTION_ADVISE: viewer->advising = !viewer->advising; break;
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
        viewer->log_scroll = 0;
        viewer->advising = viewer->resumes = false;
    }
}

static void act(void *self, App *app, const Input *input)
{
    Viewer *viewer = self;
    const uint64_t from = position(&viewer->history);
    if (!act_on_time(viewer, app, input) && !act_on_match(viewer, app, input))
        act_on_view(viewer, input);
    note_movement(viewer, from);
}

/* False once nothing is left to work out. */
static bool update_forecast(Viewer *viewer)
{
    const uint32_t turn = viewer->history.now.match.turn;
    const bool moving = viewer->playback.playing || viewer->playback.seeking;
    const ForecastNeeds needs = {.curve = viewer_layout_has_charts(viewer, app_screen_area()),
                                 .advice =
                                     viewer->advising && history_question(&viewer->history).open,
                                 .moving = moving};
    const Seconds deadline = clock_now() + CHANCES_WAIT;
    bool busy = forecast_work(&viewer->forecast, &viewer->history, needs);
    while (busy && clock_now() < deadline && terminal_stays_idle())
        busy = forecast_work(&viewer->forecast, &viewer->history, needs);

    const Chances *chances = forecast_chances(&viewer->forecast, turn);
    if (chances || !moving)
        viewer->chances = chances ? *chances : (Chances){0};
    return busy;
}

static Seconds tick(void *self)
{
    Viewer *viewer = self;
    const uint64_t from = position(&viewer->history);
    viewer->seen_at = clock_now();
    const bool was_playing = viewer->playback.playing;
    const Seconds patience = playback_tick(&viewer->playback);
    const Seconds wake = clock_now() + patience;
    note_movement(viewer, from);
    if (was_playing && history_question(&viewer->history).blocks) {
        playback_pause(&viewer->playback);
        viewer->resumes = true;
    }
    const bool busy = update_forecast(viewer);
    return fmin(wake - clock_now(), busy ? CHANCES_WAIT : TICK_NEVER);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    viewer_layout_draw(self, canvas, area);
}

static void bind(const void *self, Keymap *keymap)
{
    bindings_add(self, keymap);
}

static const char *loss(const void *self)
{
    const History *history = &((const Viewer *)self)->history;
    const bool unfinished = history->decision_count > 0 && history->now.match.ending == ENDING_NONE;
    return unfinished ? _("Leave this match, and lose your decisions in it?") : NULL;
}

Screen viewer_screen(Viewer *viewer)
{
    static const ScreenKind kind = {
        .least_width = VIEWER_LEAST_WIDTH,
        .least_height = VIEWER_LEAST_HEIGHT,
        .about = N_(
            "Players roll a die, go round the ring, and may buy a free property that they land "
            "on. Landing on someone else's costs its rent, and a lap pays a bonus. A player whose "
            "balance goes below 0 is out. The last one in wins, or the richest when time runs "
            "out.\n\n"
            "A free square shows price/rent, and an owned one [owner] rent. ●D is the token of "
            "player D.\n\n"
            "A player's chance comes from playing the position to its end many times, with other "
            "dice than the match's own; from 1000 such games it is good to about 3 points. In "
            "them a seat that you took plays its own strategy, and human plays as impulsive."),
        .draw = draw,
        .bind = bind,
        .act = act,
        .tick = tick,
        .loss = loss,
    };
    return (Screen){&kind, viewer};
}
