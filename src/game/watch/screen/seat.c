#include "game/watch/screen/seat.h"

#include <strings.h>

#include "base/language.h"
#include "game/watch/screen/keep.h"
#include "tui/app.h"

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

static void decide(Viewer *viewer, App *app, Choice choice)
{
    const Question question = history_question(&viewer->history);
    if (!question.open)
        return;
    const History *history = &viewer->history;
    const bool has_later =
        history->decision_count > 0 &&
        history->decisions[history->decision_count - 1].turn > history->now.match.turn + 1;
    if (choice != question.before)
        keep_for_undo(viewer);
    if (choice != question.before && has_later)
        app_notify(app, _("Your later decisions no longer apply. Press u to bring them back."));
    else if (history_is_lent(history))
        app_notify(app, _("Its strategy decides from here on. Press u to undo."));
    forecast_forget(&viewer->forecast);
    playback_pause(&viewer->playback);
    history_decide(&viewer->history, choice);
    viewer->advising = false;
    if (viewer->resumes)
        playback_play(&viewer->playback);
    viewer->resumes = false;
}

bool seat_act(Viewer *viewer, App *app, const Input *input)
{
    switch (input->action) {
    case ACTION_SEAT: toggle_seat(viewer, app); break;
    case ACTION_SEAT_ANSWERED: take_seat(viewer, app, input->text); break;
    case ACTION_BUY: decide(viewer, app, CHOICE_BUY); break;
    case ACTION_PASS: decide(viewer, app, CHOICE_PASS); break;
    case ACTION_ADVISE: viewer->advising = !viewer->advising; break;
    default: return false;
    }
    return true;
}
