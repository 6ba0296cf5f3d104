#include "game/watch/score.h"

#include <stdlib.h>

#include "base/figure.h"
#include "base/language.h"
#include "base/memory.h"
#include "game/display/roster.h"

static void mark_match(void *context, void *draft, Workers workers, Progress progress)
{
    (void)context;
    (void)progress;
    ScoredMatch *match = draft;
    const Player person = match->record.person;
    Review *review = review_run(&(ReviewJob){.record = &match->record,
                                             .subject = person,
                                             .stand_in = match->stand_in,
                                             .skipped_from = match->skipped_from,
                                             .scores_only = true},
                                workers);
    match->marks = (Marks){review->complete, review->scores[person], review->grades[0]};
    review_free(review);
}

void score_add(RunningScore *score, const ScoredMatch *match)
{
    APPEND(score->matches, score->count, *match);
}

bool score_work(RunningScore *score)
{
    if (task_poll(&score->task))
        return true;
    if (score->in_hand.marks.known)
        score->matches[score->reviewed++].marks = score->in_hand.marks;
    score->in_hand.marks.known = false;
    if (score->reviewed == score->count || score->task.failed)
        return false;
    score->in_hand = score->matches[score->reviewed];
    task_start(&score->task, &(TaskJob){mark_match, NULL, &score->in_hand, sizeof score->in_hand,
                                        score->threads});
    return true;
}

void score_free(RunningScore *score)
{
    task_stop(&score->task);
    for (size_t i = 0; i < score->count; i++)
        record_free(&score->matches[i].record);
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
    if (score->reviewed == 0)
        return text;
    double expected = 0;
    double given_away = 0;
    for (size_t i = 0; i < score->reviewed; i++) {
        expected += score->matches[i].marks.score.start;
        given_away -= score->matches[i].marks.score.skill;
    }
    Line marks =
        line_format(_("Good play expects %s wins from those seats. You give away %s points of "
                      "winning chance a match."),
                    figure_fixed(expected, 1).text,
                    figure_fixed(100 * given_away / (double)score->reviewed, 1).text);
    if (score->reviewed < score->count)
        marks = line_format(_("Of the %zu reviewed so far: %s"), score->reviewed, marks.text);
    line_join(&text, " ", marks.text);
    return text;
}

Line score_costliest_text(const RunningScore *score)
{
    const ScoredMatch *match = &score->matches[score->count - 1];
    const Marks *marks = &match->marks;
    if (!marks->known)
        return line_format("%s", score->task.failed ? "" : _("Weighing your decisions…"));
    if (marks->score.decisions == 0)
        return line_format("%s", _("You had nothing to decide: it was all in the dice."));
    if (marks->score.mistakes == 0)
        return line_format(ngettext("The review finds no fault in your %zu decision.",
                                    "The review finds no fault in your %zu decisions.",
                                    marks->score.decisions),
                           marks->score.decisions);
    const Grade *grade = &marks->costliest;
    return line_format(
        grade_bought(grade)
            ? _("Your costliest decision: buying %s in round %s, which gave away %s points.")
            : _("Your costliest decision: passing on %s in round %s, which gave away %s points."),
        square_name(&match->record.settings, grade->turn.square).text,
        figure_count(grade->turn.round).text, figure_fixed(100 * grade_cost(grade), 1).text);
}
