#include "game/review/words.h"

#include <math.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/display/story.h"

/* In tenths of a point. Differences are taken of these, so that the figures on show add up. */
static double tenths(double fraction)
{
    return round(1000 * fraction);
}

static Line percent_text(double fraction)
{
    return line_format("%s", figure_percent(tenths(fraction) / 1000, 1).text);
}

static Line points_text(double in_tenths, bool with_sign)
{
    const char *sign = in_tenths < 0 ? "-" : in_tenths > 0 && with_sign ? "+" : "";
    return line_format("%s%s", sign, figure_fixed(fabs(in_tenths) / 10, 1).text);
}

static Line gap_text(const Grade *grade)
{
    return points_text(fabs(tenths(grade->advice.if_bought) - tenths(grade->advice.if_passed)),
                       false);
}

Line review_outcome_text(const Review *review, const Roster *roster)
{
    const Match *last = &review->history.now.match;
    if (last->ending != ENDING_NONE)
        return story_ending(last, roster);
    return line_format(_("The match is not over: this covers it up to turn %s."),
                       figure_count(last->turn).text);
}

Line review_chart_title(const Review *review)
{
    const uint32_t last = review->curve.turns[review->curve.count - 1];
    return line_format(last < review->history.now.match.turn
                           ? _("Chance of winning, all but sure by turn %s")
                           : _("Chance of winning"),
                       figure_count(last).text);
}

Line review_score_cell(const Review *review, const Roster *roster, Player player, int column)
{
    static const char *const headings[SCORE_COLUMNS] = {
        N_("player"),     N_("ideal start"), N_("luck"),    N_("skill"),
        N_("at the end"), N_("decisions"),   N_("mistakes")};
    if (player == NOBODY)
        return line_format("%s", _(headings[column]));
    const Score *score = &review->scores[player];
    switch (column) {
    case 0: return line_format("%s", roster->names[player].text);
    case 1: return percent_text(score->start);
    case 2:
        return points_text(tenths(score->end) - tenths(score->start) - tenths(score->skill), true);
    case 3: return points_text(tenths(score->skill), true);
    case 4: return percent_text(score->end);
    default: return line_format("%zu", column == 5 ? score->decisions : score->mistakes);
    }
}

Line review_grade_cell(const Review *review, const Roster *roster, const Grade *grade, int column)
{
    static const char *const headings[GRADE_COLUMNS] = {
        N_("turn"),    N_("player"), N_("choice"), N_("if buy"),
        N_("if pass"), N_("cost"),   N_("margin"), ""};
    if (!grade)
        return line_format("%s", *headings[column] ? _(headings[column]) : "");
    const Turn *turn = &grade->turn;
    switch (column) {
    case 0: return line_format("%s", figure_count(turn->number).text);
    case 1: return line_format("%s", roster->names[turn->player].text);
    case 2:
        return line_format(grade_bought(grade) ? _("bought %s") : _("passed on %s"),
                           square_name(&review->record.settings, turn->square).text);
    case 3: return percent_text(grade->advice.if_bought);
    case 4: return percent_text(grade->advice.if_passed);
    case 5: return grade_cost(grade) > 0 ? gap_text(grade) : points_text(0, false);
    case 6: return line_format("±%s", figure_fixed(100 * grade->advice.margin, 1).text);
    default:
        return line_format("%s", grade_is_mistake(grade)                   ? _("mistake")
                                 : grade->advice.better == CHOICE_STRATEGY ? _("a toss-up")
                                                                           : _("good"));
    }
}

Line review_grade_text(const Review *review, const Roster *roster, const Grade *grade)
{
    Line text = story_action(&review->history.now.match, roster, &grade->turn);
    const char *verdict = grade->advice.better == CHOICE_STRATEGY
                              ? _("The answers are %s points apart, inside the margin: no mistake.")
                          : !grade_is_mistake(grade) ? _("That was right, by %s points.")
                          : grade_bought(grade)      ? _("Passing was better, by %s points.")
                                                     : _("Buying was better, by %s points.");
    line_join(&text, ". ", line_format(verdict, gap_text(grade).text).text);
    return text;
}

Line review_swing_figures(const Roster *roster, const Swing *swing)
{
    return line_format("%s %s → %s", roster->names[swing->player].text,
                       figure_percent(swing->before, 0).text, figure_percent(swing->after, 0).text);
}

Line review_method_text(const Review *review, const Roster *roster)
{
    const Figure rollouts = figure_count(review->rollouts);
    Line text =
        review->stand_in.player == NOBODY
            ? line_format(_("Each answer was played out %s times on the same dice."), rollouts.text)
            : line_format(_("Each answer was played out %s times on the same dice, with "
                            "the best plan standing in for %s."),
                          rollouts.text, roster->names[review->stand_in.player].text);
    if (review->grade_count < review->decision_count)
        line_join(&text, " ",
                  line_format(_("Only the first %s of %s decisions were graded."),
                              figure_count(review->grade_count).text,
                              figure_count(review->decision_count).text)
                      .text);
    return text;
}

Line review_stand_in_text(const Roster *roster, Player player)
{
    return line_format(_("In the chances, the best plan stands in for %s."),
                       roster->names[player].text);
}

ReviewMarks review_marks(const Review *review)
{
    ReviewMarks marks = {.count = 0};
    for (size_t i = 0; i < MIN(review->grade_count, MARKED_MISTAKES); i++) {
        const Turn *turn = &review->grades[i].turn;
        if (grade_is_mistake(&review->grades[i]))
            marks.items[marks.count++] =
                (ReviewMark){turn->number, turn->player, (char)('1' + i), true};
    }
    for (size_t i = 0; i < review->swings.count; i++) {
        const Turn *turn = &review->swings.items[i].turn;
        marks.items[marks.count++] =
            (ReviewMark){turn->number, turn->player, (char)('a' + i), false};
    }
    return marks;
}

Line review_mark_at(const Review *review, uint32_t turn)
{
    const ReviewMarks marks = review_marks(review);
    for (size_t i = 0; i < marks.count; i++)
        if (marks.items[i].turn == turn)
            return line_format("%c", marks.items[i].symbol);
    return (Line){""};
}
