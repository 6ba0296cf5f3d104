#include "game/referee/screen/pile.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/display/screen/open.h"
#include "game/referee/report/diagnosis.h"
#include "game/referee/report/overview.h"
#include "game/referee/report/report.h"
#include "game/referee/screen/findings.h"
#include "tui/header.h"
#include "tui/table.h"

enum { ACTION_PICK = ACTION_OF_SCREEN, ACTION_OPEN }; /* the value of a pick is the row */
enum { PREVIEW_HEIGHT = 7 };

typedef struct {
    Submission *submissions;
    size_t count;
    Scroll scroll; /* its cursor is the chosen row */
} PileScreen;

static const Submission *chosen(const PileScreen *screen)
{
    return &screen->submissions[screen->scroll.cursor];
}

static void draw_preview(const Submission *submission, Canvas *canvas, Rect area)
{
    const Verdict *verdict = submission->verdict;
    if (!verdict) {
        canvas_paragraph(canvas, &area, STYLE_WARNING, submission->error);
        return;
    }
    canvas_paragraph(canvas, &area, STYLE_STRONG, overview_headline(verdict).text);
    Fault faults[FAULT_COUNT];
    const size_t count = ruling_faults(&verdict->ruling, faults);
    for (size_t index = 0; index < count && area.height > 0; index++) {
        const Rect row = rect_take_top(&area, 1);
        if (area.height == 0 && index + 1 < count)
            canvas_text(canvas, row, STYLE_MUTED,
                        line_format(_("And %zu more."), count - index).text);
        else
            canvas_text(canvas, row, STYLE_PLAIN,
                        diagnosis_of(verdict, faults[index]).sentence.text);
    }
    const Remarks remarks = overview_remarks(verdict);
    for (size_t index = 0; index < remarks.count && count == 0; index++)
        if (text_wrapped_height(remarks.lines[index].text, area.width) <= area.height)
            canvas_paragraph(canvas, &area, STYLE_PLAIN, remarks.lines[index].text);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    PileScreen *screen = self;
    header_draw(canvas, rect_take_top(&area, 1),
                line_format(_("referee · %zu logs"), screen->count).text, "");
    canvas_text(canvas, rect_inset(rect_take_top(&area, 1), 1, 0), STYLE_STRONG,
                pile_headline(screen->submissions, screen->count).text);
    const int rows = MIN((int)screen->count + 1, area.height - PREVIEW_HEIGHT);
    Rect list = rect_inset(rect_take_top(&area, rows), 1, 0);
    Table table = pile_table(screen->submissions, screen->count, list.width);
    table_draw(canvas, &list, &table,
               &(TableControls){&screen->scroll, CURSOR_HIGHLIGHTED, .click = ACTION_PICK});
    const Rect box = canvas_box(canvas, area, STYLE_MUTED, log_name(chosen(screen)->file));
    draw_preview(chosen(screen), canvas, rect_inset(box, 1, 0));
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding open[] = {
        {ACTION_OPEN, {K_ENTER}, N_("findings"), N_("open the findings of that log")}, {0}};
    keymap_add(keymap, SCROLL_KEYS);
    if (chosen(self)->verdict)
        keymap_add(keymap, open);
}

static void act(void *self, App *app, const Input *input)
{
    PileScreen *screen = self;
    const bool again = input->action == ACTION_PICK && input->value == screen->scroll.cursor;
    if ((input->action == ACTION_OPEN || again) && chosen(screen)->verdict)
        findings_screen_push(app, chosen(screen)->verdict);
    else
        scroll_choose(&screen->scroll, input, ACTION_PICK, (int)screen->count);
}

static Status farewell(void *self, FILE *out, Status status)
{
    const PileScreen *screen = self;
    referee_report_print(out, FORMAT_TEXT, screen->submissions, screen->count);
    return status == STATUS_OK ? pile_status(screen->submissions, screen->count) : status;
}

static void destroy(void *self)
{
    PileScreen *screen = self;
    pile_free(screen->submissions, screen->count);
    free(screen);
}

static const ScreenKind KIND = {
    .least_width = 60,
    .least_height = 18,
    .about =
        N_("Compare many solutions by their logs. "
           "Each row is one log, the soundest first. The verdict says how much its worst fault "
           "changes the results. A faulty log has a print in the wrong place, which may hide "
           "more."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .farewell = farewell,
    .destroy = destroy,
};

void pile_screen_open(App *app, Submission *submissions, size_t count)
{
    for (Submission *row = submissions; row < submissions + count; row++) {
        row->file = app_keep_text(app, row->file);
        if (row->verdict) {
            row->verdict->file = row->file;
            row->verdict->ruling.settings = settings_keep(app, &row->verdict->ruling.settings);
        }
    }
    if (count == 1) {
        findings_screen_open(app, submissions->verdict);
        free(submissions);
        return;
    }
    PileScreen *screen = memory_new(1, sizeof *screen);
    *screen = (PileScreen){submissions, .count = count};
    app_open(app, (Screen){&KIND, screen});
}
