/* Drawing a review: luck and skill, the chart, and the list. */
#pragma once

#include "game/review/screen/review.h"

enum { REVIEW_WIDEST = 130, LEAST_LIST = 5, DETAIL_ROWS = 3 };

void review_page_draw(ReviewScreen *screen, Canvas *canvas, Rect area);

/* The parts that the review of several matches has too. */
void review_page_progress(Canvas *canvas, Rect area, double progress);
void review_page_grades(Canvas *canvas, Rect area, const Grade *grades, size_t count,
                        Scroll *scroll);
/* The verdict on a decision, and the reason for it. */
void review_page_lesson(Canvas *canvas, Rect area, const Grade *grade);

/* These two are about the list on show, of a review that is ready. */
int review_page_rows(const ReviewScreen *screen);
/* NULL if the list is empty. */
const Turn *review_page_chosen(const ReviewScreen *screen);
