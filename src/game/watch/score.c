#include "game/watch/score.h"

#include <stdlib.h>
#include <time.h>

#include "base/figure.h"
#include "base/language.h"

static const Review *review_of(const RunningScore *score, size_t match)
{
    return score->matches[match].reviews->reviews[0];
}

/* The first so many matches are in the score, though their charts may not be ready. */
static size_t count_scored(const RunningScore *score)
{
    size_t scored = 0;
    while (scored < score->count && review_of(score, scored)->scored)
        scored++;
    return scored;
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
    while (score_work(score) && count_scored(score) < score->count && clock_now() < deadline)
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
    const size_t reviewed = count_scored(score);
    if (reviewed == 0)
        return text;
    double expected = 0;
    double given_away = 0;
    for (size_t i = 0; i < reviewed; i++) {
        const Review *review = review_of(score, i);
        expected += review->scores[review->job.subject].start;
        given_away -= review->scores[review->job.subject].skill;
    }
    Line marks = line_format(
        _("Good play expects %s wins from those seats. You give away %s points of "
          "winning chance a match."),
        figure_fixed(expected, 1).text, figure_fixed(100 * given_away / (double)reviewed, 1).text);
    if (reviewed < score->count)
        marks = line_format(_("Of the %zu reviewed so far: %s"), reviewed, marks.text);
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
    if (marks->decisions == 0 && review->job.record->decision_count > 0)
        return line_format("%s", _("You skipped every offer, so there is nothing to grade."));
    if (marks->decisions == 0)
        return line_format("%s", _("You had nothing to decide: it was all in the dice."));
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
        figure_count(grade->turn.round).text, figure_fixed(100 * grade_cost(grade), 1).text);
}
