/* The words and the tables of a review, for its screen and its report alike. */
#pragma once

#include "game/display/roster.h"
#include "game/review/review.h"

enum { SCORE_COLUMNS = 7, GRADE_COLUMNS = 8, MARKED_MISTAKES = 5 };

/* How the match ended, or where it stands. */
Line review_outcome_text(const Review *review, const Roster *roster);
Line review_chart_title(const Review *review);
/* A cell of the table of luck and skill; of its heading if `player` is NOBODY. */
Line review_score_cell(const Review *review, const Roster *roster, Player player, int column);
/* A cell of the table of decisions; of its heading if `grade` is NULL. */
Line review_grade_cell(const Review *review, const Roster *roster, const Grade *grade, int column);
/* The decision, and the verdict on it. */
Line review_grade_text(const Review *review, const Roster *roster, const Grade *grade);
/* "cautious 41% → 12%" */
Line review_swing_figures(const Roster *roster, const Swing *swing);
/* How the answers were played out, who stood in, and what was left ungraded. */
Line review_method_text(const Review *review, const Roster *roster);

Line review_stand_in_text(const Roster *roster, Player player);

/* What the chart of chances points out: the worst mistakes by number, and swings by letter. */
typedef struct {
    uint32_t turn;
    Player player; /* who moved */
    char symbol;
    bool is_mistake;
} ReviewMark;

typedef struct {
    ReviewMark items[MARKED_MISTAKES + MOST_SWINGS];
    size_t count;
} ReviewMarks;

ReviewMarks review_marks(const Review *review);
/* The symbol of a turn as a string, empty if it has none. */
Line review_mark_at(const Review *review, uint32_t turn);
