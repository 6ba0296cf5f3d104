/* A character as a grid of dots, for pictures finer than the terminal's cells. */
#pragma once

#include <stdint.h>

#include "tui/canvas.h"

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };

/* The bit of one dot, counted from the top left. */
uint8_t braille_dot(int x, int y);
/* Where there is no braille it draws `stand_in` instead. */
void braille_draw(Canvas *canvas, int x, int y, Style style, uint8_t dots, char stand_in);
