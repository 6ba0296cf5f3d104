/* The screen on which several matches are reviewed together. */
#pragma once

#include "game/review/review.h"
#include "tui/app.h"

/* It copies the jobs, and leaves its report on the console. */
void reviews_open(App *app, const ReviewJob *jobs, size_t count, uint32_t threads);
