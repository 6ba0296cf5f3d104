#include "odds/screens/calculator.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "odds/format/chart.h"
#include "odds/format/report.h"
#include "odds/format/words.h"
#include "odds/screens/form.h"
#include "tui/app.h"
#include "tui/header.h"
#include "tui/histogram.h"

enum { ACTION_TYPE = ACTION_OF_SCREEN, ACTION_REVERT, ACTION_PICK_INPUT, ACTION_PICK_COUNT };
enum {
    STRIDE = 10,
    FACT_NAME_WIDTH = 19,
    WIDEST = 160,
    LEAST_HISTOGRAM = 4,
    TALLEST_HISTOGRAM = 30
};

typedef struct {
    OddsForm form;
    OddsTable table;
} Calculator;

/* Only when drawing, so that keys which arrive together cost one table. */
static void update_table(Calculator *calculator)
{
    const uint32_t closings = calculator->form.question.closings;
    if (calculator->table.rows && calculator->table.moves == ODDS_OPPONENTS * closings)
        return;
    odds_table_free(&calculator->table);
    calculator->table = odds_table_new(closings);
}

static void draw_answer(const Calculator *calculator, Canvas *canvas, Rect *area)
{
    const OddsQuestion *question = &calculator->form.question;
    const Line sentence = odds_sentence(question, &calculator->table);
    /* Two rows at least, so that what is below stays put as the sentence grows. */
    const int rows = text_wrapped_height(sentence.text, area->width);
    Rect paragraph = rect_take_top(area, MAX(rows, 2));
    canvas_paragraph(canvas, &paragraph, calculator->form.mistyped ? STYLE_MUTED : STYLE_STRONG,
                     sentence.text);
    for (int i = 0; i < ODDS_FACTS; i++) {
        const OddsFact fact = odds_fact(question, &calculator->table, i);
        Rect row = rect_take_top(area, 1);
        canvas_text(canvas, rect_take_left(&row, FACT_NAME_WIDTH), STYLE_MUTED, fact.name);
        canvas_text(canvas, row, STYLE_PLAIN, fact.value.text);
    }
}

static void draw_caveats(Canvas *canvas, Rect *area)
{
    const char *brief = _("It counts targets in first-round closings of a fictional game, and "
                          "predicts no draw. Press ? for all that it leaves out.");
    const char *text = area->height >= 20 ? _(ODDS_CAVEATS) : brief;
    const int rows = text_wrapped_height(text, area->width);
    if (area->height - rows <= LEAST_HISTOGRAM)
        return;
    Rect paragraph = rect_take_bottom(area, rows);
    rect_take_bottom(area, area->height >= 16);
    canvas_paragraph(canvas, &paragraph, STYLE_MUTED, text);
}

static void draw(void *self, Canvas *canvas, Rect area)
{
    Calculator *calculator = self;
    update_table(calculator);
    const bool roomy = area.height >= 20;
    header_draw(canvas, rect_take_top(&area, 1), _("odds"), "República em Disputa");
    area = rect_inset(rect_take_left(&area, WIDEST), 1, 0);
    rect_take_top(&area, roomy);
    odds_form_draw(&calculator->form, canvas, rect_take_top(&area, ODDS_INPUTS), ACTION_PICK_INPUT);
    rect_take_top(&area, roomy);
    draw_answer(calculator, canvas, &area);
    rect_take_top(&area, area.height >= 16);
    draw_caveats(canvas, &area);
    if (area.height < LEAST_HISTOGRAM)
        return;
    OddsHistogram chart;
    odds_histogram_fill(&chart, &calculator->form.question, &calculator->table, area.width);
    histogram_draw(canvas, rect_take_top(&area, TALLEST_HISTOGRAM), &chart.histogram,
                   ACTION_PICK_COUNT);
}

static void bind(const void *self, Keymap *keymap)
{
    static const Binding moving[] = {
        {ACTION_PREVIOUS_PANE,
         {K_UP, K_BACK_TAB},
         N_("field"),
         N_("the previous or the next field")},
        {ACTION_NEXT_PANE,
         {K_DOWN, K_TAB, K_ENTER},
         N_("field"),
         N_("the previous or the next field")},
        {ACTION_BACKWARD, {K_LEFT, '-'}, N_("change"), N_("one less or more")},
        {ACTION_FORWARD, {K_RIGHT, '+', '='}, N_("change"), N_("one less or more")},
        {ACTION_STRIDE_BACKWARD, {K_PAGE_UP}, N_("by ten"), N_("ten less or more")},
        {ACTION_STRIDE_FORWARD, {K_PAGE_DOWN}, N_("by ten"), N_("ten less or more")},
        {0},
    };
    static const Binding number[] = {
        {ACTION_TYPE, {K_ANY_DIGIT}, N_("type in"), N_("type a number")},
        {ACTION_BACKWARD, {'h'}, NULL, N_("one less or more")},
        {ACTION_FORWARD, {'l'}, NULL, N_("one less or more")},
        {0},
    };
    static const Binding name[] = {
        {ACTION_TYPE, {K_ANY_CHARACTER}, NULL, N_("type a UF's code, or how its name begins")},
        {0},
    };
    static const Binding erasing[] = {
        {ACTION_TYPE, {K_BACKSPACE}, NULL, N_("erase a character")},
        {ACTION_TYPE, {K_DELETE_WORD}, NULL, N_("erase a word")},
        {ACTION_TYPE, {K_DELETE, K_DELETE_TO_START}, NULL, N_("erase the whole field")},
        {0},
    };
    static const Binding typed[] = {
        {ACTION_REVERT, {K_ESCAPE}, N_("cancel"), N_("undo the typing")}, {0}};
    const Calculator *calculator = self;
    keymap_add(keymap, moving);
    const bool naming = calculator->form.focus == ODDS_INPUT_UF;
    /* No UF's name has a q, a ? or a colon, so those keys are still the app's. */
    if (naming)
        keymap_add(keymap, APP_KEYS);
    keymap_add(keymap, naming ? name : number);
    keymap_add(keymap, erasing);
    if (!calculator->form.field.pristine)
        keymap_add(keymap, typed);
}

static void act(void *self, App *app, const Input *input)
{
    OddsForm *form = &((Calculator *)self)->form;
    (void)app;
    switch (input->action) {
    case ACTION_TYPE: odds_form_type(form, input->key); break;
    case ACTION_REVERT: odds_form_revert(form); break;
    case ACTION_NEXT_PANE: odds_form_focus(form, (form->focus + 1) % ODDS_INPUTS); break;
    case ACTION_PREVIOUS_PANE:
        odds_form_focus(form, (form->focus + ODDS_INPUTS - 1) % ODDS_INPUTS);
        break;
    case ACTION_PICK_INPUT: odds_form_focus(form, (OddsInput)input->value); break;
    case ACTION_PICK_COUNT:
        form->question.at_least = (uint64_t)input->value;
        odds_form_focus(form, ODDS_INPUT_AT_LEAST);
        break;
    case ACTION_FORWARD:
    case ACTION_WHEEL_UP: odds_form_nudge(form, 1); break;
    case ACTION_BACKWARD:
    case ACTION_WHEEL_DOWN: odds_form_nudge(form, -1); break;
    case ACTION_STRIDE_FORWARD: odds_form_nudge(form, STRIDE); break;
    case ACTION_STRIDE_BACKWARD: odds_form_nudge(form, -STRIDE); break;
    default: break;
    }
}

static const char *fill_picture(void *self, Picture *picture)
{
    Calculator *calculator = self;
    update_table(calculator);
    odds_picture(picture, &calculator->form.question, &calculator->table);
    return "odds.svg";
}

static Status farewell(void *self, FILE *out, Status status)
{
    Calculator *calculator = self;
    update_table(calculator);
    if (status == STATUS_OK)
        odds_report_print_answer(out, &calculator->form.question, &calculator->table);
    return status;
}

static void destroy(void *self)
{
    odds_table_free(&((Calculator *)self)->table);
    free(self);
}

static const ScreenKind KIND = {
    .least_width = 44,
    .least_height = 12,
    .about =
        N_("In the fictional game República em Disputa, five opponents each draw one of Brazil's "
           "27 states (UFs) at every turn closing. Every state has the same chance, 1 in 27, at "
           "every draw, so the answer is the same whichever you choose. This screen gives the "
           "exact chance that at least so many of those moves land on one state.\n\n"
           "This counts targets, not which candidates move or what support they gain. It holds "
           "for closings of the standard first round with no disqualification, not for the "
           "run-off, a direct count or a finished game. The weekly event and the debate are not "
           "moves. It predicts no draw. The game is fiction, not about real people or a real "
           "election."),
    .draw = draw,
    .bind = bind,
    .act = act,
    .picture = fill_picture,
    .farewell = farewell,
    .destroy = destroy,
};

void odds_calculator_open(App *app, const OddsQuestion *question)
{
    Calculator *calculator = memory_new(1, sizeof *calculator);
    calculator->form.question = *question;
    odds_form_focus(&calculator->form, ODDS_INPUT_CLOSINGS);
    app_open(app, (Screen){&KIND, calculator});
}
