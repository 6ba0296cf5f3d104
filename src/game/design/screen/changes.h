/* The list of the squares that differ from the board as it was opened. */
#pragma once

#include "game/design/design.h"
#include "tui/screen.h"
#include "tui/scroll.h"

typedef struct {
    const Design *design;
    Scroll scroll;
} ChangeList;

Screen change_list_screen(ChangeList *list, const Design *design);
