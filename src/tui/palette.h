/* The terminal's colours for each style. The ground may be dark or light, and is not known. */
#pragma once

#include "chart/style.h"

typedef enum { PALETTE_NONE, PALETTE_BASIC, PALETTE_RICH } Palette; /* 0, 8 and 256 colours */

enum { TERMINALS_OWN = -1 };

typedef struct {
    short ink, ground; /* the numbers of the terminal's colours, or TERMINALS_OWN */
    bool bold, reverse;
} Look;

/* `is_text` is for what must be read, as against bars and lines. */
Look palette_look(Palette palette, Style style, bool is_text);
