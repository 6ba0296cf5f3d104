#include "game/search/curve.h"

#include <math.h>

#include "base/stats.h"
#include "game/search/stand_in.h"

enum { USUAL_ROLLOUTS = 1000, LEAST_ROLLOUTS = 100, LONG_GAME = 100000, POINTS_OF_LONG_GAME = 32 };

uint32_t curve_usual_rollouts(const Settings *settings)
{
    return CLAMP(10 * USUAL_ROLLOUTS * DEFAULT_LIMIT / settings->limit, LEAST_ROLLOUTS,
                 USUAL_ROLLOUTS);
}

void curve_start(Curve *curve, const History *history)
{
    curve_start_until(curve, history, history->now.match.turn);
}

void curve_start_until(Curve *curve, const History *history, uint32_t last)
{
    const uint32_t length = last - history->first_turn;
    curve->count = (size_t)MIN(length + 1, CURVE_POINTS);
    MatchSnapshot snapshot = history->now;
    for (size_t point = 0; point < curve->count; point++) {
        uint32_t played = (uint32_t)((uint64_t)length * point / MAX(curve->count - 1, 1));
        /* In a very long match the nearest checkpoint is near enough, and costs nothing. */
        if (played < length && length / CURVE_POINTS > history->spacing)
            played -= played % history->spacing;
        curve->turns[point] = history->first_turn + played;
        history_recall(history, curve->turns[point], &snapshot);
        const Match *match = &snapshot.match;
        for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
            curve->balances[match->players[seat]][point] =
                match_is_in(match, seat) ? (double)match->balance[seat] : NAN;
            curve->chances[match->players[seat]][point] = NAN;
        }
    }
}

void curve_set_chances(Curve *curve, size_t point, const Chances *chances)
{
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        /* A line falls to 0 at the first point after its player went out, and ends there. */
        const bool shown = !isnan(curve->balances[player][point - (point > 0)]);
        curve->chances[player][point] =
            shown ? 100 * stats_share(chances->wins[player], chances->rollouts) : NAN;
    }
}

bool curve_chances_at(const History *history, uint32_t turn, RolloutPlan plan, Chances *chances)
{
    MatchSnapshot snapshot = history->now;
    history_recall(history, turn, &snapshot);
    const Match match = stand_in_match(&snapshot.match, plan.played);
    return chances_of(&match, plan.rollouts, plan.workers, chances);
}

/* Keeps fewer of the points, the first and the last among them. */
static void thin_out(Curve *curve, size_t count)
{
    for (size_t point = 0; point < count; point++) {
        const size_t old = point * (curve->count - 1) / (count - 1);
        curve->turns[point] = curve->turns[old];
        for (Player player = 0; player < MAX_PLAYERS; player++)
            curve->balances[player][point] = curve->balances[player][old];
    }
    curve->count = count;
}

bool curve_find_chances(Curve *curve, const History *history, RolloutPlan plan, Progress progress)
{
    if (plan.played->limit > LONG_GAME && curve->count > POINTS_OF_LONG_GAME)
        thin_out(curve, POINTS_OF_LONG_GAME);
    for (size_t point = 0; point < curve->count; point++) {
        Chances chances;
        if (!curve_chances_at(history, curve->turns[point], plan, &chances))
            return false;
        curve_set_chances(curve, point, &chances);
        progress_report(progress, point + 1, curve->count);
    }
    return true;
}
