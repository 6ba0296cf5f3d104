#include "cake/screens/session.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "cake/format/sweep_report.h"
#include "cake/format/text.h"
#include "cake/format/words.h"
#include "cake/screens/panel.h"
#include "cake/screens/sweep.h"
#include "cake/screens/viewer.h"
#include "io/prose.h"
#include "tui/app.h"

enum { FIRST_BATCH_RUNS = 100 };

/* The screen that was opened first stays at the bottom of the stack. */
typedef struct {
    CakeViewer viewer;
    CakePanel panel;
    CakeSweepScreen sweep;
    bool panel_first;
} Session;

static void open_panel(void *context, App *app, const CakePlan *watched)
{
    Session *session = context;
    const CakeLiveBatch *shown = session->panel.background;
    if (!shown || !cake_same_settings(&shown->first_plan.settings, &watched->settings))
        cake_panel_start(&session->panel,
                         &(CakePlan){watched->settings, watched->ticks, 1, FIRST_BATCH_RUNS});
    if (session->panel_first)
        app_pop(app);
    else
        app_push(app, cake_panel_screen(&session->panel));
}

static void open_viewer(void *context, App *app, const CakePlan *plan)
{
    Session *session = context;
    cake_viewer_start(&session->viewer, plan);
    if (session->panel_first)
        app_push(app, cake_viewer_screen(&session->viewer));
    else
        app_pop(app);
}

static void watch_cell(void *context, App *app, const CakePlan *plan)
{
    Session *session = context;
    cake_viewer_start(&session->viewer, plan);
    app_push(app, cake_viewer_screen(&session->viewer));
}

static Session *session_new(uint32_t threads)
{
    Session *session = memory_new(1, sizeof *session);
    cake_viewer_init(&session->viewer, (CakeScreenSwitch){open_panel, session});
    cake_panel_init(&session->panel, threads, (CakeScreenSwitch){open_viewer, session});
    return session;
}

static void session_free(Session *session)
{
    cake_sweep_screen_close(&session->sweep);
    cake_panel_close(&session->panel);
    cake_history_free(&session->viewer.history);
    free(session);
}

static void print_on_exit(Session *session, FILE *out)
{
    if (session->panel_first) {
        const CakeLiveBatch *background = session->panel.background;
        const CakePlan asked = cake_live_batch_plan(background);
        cake_text_print(out, &asked, &background->tally, &(Table){0});
        return;
    }
    const CakePlan plan = cake_viewer_plan(&session->viewer);
    prose_line(out, cake_history_steered(&session->viewer.history)
                        ? _("To watch this run again, up to your first change of a slider:")
                        : _("To watch this run again:"));
    prose_print(out, "  %s\n", cake_command(&plan).text);
}

bool cake_session_run(const CakePlan *plan, uint32_t threads, FILE *out, Error *error)
{
    Session *session = session_new(threads);
    session->panel_first = plan->runs > 1;
    if (session->panel_first)
        cake_panel_start(&session->panel, plan);
    else
        cake_viewer_start(&session->viewer, plan);

    const bool done = app_run(session->panel_first ? cake_panel_screen(&session->panel)
                                                   : cake_viewer_screen(&session->viewer),
                              error);
    if (done || error->status == STATUS_INTERRUPTED)
        print_on_exit(session, out);
    session_free(session);
    return done;
}

bool cake_session_sweep(const CakeSweepPlan *plan, uint32_t threads, FILE *out, Error *error)
{
    Session *session = session_new(threads);
    cake_sweep_screen_open(&session->sweep, plan, threads, (CakeScreenSwitch){watch_cell, session});
    const bool done = app_run(cake_sweep_screen(&session->sweep), error);
    if (done || error->status == STATUS_INTERRUPTED)
        cake_sweep_print(out, FORMAT_TEXT, &cake_sweep_screen_shown(&session->sweep).live->sweep);
    session_free(session);
    return done;
}
