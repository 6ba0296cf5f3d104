#include "game/watch/screen/reviewing.h"

#include "base/language.h"
#include "game/watch/screen/keep.h"
#include "tui/app.h"

/* A decision is shown as its open question, and a roll as it fell. */
static void go_to_turn(void *context, App *app, const Turn *turn, bool decision)
{
    Viewer *viewer = context;
    History *history = &viewer->history;
    const uint32_t target = turn->number - decision;
    playback_pause(&viewer->playback);
    history_end_loan(history);
    history_wind(history, target);
    const bool changes_seat =
        history->now.match.turn != target || (decision && history->person != turn->player);
    if (changes_seat) {
        if (history->person != NOBODY)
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

Screen reviewing_start(Viewer *viewer, const ReviewJob *job)
{
    viewer->review.threads = viewer->forecast.threads;
    viewer->review.go = go_to_turn;
    viewer->review.context = viewer;
    review_screen_open(&viewer->review, job);
    return review_screen(&viewer->review);
}

void reviewing_show(Viewer *viewer, App *app)
{
    playback_pause(&viewer->playback);
    history_end_loan(&viewer->history);
    if (!review_screen_of(&viewer->review, &viewer->history)) {
        MatchRecord record = record_of(&viewer->history);
        reviewing_start(viewer, &(ReviewJob){.record = &record,
                                             .subject = review_person(&record),
                                             .rollouts = viewer->review.job.rollouts,
                                             .stand_in = forecast_stand_in(&viewer->forecast)});
        record_free(&record);
    }
    app_push(app, review_screen(&viewer->review));
}
