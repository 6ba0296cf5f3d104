#include "game/watch/screen/session.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/batch/screen/panel.h"
#include "game/display/reopen_command.h"
#include "game/review/report.h"
#include "game/watch/screen/keep.h"
#include "game/watch/screen/reviewing.h"
#include "tui/app.h"

/* The screens stack in this order. The first may be missing. */
struct Session {
    Viewer first;
    Panel panel;
    Viewer picked;
    uint32_t threads;
};

static void return_to_panel(void *context, App *app)
{
    Session *session = context;
    const Settings *settings = &session->picked.opened.settings;
    const LiveBatch *batch = session->panel.background;
    /* The position was edited, so the batch is no longer about this match. */
    if (settings->start != batch->settings.start)
        panel_open(&session->panel, settings, DEFAULT_GAMES, session->threads);
    app_pop(app);
}

static void watch_picked(void *context, App *app, const Settings *settings, uint64_t game)
{
    Session *session = context;
    MatchRecord record = record_new(settings, game, (Script){0});
    /* The batch asked nobody, so neither does its game. */
    record.person = NOBODY;
    viewer_open(&session->picked, &record, session->picked.playback.speed);
    app_push(app, viewer_screen(&session->picked));
}

static void open_panel(void *context, App *app)
{
    Session *session = context;
    const Settings *settings = session->first.history.now.match.settings;
    const LiveBatch *batch = session->panel.background;
    if (!batch || batch->settings.seed != settings->seed ||
        batch->settings.start != settings->start)
        panel_open(&session->panel, settings, DEFAULT_GAMES, session->threads);
    app_push(app, panel_screen(&session->panel));
}

Session *session_new(double speed, uint32_t threads)
{
    Session *session = memory_new(1, sizeof *session);
    session->threads = session->first.forecast.threads = session->picked.forecast.threads = threads;
    session->first.context = session->picked.context = session->panel.context = session;
    session->first.open_batch = open_panel;
    session->panel.watch = watch_picked;
    session->picked.open_batch = return_to_panel;
    session->picked.playback.speed = speed;
    return session;
}

void session_push_match(Session *session, App *app, const Settings *settings, uint64_t game)
{
    panel_close(&session->panel);
    const MatchRecord record = record_new(settings, game, (Script){0});
    viewer_open(&session->first, &record, session->picked.playback.speed);
    app_push(app, viewer_screen(&session->first));
}

void session_push_panel(Session *session, App *app, const Settings *settings, uint64_t games)
{
    panel_open(&session->panel, settings, games, session->threads);
    app_push(app, panel_screen(&session->panel));
}

void session_free(Session *session)
{
    viewer_close(&session->first);
    viewer_close(&session->picked);
    panel_close(&session->panel);
    keep_free_positions(&session->first);
    keep_free_positions(&session->picked);
    free(session);
}

static void session_end(Session *session)
{
    const Viewer *last =
        session->picked.seen_at > session->first.seen_at ? &session->picked : &session->first;
    if (last->history.checkpoints)
        keep_print_farewell(last, stdout);
    session_free(session);
}

static Session *session_at(const MatchRecord *record, const SessionOptions *options)
{
    Session *session = session_new(options->speed, options->threads);
    Viewer *viewer = &session->first;
    viewer_open(viewer, record, options->speed);
    history_wind(&viewer->history, record->turn);
    viewer->leaves_command = true;
    if (options->file && reopen_file_lasts(options->file))
        keep_mark_saved(viewer, options->file);
    if (options->playing)
        playback_play(&viewer->playback);
    return session;
}

bool session_match(const MatchRecord *record, const SessionOptions *options, Error *error)
{
    Session *session = session_at(record, options);
    const bool done = app_run(viewer_screen(&session->first), error);
    session_end(session);
    return done;
}

bool session_review(const ReviewJob *job, const SessionOptions *options, Error *error)
{
    Session *session = session_at(job->record, options);
    Viewer *viewer = &session->first;
    const bool done = app_run_two(viewer_screen(viewer), reviewing_start(viewer, job), error);
    if (viewer->review.review) {
        review_report_print(stdout, FORMAT_TEXT, viewer->review.review);
        putc('\n', stdout);
    }
    session_end(session);
    return done;
}

bool session_batch(const Settings *settings, uint64_t games, bool explain, uint32_t threads,
                   Error *error)
{
    Session *session = session_new(USUAL_SPEED, threads);
    session->panel.explains = explain;
    session->panel.page = explain ? PAGE_WHY : PAGE_SUMMARY;
    panel_open(&session->panel, settings, games, threads);
    const bool done = app_run(panel_screen(&session->panel), error);
    panel_print_report(&session->panel, stdout);
    session_end(session);
    return done;
}
