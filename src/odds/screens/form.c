#include "odds/screens/form.h"

#include <inttypes.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/parse.h"

enum { NAME_WIDTH = 17, BOX_WIDTH = 24, NARROW_BOX_WIDTH = 12, ROOMY_WIDTH = 72 };

static Line text_of(const OddsQuestion *question, OddsInput input)
{
    switch (input) {
    case ODDS_INPUT_UF: return line_format("%s", UFS[question->uf].code);
    case ODDS_INPUT_CLOSINGS: return line_format("%u", question->closings);
    default: return line_format("%" PRIu64, question->at_least);
    }
}

void odds_form_focus(OddsForm *form, OddsInput input)
{
    form->focus = input;
    form->settled = form->question;
    form->field = field_holding(text_of(&form->question, input).text);
    form->mistyped = false;
}

static bool read_input(OddsQuestion *question, OddsInput input, const char *text)
{
    if (input == ODDS_INPUT_UF)
        return uf_complete(text, &question->uf);
    if (input == ODDS_INPUT_AT_LEAST)
        return parse_count(text, 0, ODDS_MAX_AT_LEAST, &question->at_least);
    uint64_t closings = question->closings;
    const bool valid = parse_count(text, 0, ODDS_MAX_CLOSINGS, &closings);
    question->closings = (uint32_t)closings;
    return valid;
}

void odds_form_type(OddsForm *form, Key key)
{
    /* The arrows change the value here, so the cursor is always at the end. */
    field_edit(&form->field, key == K_DELETE ? K_DELETE_TO_START : key);
    form->question = form->settled;
    form->mistyped = !read_input(&form->question, form->focus, form->field.line.text);
}

void odds_form_revert(OddsForm *form)
{
    form->question = form->settled;
    odds_form_focus(form, form->focus);
}

static uint64_t nudged(uint64_t value, int64_t steps, uint64_t most)
{
    if (steps < 0)
        return value - MIN(value, (uint64_t)-steps);
    return MIN(value + (uint64_t)steps, most);
}

void odds_form_nudge(OddsForm *form, int64_t steps)
{
    OddsQuestion *question = &form->question;
    switch (form->focus) {
    case ODDS_INPUT_UF:
        question->uf = (question->uf + (size_t)(steps % UF_COUNT + UF_COUNT)) % UF_COUNT;
        break;
    case ODDS_INPUT_CLOSINGS:
        question->closings = (uint32_t)nudged(question->closings, steps, ODDS_MAX_CLOSINGS);
        break;
    default: question->at_least = nudged(question->at_least, steps, ODDS_MAX_AT_LEAST);
    }
    odds_form_focus(form, form->focus);
}

static Line hint(const OddsForm *form, OddsInput input, bool mistyped)
{
    switch (input) {
    case ODDS_INPUT_UF:
        if (mistyped || (form->focus == input && form->field.pristine))
            return line_format("%s", _("type a UF's code or name"));
        return line_format("%s", UFS[form->question.uf].name);
    case ODDS_INPUT_CLOSINGS:
        return line_format(mistyped ? _("type a whole number, 0 to %s")
                                    : _("0 to %s, five moves each"),
                           figure_count(ODDS_MAX_CLOSINGS).text);
    default: return line_format("%s", mistyped ? _("type a whole number") : _("moves in that UF"));
    }
}

static void draw_input(const OddsForm *form, Canvas *canvas, Rect row, OddsInput input)
{
    static const char *const names[] = {N_("State (UF)"), N_("Closings"), N_("At least")};
    const bool focused = form->focus == input;
    const bool mistyped = focused && form->mistyped;
    const int box_width = row.width >= ROOMY_WIDTH ? BOX_WIDTH : NARROW_BOX_WIDTH;
    canvas_text(canvas, rect_take_left(&row, NAME_WIDTH), focused ? STYLE_ACCENT : STYLE_PLAIN,
                line_format("%s %s", focused ? "▸" : " ", _(names[input])).text);
    Rect box = rect_take_left(&row, box_width);
    canvas_put(canvas, &box, STYLE_MUTED, "[ ");
    canvas_put_right(canvas, &box, STYLE_MUTED, "]");
    if (focused)
        field_draw(&form->field, canvas, &box);
    else
        canvas_text(canvas, box, STYLE_STRONG, text_of(&form->question, input).text);
    rect_take_left(&row, 2);
    canvas_text(canvas, row, mistyped ? STYLE_WARNING : STYLE_MUTED,
                hint(form, input, mistyped).text);
}

void odds_form_draw(const OddsForm *form, Canvas *canvas, Rect area, Action pick)
{
    for (OddsInput input = 0; input < ODDS_INPUTS; input++) {
        const Rect row = rect_take_top(&area, 1);
        canvas_hotspot(canvas, row, pick, (int)input);
        draw_input(form, canvas, row, input);
    }
}
