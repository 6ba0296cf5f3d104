#include "game/review/words.h"

#include <math.h>
#include <string.h>

#include "base/language.h"
#include "game/display/story.h"
#include "game/display/tables.h"

static double chance_tenths(double fraction)
{
    return round(1000 * fraction);
}

Line chance_text(double fraction)
{
    return line_format("%s", figure_percent(chance_tenths(fraction) / 1000, 1).text);
}

static double gap_tenths(const Advice *advice)
{
    return fabs(chance_tenths(advice->if_bought) - chance_tenths(advice->if_passed));
}

Figure advice_gap(const Advice *advice)
{
    return figure_fixed(gap_tenths(advice) / 10, 1);
}

Figure advice_margin(const Advice *advice)
{
    return figure_fixed(fmax(100 * advice->margin, 0.1), 1);
}

const char *review_file_name(const Review *review)
{
    const char *path = review->job.file ? review->job.file : "";
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* Green and grey, and then from amber through orange to red. */
static const struct {
    const char *id, *name;
    Style style;
} VERDICTS[VERDICT_COUNT] = {
    [VERDICT_GOOD] = {"good", N_("good"), {.colour = COLOUR_SERIES + 2}},
    [VERDICT_TOSS_UP] = {"toss-up", N_("a toss-up"), {.colour = COLOUR_MUTED}},
    [VERDICT_SLIP] = {"slip", N_("slip"), {.colour = COLOUR_SERIES + 4}},
    [VERDICT_MISTAKE] = {"mistake", N_("mistake"), {.colour = COLOUR_SERIES + 1, .bold = true}},
    [VERDICT_BLUNDER] = {"blunder", N_("blunder"), {.colour = COLOUR_WARNING, .bold = true}},
};

const char *grade_id(const Grade *grade)
{
    return VERDICTS[grade_verdict(grade)].id;
}

const char *grade_name(const Grade *grade)
{
    return _(VERDICTS[grade_verdict(grade)].name);
}

Style grade_style(const Grade *grade)
{
    return VERDICTS[grade_verdict(grade)].style;
}

Line grades_legend(void)
{
    return line_format(_("A slip costs from %s points, a mistake from %s and a blunder from %s."),
                       figure_fixed(100 * SLIP_COST, 1).text,
                       figure_fixed(100 * MISTAKE_COST, 0).text,
                       figure_fixed(100 * BLUNDER_COST, 0).text);
}

Line grade_choice_text(const Grade *grade)
{
    return line_format(
        grade_bought(grade) ? _("bought %s") : _("passed on %s"),
        square_name(&grade->review->history.record.settings, grade->turn.square).text);
}

static void add_grade(Table *table, const Grade *grade, bool letters)
{
    const Review *review = grade->review;
    const Turn *turn = &grade->turn;
    const Advice *advice = &grade->advice;
    const Style style = {.bold = grade_verdict(grade) >= VERDICT_MISTAKE};
    table_add_styled(table, grade_style(grade), review_mark_at(review, turn->number).text);
    table_add_styled(table, style, review_file_name(review));
    table_add_styled(table, style, figure_count(turn->number).text);
    table_add_styled(table, style_series(turn->player),
                     letters ? review->roster.letters[turn->player]
                             : review->roster.names[turn->player].text);
    table_add_styled(table, style, grade_choice_text(grade).text);
    table_add_styled(table, style, chance_text(advice->if_bought).text);
    table_add_styled(table, style, chance_text(advice->if_passed).text);
    table_add_styled(table, style,
                     (grade_cost(grade) > 0 ? advice_gap(advice) : figure_fixed(0, 1)).text);
    table_add_styled(table, style, line_format("±%s", advice_margin(advice).text).text);
    table_add_styled(table, grade_style(grade), grade_name(grade));
}

Table grades_table(const Grade *grades, size_t rows, bool letters)
{
    const bool several = grades->review->job.file != NULL;
    const TableColumn columns[] = {
        {"", .hidden = several, .screen_only = true, .least = 1},
        {N_("match"), COLUMN_LEFT, WIDEST_FILE, .hidden = !several, .cut_to = 12},
        {.heading = N_("turn")},
        [GRADE_PLAYER] = {N_("player"), COLUMN_LEFT, .hidden = true,
                          .heading_printed_only = letters},
        [GRADE_CHOICE] = {N_("choice"), COLUMN_LEFT, .cut_to = 18},
        {N_("if buy"), .hidden = several, .drop = 3},
        {N_("if pass"), .hidden = several, .drop = 3},
        {.heading = N_("cost")},
        {N_("margin"), .drop = 2},
        {"", COLUMN_LEFT, .drop = 1},
    };
    Table table = TABLE_OF(columns);
    for (const Grade *grade = grades; grade < grades + rows; grade++) {
        table.columns[GRADE_PLAYER].hidden &= grade->review->job.subject != NOBODY;
        add_grade(&table, grade, letters);
    }
    return table;
}

Line grade_verdict_text(const Grade *grade)
{
    if (gap_tenths(&grade->advice) == 0)
        return line_format("%s", _("Buying and passing give the same chance of winning."));
    const char *format = grade_verdict(grade) == VERDICT_TOSS_UP
                             ? _("Buying and passing are only %s points apart: too close to call.")
                         : !grade_is_mistake(grade) ? _("That was right, by %s points.")
                         : grade_bought(grade)      ? _("Passing was better, by %s points.")
                                                    : _("Buying was better, by %s points.");
    return line_format(format, advice_gap(&grade->advice).text);
}

Line grade_text(const Grade *grade)
{
    const Review *review = grade->review;
    Line text = story_action(&review->history.now.match, &review->roster, &grade->turn);
    line_join(&text, ". ", grade_verdict_text(grade).text);
    return text;
}

/* Whether the answer given goes bankrupt more often, by enough to explain half of its cost, and to
 * show in whole percentages. */
static bool is_riskier(const Grade *grade, Paired out)
{
    const double added = grade_bought(grade) ? paired_lead(out) : -paired_lead(out);
    return added > fmax(grade_cost(grade) / 2, 0.01) && paired_p_value(out) < STATS_LEVEL;
}

static Line risk_text(Paired out, int rounds)
{
    return line_format(
        _("Bankruptcy comes within %d rounds in %s of the games after buying, and in %s after "
          "passing."),
        rounds, figure_percent(paired_first_share(out), 0).text,
        figure_percent(paired_second_share(out), 0).text);
}

Line grade_why_text(const Grade *grade)
{
    const Outlook *outlook = &grade->outlook;
    if (!grade_is_mistake(grade))
        return (Line){""};
    if (grade_bought(grade) && is_riskier(grade, outlook->out_soon))
        return risk_text(outlook->out_soon, SOON_ROUNDS);
    const Figure price = figure_whole(outlook->price);
    const Figure own = figure_fixed(outlook->own_rent, 0);
    const Figure rivals = figure_fixed(outlook->rivals_rent, 0);
    if (grade_bought(grade) && round(outlook->own_rent) < outlook->price)
        return line_format(
            _("It costs %s, and on average brings only %s in rent within %d rounds."), price.text,
            own.text, OUTLOOK_ROUNDS);
    if (!grade_bought(grade) && outlook->own_rent + outlook->rivals_rent > outlook->price)
        return line_format(_("It costs %s, and on average brings %s in rent within %d rounds; "
                             "after a pass, it brings the rivals %s."),
                           price.text, own.text, OUTLOOK_ROUNDS, rivals.text);
    if (grade_bought(grade) && outlook->rent_elsewhere - 1 > outlook->own_rent - outlook->price)
        return line_format(
            _("The money earns more elsewhere: within %d rounds, other squares bring "
              "%s more in rent after a pass. This one brings %s, and costs %s."),
            OUTLOOK_ROUNDS, figure_fixed(outlook->rent_elsewhere, 0).text, own.text, price.text);
    if (is_riskier(grade, outlook->out_later))
        return risk_text(outlook->out_later, OUTLOOK_ROUNDS);
    return line_format(_("Neither bankruptcy nor its rent explains it: it costs %s, and on average "
                         "brings %s within %d rounds."),
                       price.text, own.text, OUTLOOK_ROUNDS);
}

const char *reviews_no_grade_text(const Reviews *all)
{
    for (size_t i = 0; i < all->count; i++)
        if (all->reviews[i]->skipped)
            return _("You skipped every offer, so there is nothing to grade.");
    return _("There was no decision to make.");
}

static Line habit_finding(const Reviews *all)
{
    static const char *const HABITS[2][OFFERS_COUNT] = {
        {N_("A habit: passing on squares that are worth buying (%zu of %zu)."),
         N_("A habit: passing on dear squares that are worth buying (%zu of %zu)."),
         N_("A habit: passing on cheap squares that are worth buying (%zu of %zu).")},
        {N_("A habit: buying squares that are better left (%zu of %zu)."),
         N_("A habit: buying dear squares that are better left (%zu of %zu)."),
         N_("A habit: buying cheap squares that are better left (%zu of %zu).")}};
    const Habit *habit = &all->habit;
    if (habit->found)
        return line_format(_(HABITS[habit->buys][habit->kind]), habit->mistakes, habit->offers);
    if (!all->complete)
        return line_format("%s", _("Interrupted: this review is partial."));
    if (!all->of_one_player)
        return line_format("%s", _("To look for a habit, name one player with --for."));
    return line_format("%s", grades_count_mistakes(all->grades, all->grade_count) == 0
                                 ? _("No error was found in these matches.")
                                 : _("No habit stands out from chance in these matches."));
}

Line habit_text(const Reviews *all)
{
    Line text = habit_finding(all);
    for (size_t i = 0; i < all->count && all->complete; i++)
        if (all->reviews[i]->grade_count < all->reviews[i]->decision_count) {
            line_join(
                &text, " ",
                line_format(_("Only the first %d decisions of a match were graded."), MOST_GRADED)
                    .text);
            break;
        }
    return text;
}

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
