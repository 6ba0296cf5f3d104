/* Where a frame leaves the terminal's cursor, which screen readers and magnifiers follow. The
 * canvas claims it for reversed text and for a ▸, so most screens need not. */
#pragma once

#include "tui/canvas.h"

/* The strongest claim wins. Of equal ones the first does, but of carets the last. */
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
