#include "game/study/chances.h"

#include "base/macros.h"
#include "base/stats.h"
#include "game/study/batch.h"

/* One position, or two that differ by a decision. */
typedef struct {
    Match positions[2];
    size_t count;
    /* By the winner from the first position, and that from the last. */
    uint32_t wins[MAX_PLAYERS][MAX_PLAYERS];
} Rollouts;

static Player roll_out(const Match *position, uint32_t index)
{
    Match match = *position;
    match_fork_dice(&match, index);
    match_finish(&match);
    return match_outcome(&match).winner;
}

static void roll_out_span(const void *context, Span span, void *result)
{
    const Rollouts *trial = context;
    Player(*winners)[2] = result;
    for (uint64_t i = 0; i < span.count; i++) {
        const uint32_t index = (uint32_t)(span.first + i);
        winners[i][0] = roll_out(&trial->positions[0], index);
        winners[i][1] = trial->count > 1 ? roll_out(&trial->positions[1], index) : winners[i][0];
    }
}

static bool count_winners(void *context, Span span, const void *result)
{
    Rollouts *trial = context;
    const Player *winners = result;
    for (uint64_t i = 0; i < span.count; i++)
        trial->wins[winners[2 * i]][winners[2 * i + 1]]++;
    return true;
}

static bool run_trial(Rollouts *trial, uint32_t rollouts, Workers workers)
{
    const uint64_t chunk = batch_chunk(trial->positions[0].settings) / 2 + 1;
    return parallel_run(
        &(ParallelJob){
            {0, rollouts}, chunk, 2 * chunk * sizeof(Player), trial, roll_out_span, count_winners},
        workers);
}

bool chances_of(const Match *match, uint32_t rollouts, Workers workers, Chances *chances)
{
    Rollouts trial = {.positions = {*match}, .count = 1};
    const bool finished = run_trial(&trial, rollouts, workers);
    chances->rollouts = rollouts;
    for (Player player = 0; player < MAX_PLAYERS; player++)
        chances->wins[player] = trial.wins[player][player];
    return finished;
}

bool chances_advise(const Match *match, uint32_t rollouts, Workers workers, Advice *advice)
{
    Rollouts trial = {.positions = {*match, *match}, .count = 2};
    const Player player = match_turn(&trial.positions[0], CHOICE_BUY).player;
    match_turn(&trial.positions[1], CHOICE_PASS);
    if (!run_trial(&trial, rollouts, workers))
        return false;

    uint32_t bought = 0;
    uint32_t passed = 0;
    for (Player other = 0; other < MAX_PLAYERS; other++) {
        bought += trial.wins[player][other];
        passed += trial.wins[other][player];
    }
    *advice = (Advice){rollouts, stats_share(bought, rollouts), stats_share(passed, rollouts), 0,
                       CHOICE_STRATEGY};
    /* Only rollouts that the decision turned carry any error into the difference. */
    const uint32_t turned = bought + passed - 2 * trial.wins[player][player];
    const double gain = advice->if_bought - advice->if_passed;
    advice->margin = stats_mean_margin(stats_share(turned, rollouts) - gain * gain, rollouts);
    if (gain > advice->margin || -gain > advice->margin)
        advice->better = gain > 0 ? CHOICE_BUY : CHOICE_PASS;
    return true;
}
