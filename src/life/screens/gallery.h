/* The screen for choosing one of the classic patterns. */
#pragma once

#include "life/screens/editor.h"
#include "tui/screen.h"
#include "tui/scroll.h"

typedef struct {
    Easel *easel; /* which gets the choice */
    LifeSetup wishes;
    Scroll scroll;
} LifeGallery;

Screen life_gallery_screen(LifeGallery *gallery);
