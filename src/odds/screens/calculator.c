#include "odds/screens/calculator.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/parse.h"
#include "odds/format/report.h"
#include "odds/format/words.h"
#include "tui/app.h"
#include "tui/field.h"
#include "tui/header.h"
#include "tui/histogram.h"
#include "tui/table.h"

enum { ACTION_TYPE = ACTION_OF_SCREEN, ACTION_REVERT, ACTION_PICK_INPUT, ACTION_PICK_COUNT };
enum { STRIDE = 10, WIDEST = 160, LEAST_HISTOGRAM = 4, TALLEST_HISTOGRAM = 30 };
enum { NAME_WIDTH = 17, BOX_WIDTH = 24, NARROW_BOX_WIDTH = 12, ROOMY_WIDTH = 72 };
/* The rows under the introduction without which it is left out: the inputs, the answer and a few
 * more. */
enum { LEAST_BODY = 11 };

typedef enum { INPUT_UF, INPUT_CLOSINGS, INPUT_AT_LEAST, INPUTS } OddsInput;

typedef struct {
    OddsQuestion question; /* always valid */
    OddsQuestion settled;  /* before the typing began; it stands in for text that means nothing */
    OddsInput focus;
    Field field;   /* the text of the focused input */
    bool mistyped; /* that text means nothing */
    OddsTable table;
} Calculator;

static Line text_of(const OddsQuestion *question, OddsInput input)
{
    switch (input) {
    case INPUT_UF: return line_format("%s", UFS[question->uf].code);
    case INPUT_CLOSINGS: return line_format("%u", question->closings);
    default: return line_format("%" PRIu64, question->at_least);
    }
}

/* The next character typed replaces what the input holds. */
static void focus(Calculator *calculator, OddsInput input)
{
    calculator->focus = input;
    calculator->settled = calculator->question;
    calculator->field = field_holding(text_of(&calculator->question, input).text);
    calculator->mistyped = false;
}

static bool read_input(OddsQuestion *question, OddsInput input, const char *text)
{
    if (input == INPUT_UF)
        return uf_complete(text, &question->uf);
    if (input == INPUT_AT_LEAST)
        return parse_count(text, 0, ODDS_MAX_AT_LEAST, &question->at_least);
    uint64_t closings = question->closings;
    const bool valid = parse_count(text, 0, ODDS_MAX_CLOSINGS, &closings);
    question->closings = (uint32_t)closings;
    return valid;
}

static void type(Calculator *calculator, const Input *input)
{
    /* The arrows change the value here, so the cursor stays at the end, and Delete erases all. */
    field_take(&calculator->field,
               input->key == K_DELETE ? &(Input){.key = K_DELETE_TO_START} : input);
    calculator->question = calculator->settled;
    calculator->mistyped =
        !read_input(&calculator->question, calculator->focus, calculator->field.line.text);
}

static uint64_t nudged(uint64_t value, int64_t steps, uint64_t most)
{
    if (steps < 0)
        return value - MIN(value, (uint64_t)-steps);
    return MIN(value + (uint64_t)steps, most);
}

static void nudge(Calculator *calculator, int64_t steps)
{
    OddsQuestion *question = &calculator->question;
    switch (calculator->focus) {
    case INPUT_UF:
        question->uf = (question->uf + (size_t)(steps % UF_COUNT + UF_COUNT)) % UF_COUNT;
        break;
    case INPUT_CLOSINGS:
        question->closings = (uint32_t)nudged(question->closings, steps, ODDS_MAX_CLOSINGS);
        break;
    default: question->at_least = nudged(question->at_least, steps, ODDS_MAX_AT_LEAST);
    }
    focus(calculator, calculator->focus);
}

static Line hint(const Calculator *calculator, OddsInput input, bool mistyped)
{
    switch (input) {
    case INPUT_UF:
        if (mistyped || (calculator->focus == input && calculator->field.pristine))
            return line_format("%s", _("type a UF's code or name"));
        return line_format("%s", UFS[calculator->question.uf].name);
    case INPUT_CLOSINGS:
        return line_format(mistyped ? _("type a whole number, 0 to %s")
                                    : _("0 to %s, five moves each"),
                           figure_count(ODDS_MAX_CLOSINGS).text);
    default:
        return line_format("%s", mistyped ? _("type a whole number") : _("moves on that state"));
    }
}

static void draw_input(const Calculator *calculator, Canvas *canvas, Rect row, OddsInput input)
{
    static const char *const names[] = {N_("State (UF)"), N_("Turn closings"), N_("At least")};
    const bool focused = calculator->focus == input;
    const bool mistyped = focused && calculator->mistyped;
    const int box_width = row.width >= ROOMY_WIDTH ? BOX_WIDTH : NARROW_BOX_WIDTH;
    canvas_hotspot(canvas, row, ACTION_PICK_INPUT, (int)input);
    canvas_text(canvas, rect_take_left(&row, NAME_WIDTH), focused ? STYLE_ACCENT : STYLE_PLAIN,
                line_format("%s %s", focused ? "▸" : " ", _(names[input])).text);
    Rect box = rect_take_left(&row, box_width);
    canvas_put(canvas, &box, STYLE_MUTED, "[ ");
    canvas_put_right(canvas, &box, STYLE_MUTED, "]");
    if (focused)
        field_draw(&calculator->field, canvas, &box);
    else
        canvas_text(canvas, box, STYLE_STRONG, text_of(&calculator->question, input).text);
    rect_take_left(&row, 2);
    canvas_text(canvas, row, mistyped ? STYLE_WARNING : STYLE_MUTED,
                hint(calculator, input, mistyped).text);
}

/* Only when drawing, so that keys which arrive together cost one table. */
static void update_table(Calculator *calculator)
{
    const uint32_t closings = calculator->question.closings;
    if (calculator->table.rows && calculator->table.moves == ODDS_OPPONENTS * closings)
        return;
    odds_table_free(&calculator->table);
    calculator->table = odds_table_new(closings);
}

static void draw_answer(const Calculator *calculator, Canvas *canvas, Rect *area)
{
    const OddsQuestion *question = &calculator->question;
    const Line sentence = odds_sentence(question, &calculator->table);
    /* Two rows at least, so that what is below stays put as the sentence grows. */
    const int rows = text_wrapped_height(sentence.text, area->width);
    Rect paragraph = rect_take_top(area, MAX(rows, 2));
    canvas_paragraph(canvas, &paragraph, calculator->mistyped ? STYLE_MUTED : STYLE_STRONG,
                     sentence.text);
    Table facts = odds_facts(question, &calculator->table);
    table_draw(canvas, area, &facts, NULL);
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
    const char *introduction =
        _("Each time a turn closes in this fictional game, five opponents make a move: each draws "
          "one of Brazil's 27 states (UFs) as a target. How often is it yours?");
    if (area.height - text_wrapped_height(introduction, area.width) >= LEAST_BODY) {
        rect_take_top(&area, area.height >= 26);
        canvas_paragraph(canvas, &area, STYLE_PLAIN, introduction);
    }
    rect_take_top(&area, roomy);
    for (OddsInput input = 0; input < INPUTS; input++)
        draw_input(calculator, canvas, rect_take_top(&area, 1), input);
    rect_take_top(&area, roomy);
    draw_answer(calculator, canvas, &area);
    rect_take_top(&area, area.height >= 16);
    draw_caveats(canvas, &area);
    if (area.height < LEAST_HISTOGRAM)
        return;
    OddsHistogram chart;
    odds_histogram_fill(&chart, &calculator->question, &calculator->table, area.width);
    area = rect_take_top(&area, TALLEST_HISTOGRAM);
    canvas_text_centred(canvas, rect_take_bottom(&area, area.height > LEAST_HISTOGRAM), STYLE_PLAIN,
                        chart.title.text);
    histogram_draw(canvas, area, &chart.histogram, ACTION_PICK_COUNT);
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
        {ACTION_TYPE, {K_ANY_DIGIT, K_PASTE}, N_("type in"), N_("type a number")},
        {ACTION_BACKWARD, {'h'}, NULL, N_("one less or more")},
        {ACTION_FORWARD, {'l'}, NULL, N_("one less or more")},
        {0},
    };
    static const Binding name[] = {
        {ACTION_TYPE,
         {K_ANY_CHARACTER, K_PASTE},
         NULL,
         N_("type a UF's code, or how its name begins")},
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
    const bool naming = calculator->focus == INPUT_UF;
    /* No UF's name has a q, a ? or a colon, so those keys are still the app's. */
    if (naming)
        keymap_add(keymap, APP_KEYS);
    keymap_add(keymap, naming ? name : number);
    keymap_add(keymap, erasing);
    if (!calculator->field.pristine)
        keymap_add(keymap, typed);
}

static void act(void *self, App *app, const Input *input)
{
    Calculator *calculator = self;
    (void)app;
    switch (input->action) {
    case ACTION_TYPE: type(calculator, input); break;
    case ACTION_REVERT:
        calculator->question = calculator->settled;
        focus(calculator, calculator->focus);
        break;
    case ACTION_NEXT_PANE: focus(calculator, (calculator->focus + 1) % INPUTS); break;
    case ACTION_PREVIOUS_PANE: focus(calculator, (calculator->focus + INPUTS - 1) % INPUTS); break;
    case ACTION_PICK_INPUT: focus(calculator, (OddsInput)input->value); break;
    case ACTION_PICK_COUNT:
        calculator->question.at_least = (uint64_t)input->value;
        focus(calculator, INPUT_AT_LEAST);
        break;
    case ACTION_FORWARD:
    case ACTION_WHEEL_UP: nudge(calculator, 1); break;
    case ACTION_BACKWARD:
    case ACTION_WHEEL_DOWN: nudge(calculator, -1); break;
    case ACTION_STRIDE_FORWARD: nudge(calculator, STRIDE); break;
    case ACTION_STRIDE_BACKWARD: nudge(calculator, -STRIDE); break;
    default: break;
    }
}

static const char *fill_picture(void *self, Picture *picture)
{
    Calculator *calculator = self;
    update_table(calculator);
    odds_picture(picture, &calculator->question, &calculator->table);
    return "odds.svg";
}

static Status farewell(void *self, FILE *out, Status status)
{
    Calculator *calculator = self;
    update_table(calculator);
    if (status == STATUS_OK)
        odds_report_print_answer(out, &calculator->question, &calculator->table);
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
           "exact chance that at least so many of those moves land on one state."),
    .caveats = ODDS_CAVEATS,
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
    calculator->question = *question;
    focus(calculator, INPUT_CLOSINGS);
    app_open(app, (Screen){&KIND, calculator});
}
