/* Drawing a board in its frame. */
#pragma once

#include "life/screens/view.h"
#include "tui/canvas.h"

#define STYLE_SURVIVOR style_series(0)
#define STYLE_NEWBORN style_series(2)
#define STYLE_STAMP ((Style){.colour = COLOUR_WARNING})

typedef struct {
    World world;
    World before;       /* to tell the newborn from the rest */
    Area cursor;        /* empty if there is none */
    const World *stamp; /* shown in the cursor's place, and of its size; may be NULL */
    bool focused;
    bool bare; /* without numbers on its rows and columns */
} LifePicture;

/* Lays the view out, and returns the size of its frame, at the top left of `room`. */
Rect life_picture_measure(const LifePicture *picture, LifeView *view, Rect room);
/* `frame` is of the measured size. Returns the part that the cells fill. */
Rect life_picture_draw(const LifePicture *picture, const LifeView *view, Canvas *canvas,
                       Rect frame);
