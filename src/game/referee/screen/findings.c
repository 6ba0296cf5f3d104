#include "game/referee/screen/findings.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "game/display/screen/open.h"
#include "game/referee/report/diagnosis.h"
#include "game/referee/report/overview.h"
#include "game/referee/report/report.h"
#include "game/referee/screen/replay.h"
#include "tui/app.h"
#include "tui/header.h"
#include "tui/table.h"

enum { ACTION_PICK = ACTION_OF_SCREEN, ACTION_OPEN }; /* the value of a pick is the row */
enum { DETAIL_HEIGHT = 12, LEAST_LIST = 2, PREVIEW_HEIGHT = 7 };
enum { LEAST_WIDTH = 60, LEAST_HEIGHT = 18 };

/* The state of both screens: the logs of a pile, or the faults of one log. */
typedef struct {
    Pile pile;
    bool owns_pile;
    Scroll scroll; /* its cursor is the chosen row */
    Fault faults[FAULT_COUNT];
    int fault_count; /* one more row follows them, for all that is no fault */
    ReplayScreen replay;
} ListScreen;

static Screen list_screen(const ScreenKind *kind, Pile pile, bool owns_pile)
{
    ListScreen *screen = memory_new(1, sizeof *screen);
    *screen = (ListScreen){pile, .owns_pile = owns_pile};
    screen->fault_count = (int)ruling_faults(&pile.verdicts->ruling, screen->faults);
    return (Screen){kind, screen};
}

/* Enter, or a click on the row that is chosen already. */
static bool opens(const ListScreen *screen, const Input *input)
{
    return input->action == ACTION_OPEN ||
           (input->action == ACTION_PICK && input->value == screen->scroll.cursor);
}

static Status farewell(void *self, FILE *out, Status status)
{
    const ListScreen *screen = self;
    referee_report_print(out, FORMAT_TEXT, screen->pile);
    return status == STATUS_OK ? pile_status(screen->pile) : status;
}

static void destroy(void *self)
{
    ListScreen *screen = self;
    if (screen->owns_pile)
        pile_free(screen->pile);
    free(screen);
}

static bool has_replay(const ListScreen *screen)
{
    const Ruling *ruling = &screen->pile.verdicts->ruling;
    const int row = screen->scroll.cursor;
    size_t scene;
    return row < screen->fault_count &&
           replays_find(&ruling->replays,
                        ruling->findings.faults[screen->faults[row]].step.entry.line, &scene);
}

static void add_row(Table *table, const Verdict *verdict, Fault fault, bool chosen)
{
    const Finding *finding = &verdict->ruling.findings.faults[fault];
    const bool may_follow = ruling_may_follow(&verdict->ruling, fault);
    const bool minor = may_follow || FAULTS[fault].harm == HARM_SLIGHT;
    const Line times = line_format("%s×", figure_within((int64_t)finding->count, 5).text);
    table_add_styled(table, STYLE_ACCENT, chosen ? "▸" : "");
    table_add_styled(table, minor ? STYLE_MUTED : STYLE_WARNING, overview_kind(FAULTS[fault].kind));
    TableCell *sentence = table_add_styled(table, chosen ? STYLE_ACCENT : STYLE_PLAIN,
                                           diagnosis_of(verdict, fault).sentence.text);
    sentence->mark = may_follow ? "?" : NULL;
    sentence->mark_style = STYLE_MUTED;
    table_add_styled(table, STYLE_MUTED, finding->evidence.frequency.total == 0 ? times.text : "");
}

static Table faults_table(const ListScreen *screen)
{
    static const TableColumn columns[] = {
        {.least = 1},
        {.side = COLUMN_LEFT, .gap = COLUMN_GAP_ONE},
        {.side = COLUMN_LEFT, .cut_to = 20},
        {.side = COLUMN_RIGHT},
    };
    Table table = TABLE_OF(columns);
    const int cursor = screen->scroll.cursor;
    for (int row = 0; row < screen->fault_count; row++)
        add_row(&table, screen->pile.verdicts, screen->faults[row], row == cursor);
    table_add_styled(&table, STYLE_ACCENT, cursor == screen->fault_count ? "▸" : "");
    table_add(&table, "");
    table_add_styled(&table, cursor == screen->fault_count ? STYLE_ACCENT : STYLE_MUTED,
                     _("What held, and what was not tested"));
    table_add(&table, "");
    return table;
}

static void draw_fault(Canvas *canvas, Rect area, const Verdict *verdict, Fault fault)
{
    const Diagnosis diagnosis = diagnosis_of(verdict, fault);
    const int gap = area.height >= DETAIL_HEIGHT + 2;
    canvas_paragraph(canvas, &area, STYLE_STRONG, diagnosis.sentence.text);
    if (ruling_may_follow(&verdict->ruling, fault))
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

static void draw_remarks(Canvas *canvas, Rect area, const Verdict *verdict)
{
    const Remarks remarks = overview_remarks(verdict);
    canvas_paragraph(canvas, &area, STYLE_PLAIN, overview_readings(verdict).text);
    for (size_t index = 0; index < remarks.count; index++)
        canvas_paragraph(canvas, &area, STYLE_PLAIN, remarks.lines[index].text);
}

static void draw_findings(void *self, Canvas *canvas, Rect area)
{
    ListScreen *screen = self;
    const Verdict *verdict = screen->pile.verdicts;
    header_draw(canvas, rect_take_top(&area, 1),
                line_format(_("referee · %s"), text_reader_name(verdict->file)).text, "");
    Rect top = rect_inset(area, 1, 0);
    canvas_paragraph(canvas, &top, STYLE_STRONG, overview_headline(verdict).text);
    const int room = MAX(top.height - DETAIL_HEIGHT - 2, LEAST_LIST);
    Rect list = rect_take_top(&top, MIN(screen->fault_count + 1, room));
    Table table = faults_table(screen);
    table_draw(canvas, &list, &table,
               &(TableControls){&screen->scroll, CURSOR_UNMARKED, .click = ACTION_PICK});
    rect_take_top(&area, top.y - area.y);
    const Rect detail = rect_inset(canvas_box(canvas, area, STYLE_MUTED, NULL), 1, 0);
    if (screen->scroll.cursor < screen->fault_count)
        draw_fault(canvas, detail, verdict, screen->faults[screen->scroll.cursor]);
    else
        draw_remarks(canvas, detail, verdict);
}

static void bind_findings(const void *self, Keymap *keymap)
{
    static const Binding open[] = {
        {ACTION_OPEN, {K_ENTER}, N_("see the game"), N_("open that game at that turn")}, {0}};
    keymap_add(keymap, SCROLL_KEYS);
    if (has_replay(self))
        keymap_add(keymap, open);
}

static void act_on_findings(void *self, App *app, const Input *input)
{
    ListScreen *screen = self;
    if (opens(screen, input) && has_replay(screen))
        app_push(app, replay_screen(&screen->replay, screen->pile.verdicts,
                                    screen->faults[screen->scroll.cursor]));
    else
        scroll_choose(&screen->scroll, input, ACTION_PICK, screen->fault_count + 1);
}

static const ScreenKind FINDINGS = {
    .least_width = LEAST_WIDTH,
    .least_height = LEAST_HEIGHT,
    .about = N_("See which rules your own solution breaks. "
                "Each row is one fault of your program, with how often the log shows it; "
                "those that change the results most come first."),
    .draw = draw_findings,
    .bind = bind_findings,
    .act = act_on_findings,
    .farewell = farewell,
    .destroy = destroy,
};

static Verdict *chosen_log(const ListScreen *screen)
{
    return &screen->pile.verdicts[screen->scroll.cursor];
}

static void draw_preview(Canvas *canvas, Rect area, const Verdict *verdict)
{
    if (!verdict_was_read(verdict)) {
        canvas_paragraph(canvas, &area, STYLE_WARNING, verdict->error.message.text);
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

static void draw_pile(void *self, Canvas *canvas, Rect area)
{
    ListScreen *screen = self;
    header_draw(canvas, rect_take_top(&area, 1),
                line_format(_("referee · %zu logs"), screen->pile.count).text, "");
    canvas_text(canvas, rect_inset(rect_take_top(&area, 1), 1, 0), STYLE_STRONG,
                pile_headline(screen->pile).text);
    const int rows = MIN((int)screen->pile.count + 1, area.height - PREVIEW_HEIGHT);
    Rect list = rect_inset(rect_take_top(&area, rows), 1, 0);
    Table table = pile_table(screen->pile, list.width);
    table_draw(canvas, &list, &table,
               &(TableControls){&screen->scroll, CURSOR_HIGHLIGHTED, .click = ACTION_PICK});
    const Rect box =
        canvas_box(canvas, area, STYLE_MUTED, text_reader_name(chosen_log(screen)->file));
    draw_preview(canvas, rect_inset(box, 1, 0), chosen_log(screen));
}

static void bind_pile(const void *self, Keymap *keymap)
{
    static const Binding open[] = {
        {ACTION_OPEN, {K_ENTER}, N_("findings"), N_("open the findings of that log")}, {0}};
    keymap_add(keymap, SCROLL_KEYS);
    if (verdict_was_read(chosen_log(self)))
        keymap_add(keymap, open);
}

static void act_on_pile(void *self, App *app, const Input *input)
{
    ListScreen *screen = self;
    if (opens(screen, input) && verdict_was_read(chosen_log(screen)))
        app_push(app, list_screen(&FINDINGS, (Pile){chosen_log(screen), 1}, false));
    else
        scroll_choose(&screen->scroll, input, ACTION_PICK, (int)screen->pile.count);
}

static const ScreenKind PILE = {
    .least_width = LEAST_WIDTH,
    .least_height = LEAST_HEIGHT,
    .about =
        N_("Compare many solutions by their logs. "
           "Each row is one log, the soundest first. The verdict says how much its worst fault "
           "changes the results. A faulty log has a print in the wrong place, which may hide "
           "more."),
    .draw = draw_pile,
    .bind = bind_pile,
    .act = act_on_pile,
    .farewell = farewell,
    .destroy = destroy,
};

void referee_screen_open(App *app, Pile pile)
{
    for (Verdict *row = pile.verdicts; row < pile.verdicts + pile.count; row++) {
        row->file = app_keep_text(app, row->file);
        if (verdict_was_read(row))
            row->ruling.settings = settings_keep(app, &row->ruling.settings);
    }
    app_open(app, list_screen(pile.count == 1 ? &FINDINGS : &PILE, pile, true));
}
