/* Drawing. Text is cut to its rectangle, and becomes ASCII of the same width outside UTF-8. */
#pragma once

#include "chart/style.h"
#include "tui/keys.h"
#include "tui/rect.h"

typedef struct Canvas Canvas;

/* The terminal must be open. */
Canvas *canvas_new(void);
void canvas_free(Canvas *canvas);
/* A frame is drawn whole between these two; only what changed reaches the terminal. */
Rect canvas_begin(Canvas *canvas);
void canvas_show(Canvas *canvas);
bool canvas_has_colour(const Canvas *canvas);
/* Whether there are enough colours for style_heat(). */
bool canvas_has_heat(const Canvas *canvas);

/* These write in the top row of `area`. */
void canvas_text(Canvas *canvas, Rect area, Style style, const char *text);
void canvas_text_right(Canvas *canvas, Rect area, Style style, const char *text);
void canvas_text_centred(Canvas *canvas, Rect area, Style style, const char *text);
/* These also take the columns that they used off `*row`, and return them. */
Rect canvas_put(Canvas *canvas, Rect *row, Style style, const char *text);
Rect canvas_put_right(Canvas *canvas, Rect *row, Style style, const char *text);
/* Wraps the text, and takes the rows that it used off the top of `*area`. */
void canvas_paragraph(Canvas *canvas, Rect *area, Style style, const char *text);
/* Wraps the text in the middle of `area`. */
void canvas_message(Canvas *canvas, Rect area, Style style, const char *text);
/* Writes from one cell on, and cuts nothing. */
void canvas_cell(Canvas *canvas, int x, int y, Style style, const char *text);
/* `glyph` is one column wide. */
void canvas_fill(Canvas *canvas, Rect area, Style style, const char *glyph);
/* A frame along the edge of `area`, with a title unless that is NULL. Returns the inside. */
Rect canvas_box(Canvas *canvas, Rect area, Style style, const char *title);

/* A braille character is a grid of dots, for pictures finer than the terminal's cells. */
enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };
/* The bit of one dot, counted from the top left. */
uint8_t braille_dot(int x, int y);
/* Where there is no braille it draws `stand_in` instead. */
void braille_draw(Canvas *canvas, int x, int y, Style style, uint8_t dots, char stand_in);

/* Screen readers and magnifiers follow the terminal's cursor, which goes to the strongest claim. Of
 * equal ones the first wins, but of carets the last. Reversed text and a ▸ claim it by themselves.
 */
typedef enum {
    CLAIM_NONE,
    CLAIM_TAB,
    CLAIM_POINTER,
    CLAIM_REVERSED,
    CLAIM_CHOSEN,
    CLAIM_CARET
} CursorClaim;

typedef struct {
    int x, y;
    CursorClaim claim;
} Cursor;

/* That of the frame being drawn. */
Cursor *canvas_cursor(Canvas *canvas);
void canvas_claim_cursor(Canvas *canvas, int x, int y, CursorClaim claim);

/* A click in `area` sends `action`, with `value`. Of two hotspots, the later is on top. */
void canvas_hotspot(Canvas *canvas, Rect area, Action action, int value);
/* The same, and dragging over `area` sends it too. */
void canvas_dragspot(Canvas *canvas, Rect area, Action action, int value);
/* What the mouse meets in the last frame; its action is ACTION_NONE if nothing. */
Input canvas_input_at(const Canvas *canvas, int x, int y, bool dragging);
