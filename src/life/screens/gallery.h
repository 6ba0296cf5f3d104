/* The screen for choosing one of the classic patterns. */
#pragma once

#include "life/screens/editor.h"
#include "tui/screen.h"
#include "tui/scroll.h"

typedef struct {
    LifeEditor *editor; /* which gets the choice */
    LifeSetup requested;
    Scroll scroll;
} LifeGallery;

Screen life_gallery_screen(LifeGallery *gallery);
