#include "cake/screens/sliders.h"

#include <math.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/parse.h"

enum { NAME_WIDTH = 12, VALUE_WIDTH = 8, HIGH_WIDTH = 4, WIDEST = 72 };

/* Nudges and the mouse move a slider between notches; a typed value may lie between two. */
static const struct {
    const char *name;
    int low, high;
    int last_notch;
    bool whole;
} RANGES[CAKE_SLIDERS] = {
    {N_("viscosity"), 0, 1, 20, false},           {N_("distance"), 0, CAKE_MAX_DISTANCE, 20, false},
    {N_("agents"), 1, CAKE_MAX_AGENTS, 45, true}, {N_("modest"), 0, CAKE_MAX_WEIGHT, 20, true},
    {N_("fair"), 0, CAKE_MAX_WEIGHT, 20, true},   {N_("greedy"), 0, CAKE_MAX_WEIGHT, 20, true},
};

static double value_of(const CakeSettings *settings, CakeSlider slider)
{
    switch (slider) {
    case CAKE_SLIDER_VISCOSITY: return settings->motion.viscosity;
    case CAKE_SLIDER_DISTANCE: return settings->motion.distance;
    case CAKE_SLIDER_AGENTS: return settings->agents;
    default: return settings->weights[slider - CAKE_SLIDER_MODEST];
    }
}

static void set_value(CakeSettings *settings, CakeSlider slider, double value)
{
    switch (slider) {
    case CAKE_SLIDER_VISCOSITY: settings->motion.viscosity = value; break;
    case CAKE_SLIDER_DISTANCE: settings->motion.distance = value; break;
    case CAKE_SLIDER_AGENTS: settings->agents = (uint32_t)value; break;
    default: settings->weights[slider - CAKE_SLIDER_MODEST] = (uint32_t)value;
    }
}

/* One division gives the very double that typing the value would. */
static double notch_value(CakeSlider slider, int notch)
{
    if (slider != CAKE_SLIDER_AGENTS)
        return (double)(notch * RANGES[slider].high) / RANGES[slider].last_notch;
    /* 1 to 9, 10 to 90, 100 to 900 and so on. */
    double value = 1 + notch % 9;
    for (int decade = notch / 9; decade > 0; decade--)
        value *= 10;
    return value;
}

/* The highest notch that is not above the value. */
static int notch_below(CakeSlider slider, double value)
{
    int notch = RANGES[slider].last_notch;
    while (notch > 0 && notch_value(slider, notch) > value)
        notch--;
    return notch;
}

static void set_notch(CakeSettings *settings, CakeSlider slider, int notch)
{
    set_value(settings, slider, notch_value(slider, CLAMP(notch, 0, RANGES[slider].last_notch)));
}

void cake_sliders_nudge(const CakeSliders *sliders, CakeSettings *settings, int notches)
{
    const CakeSlider slider = sliders->chosen;
    const double value = value_of(settings, slider);
    const int below = notch_below(slider, value);
    const bool between = notch_value(slider, below) < value;
    set_notch(settings, slider, below + notches + (between && notches < 0));
}

void cake_sliders_drag(const CakeSliders *sliders, CakeSettings *settings, int column)
{
    const double fraction = (double)column / MAX(sliders->track_width - 1, 1);
    set_notch(settings, sliders->chosen,
              (int)lround(fraction * RANGES[sliders->chosen].last_notch));
}

bool cake_sliders_type(const CakeSliders *sliders, CakeSettings *settings, const char *text,
                       Error *error)
{
    const CakeSlider slider = sliders->chosen;
    const int low = RANGES[slider].low;
    const int high = RANGES[slider].high;
    /* A whole number takes no mark, lest "1,000" be read as 1. */
    double value;
    uint64_t digits;
    if (parse_real(text, low, high, &value) &&
        (!RANGES[slider].whole || parse_whole(text, 0, UINT64_MAX, &digits))) {
        set_value(settings, slider, value);
        return true;
    }
    return FAIL_USAGE(error,
                      RANGES[slider].whole ? _("'%s' is not a whole number from %d to %d.")
                                           : _("'%s' is not a number from %d to %d."),
                      text_fit(text, 20).text, low, high);
}

Line cake_sliders_question(const CakeSliders *sliders)
{
    const CakeSlider slider = sliders->chosen;
    /* TRANSLATORS: the name of a slider, and its range. */
    return line_format(_("%s, from %d to %d:"), _(RANGES[slider].name), RANGES[slider].low,
                       RANGES[slider].high);
}

static void draw_track(Canvas *canvas, Rect track, CakeSlider slider, double value, Style style)
{
    const double fraction = (double)notch_below(slider, value) / RANGES[slider].last_notch;
    canvas_fill(canvas, rect_take_left(&track, (int)lround(fraction * (track.width - 1))), style,
                "━");
    canvas_fill(canvas, rect_take_left(&track, 1), style, "●");
    canvas_fill(canvas, track, STYLE_MUTED, "─");
}

static void draw_slider(CakeSliders *sliders, Canvas *canvas, Rect row, CakeSlider slider,
                        double value, bool waiting)
{
    const bool chosen = sliders->focused && sliders->chosen == slider;
    const Style style = chosen ? STYLE_ACCENT : STYLE_PLAIN;
    canvas_hotspot(canvas, row, ACTION_SLIDER_CHOOSE, (int)slider);
    canvas_text(canvas, rect_take_left(&row, NAME_WIDTH), style,
                line_format("%s%s", chosen ? "▸" : " ", _(RANGES[slider].name)).text);
    Rect number = rect_take_left(&row, VALUE_WIDTH);
    canvas_text(canvas, rect_take_right(&number, 1), STYLE_WARNING, waiting ? "*" : "");
    canvas_text_right(canvas, number, chosen ? STYLE_SELECTED : STYLE_STRONG,
                      figure_significant(value, RANGES[slider].whole ? 6 : 4).text);
    canvas_put(canvas, &row, STYLE_MUTED, line_format(" %d ", RANGES[slider].low).text);
    canvas_text(canvas, rect_take_right(&row, HIGH_WIDTH), STYLE_MUTED,
                figure_within(RANGES[slider].high, HIGH_WIDTH).text);
    rect_take_right(&row, 1);
    sliders->track_width = row.width;
    canvas_dragspot(canvas, row, ACTION_SLIDER_DRAG, (int)slider);
    draw_track(canvas, row, slider, value, style);
}

static void draw_heading(Canvas *canvas, Rect row, Style style, const char *text)
{
    canvas_put(canvas, &row, STYLE_MUTED, "─ ");
    canvas_put(canvas, &row, style, text);
    rect_take_left(&row, 1);
    canvas_fill(canvas, row, STYLE_MUTED, "─");
}

void cake_sliders_draw(CakeSliders *sliders, Canvas *canvas, Rect area,
                       const CakeSettings *settings, const CakeSettings *running)
{
    area = rect_take_left(&area, WIDEST);
    draw_heading(canvas, rect_take_top(&area, 1), STYLE_MUTED, _("applies at once"));
    Rect setup_heading = {0};
    bool any_waiting = false;
    for (CakeSlider slider = 0; slider < CAKE_SLIDERS; slider++) {
        if (slider == CAKE_SLIDER_AGENTS)
            setup_heading = rect_take_top(&area, 1);
        const double value = value_of(settings, slider);
        const bool waiting = slider >= CAKE_SLIDER_AGENTS && value != value_of(running, slider);
        any_waiting |= waiting;
        draw_slider(sliders, canvas, rect_take_top(&area, 1), slider, value, waiting);
    }
    draw_heading(canvas, setup_heading, any_waiting ? STYLE_WARNING : STYLE_MUTED,
                 any_waiting ? _("* press r or n to apply") : _("applies at the next setup"));
}
