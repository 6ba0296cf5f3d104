#include "game/referee/screen/findings.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/referee/report/diagnosis.h"
#include "game/referee/report/overview.h"
#include "game/referee/report/report.h"
#include "game/referee/screen/replay.h"
#include "tui/app.h"
#include "tui/header.h"
#include "tui/scroll.h"

enum { ACTION_PICK = ACTION_OF_SCREEN, ACTION_OPEN }; /* the value of a pick is the row */
enum { DETAIL_HEIGHT = 12, KIND_WIDTH = 12, COUNT_WIDTH = 7, LEAST_LIST = 2 };

typedef struct {
    Verdict *verdict;
    bool owns_verdict;
    Fault faults[FAULT_COUNT];
    int count;     /* of the faults; one more row follows them, for all that is no fault */
    Scroll scroll; /* its cursor is the chosen row */
    ReplayScreen replay;
} FindingsScreen;

static const Finding *finding_at(const FindingsScreen *screen, int row)
{
    return &screen->verdict->ruling.findings.faults[screen->faults[row]];
}

static bool can_open(const FindingsScreen *screen)
{
    size_t scene;
    return screen->scroll.cursor < screen->count &&
           replays_find(&screen->verdict->ruling.replays,
                        finding_at(screen, screen->scroll.cursor)->step.entry.line, &scene);
}

static void draw_row(const FindingsScreen *screen, Canvas *canvas, Rect row, int index)
{
    const bool chosen = index == screen->scroll.cursor;
    const Style style = chosen ? STYLE_ACCENT : STYLE_PLAIN;
    canvas_hotspot(canvas, row, ACTION_PICK, index);
    canvas_text(canvas, rect_take_left(&row, 2), STYLE_ACCENT, chosen ? "▸" : "");
    if (index == screen->count) {
        canvas_text(canvas, row, chosen ? STYLE_ACCENT : STYLE_MUTED,
                    _("What held, and what was not tested"));
        return;
    }
    const Fault fault = screen->faults[index];
    const Finding *finding = finding_at(screen, index);
    const bool may_follow = ruling_may_follow(&screen->verdict->ruling, fault);
    canvas_text(canvas, rect_take_left(&row, KIND_WIDTH),
                may_follow || FAULTS[fault].harm == HARM_SLIGHT ? STYLE_MUTED : STYLE_WARNING,
                overview_kind(FAULTS[fault].kind));
    const Rect count = rect_take_right(&row, COUNT_WIDTH);
    if (finding->evidence.frequency.total == 0)
        canvas_text_right(
            canvas, count, STYLE_MUTED,
            line_format("%s×", figure_within((int64_t)finding->count, COUNT_WIDTH - 2).text).text);
    if (may_follow)
        canvas_text(canvas, rect_take_left(&row, 2), STYLE_MUTED, "?");
    canvas_text(canvas, row, style, diagnosis_of(screen->verdict, fault).sentence.text);
}

static void draw_fault(const FindingsScreen *screen, Canvas *canvas, Rect area)
{
    const Fault fault = screen->faults[screen->scroll.cursor];
    const Diagnosis diagnosis = diagnosis_of(screen->verdict, fault);
    const int gap = area.height >= DETAIL_HEIGHT + 2;
    canvas_paragraph(canvas, &area, STYLE_STRONG, diagnosis.sentence.text);
    if (ruling_may_follow(&screen->verdict->ruling, fault))
        canvas_paragraph(canvas, &area, STYLE_MUTED, _("This may follow from the above."));
    canvas_paragraph(canvas, &area, STYLE_PLAIN, diagnosis.often.text);
    rect_take_top(&area, gap);
    for (size_t index = 0; index < COUNT_OF(diagnosis.quotes); index++)
        if (diagnosis.quotes[index].number > 0)
            canvas_text(canvas, rect_take_top(&area, 1), index == 0 ? STYLE_MUTED : STYLE_WARNING,
                        diagnosis_quote(&diagnosis, index).text);
    rect_take_top(&area, gap);
    canvas_paragraph(canvas, &area, STYLE_PLAIN, diagnosis.due.text);
    rect_take_top(&area, gap);
    canvas_paragraph(canvas, &area, STYLE_PLAIN, diagnosis.cause);
    if (FAULTS[fault].harm == HARM_SLIGHT && FAULTS[fault].kind != KIND_LOG)
        canvas_paragraph(canvas, &area, STYLE_MUTED, _("This barely changes the results."));
}

static void draw_remarks(const FindingsScreen *screen, Canvas *canvas, Rect area)
{
    const Remarks remarks = overview_remarks(screen->verdict);
    canvas_paragraph(canvas, &area, STYLE_PLAIN, overview_readings(screen->verdict).text);
    for (size_t index = 0; index < remarks.count; index++)
        canvas_paragraph(canvas, &area, STYLE_PLAIN, remarks.lines[index].text);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    FindingsScreen *screen = self;
    header_draw(canvas, rect_take_top(&area, 1),
                line_format(_("referee · %s"), log_name(screen->verdict->file)).text, "");
    Rect top = rect_inset(area, 1, 0);
    canvas_paragraph(canvas, &top, STYLE_STRONG, overview_headline(screen->verdict).text);
    const int rows = screen->count + 1;
    Rect list = rect_take_top(&top, MIN(rows, MAX(top.height - DETAIL_HEIGHT - 2, LEAST_LIST)));
    scroll_frame_list(&screen->scroll, canvas, &list, rows);
    for (int index = screen->scroll.first; index < rows && list.height > 0; index++)
        draw_row(screen, canvas, rect_take_top(&list, 1), index);
    rect_take_top(&area, top.y - area.y);
    const Rect detail = rect_inset(canvas_box(canvas, area, STYLE_MUTED, NULL), 1, 0);
    if (screen->scroll.cursor < screen->count)
        draw_fault(screen, canvas, detail);
    else
        draw_remarks(screen, canvas, detail);
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding open[] = {
        {ACTION_OPEN, {K_ENTER}, N_("see the game"), N_("open that game at that turn")}, {0}};
    keymap_add(keymap, SCROLL_KEYS);
    if (can_open(self))
        keymap_add(keymap, open);
}

static void act(void *self, App *app, const Input *input)
{
    FindingsScreen *screen = self;
    const bool again = input->action == ACTION_PICK && input->value == screen->scroll.cursor;
    if ((input->action == ACTION_OPEN || again) && can_open(screen))
        app_push(app, replay_screen(&screen->replay, screen->verdict,
                                    screen->faults[screen->scroll.cursor]));
    else
        scroll_choose(&screen->scroll, input, ACTION_PICK, screen->count + 1);
}

static Status farewell(void *self, FILE *out, Status status)
{
    Verdict *verdict = ((FindingsScreen *)self)->verdict;
    referee_report_print(out, FORMAT_TEXT, &(Submission){verdict->file, .verdict = verdict}, 1);
    return status == STATUS_OK && !ruling_is_clear(&verdict->ruling) ? STATUS_IMPLAUSIBLE : status;
}

static void destroy(void *self)
{
    FindingsScreen *screen = self;
    if (screen->owns_verdict) {
        replays_free(&screen->verdict->ruling.replays);
        free(screen->verdict);
    }
    free(screen);
}

static const ScreenKind KIND = {
    .least_width = 60,
    .least_height = 18,
    .about = N_("See which rules your own solution breaks. "
                "Each row is one fault of your program, with how often the log shows it; "
                "those that change the results most come first."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .farewell = farewell,
    .destroy = destroy,
};

static Screen screen_of(Verdict *verdict, bool owns_verdict)
{
    FindingsScreen *screen = memory_new(1, sizeof *screen);
    screen->verdict = verdict;
    screen->owns_verdict = owns_verdict;
    screen->count = (int)ruling_faults(&verdict->ruling, screen->faults);
    return (Screen){&KIND, screen};
}

void findings_screen_open(App *app, Verdict *verdict)
{
    app_open(app, screen_of(verdict, true));
}

void findings_screen_push(App *app, Verdict *verdict)
{
    app_push(app, screen_of(verdict, false));
}
