#include "cake/screens/sliders.h"

#include <math.h>
#include <string.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/parse.h"

enum { NAME_WIDTH = 12, VALUE_WIDTH = 8, HIGH_WIDTH = 4, WIDEST = 72 };
enum {
    /* The mouse sends these two, with the slider as the value. */
    ACTION_CHOOSE = ACTION_OF_SCREEN,
    ACTION_DRAG,
    ACTION_ABOVE,
    ACTION_BELOW,
    ACTION_LOWER,
    ACTION_RAISE,
    ACTION_LEAST,
    ACTION_MOST,
    ACTION_ASK,
    ACTION_TYPED,
};

/* Those before the agents apply at once, and the others at the next setup. */
enum { AGENTS_SLIDER = 2 };
static const CakeParameter SLIDERS[CAKE_SLIDERS] = {CAKE_VISCOSITY,
                                                    CAKE_DISTANCE,
                                                    CAKE_AGENTS,
                                                    (CakeParameter)CAKE_MODEST,
                                                    (CakeParameter)CAKE_FAIR,
                                                    (CakeParameter)CAKE_GREEDY};

const Binding CAKE_SLIDER_KEYS[] = {
    {ACTION_ABOVE, {K_UP, 'k'}, N_("choose"), N_("choose a slider")},
    {ACTION_BELOW, {K_DOWN, 'j'}, N_("choose"), N_("choose a slider")},
    {ACTION_LOWER, {K_LEFT, 'h'}, N_("change"), N_("a notch less or more")},
    {ACTION_RAISE, {K_RIGHT, 'l'}, N_("change"), N_("a notch less or more")},
    {ACTION_LEAST, {K_HOME}, NULL, N_("the least or the most")},
    {ACTION_MOST, {K_END}, NULL, N_("the least or the most")},
    {ACTION_ASK, {K_ENTER, K_ANY_DIGIT}, N_("type in"), N_("type an exact value")},
    {ACTION_NEXT_PANE, {K_TAB, K_ESCAPE, K_BACK_TAB}, N_("done"), N_("leave the sliders")},
    {0},
};

/* The keys and the mouse move a slider between notches; a typed value may lie between two. */
static int last_notch(CakeParameter parameter)
{
    return parameter == CAKE_AGENTS ? 45 : 20;
}

static double notch_value(CakeParameter parameter, int notch)
{
    notch = CLAMP(notch, 0, last_notch(parameter));
    /* One division gives the very double that typing the value would. */
    if (parameter != CAKE_AGENTS)
        return (double)notch * CAKE_RANGES[parameter].high / last_notch(parameter);
    /* 1 to 9, 10 to 90, 100 to 900 and so on. */
    double value = 1 + notch % 9;
    for (int decade = notch / 9; decade > 0; decade--)
        value *= 10;
    return value;
}

/* The highest notch that is not above the value. */
static int notch_below(CakeParameter parameter, double value)
{
    int notch = last_notch(parameter);
    while (notch > 0 && notch_value(parameter, notch) > value)
        notch--;
    return notch;
}

static double read_typed(App *app, CakeRange range, const char *text, double otherwise)
{
    /* A whole number takes no mark, lest "1,000" be read as 1. */
    double value;
    if (parse_real(text, range.low, range.high, &value) && !(range.whole && strpbrk(text, ".,")))
        return value;
    app_notify(app, line_format(range.whole ? _("'%s' is not a whole number from %d to %d.")
                                            : _("'%s' is not a number from %d to %d."),
                                text_fit(text, 20).text, range.low, range.high)
                        .text);
    return otherwise;
}

/* False if the action does not change the chosen slider's value. */
static bool change(CakeSliders *sliders, App *app, const Input *input)
{
    const CakeParameter parameter = SLIDERS[sliders->chosen];
    const CakeRange range = CAKE_RANGES[parameter];
    double value = cake_value(&sliders->settings, parameter);
    const int below = notch_below(parameter, value);
    const bool between = notch_value(parameter, below) < value;
    const double dragged = (double)input->x / MAX(sliders->track_width - 1, 1);
    switch (input->action) {
    case ACTION_LOWER: value = notch_value(parameter, between ? below : below - 1); break;
    case ACTION_RAISE: value = notch_value(parameter, below + 1); break;
    case ACTION_LEAST: value = range.low; break;
    case ACTION_MOST: value = range.high; break;
    case ACTION_DRAG:
        value = notch_value(parameter, (int)lround(dragged * last_notch(parameter)));
        break;
    case ACTION_TYPED: value = read_typed(app, range, input->text, value); break;
    default: return false;
    }
    cake_set_value(&sliders->settings, parameter, value);
    return true;
}

bool cake_sliders_act(CakeSliders *sliders, App *app, const Input *input)
{
    const CakeRange range = CAKE_RANGES[SLIDERS[sliders->chosen]];
    switch (input->action) {
    case ACTION_NEXT_PANE: sliders->focused = !sliders->focused; break;
    case ACTION_ABOVE: sliders->chosen = (sliders->chosen + CAKE_SLIDERS - 1) % CAKE_SLIDERS; break;
    case ACTION_BELOW: sliders->chosen = (sliders->chosen + 1) % CAKE_SLIDERS; break;
    case ACTION_ASK:
        /* TRANSLATORS: the name of a slider, and its range. */
        app_ask_number(
            app, line_format(_("%s, from %d to %d:"), _(range.key), range.low, range.high).text,
            input->key, ACTION_TYPED);
        break;
    case ACTION_CHOOSE:
    case ACTION_DRAG:
        /* A drag that strays onto another row stays with the slider that it began on. */
        sliders->chosen = input->dragging ? sliders->chosen : input->value;
        sliders->focused |= !input->dragging;
        if (sliders->focused)
            change(sliders, app, input);
        break;
    default: return change(sliders, app, input);
    }
    return true;
}

static void draw_slider(CakeSliders *sliders, Canvas *canvas, Rect row, int slider, bool waiting)
{
    const CakeParameter parameter = SLIDERS[slider];
    const CakeRange range = CAKE_RANGES[parameter];
    const double value = cake_value(&sliders->settings, parameter);
    const bool chosen = sliders->focused && sliders->chosen == slider;
    const Style style = chosen ? STYLE_ACCENT : STYLE_PLAIN;
    canvas_hotspot(canvas, row, ACTION_CHOOSE, slider);
    canvas_text(canvas, rect_take_left(&row, NAME_WIDTH), style,
                line_format("%s%s", chosen ? "▸" : " ", _(range.key)).text);
    Rect number = rect_take_left(&row, VALUE_WIDTH);
    canvas_text(canvas, rect_take_right(&number, 1), STYLE_WARNING, waiting ? "*" : "");
    canvas_text_right(canvas, number, chosen ? STYLE_SELECTED : STYLE_STRONG,
                      figure_significant(value, range.whole ? 6 : 4).text);
    canvas_put(canvas, &row, STYLE_MUTED, line_format(" %d ", range.low).text);
    canvas_text(canvas, rect_take_right(&row, HIGH_WIDTH), STYLE_MUTED,
                figure_within(range.high, HIGH_WIDTH).text);
    rect_take_right(&row, 1);

    sliders->track_width = row.width;
    canvas_dragspot(canvas, row, ACTION_DRAG, slider);
    const double fraction = (double)notch_below(parameter, value) / last_notch(parameter);
    canvas_fill(canvas, rect_take_left(&row, (int)lround(fraction * (row.width - 1))), style, "━");
    canvas_fill(canvas, rect_take_left(&row, 1), style, "●");
    canvas_fill(canvas, row, STYLE_MUTED, "─");
}

static void draw_heading(Canvas *canvas, Rect row, Style style, const char *text)
{
    canvas_put(canvas, &row, STYLE_MUTED, "─ ");
    canvas_put(canvas, &row, style, text);
    rect_take_left(&row, 1);
    canvas_fill(canvas, row, STYLE_MUTED, "─");
}

void cake_sliders_draw(CakeSliders *sliders, Canvas *canvas, Rect area, const CakeSettings *running)
{
    area = rect_take_left(&area, WIDEST);
    draw_heading(canvas, rect_take_top(&area, 1), STYLE_MUTED, _("applies at once"));
    Rect setup_heading = {0};
    bool any_waiting = false;
    for (int slider = 0; slider < CAKE_SLIDERS; slider++) {
        if (slider == AGENTS_SLIDER)
            setup_heading = rect_take_top(&area, 1);
        const double value = cake_value(&sliders->settings, SLIDERS[slider]);
        const bool waiting =
            slider >= AGENTS_SLIDER && value != cake_value(running, SLIDERS[slider]);
        any_waiting |= waiting;
        draw_slider(sliders, canvas, rect_take_top(&area, 1), slider, waiting);
    }
    draw_heading(canvas, setup_heading, any_waiting ? STYLE_WARNING : STYLE_MUTED,
                 any_waiting ? _("* press r or n to apply") : _("applies at the next setup"));
}
