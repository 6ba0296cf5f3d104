/* Where the viewer's panes go, at any size of terminal. */
#pragma once

#include "cake/screens/sliders.h"
#include "cake/study/history.h"

enum { CAKE_LEAST_WIDTH = 48, CAKE_LEAST_HEIGHT = 15 };

/* What the viewer shows beside the run itself. */
typedef struct {
    uint32_t ticks;
    CakeSliders sliders;
    bool symbols; /* asked for, though the terminal may have colour */
    bool shares;
} CakeView;

/* `status` goes in the header. */
void cake_layout_draw(CakeView *view, const CakeHistory *history, const char *status,
                      Canvas *canvas, Rect area);
