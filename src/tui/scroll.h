/* Moving through more rows than fit: the keys, the wheel and the bar. */
#pragma once

#include "tui/canvas.h"

/* Start from all zeros. */
typedef struct {
    int cursor; /* the chosen row of a list; unused in a plain text */
    int first;  /* the row at the top */
    int height; /* as last drawn */
} Scroll;

enum { SCROLL_BAR_WIDTH = 2 }; /* with the space before it */

/* The keys that scroll_rows() understands, as the step, stride, start and end actions. */
extern const Binding SCROLL_KEYS[];

/* How many rows an action moves down, or up if negative. */
int scroll_rows(const Scroll *scroll, Action action);
/* Moves the cursor of a list of `rows` as the input asks. A `click` goes to the row in its value.
 */
void scroll_choose(Scroll *scroll, const Input *input, Action click, int rows);
/* Each fits the scroll to `rows` rows in `*area`, and takes a column for a bar if one is needed.
 * The second also keeps the cursor in sight. */
void scroll_frame_text(Scroll *scroll, Canvas *canvas, Rect *area, int rows);
void scroll_frame_list(Scroll *scroll, Canvas *canvas, Rect *area, int rows);

/* Cells along a scroll bar. */
typedef struct {
    int offset, length;
} Thumb;

/* The thumb of a scroll bar `cells` long, when `shown` of `total` rows are in sight from `first`
 * on. It is empty if every row is in sight. */
Thumb scroll_thumb(int cells, int first, int shown, int total);
