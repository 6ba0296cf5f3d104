#include "game/watch/score.h"

#include <stdlib.h>
#include <time.h>

#include "base/language.h"
#include "game/review/words.h"

/* Of the matches that are in the score, though their charts may not be ready. */
typedef struct {
    size_t reviewed;
    double expected_wins, given_away;
} ScoreTotals;

static ScoreTotals add_up(const RunningScore *score)
{
    ScoreTotals totals = {0};
    for (size_t i = 0; i < score->count; i++) {
        const Review *review = score->matches[i].reviews->reviews[0];
        if (!review->scored)
            continue;
        totals.reviewed++;
        totals.expected_wins += review->scores[review->job.subject].start;
        totals.given_away -= review->scores[review->job.subject].skill;
    }
    return totals;
}

bool score_work(RunningScore *score)
{
    for (size_t i = 0; i < score->count; i++)
        if (reviews_work(score->matches[i].reviews, score->threads))
            return true;
    return false;
}

void score_wait(RunningScore *score, Seconds patience)
{
    const Seconds deadline = clock_now() + patience;
    while (score_work(score) && add_up(score).reviewed < score->count && clock_now() < deadline)
        nanosleep(&(const struct timespec){.tv_nsec = 10000000}, NULL);
}

void score_free(RunningScore *score)
{
    for (size_t i = 0; i < score->count; i++)
        reviews_free(score->matches[i].reviews);
    free(score->matches);
}

static Line wins_text(const RunningScore *score)
{
    size_t won = 0;
    size_t strong = 0;
    for (size_t i = 0; i < score->count; i++) {
        won += score->matches[i].won;
        strong += score->matches[i].against_strong;
    }
    Line text = line_format(ngettext("You have won %zu of %zu match.",
                                     "You have won %zu of %zu matches.", score->count),
                            won, score->count);
    if (strong > 0)
        line_join(&text, " ", line_format(_("You met strong opponents in %zu."), strong).text);
    return text;
}

Line score_text(const RunningScore *score)
{
    Line text = wins_text(score);
    const ScoreTotals totals = add_up(score);
    if (totals.reviewed == 0)
        return text;
    Line marks =
        line_format(_("Good play expects %s wins from those seats. You give away %s points of "
                      "winning chance a match."),
                    figure_fixed(totals.expected_wins, 1).text,
                    figure_fixed(100 * totals.given_away / (double)totals.reviewed, 1).text);
    if (totals.reviewed < score->count)
        marks = line_format(_("Of the %zu reviewed so far: %s"), totals.reviewed, marks.text);
    line_join(&text, " ", marks.text);
    return text;
}

Line score_costliest_text(const RunningScore *score)
{
    const Reviews *last = score->matches[score->count - 1].reviews;
    const Review *review = last->reviews[0];
    if (!review->scored)
        return line_format("%s", last->task.failed ? "" : _("Weighing your decisions…"));
    const Score *marks = &review->scores[review->job.subject];
    if (marks->decisions == 0)
        return line_format("%s", review->skipped
                                     ? reviews_no_grade_text(last)
                                     : _("You had nothing to decide: it was all in the dice."));
    if (marks->mistakes == 0)
        return line_format(ngettext("The review finds no fault in your %zu decision.",
                                    "The review finds no fault in your %zu decisions.",
                                    marks->decisions),
                           marks->decisions);
    const Grade *grade = &review->grades[0];
    return line_format(
        grade_bought(grade)
            ? _("Your costliest decision: buying %s in round %s, which gave away %s points.")
            : _("Your costliest decision: passing on %s in round %s, which gave away %s points."),
        square_name(&review->history.record.settings, grade->turn.square).text,
        figure_count(grade->turn.round).text, advice_gap(&grade->advice).text);
}
