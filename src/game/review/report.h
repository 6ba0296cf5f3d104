/* A review as text, JSON or a picture. */
#pragma once

#include "game/review/several.h"
#include "io/data.h"

void review_report_print(FILE *out, Format format, const Review *review);
/* As text or JSON. */
void reviews_report_print(FILE *out, Format format, const Reviews *all);
