/* The words and the tables of a review, for its screen and its report alike. */
#pragma once

#include "game/review/lesson.h"

enum { MARKED_MISTAKES = 5 };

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
/* The decision, and the verdict on it. */
Line review_grade_text(const Grade *grade);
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
