#include "game/review/words.h"

#include <math.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/display/story.h"
#include "game/display/tables.h"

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
                           ? _("Chance of winning, until it is nearly certain at turn %s")
                           : _("Chance of winning"),
                       figure_count(last).text);
}

ScoreTexts review_score_texts(const Score *score)
{
    const double luck = tenths(score->end) - tenths(score->start) - tenths(score->skill);
    return (ScoreTexts){percent_text(score->start), points_text(luck, true),
                        points_text(tenths(score->skill), true), percent_text(score->end)};
}

Table review_scores_table(const Review *review, const Roster *roster)
{
    static const TableColumn columns[] = {
        {PLAYER_COLUMN, .cut_to = 10},
        {.heading = N_("at the start")},
        {N_("luck"), .least = 6},
        {N_("skill"), .least = 6},
        {.heading = N_("at the end")},
        {N_("decisions"), .gap = COLUMN_GAP_ONE},
        {N_("mistakes"), .gap = COLUMN_GAP_ONE},
    };
    Table table = TABLE_OF(columns);
    for (Player player = 0; player < roster->count; player++) {
        if (!review_covers(review, player))
            continue;
        const Score *score = &review->scores[player];
        const ScoreTexts texts = review_score_texts(score);
        table_add_player(&table, roster, player);
        table_add(&table, texts.start.text);
        table_add_styled(&table, STYLE_STRONG, texts.luck.text);
        table_add_styled(&table, STYLE_STRONG, texts.skill.text);
        table_add(&table, texts.end.text);
        table_add(&table, figure_digits(score->decisions).text);
        table_add(&table, figure_digits(score->mistakes).text);
    }
    return table;
}

static const char *grade_name(const Grade *grade)
{
    if (grade_is_mistake(grade))
        return _("mistake");
    return grade->advice.better == CHOICE_STRATEGY ? _("a toss-up") : _("good");
}

Table review_grades_table(const Review *review, const Roster *roster, size_t rows, bool letters)
{
    static const TableColumn columns[] = {
        {"", .screen_only = true, .least = 1},
        {.heading = N_("turn")},
        [GRADE_PLAYER] = {N_("player"), .side = COLUMN_LEFT},
        [GRADE_CHOICE] = {N_("choice"), COLUMN_LEFT, .cut_to = 14},
        {N_("if buy"), .drop = 2},
        {N_("if pass"), .drop = 2},
        {.heading = N_("cost")},
        {N_("margin"), .drop = 1},
        {"", COLUMN_LEFT, .drop = 3},
    };
    Table table = TABLE_OF(columns);
    table.columns[GRADE_PLAYER].heading_printed_only = letters;
    for (size_t i = 0; i < rows; i++) {
        const Grade *grade = &review->grades[i];
        const Turn *turn = &grade->turn;
        const Style style = {.bold = grade_is_mistake(grade)};
        const Line choice = line_format(grade_bought(grade) ? _("bought %s") : _("passed on %s"),
                                        square_name(&review->record.settings, turn->square).text);
        table_add_styled(&table, STYLE_WARNING, review_mark_at(review, turn->number).text);
        table_add_styled(&table, style, figure_count(turn->number).text);
        table_add_styled(&table, style_series(turn->player),
                         letters ? roster->letters[turn->player]
                                 : roster->names[turn->player].text);
        table_add_styled(&table, style, choice.text);
        table_add_styled(&table, style, percent_text(grade->advice.if_bought).text);
        table_add_styled(&table, style, percent_text(grade->advice.if_passed).text);
        table_add_styled(&table, style,
                         (grade_cost(grade) > 0 ? gap_text(grade) : points_text(0, false)).text);
        table_add_styled(&table, style,
                         line_format("±%s", figure_fixed(100 * grade->advice.margin, 1).text).text);
        table_add_styled(&table, style.bold ? STYLE_WARNING : style, grade_name(grade));
    }
    return table;
}

Line review_grade_text(const Review *review, const Roster *roster, const Grade *grade)
{
    Line text = story_action(&review->history.now.match, roster, &grade->turn);
    const char *verdict = grade->advice.better == CHOICE_STRATEGY
                              ? _("Buying and passing are only %s points apart: too close to call.")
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
            ? line_format(
                  _("Buying and passing were each tried in up to %s games, on the same dice."),
                  rollouts.text)
            : line_format(
                  _("Buying and passing were each tried in up to %s games, on the same dice, in "
                    "which %s goes on to follow the best plan found."),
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
    return line_format(_("The chances assume that %s follows the best plan found."),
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
