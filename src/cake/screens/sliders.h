/* The six settings as sliders: their ranges, their notches and their drawing. */
#pragma once

#include "base/error.h"
#include "cake/model/settings.h"
#include "tui/canvas.h"

typedef enum {
    CAKE_SLIDER_VISCOSITY,
    CAKE_SLIDER_DISTANCE,
    CAKE_SLIDER_AGENTS,
    CAKE_SLIDER_MODEST,
    CAKE_SLIDER_FAIR,
    CAKE_SLIDER_GREEDY,
    CAKE_SLIDERS,
} CakeSlider;

enum { CAKE_SLIDERS_WIDTH = 34, CAKE_SLIDERS_HEIGHT = CAKE_SLIDERS + 2 };

/* The mouse sends these, with the slider as the value. */
enum { ACTION_SLIDER_CHOOSE = ACTION_OF_SCREEN, ACTION_SLIDER_DRAG, ACTION_AFTER_SLIDERS };

typedef struct {
    bool focused;
    CakeSlider chosen;
    /* As last drawn: */
    bool shown;
    int track_width;
} CakeSliders;

/* Each of these changes the chosen slider's value in `settings`. */
void cake_sliders_nudge(const CakeSliders *sliders, CakeSettings *settings, int notches);
void cake_sliders_drag(const CakeSliders *sliders, CakeSettings *settings, int column);
bool cake_sliders_type(const CakeSliders *sliders, CakeSettings *settings, const char *text,
                       Error *error);
/* What to ask before cake_sliders_type(). */
Line cake_sliders_question(const CakeSliders *sliders);

/* Values of `settings` that wait for a setup are marked where they differ from `running`. */
void cake_sliders_draw(CakeSliders *sliders, Canvas *canvas, Rect area,
                       const CakeSettings *settings, const CakeSettings *running);
