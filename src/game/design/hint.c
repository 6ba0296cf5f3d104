/* The search for a hint: the moves that the effects favour play a heat, and the best a final. */
#include "game/design/design.h"

#include <math.h>
#include <stdlib.h>

#include "game/design/proposal.h"

enum { FIRST_GAMES = 500, FINALISTS = 6, HEATS_IN_GAMES = 12, FINALS_IN_GAMES = 4 };

/* The most that a hint moves an amount, as a fraction of it. */
static const double MODEST_CHANGE = 0.5;
/* Times 1/√games, about two standard errors of a difference in distance. */
static const double NOISE = 0.75;

static double distance_of(const Trials *trials, const Tally *tally)
{
    return goal_distance(&trials->goal, rates_of(tally), trials->settings->lineup.count);
}

static Tally play_with(const Trials *trials, int amount, int32_t value, Span games)
{
    Prices prices = trials->settings->board.prices;
    amount_set(&prices, amount, value);
    Tally tally = {0};
    trials_play(trials, &prices, games, &tally);
    return tally;
}

static int by_score(const void *first, const void *second)
{
    const Move *one = first;
    const Move *other = second;
    if (one->score != other->score)
        return one->score < other->score ? -1 : 1;
    return one->amount - other->amount;
}

/* Its score is infinite if the goal allows no move. */
static Move choose_move(Trials *trials, const Candidate *now, uint64_t games)
{
    BoardEffects measured;
    effects_measure(trials, &now->prices, games, &measured);
    Move moves[AMOUNTS];
    proposal_single_moves(trials, &measured, now, moves);
    qsort(moves, AMOUNTS, sizeof *moves, by_score);
    const Span heat = trials_take(trials, howmany(games, HEATS_IN_GAMES));
    for (int i = 0; i < FINALISTS && isfinite(moves[i].score); i++) {
        const Tally tally = play_with(trials, moves[i].amount, moves[i].value, heat);
        moves[i].score = distance_of(trials, &tally);
    }
    qsort(moves, FINALISTS, sizeof *moves, by_score);
    return moves[0];
}

Hint hint_find(Trials trials, uint64_t games)
{
    if (trials.goal.max_change == 0 || trials.goal.max_change > MODEST_CHANGE)
        trials.goal.max_change = MODEST_CHANGE;
    Candidate now = {.prices = trials.settings->board.prices};
    trials_play(&trials, &now.prices, trials_take(&trials, FIRST_GAMES), &now.tally);
    games = trials_affordable(games, &now.tally);
    trials_play(&trials, &now.prices, trials_take(&trials, games / FINALS_IN_GAMES), &now.tally);
    const Move move = choose_move(&trials, &now, games);
    Hint hint = {.amount = move.amount, .value = move.value};
    if (!isfinite(move.score))
        return hint;
    const Span final = trials_take(&trials, howmany(games, FINALS_IN_GAMES));
    trials_play(&trials, &now.prices, final, &hint.before);
    hint.after = play_with(&trials, move.amount, move.value, final);
    const double gain = distance_of(&trials, &hint.before) - distance_of(&trials, &hint.after);
    hint.found = !workers_stopped(trials.workers) && gain > NOISE / sqrt((double) final.count);
    return hint;
}
