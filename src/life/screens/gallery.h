/* The screen for choosing one of the classic patterns. */
#pragma once

#include "life/format/classics.h"
#include "tui/screen.h"
#include "tui/scroll.h"

typedef struct {
    /* Gets the choice, once the gallery has closed. */
    void (*take)(void *context, App *app, const Classic *classic);
    void *context;
    bool for_stamp;
    bool replaces_drawing; /* so that choosing needs a yes */
    Scroll scroll;
} LifeGallery;

Screen life_gallery_screen(LifeGallery *gallery);
