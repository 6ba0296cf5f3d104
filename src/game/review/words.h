/* The words and the tables of a review, for its screen and its report alike. */
#pragma once

#include "base/figure.h"
#include "chart/table.h"
#include "game/review/reviews.h"

enum { WIDEST_FILE = 16, MARKED_MISTAKES = 5 };

/* To a tenth of a point, as differences are taken, so that the figures add up. */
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
/* The decision, and that verdict. */
Line grade_text(const Grade *grade);
/* Why the other answer was better; empty unless it is a mistake. */
Line grade_why_text(const Grade *grade);
/* Why there is no grade at all. */
const char *reviews_no_grade_text(const Reviews *all);
/* The habit, or why none is named. */
Line habit_text(const Reviews *all);

/* How the match ended, or where it stands; or else that the review is partial. */
Line review_outcome_text(const Review *review);
Line review_chart_title(const Review *review);
/* A player's luck and skill, in figures that add up. */
typedef struct {
    Line start, luck, skill, end;
} ScoreTexts;

ScoreTexts review_score_texts(const Score *score);
/* The luck and skill of each player that the reviews cover. */
Table reviews_scores_table(const Reviews *all);
enum { SCORE_PLAYER = 1 }; /* among its columns */
/* "cautious 41% → 12%" */
Line review_swing_figures(const Roster *roster, const Swing *swing);
/* How the answers were played out, who stood in, and what was left ungraded. */
Line review_method_text(const Review *review);
Line review_stand_in_text(const Roster *roster, Player player);

/* What the chart of chances points out: the worst mistakes by number, and swings by letter. */
typedef struct {
    uint32_t turn;
    char symbol;
    const Grade *mistake; /* NULL for a roll */
} ReviewMark;

typedef struct {
    ReviewMark items[MARKED_MISTAKES + MOST_SWINGS];
    size_t count;
} ReviewMarks;

ReviewMarks review_marks(const Review *review);
/* The symbol of a turn as a string, empty if it has none. */
Line review_mark_at(const Review *review, uint32_t turn);
