#include "game/watch/screen/controls.h"

#include <strings.h>

#include "base/language.h"
#include "base/parse.h"
#include "game/display/screen/rules_card.h"
#include "game/watch/screen/editor.h"
#include "game/watch/screen/keep.h"
#include "game/watch/screen/layout.h"
#include "tui/tabs.h"

enum { WHEEL_TURNS = 3 };

static void go_to_answer(Viewer *viewer, App *app, const char *answer)
{
    uint64_t turn;
    if (parse_whole(answer, 0, UINT64_MAX, &turn))
        playback_seek(&viewer->playback, turn);
    else
        app_notify(app, _("A turn is a whole number, such as 120."));
}

/* Takes a search for a milestone a little further, if one is under way. */
static void continue_search(Viewer *viewer)
{
    static const char *const none[MILESTONE_COUNT] = {N_("There is no later purchase."),
                                                      N_("There is no later bankruptcy.")};
    MilestoneSearch *search = &viewer->search;
    if (!search->under_way)
        return;
    const SearchResult result =
        history_search(&viewer->history, search->milestone, &search->reached);
    if (result == SEARCH_FOUND)
        playback_seek(&viewer->playback, search->reached.match.turn);
    else if (result == SEARCH_FAILED)
        app_notify(viewer->app, _(none[search->milestone]));
    if (result != SEARCH_GOES_ON)
        search->under_way = false;
}

static void go_to_next(Viewer *viewer, Milestone milestone)
{
    playback_pause(&viewer->playback);
    viewer->search = (MilestoneSearch){true, milestone, viewer->history.now};
    continue_search(viewer);
}

static void go_to_previous(Viewer *viewer, App *app, Milestone milestone)
{
    static const char *const none[MILESTONE_COUNT] = {N_("There is no earlier purchase."),
                                                      N_("There is no earlier bankruptcy.")};
    const uint32_t turn = history_previous(&viewer->history, milestone);
    if (turn > 0)
        playback_seek(&viewer->playback, turn);
    else
        app_notify(app, _(none[milestone]));
}

/* False if the input is about something else. */
static bool act_on_turn(Viewer *viewer, App *app, const Input *input)
{
    /* Any key ends a search, and those that pause do nothing else. */
    const bool searched = viewer->search.under_way;
    viewer->search.under_way = false;
    if (searched && input->action == ACTION_PLAY)
        return true;
    switch (input->action) {
    case ACTION_GO: app_ask_number(app, _("Go to turn:"), input->key, ACTION_GO_ANSWERED); break;
    case ACTION_GO_ANSWERED: go_to_answer(viewer, app, input->text); break;
    case ACTION_GO_CLICKED: playback_seek(&viewer->playback, (uint64_t)input->value); break;
    case ACTION_NEXT_PURCHASE: go_to_next(viewer, MILESTONE_PURCHASE); break;
    case ACTION_PREVIOUS_PURCHASE: go_to_previous(viewer, app, MILESTONE_PURCHASE); break;
    case ACTION_NEXT_BANKRUPTCY: go_to_next(viewer, MILESTONE_BANKRUPTCY); break;
    case ACTION_PREVIOUS_BANKRUPTCY: go_to_previous(viewer, app, MILESTONE_BANKRUPTCY); break;
    default: return playback_act(&viewer->playback, input->action);
    }
    return true;
}

static void toggle_seat(Viewer *viewer, App *app)
{
    const Match *match = &viewer->history.now.match;
    if (viewer->history.record.person != NOBODY) {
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

static void decide(Viewer *viewer, App *app, Choice choice, Key key)
{
    const Question question = history_question(&viewer->history);
    if (!question.open)
        return;
    const MatchRecord *record = &viewer->history.record;
    const bool is_new = choice != question.before.choice;
    const bool has_later =
        record->decision_count > 0 &&
        record->decisions[record->decision_count - 1].turn > question.before.turn;
    if (is_new || question.before.skipped)
        keep_for_undo(viewer);
    if (is_new && has_later)
        app_notify(app, _("Your later decisions no longer apply. Press u to bring them back."));
    else if (history_is_lent(&viewer->history))
        app_notify(app, _("Its strategy decides from here on. Press u to undo."));
    else if (key == 's' && !viewer->told_of_s)
        app_notify(app, _("You bought: at an offer, s buys and p passes. Capital S saves."));
    viewer->told_of_s |= key == 's';
    forecast_forget(&viewer->forecast);
    playback_pause(&viewer->playback);
    history_decide(&viewer->history, choice, false);
    viewer->advising = false;
    if (viewer->resumes)
        playback_play(&viewer->playback);
    viewer->resumes = false;
}

/* A decision is shown as its open question, and a roll as it fell. */
static void go_to_reviewed_turn(void *context, App *app, const Turn *turn, bool decision)
{
    Viewer *viewer = context;
    History *history = &viewer->history;
    const uint32_t target = turn->number - decision;
    playback_pause(&viewer->playback);
    history_end_loan(history);
    history_wind(history, target);
    const bool changes_seat =
        history->now.match.turn != target || (decision && history->record.person != turn->player);
    if (changes_seat) {
        if (history->record.person != NOBODY)
            keep_for_undo(viewer);
        history_seat(history, NOBODY);
        history_wind(history, target);
        history_lend(history, decision ? turn->player : NOBODY);
    }
    viewer->log_scroll = 0;
    viewer->advising = viewer->resumes = false;
    if (viewer->pane == PANE_SQUARES)
        viewer->pane = PANE_MATCH;
    app_pop(app);
    if (decision && turn->reason != REASON_CHOSEN)
        app_notify(app, line_format(turn->action == TURN_BUY
                                        ? _("%s bought here. Press p to pass, or r to go back.")
                                        : _("%s passed here. Press y to buy, or r to go back."),
                                    text_fit(viewer->roster.names[turn->player].text, 20).text)
                            .text);
}

void controls_review(Viewer *viewer, const ReviewJob *job)
{
    playback_pause(&viewer->playback);
    viewer->review.go = go_to_reviewed_turn;
    viewer->review.context = viewer;
    open_review(viewer->app, job, &viewer->review, viewer->forecast.threads);
}

/* Works the review out, unless the last one still holds. */
static void show_review(Viewer *viewer)
{
    history_end_loan(&viewer->history);
    const MatchRecord *record = &viewer->history.record;
    const ReviewJob job = {record, review_person(record), viewer->review_rollouts,
                           .stand_in = viewer->forecast.stand_in};
    controls_review(viewer, viewer_review(viewer) ? NULL : &job);
}

static void open_next_game(Viewer *viewer)
{
    const MatchRecord *old = &viewer->history.record;
    history_end_loan(&viewer->history);
    MatchRecord next = record_new(&old->settings, old->game % MAX_GAMES + 1, (GivenDraws){0});
    if (viewer->history.record.person != NOBODY)
        next.person = viewer->history.record.person;
    keep_for_undo(viewer);
    viewer_show(viewer, &next);
}

static void start_new_match(Viewer *viewer, App *app)
{
    if (viewer->history.record.decision_count > 0 && !keep_is_saved(viewer))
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
    case ACTION_SEAT: toggle_seat(viewer, app); break;
    case ACTION_SEAT_ANSWERED: take_seat(viewer, app, input->text); break;
    case ACTION_BUY: decide(viewer, app, CHOICE_BUY, input->key); break;
    case ACTION_PASS: decide(viewer, app, CHOICE_PASS, input->key); break;
    case ACTION_ADVISE: viewer->advising = !viewer->advising; break;
    case ACTION_NEW: start_new_match(viewer, app); break;
    case ACTION_NEW_CONFIRMED: open_next_game(viewer); break;
    case ACTION_SAVE: save(viewer, app); break;
    case ACTION_UNDO: keep_undo(viewer, app); break;
    case ACTION_REVIEW: show_review(viewer); break;
    case ACTION_EDIT: editor_push(viewer, app); break;
    case ACTION_RULES:
        playback_pause(&viewer->playback);
        app_push(app, rules_card_screen(&viewer->history.record.settings));
        break;
    case ACTION_BATCH:
        playback_pause(&viewer->playback);
        open_panel_of_match(app, &viewer->history.record.settings, viewer->forecast.threads);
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
    case ACTION_NEXT_PANE:
    case ACTION_PREVIOUS_PANE:
    case ACTION_CHOOSE_PANE:
        viewer->pane = (Pane)tabs_choose(PANE_NAMES, (int)viewer->pane, input);
        break;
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
    if (viewer->history.now.match.turn != from) {
        history_end_loan(&viewer->history);
        viewer->log_scroll = 0;
        viewer->advising = viewer->resumes = false;
    }
}

void controls_act(void *self, App *app, const Input *input)
{
    Viewer *viewer = self;
    const uint64_t from = viewer->history.now.match.turn;
    if (!act_on_turn(viewer, app, input) && !act_on_match(viewer, app, input))
        act_on_view(viewer, input);
    note_movement(viewer, from);
}

Seconds controls_tick(void *self)
{
    Viewer *viewer = self;
    const uint64_t from = viewer->history.now.match.turn;
    continue_search(viewer);
    const bool was_playing = viewer->playback.playing;
    const Seconds patience = playback_tick(&viewer->playback);
    const Seconds wake = clock_now() + (viewer->search.under_way ? 0 : patience);
    note_movement(viewer, from);
    if (was_playing && history_question(&viewer->history).blocks) {
        playback_pause(&viewer->playback);
        viewer->resumes = true;
    }
    const Seconds forecast_patience =
        viewer_update_forecast(viewer, viewer_layout_has_charts(viewer, app_screen_area()));
    return fmin(wake - clock_now(), forecast_patience);
}
