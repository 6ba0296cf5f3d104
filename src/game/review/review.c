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
static const double CURVE_DONE = 0.65;
static const double SWINGS_DONE = 0.75;

static const double ALL_BUT_SURE = 0.98;

Player review_person(const MatchRecord *record)
{
    Player person = record->person;
    if (record->decision_count > 0) {
        History history;
        record_open(record, &history);
        MatchSnapshot snapshot = history.now;
        history_recall(&history, record->decisions[record->decision_count - 1].turn, &snapshot);
        person = snapshot.last.player;
        history_free(&history);
    }
    if (person == NOBODY)
        lineup_find(&record->settings.lineup, CONDITION_HUMAN, &person);
    return person;
}

typedef struct {
    Review *review;
    Settings played;
    Workers workers;
    Progress progress;
    bool stops_early; /* unless the number of rollouts was asked for */
} Reviewer;

static bool find_stand_in(Reviewer *reviewer)
{
    Review *review = reviewer->review;
    const Player person = review_person(&review->record);
    if (review->stand_in.player != person) {
        review->stand_in = NO_STAND_IN;
        if (person != NOBODY &&
            !stand_in_find(history_first(&review->history), person, STAND_IN_EFFORT,
                           reviewer->workers, progress_stage(&reviewer->progress, STAND_IN_DONE),
                           &review->stand_in))
            return false;
    }
    reviewer->played = stand_in_settings(&review->record.settings, &review->stand_in);
    return true;
}

/* Takes the history to its end, and returns how many decisions wait for a grade. */
static size_t list_decisions(Review *review, uint32_t skipped_from, Workers workers)
{
    History *history = &review->history;
    size_t count = 0;
    for (uint32_t before = history->first_turn; !workers_stopped(workers); before++) {
        history_approach(history, before + 1);
        if (history->now.match.turn == before)
            break;
        const Turn *turn = &history->now.last;
        const bool decided = turn->action == TURN_BUY || turn->action == TURN_DECLINE;
        const bool skipped =
            skipped_from > 0 && turn->number >= skipped_from && turn->reason == REASON_CHOSEN;
        if (decided && !skipped && review_covers(review, turn->player) &&
            ++review->decision_count <= MOST_GRADED)
            review->grades[count++] = (Grade){review, .turn = *turn};
    }
    return count;
}

static bool grade_decisions(Reviewer *reviewer, size_t count)
{
    Review *review = reviewer->review;
    const Progress progress = progress_stage(&reviewer->progress, GRADES_DONE);
    MatchSnapshot snapshot = review->history.now;
    for (; review->grade_count < count; review->grade_count++) {
        Grade *grade = &review->grades[review->grade_count];
        history_recall(&review->history, grade->turn.number - 1, &snapshot);
        const Match match = stand_in_match(&snapshot.match, &reviewer->played);
        if (!grade_decision(&match, review->rollouts, reviewer->stops_early, reviewer->workers,
                            grade))
            return false;
        progress_report(progress, review->grade_count + 1, count);
    }
    return true;
}

static bool is_mistake_at(const void *context, uint32_t turn)
{
    const Review *review = context;
    for (size_t i = 0; i < review->grade_count; i++)
        if (review->grades[i].turn.number == turn)
            return grade_is_mistake(&review->grades[i]);
    return false;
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

static bool score_players(Reviewer *reviewer, RolloutPlan plan)
{
    Review *review = reviewer->review;
    const History *history = &review->history;
    Chances start;
    Chances end;
    const Progress progress = progress_stage(&reviewer->progress, 1);
    plan.rollouts *= MOST_FOR_ONE;
    if (!curve_chances_at(history, history->first_turn, plan, &start) ||
        !curve_chances_at(history, history->now.match.turn, plan, &end))
        return false;
    add_up_skill(review);
    for (Player player = 0; player < reviewer->played.lineup.count; player++) {
        Score *score = &review->scores[player];
        score->start = stats_share(start.wins[player], start.rollouts);
        score->end = stats_share(end.wins[player], end.rollouts);
        if (!try_best_play(review, player, plan))
            return false;
        score->luck = score->end - score->start - score->skill;
        progress_report(progress, player + 1, reviewer->played.lineup.count);
    }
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

static bool find_luck(Reviewer *reviewer, bool scores_only)
{
    Review *review = reviewer->review;
    const RolloutPlan plan = {&reviewer->played, curve_usual_rollouts(&reviewer->played),
                              reviewer->workers};
    if (scores_only)
        return score_players(reviewer, plan);
    curve_start_until(&review->curve, &review->history, last_turn_in_doubt(&review->history, plan));
    return curve_find_chances(&review->curve, &review->history, plan,
                              progress_stage(&reviewer->progress, CURVE_DONE)) &&
           swings_find(&review->history, &review->curve,
                       (SwingQuery){review->subject, is_mistake_at, review,
                                    progress_stage(&reviewer->progress, SWINGS_DONE)},
                       plan, &review->swings) &&
           score_players(reviewer, plan);
}

static uint32_t rollouts_for(const Settings *settings, size_t decisions)
{
    const size_t multiple = CLAMP(SHARED_BY_ALL / MAX(decisions, 1), 1, MOST_FOR_ONE);
    return curve_usual_rollouts(settings) * (uint32_t)multiple;
}

Review *review_run(const ReviewJob *job, Workers workers)
{
    Review *review = memory_new(1, sizeof *review);
    review->record = record_copy(job->record);
    review->file = job->file;
    review->roster = roster_of(&review->record.settings.lineup);
    review->subject = job->subject;
    review->stand_in = job->stand_in;
    review->grades = memory_new(MOST_GRADED, sizeof *review->grades);
    record_open(&review->record, &review->history);
    const size_t count = list_decisions(review, job->skipped_from, workers);
    review->rollouts = job->rollouts ? job->rollouts : rollouts_for(&job->record->settings, count);
    curve_start(&review->curve, &review->history);

    Reviewer reviewer = {review, .workers = workers, .progress = job->progress,
                         .stops_early = job->rollouts == 0};
    const bool graded =
        !workers_stopped(workers) && find_stand_in(&reviewer) && grade_decisions(&reviewer, count);
    grades_sort(review->grades, review->grade_count);
    review->complete = graded && find_luck(&reviewer, job->scores_only);
    return review;
}

void review_free(Review *review)
{
    if (!review)
        return;
    history_free(&review->history);
    record_free(&review->record);
    free(review->grades);
    free(review);
}
