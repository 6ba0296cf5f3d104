#include "game/screens/session.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/format/report.h"
#include "game/format/settings_text.h"
#include "game/screens/panel/panel.h"
#include "game/screens/viewer/viewer.h"
#include "io/prose.h"
#include "tui/app.h"

/* The screens stack in this order. The first may be missing. */
typedef struct {
    Viewer first;
    Panel panel;
    Viewer picked;
    Settings picked_settings; /* its own, as the panel may move on to another seed */
    uint32_t threads;
} Visit;

static void return_to_panel(void *context, App *app)
{
    (void)context;
    app_pop(app);
}

static void watch_picked(void *context, App *app, const Settings *settings, uint64_t game)
{
    Visit *visit = context;
    const double speed = visit->picked.playback.speed;
    viewer_close(&visit->picked);
    visit->picked_settings = *settings;
    Match match;
    match_start(&match, &visit->picked_settings, game, (Script){0});
    viewer_open(&visit->picked, &match, speed);
    /* The batch asked nobody, so neither does its game. */
    replay_seat(&visit->picked.replay, NOBODY);
    app_push(app, viewer_screen(&visit->picked));
}

static void open_panel(void *context, App *app)
{
    Visit *visit = context;
    const Settings *settings = visit->first.replay.now.match.settings;
    if (!visit->panel.inquiry || visit->panel.inquiry->settings.seed != settings->seed)
        panel_open(&visit->panel, settings, DEFAULT_GAMES, visit->threads);
    app_push(app, panel_screen(&visit->panel));
}

static Visit *visit_new(double speed, uint32_t threads)
{
    Visit *visit = memory_new(1, sizeof *visit);
    visit->threads = visit->first.forecast.threads = visit->picked.forecast.threads = threads;
    visit->first.context = visit->panel.context = visit;
    visit->first.open_batch = open_panel;
    visit->panel.watch = watch_picked;
    visit->picked.open_batch = return_to_panel;
    visit->picked.playback.speed = speed;
    return visit;
}

static void visit_end(Visit *visit)
{
    const Viewer *last =
        visit->picked.seen_at > visit->first.seen_at ? &visit->picked : &visit->first;
    const Match *match = &last->replay.now.match;
    if (match->settings) {
        prose_line(stdout, last->replay.decision_count > 0
                               ? _("To meet the same dice again, without your decisions:")
                               : _("To open this match again:"));
        setup_print_command(stdout, match->settings, match->game, last->script);
    }
    viewer_close(&visit->first);
    viewer_close(&visit->picked);
    panel_close(&visit->panel);
    free(visit);
}

bool visit_match(const Match *match, double speed, bool playing, uint32_t threads, Error *error)
{
    Visit *visit = visit_new(speed, threads);
    viewer_open(&visit->first, match, speed);
    if (playing)
        playback_play(&visit->first.playback);
    const bool done = app_run(viewer_screen(&visit->first), error);
    visit_end(visit);
    return done;
}

bool visit_batch(const Settings *settings, uint64_t games, uint32_t threads, Error *error)
{
    Visit *visit = visit_new(USUAL_SPEED, threads);
    panel_open(&visit->panel, settings, games, threads);
    const bool done = app_run(panel_screen(&visit->panel), error);
    const Inquiry *inquiry = visit->panel.inquiry;
    report_print(stdout, &inquiry->settings, &inquiry->survey.tally, inquiry->goal);
    visit_end(visit);
    return done;
}
