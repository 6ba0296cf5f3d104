/* A review as text, JSON or a picture. */
#pragma once

#include "game/review/review.h"
#include "io/data.h"

void review_report_print(FILE *out, Format format, const Review *review);
