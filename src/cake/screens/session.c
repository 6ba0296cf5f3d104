#include "cake/screens/session.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "cake/format/text.h"
#include "cake/format/words.h"
#include "cake/screens/panel.h"
#include "cake/screens/viewer.h"
#include "io/prose.h"
#include "tui/app.h"

enum { FIRST_BATCH_RUNS = 100 };

/* The screen that was opened first stays at the bottom of the stack. */
typedef struct {
    CakeViewer viewer;
    CakePanel panel;
    bool panel_first;
} Visit;

static void open_panel(void *context, App *app, const CakePlan *watched)
{
    Visit *visit = context;
    const CakePlan shown = visit->panel.inquiry.plan;
    if (shown.runs == 0 || !cake_same_settings(&shown.settings, &watched->settings))
        cake_panel_start(&visit->panel,
                         &(CakePlan){watched->settings, watched->ticks, 1, FIRST_BATCH_RUNS});
    else if (!visit->panel_first)
        cake_inquiry_resume(&visit->panel.inquiry, shown.runs);
    if (visit->panel_first)
        app_pop(app);
    else
        app_push(app, cake_panel_screen(&visit->panel));
}

static void open_viewer(void *context, App *app, const CakePlan *plan)
{
    Visit *visit = context;
    cake_viewer_start(&visit->viewer, plan);
    if (visit->panel_first)
        app_push(app, cake_viewer_screen(&visit->viewer));
    else
        app_pop(app);
}

static void print_keepsake(Visit *visit, FILE *out)
{
    if (visit->panel_first) {
        CakeInquiry *inquiry = &visit->panel.inquiry;
        cake_text_print(out, &inquiry->plan, &inquiry->tally, &(Table){0});
        return;
    }
    const CakePlan plan = cake_viewer_plan(&visit->viewer);
    prose_line(out, cake_timeline_steered(&visit->viewer.timeline)
                        ? _("To watch this run again, up to your first change of a slider:")
                        : _("To watch this run again:"));
    prose_print(out, "  %s\n", cake_command(&plan).text);
}

bool cake_visit_run(const CakePlan *plan, uint32_t threads, FILE *out, Error *error)
{
    Visit *visit = memory_new(1, sizeof *visit);
    visit->panel_first = plan->runs > 1;
    cake_viewer_init(&visit->viewer, (CakeLink){open_panel, visit});
    cake_panel_init(&visit->panel, threads, (CakeLink){open_viewer, visit});
    if (visit->panel_first)
        cake_panel_start(&visit->panel, plan);
    else
        cake_viewer_start(&visit->viewer, plan);

    const bool done = app_run(visit->panel_first ? cake_panel_screen(&visit->panel)
                                                 : cake_viewer_screen(&visit->viewer),
                              error);
    cake_inquiry_stop(&visit->panel.inquiry);
    if (done || error->status == STATUS_INTERRUPTED)
        print_keepsake(visit, out);
    cake_timeline_free(&visit->viewer.timeline);
    free(visit);
    return done;
}
