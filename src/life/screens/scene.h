/* Drawing the cells that a view has in sight, in their frame. */
#pragma once

#include "life/screens/view.h"

#define STYLE_SURVIVOR style_series(0)
#define STYLE_NEWBORN style_series(2)
#define STYLE_STAMP ((Style){.colour = COLOUR_WARNING})

typedef struct {
    World world;
    World before;       /* to tell the newborn from the rest */
    Area cursor;        /* may be empty */
    const World *stamp; /* shown in the cursor's place, and of its size; may be NULL */
    bool focused;
    bool bare; /* without numbers on its rows and columns */
} LifeScene;

/* `frame` is of the size that the view measured. Returns the part that the cells fill. */
Rect life_scene_draw(const LifeScene *scene, const LifeView *view, Canvas *canvas, Rect frame);
