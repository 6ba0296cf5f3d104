/* The six settings as sliders: their notches, their keys and their drawing. */
#pragma once

#include "cake/model/settings.h"
#include "tui/app.h"

enum { CAKE_SLIDERS = 6, CAKE_SLIDERS_WIDTH = 34, CAKE_SLIDERS_HEIGHT = CAKE_SLIDERS + 2 };
enum { ACTION_AFTER_SLIDERS = ACTION_OF_SCREEN + 20 };

typedef struct {
    CakeSettings settings;
    bool focused;
    int chosen; /* from the top */
    /* As last drawn: */
    bool shown;
    int track_width;
} CakeSliders;

/* Live while they have the focus, which ACTION_NEXT_PANE gives and takes. */
extern const Binding CAKE_SLIDER_KEYS[];

/* False if the action is not the sliders'. */
bool cake_sliders_act(CakeSliders *sliders, App *app, const Input *input);
/* Values that wait for a setup are marked where they differ from those that are `running`. */
void cake_sliders_draw(CakeSliders *sliders, Canvas *canvas, Rect area,
                       const CakeSettings *running);
