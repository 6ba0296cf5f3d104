/* The tab bar of a screen with pages. `names` are N_(), and end with NULL. */
#pragma once

#include "tui/canvas.h"

/* Tab and Shift-Tab, as ACTION_NEXT_PANE and ACTION_PREVIOUS_PANE. */
extern const Binding TAB_KEYS[];

int tabs_width(const char *const *names);
/* Takes its columns off the right of `*row`. With too few, only the chosen page is named. */
void tabs_draw(Canvas *canvas, Rect *row, const char *const *names, int chosen);
/* The page to show after an input: another for those keys or a click on a tab, else the same. */
int tabs_choose(const char *const *names, int chosen, const Input *input);
