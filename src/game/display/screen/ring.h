/* The 20 squares as the rim of a 6×6 grid, clockwise from the top left. */
#pragma once

#include "tui/canvas.h"

enum { RING_LEAST_WIDTH = 79, RING_LEAST_HEIGHT = 19 };

typedef struct {
    Rect area;
    int pitch_x, pitch_y; /* from one square to the next, with the line between */
} Ring;

enum {
    ACTION_RING_LEFT = ACTION_OF_SCREEN,
    ACTION_RING_RIGHT,
    ACTION_RING_UP,
    ACTION_RING_DOWN,
    ACTION_RING_PICK, /* a click, whose value is the square */
    ACTION_AFTER_RING,
};

/* The keys that ring_select() understands. */
extern const Binding RING_KEYS[];

/* The largest ring that fits, centred across the top of `area`. */
Ring ring_fit(Rect area);
/* Draws the lines, and makes the squares clickable. */
void ring_draw(const Ring *ring, Canvas *canvas);
/* A heavy line around one square. */
void ring_outline(const Ring *ring, Canvas *canvas, int square, Style style);
Rect ring_square(const Ring *ring, int square);
Rect ring_centre(const Ring *ring);
/* Moves `*square` as the input asks. False if the input is not the ring's. */
bool ring_select(const Input *input, int *square);
