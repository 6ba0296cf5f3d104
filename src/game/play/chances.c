#include "game/play/chances.h"

#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/stats.h"
#include "game/play/batch.h"

/* One position, or two that differ by a decision. */
typedef struct {
    Match positions[2];
    size_t count;
    Player watched;            /* if not NOBODY, any other winner counts as NOBODY */
    uint32_t wins[NOBODY + 1]; /* from the first position */
    Paired paired;             /* the watched player's wins from the first, and from the last */
} Rollouts;

static Player winner_of(const Match *match, Player watched)
{
    if (watched == NOBODY)
        return match_outcome(match).winner;
    return match_won_by(match, watched) ? watched : NOBODY;
}

/* The result has each rollout's winners, from every position in turn. */
static void roll_out_span(const void *context, Span span, void *result)
{
    const Rollouts *trial = context;
    const size_t count = span.count * trial->count;
    Match *matches = memory_resize(NULL, count, sizeof *matches);
    for (size_t position = 0; position < trial->count; position++) {
        for (uint64_t i = 0; i < span.count; i++) {
            Match *match = &matches[i * trial->count + position];
            *match = trial->positions[position];
            match_fork_dice(match, (uint32_t)(span.first + i));
        }
    }
    matches_play_out(matches, count, trial->watched);
    Player *winners = result;
    for (size_t i = 0; i < count; i++)
        winners[i] = winner_of(&matches[i], trial->watched);
    free(matches);
}

static bool count_winners(void *context, Span span, const void *result)
{
    Rollouts *trial = context;
    const Player *winners = result;
    for (uint64_t i = 0; i < span.count; i++, winners += trial->count) {
        trial->wins[winners[0]]++;
        paired_add(&trial->paired, winners[0] == trial->watched,
                   winners[trial->count - 1] == trial->watched);
    }
    return true;
}

static bool run_trial(Rollouts *trial, uint32_t rollouts, Workers workers)
{
    const uint64_t chunk = howmany(batch_chunk(trial->positions[0].settings), trial->count);
    return parallel_run(&(ParallelJob){{0, rollouts},
                                       chunk,
                                       chunk * trial->count * sizeof(Player),
                                       trial,
                                       roll_out_span,
                                       count_winners},
                        workers);
}

bool chances_of(const Match *match, uint32_t rollouts, Workers workers, Chances *chances)
{
    Rollouts trial = {.positions = {*match}, .count = 1, .watched = NOBODY};
    const bool finished = run_trial(&trial, rollouts, workers);
    chances->rollouts = rollouts;
    for (Player player = 0; player < MAX_PLAYERS; player++)
        chances->wins[player] = trial.wins[player];
    return finished;
}

bool chances_advise(const Match *match, uint32_t rollouts, Workers workers, Advice *advice)
{
    Rollouts trial = {.positions = {*match, *match}, .count = 2};
    trial.watched = match_turn(&trial.positions[0], CHOICE_BUY).player;
    match_turn(&trial.positions[1], CHOICE_PASS);
    if (!run_trial(&trial, rollouts, workers))
        return false;

    const Paired paired = trial.paired;
    *advice = (Advice){rollouts, paired_first_share(paired), paired_second_share(paired),
                       paired_margin(paired), CHOICE_STRATEGY};
    const double gain = paired_lead(paired);
    if (gain > advice->margin || -gain > advice->margin)
        advice->better = gain > 0 ? CHOICE_BUY : CHOICE_PASS;
    return true;
}
