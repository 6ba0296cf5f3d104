/* "Try again": each mistake as a question, with its answer hidden until one is given. */
#pragma once

#include "game/review/grade.h"
#include "tui/app.h"

/* The grades are sorted, and belong to the top screen. */
void quiz_open(App *app, const Grade *grades, size_t count);
