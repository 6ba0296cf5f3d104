/* The screen on which matches are reviewed. That of one match opens with open_review(). */
#pragma once

#include "game/review/review.h"
#include "tui/app.h"

/* Reviews two or more together, and leaves its report on the console. It copies the jobs. */
void reviews_open(App *app, const ReviewJob *jobs, size_t count, uint32_t threads);
