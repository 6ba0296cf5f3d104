#include "game/watch/screen/state.h"

#include "base/language.h"
#include "game/review/match_picture.h"
#include "tui/terminal.h"

const char *const PANE_NAMES[] = {N_("Match"), N_("Squares"), N_("Log"), N_("Charts"), NULL};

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

void viewer_init(Viewer *viewer, App *app, double speed, uint32_t threads)
{
    viewer->app = app;
    viewer->playback.speed = viewer->first_speed = speed;
    viewer->forecast.threads = threads;
    viewer->forecast.stand_in = NO_STAND_IN;
}

void viewer_close(Viewer *viewer)
{
    forecast_close(&viewer->forecast);
    viewer->review.shown = NULL;
    history_free(&viewer->history);
    record_free(&viewer->saved);
    undo_free(&viewer->undo);
    viewer->file.name = viewer->typed_name = (Line){""};
}

void viewer_show(Viewer *viewer, const MatchRecord *record)
{
    static const Playable track = {.position = position, .approach = approach, .stride = stride};
    forecast_forget(&viewer->forecast);
    history_free(&viewer->history);
    history_start(&viewer->history, record);
    viewer->roster = roster_of(&record->settings.lineup);
    viewer->playback = playback_new(&track, &viewer->history, viewer->playback.speed);
    viewer->search.under_way = false;
    viewer->log_scroll = 0;
    viewer->advising = viewer->resumes = viewer->wants_curve = false;
    playback_seek(&viewer->playback, record->turn);
}

bool viewer_asks(const Viewer *viewer)
{
    /* A match that is playing does not stop to ask again. */
    const Question question = history_question(&viewer->history);
    return question.open && (question.blocks || !viewer->playback.playing);
}

const Review *viewer_review(const Viewer *viewer)
{
    const Reviews *shown = viewer->review.shown;
    const History *history = &viewer->history;
    if (!shown || !shown->ready || !shown->complete ||
        !record_matches(shown->reviews[0]->job.record, &history->record))
        return NULL;
    const Review *review = shown->reviews[0];
    /* Once nobody is asked, a match that had stopped at a question goes on past its review. */
    const Match *last = &review->history.now.match;
    const bool covers = last->ending != ENDING_NONE ||
                        (history->record.person != NOBODY && history->now.match.turn <= last->turn);
    return covers ? review : NULL;
}

Seconds viewer_update_forecast(Viewer *viewer, bool shows_charts)
{
    Forecast *forecast = &viewer->forecast;
    const uint32_t turn = viewer->history.now.match.turn;
    const bool moving = viewer->playback.playing || viewer->playback.seeking;
    const bool asks = viewer_asks(viewer);
    const ForecastNeeds needs = {.curve = viewer->wants_curve || shows_charts,
                                 .advice = viewer->advising && asks,
                                 .after_die = asks,
                                 .moving = moving};
    const bool seeking = forecast_seek_stand_in(forecast, &viewer->history);
    const Seconds deadline = clock_now() + CHANCES_WAIT;
    bool busy = forecast_work(forecast, &viewer->history, needs);
    while (busy && clock_now() < deadline && terminal_stays_idle())
        busy = forecast_work(forecast, &viewer->history, needs);
    viewer->wants_curve &= busy || seeking;

    const Estimate *estimate =
        forecast_find(forecast, asks ? ESTIMATE_AFTER_DIE : ESTIMATE_CHANCES, turn);
    if (estimate || !moving)
        viewer->chances = estimate ? estimate->chances : (Chances){0};
    viewer->provisional = !estimate || seeking;
    return busy || seeking ? CHANCES_WAIT : TICK_NEVER;
}

void viewer_picture(Viewer *viewer, Picture *picture)
{
    playback_pause(&viewer->playback);
    viewer->wants_curve = true;
    const Seconds deadline = clock_now() + PICTURE_WAIT;
    while (clock_now() < deadline &&
           forecast_work(&viewer->forecast, &viewer->history, (ForecastNeeds){.curve = true}))
        task_wait(&viewer->forecast.task, CHANCES_WAIT);
    Curve curve;
    curve_start(&curve, &viewer->history);
    const bool whole = forecast_fill_curve(&viewer->forecast, &viewer->history, &curve);
    match_picture(picture, &viewer->history, &curve,
                  curve_usual_rollouts(&viewer->history.record.settings),
                  viewer->forecast.stand_in.player);
    if (!whole)
        picture_subtitle(picture, _("Some chances were still being worked out, and are missing."));
}
