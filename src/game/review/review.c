#include "game/review/review.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/stats.h"

/* In multiples of the usual rollouts: the most for one decision, and what all of them share. */
enum { MOST_FOR_ONE = 20, SHARED_BY_ALL = 500 };

/* Where each stage's part of the progress ends, as a fraction of one. */
static const double STAND_IN_DONE = 0.2;
static const double GRADES_DONE = 0.55;
static const double SCORES_DONE = 0.8;
static const double CURVE_DONE = 0.9;

static const double ALL_BUT_SURE = 0.98;

Player review_person(const MatchRecord *record)
{
    Player person = record->person;
    if (record->decision_count > 0) {
        History history;
        history_start(&history, record);
        MatchSnapshot snapshot = history.now;
        history_recall(&history, record->decisions[record->decision_count - 1].turn, &snapshot);
        person = snapshot.last.player;
        history_free(&history);
    }
    if (person == NOBODY)
        lineup_find(&record->settings.lineup, CONDITION_HUMAN, &person);
    return person;
}

bool review_find_stand_in(const History *history, Workers workers, Progress progress,
                          StandIn *stand_in)
{
    const Player person = review_person(&history->record);
    if (stand_in->player != person)
        *stand_in = NO_STAND_IN;
    return stand_in->player == person ||
           stand_in_find(history_first(history), person, STAND_IN_EFFORT, workers, progress,
                         stand_in);
}

/* Takes the history to its end, and returns how many decisions wait for a grade. */
static size_t list_decisions(Review *review, Workers workers)
{
    History *history = &review->history;
    const Turn *turn = &history->now.last;
    size_t count = 0;
    while (!workers_stopped(workers) && history_approach(history, history->now.match.turn + 1)) {
        const bool answered = turn->action == TURN_BUY || turn->action == TURN_DECLINE;
        if (!answered || !review_covers(review, turn->player))
            continue;
        if (history_decision_at(history, turn->number).skipped)
            review->skipped = true;
        else if (++review->decision_count <= MOST_GRADED)
            review->grades[count++] = (Grade){review, .turn = *turn};
    }
    return count;
}

static bool grade_decisions(Review *review, size_t count, RolloutPlan plan, Progress progress)
{
    const bool stops_early = review->job.rollouts == 0;
    MatchSnapshot snapshot = review->history.now;
    while (review->grade_count < count) {
        Grade *grade = &review->grades[review->grade_count];
        history_recall(&review->history, grade->turn.number - 1, &snapshot);
        const Match match = stand_in_match(&snapshot.match, plan.played);
        if (!grade_decision(&match, review->rollouts, stops_early, plan.workers, grade))
            break;
        progress_report(progress, ++review->grade_count, count);
    }
    grades_sort(review->grades, review->grade_count);
    return review->grade_count == count;
}

/* The grades must be in order, the worst first. */
static void add_up_skill(Review *review)
{
    uint32_t refused[MAX_PLAYERS] = {0}; /* sets of squares */
    for (size_t i = 0; i < review->grade_count; i++) {
        const Grade *grade = &review->grades[i];
        const Turn *turn = &grade->turn;
        Score *score = &review->scores[turn->player];
        score->decisions++;
        if (!grade_is_mistake(grade))
            continue;
        score->mistakes++;
        /* A strategy's refusal was priced with its later refusals of that square already in. */
        const uint32_t refusal = (uint32_t)(turn->reason == REASON_ONE_REFUSED) << turn->square;
        if (!(refused[turn->player] & refusal))
            score->skill -= grade_cost(grade);
        refused[turn->player] |= refusal;
    }
}

/* Raises the player's start to what a plan would make of its seat. */
static bool try_best_play(Review *review, Player player, RolloutPlan plan)
{
    const Match first = stand_in_match(history_first(&review->history), plan.played);
    if (player == review->stand_in.player || !review_covers(review, player))
        return true;
    StandIn best;
    if (!stand_in_find(&first, player, STAND_IN_ROUGH_EFFORT, plan.workers, NO_PROGRESS, &best))
        return false;
    const Settings improved = stand_in_settings(plan.played, &best);
    plan.played = &improved;
    Chances chances;
    if (!curve_chances_at(&review->history, first.turn, plan, &chances))
        return false;
    Score *score = &review->scores[player];
    score->start = fmax(score->start, stats_share(chances.wins[player], chances.rollouts));
    return true;
}

static bool score_players(Review *review, RolloutPlan plan, Progress progress)
{
    const History *history = &review->history;
    Chances start;
    Chances end;
    plan.rollouts *= MOST_FOR_ONE;
    if (!curve_chances_at(history, history->first_turn, plan, &start) ||
        !curve_chances_at(history, history->now.match.turn, plan, &end))
        return false;
    add_up_skill(review);
    for (Player player = 0; player < review->roster.count; player++) {
        Score *score = &review->scores[player];
        score->start = stats_share(start.wins[player], start.rollouts);
        score->end = stats_share(end.wins[player], end.rollouts);
        if (!try_best_play(review, player, plan))
            return false;
        score->luck = score->end - score->start - score->skill;
        progress_report(progress, player + 1, review->roster.count);
    }
    review->scored = true;
    return true;
}

/* Steps back from the end for as long as the winner was all but sure. Most long matches are decided
 * early, and their tail would squeeze all that matters into a corner of the chart. */
static uint32_t last_turn_in_doubt(const History *history, RolloutPlan plan)
{
    const Match *last = &history->now.match;
    uint32_t length = history_length(history);
    while (length >= CURVE_POINTS && last->ending != ENDING_NONE) {
        const uint32_t shorter = length - length / 4;
        Chances chances;
        if (!curve_chances_at(history, history->first_turn + shorter, plan, &chances) ||
            stats_share(chances.wins[match_outcome(last).winner], chances.rollouts) < ALL_BUT_SURE)
            break;
        length = shorter;
    }
    return history->first_turn + length;
}

static bool find_curve(Review *review, RolloutPlan plan, Progress progress)
{
    curve_start_until(&review->curve, &review->history, last_turn_in_doubt(&review->history, plan));
    return curve_find_chances(&review->curve, &review->history, plan, progress);
}

Review *review_new(const ReviewJob *job)
{
    Review *review = memory_new(1, sizeof *review);
    history_start(&review->history, job->record);
    review->job = *job;
    review->stand_in = job->stand_in;
    review->job.record = &review->history.record;
    review->roster = roster_of(&job->record->settings.lineup);
    review->grades = memory_new(MOST_GRADED, sizeof *review->grades);
    return review;
}

void review_run(Review *review, Workers workers, Progress progress)
{
    const Settings *settings = &review->job.record->settings;
    const uint32_t usual = curve_usual_rollouts(settings);
    const size_t count = list_decisions(review, workers);
    const uint32_t multiple = (uint32_t)CLAMP(SHARED_BY_ALL / MAX(count, 1), 1, MOST_FOR_ONE);
    review->rollouts = review->job.rollouts ? review->job.rollouts : usual * multiple;
    curve_start(&review->curve, &review->history);
    if (!review_find_stand_in(&review->history, workers, progress_stage(&progress, STAND_IN_DONE),
                              &review->stand_in) ||
        workers_stopped(workers))
        return;
    const Settings played = stand_in_settings(settings, &review->stand_in);
    const RolloutPlan plan = {&played, usual, workers};
    review->complete =
        grade_decisions(review, count, plan, progress_stage(&progress, GRADES_DONE)) &&
        score_players(review, plan, progress_stage(&progress, SCORES_DONE)) &&
        find_curve(review, plan, progress_stage(&progress, CURVE_DONE)) &&
        review_find_swings(review, plan, progress_stage(&progress, 1));
}

void review_free(Review *review)
{
    history_free(&review->history);
    free(review->grades);
    free(review);
}
