/* Follows the steepest steps of a review's curve down to single turns, and measures those again
 * with more rollouts. */
#include "game/review/review.h"

#include <math.h>

#include "base/stats.h"
#include "base/top_list.h"

enum { STEPS_TRIED = 12, CLOSER_LOOK = 10 };
static const double LEAST_SWING = 0.05;
/* Standard errors by which a closer look may yet raise a swing. */
static const double ROOM_FOR_LUCK = 2;

static double size_of(const Swing *swing)
{
    return fabs(swing->after - swing->before);
}

static Swing largest_move(const Review *review, const Chances *before, const Chances *after)
{
    Swing largest = {.player = 0};
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        const Swing swing = {.player = player,
                             .before = stats_share(before->wins[player], before->rollouts),
                             .after = stats_share(after->wins[player], after->rollouts)};
        /* Between two players one gains what the other loses. The gain is the one to tell. */
        const double lead = size_of(&swing) - size_of(&largest);
        if (review_covers(review, player) && lead > (swing.after > swing.before ? -1e-9 : 1e-9))
            largest = swing;
    }
    return largest;
}

/* Halves the turns from `first` to `last` until one is left, keeping the half that moves more. It
 * measures that turn closely, unless it clearly moves less than `least`. */
static bool narrow(const Review *review, RolloutPlan plan, uint32_t first, uint32_t last,
                   double least, Swing *swing)
{
    const History *history = &review->history;
    Chances before = {0};
    Chances after = {0};
    bool going = curve_chances_at(history, first, plan, &before) &&
                 curve_chances_at(history, last, plan, &after);
    while (going && last - first > 1) {
        const uint32_t turn = first + (last - first) / 2;
        Chances middle;
        going = curve_chances_at(history, turn, plan, &middle);
        const Swing early = largest_move(review, &before, &middle);
        const Swing late = largest_move(review, &middle, &after);
        const bool keeps_early = size_of(&early) > size_of(&late);
        *(keeps_early ? &last : &first) = turn;
        *(keeps_early ? &after : &before) = middle;
    }
    *swing = largest_move(review, &before, &after);
    const double variance = swing->before * (1 - swing->before) + swing->after * (1 - swing->after);
    if (going && size_of(swing) + ROOM_FOR_LUCK * sqrt(variance / plan.rollouts) < least)
        return true;
    plan.rollouts *= CLOSER_LOOK;
    if (!going || !curve_chances_at(history, first, plan, &before) ||
        !curve_chances_at(history, last, plan, &after))
        return false;
    *swing = largest_move(review, &before, &after);
    MatchSnapshot snapshot = history->now;
    history_recall(history, last, &snapshot);
    swing->turn = snapshot.last;
    return true;
}

/* The point that ends the steepest step not yet tried; 0 if no step is steep enough. */
static size_t steepest_step(const Review *review, const bool *tried)
{
    const Curve *curve = &review->curve;
    size_t steepest = 0;
    double most = 100 * LEAST_SWING / 2;
    for (size_t point = 1; point < curve->count; point++) {
        for (Player player = 0; player < MAX_PLAYERS; player++) {
            const double step =
                fabs(curve->chances[player][point] - curve->chances[player][point - 1]);
            if (!tried[point] && review_covers(review, player) && step > most) {
                most = step;
                steepest = point;
            }
        }
    }
    return steepest;
}

static bool is_larger(const void *swing, const void *other, const void *context)
{
    (void)context;
    return size_of(swing) > size_of(other);
}

static bool is_mistake_at(const Review *review, uint32_t turn)
{
    for (size_t i = 0; i < review->grade_count; i++)
        if (review->grades[i].turn.number == turn)
            return grade_is_mistake(&review->grades[i]);
    return false;
}

bool review_find_swings(Review *review, RolloutPlan plan, Progress progress)
{
    const TopList largest = {review->swings, MOST_SWINGS, sizeof(Swing), is_larger, NULL};
    const uint32_t *turns = review->curve.turns;
    bool tried[CURVE_POINTS] = {false};
    for (int step = 0; step < STEPS_TRIED; step++) {
        const size_t point = steepest_step(review, tried);
        if (point == 0)
            break;
        tried[point] = true;
        Swing swing;
        const double least = fmax(LEAST_SWING, size_of(&review->swings[MOST_SWINGS - 1]));
        if (!narrow(review, plan, turns[point - 1], turns[point], least, &swing))
            return false;
        if (size_of(&swing) >= least && !is_mistake_at(review, swing.turn.number))
            review->swing_count = top_list_offer(&largest, review->swing_count, &swing);
        progress_report(progress, (uint64_t)step + 1, STEPS_TRIED);
    }
    return true;
}
