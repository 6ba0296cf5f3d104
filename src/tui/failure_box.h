/* A failure on a screen: a message over its foot, until the next input. */
#pragma once

#include "base/failure.h"
#include "tui/canvas.h"

/* Start from all zeros. */
typedef struct {
    Failure *latest;
    bool open; /* an input clears this */
} FailureBox;

/* Takes the pending failure, if any, and draws the box if it is open. */
void failure_box_draw(FailureBox *box, Canvas *canvas, Rect area);
/* Once the terminal is restored: prints the latest failure, whose command can be copied there. */
void failure_box_end(FailureBox *box);
