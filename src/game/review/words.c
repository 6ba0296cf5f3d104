#include "game/review/words.h"

#include <math.h>

#include "base/figure.h"
#include "base/language.h"
#include "game/display/story.h"
#include "game/display/tables.h"

static Line points_text(double in_tenths)
{
    const char *sign = in_tenths < 0 ? "-" : in_tenths > 0 ? "+" : "";
    return line_format("%s%s", sign, figure_fixed(fabs(in_tenths) / 10, 1).text);
}

Line review_outcome_text(const Review *review)
{
    const Match *last = &review->history.now.match;
    if (!review->complete)
        return line_format("%s", _("Interrupted: this review is partial."));
    if (last->ending != ENDING_NONE)
        return story_ending(last, &review->roster);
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
    const double luck =
        chance_tenths(score->end) - chance_tenths(score->start) - chance_tenths(score->skill);
    return (ScoreTexts){chance_text(score->start), points_text(luck),
                        points_text(chance_tenths(score->skill)), chance_text(score->end)};
}

static void add_scores(Table *table, const Review *review)
{
    for (Player player = 0; player < review->roster.count && review->complete; player++) {
        if (!review_covers(review, player))
            continue;
        const Score *score = &review->scores[player];
        const ScoreTexts texts = review_score_texts(score);
        table_add(table, review_file_name(review));
        table_add_player(table, &review->roster, player);
        table_add(table, texts.start.text);
        table_add_styled(table, STYLE_STRONG, texts.luck.text);
        table_add_styled(table, STYLE_STRONG, texts.skill.text);
        table_add(table, texts.end.text);
        table_add(table, figure_digits(score->decisions).text);
        table_add(table, figure_digits(score->mistakes).text);
    }
}

Table reviews_scores_table(const Reviews *all)
{
    const bool several = all->count > 1;
    const TableColumn columns[] = {
        {N_("match"), COLUMN_LEFT, WIDEST_FILE, .hidden = !several, .cut_to = 10},
        [SCORE_PLAYER] = {PLAYER_COLUMN, .cut_to = 10},
        {N_("at the start"), .hidden = several},
        {N_("luck"), .least = 6},
        {N_("skill"), .least = 6},
        {.heading = N_("at the end")},
        {N_("decisions"), .gap = COLUMN_GAP_ONE},
        {N_("errors"), .gap = COLUMN_GAP_ONE},
    };
    Table table = TABLE_OF(columns);
    for (size_t i = 0; i < all->count; i++)
        add_scores(&table, all->reviews[i]);
    return table;
}

Line review_grade_text(const Grade *grade)
{
    const Review *review = grade->review;
    Line text = story_action(&review->history.now.match, &review->roster, &grade->turn);
    line_join(&text, ". ", grade_verdict_text(grade).text);
    return text;
}

Line review_swing_figures(const Roster *roster, const Swing *swing)
{
    return line_format("%s %s → %s", roster->names[swing->player].text,
                       figure_percent(swing->before, 0).text, figure_percent(swing->after, 0).text);
}

Line review_method_text(const Review *review)
{
    const Figure rollouts = figure_count(review->rollouts);
    Line text =
        line_format(_("Buying and passing were each tried in up to %s games, on the same dice."),
                    rollouts.text);
    if (review->stand_in.player != NOBODY)
        line_join(&text, " ", review_stand_in_text(&review->roster, review->stand_in.player).text);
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
    if (player == roster->you)
        return line_format("%s", _("The chances assume that you follow the best plan found."));
    return line_format(_("The chances assume that %s follows the best plan found."),
                       roster->names[player].text);
}

ReviewMarks review_marks(const Review *review)
{
    ReviewMarks marks = {.count = 0};
    const size_t mistakes = grades_count_mistakes(review->grades, review->grade_count);
    for (size_t i = 0; i < MIN(mistakes, MARKED_MISTAKES); i++)
        marks.items[marks.count++] =
            (ReviewMark){review->grades[i].turn.number, (char)('1' + i), &review->grades[i]};
    for (size_t i = 0; i < review->swing_count; i++)
        marks.items[marks.count++] =
            (ReviewMark){review->swings[i].turn.number, (char)('a' + i), NULL};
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
