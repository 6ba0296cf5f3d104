/* The words for what decisions teach: their grades, the reasons, and the habit. */
#pragma once

#include "base/figure.h"
#include "chart/table.h"
#include "game/review/reviews.h"

enum { WIDEST_FILE = 16 };

/* A chance in tenths of a point. Differences are taken of these, so that the figures add up. */
double chance_tenths(double fraction);
Line chance_text(double fraction);
/* In points: how far apart the two answers are, and the margin of that. */
Figure advice_gap(const Advice *advice);
Figure advice_margin(const Advice *advice);
/* Without its folder, and empty if there is none. */
const char *review_file_name(const Review *review);

/* As in JSON. */
const char *grade_id(const Grade *grade);
const char *grade_name(const Grade *grade);
Style grade_style(const Grade *grade);
/* What each grade costs. */
Line grades_legend(void);

/* The first `rows` decisions, with the players' letters in place of their names if `letters`. */
Table grades_table(const Grade *grades, size_t rows, bool letters);
enum { GRADE_PLAYER = 3, GRADE_CHOICE }; /* among its columns */

/* "bought Belém" */
Line grade_choice_text(const Grade *grade);
/* Which answer was better, and by how much. */
Line grade_verdict_text(const Grade *grade);
/* Why the other answer was better; empty unless it is a mistake. */
Line grade_why_text(const Grade *grade);
/* The habit, or why none is named. */
Line habit_text(const Reviews *all);
