/* Telling people what was understood of their program's output. */
#pragma once

#include <stdio.h>

#include "game/verify/summary/pool.h"

/* Where each answer was read, and how many games are judged. Nothing without a text. */
void understood_print(FILE *out, const Pool *pool);
/* A note on standard error for each answer that was not found. */
void understood_note_missing(const Pool *pool);
