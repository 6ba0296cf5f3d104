/* Drawing a review: luck and skill, the chart, and the list. */
#pragma once

#include "game/review/screen/review.h"

void review_page_draw(ReviewScreen *screen, Canvas *canvas, Rect area);

/* These two are about the list on show, of a review that is ready. */
int review_page_rows(const ReviewScreen *screen);
/* NULL if the list is empty. */
const Turn *review_page_chosen(const ReviewScreen *screen);
