#include "game/search/adaptation.h"

#include <math.h>
#include <string.h>

#include "base/failure.h"
#include "game/display/roster.h"
#include "game/play/batch.h"
#include "game/play/start.h"

enum { GAMES_TO_RANK = 4000, FEWEST_TO_SETTLE = 1000 };

/* Shares of the games: a gain that is not worth another step, and the most that a settled plan may
 * leave to a reply. */
static const double SMALL_GAIN = 0.005;
static const double SETTLED_GAIN = 0.01;
/* The number of steps is not known, so each takes this part of the progress that is left. */
static const double STEP_PART = 0.3;

Settings settings_shared(const Settings *settings, const Strategy *strategy)
{
    Settings shared = *settings;
    for (Player player = 0; player < shared.lineup.count; player++)
        shared.lineup.strategies[player] = *strategy;
    return shared;
}

bool strategies_alike(const Strategy *one, const Strategy *other)
{
    return strcmp(strategy_entry(one).text, strategy_entry(other).text) == 0;
}

/* The first step in which everyone played the strategy; `count` if none did. */
static size_t step_of(const Adaptation *adaptation, const Strategy *strategy)
{
    size_t step = 0;
    while (step < adaptation->count && !strategies_alike(&adaptation->steps[step].shared, strategy))
        step++;
    return step;
}

static double gain_of(const AdaptationStep *step)
{
    return paired_lead(adaptation_gain(step));
}

/* Of the steps in which everyone played as in this one, that with the largest gain. */
static const AdaptationStep *hardest_test(const Adaptation *adaptation, const AdaptationStep *step)
{
    for (size_t i = 0; i < adaptation->count; i++)
        if (strategies_alike(&adaptation->steps[i].shared, &step->shared) &&
            gain_of(&adaptation->steps[i]) > gain_of(step))
            step = &adaptation->steps[i];
    return step;
}

const AdaptationStep *adaptation_answer(const Adaptation *adaptation)
{
    const AdaptationStep *steps = adaptation->steps;
    const AdaptationStep *answer = hardest_test(adaptation, &steps[adaptation->count - 1]);
    if (adaptation->ending == ADAPTATION_SETTLED || adaptation->ending == ADAPTATION_UNCLEAR)
        return answer;
    for (size_t i = 1; i < adaptation->count; i++)
        if (gain_of(hardest_test(adaptation, &steps[i])) < gain_of(answer))
            answer = hardest_test(adaptation, &steps[i]);
    return answer;
}

static Player player_after(const Settings *settings, Player player)
{
    do
        player = (Player)((player + 1) % settings->lineup.count);
    while (!start_has_player(settings, player));
    return player;
}

/* Once nobody's reply is worth a step: whether the games are enough to call that settled. */
static AdaptationEnding quiet_ending(const Adaptation *adaptation, size_t first)
{
    for (size_t i = first; i < adaptation->count; i++) {
        const Paired gain = adaptation_gain(&adaptation->steps[i]);
        if (gain.trials < FEWEST_TO_SETTLE ||
            paired_lead(gain) + paired_margin(gain) >= SETTLED_GAIN)
            return ADAPTATION_UNCLEAR;
    }
    return ADAPTATION_SETTLED;
}

void adaptation_go_on(Adaptation *adaptation, const Settings *settings)
{
    const size_t count = adaptation->count;
    const AdaptationStep *last = &adaptation->steps[count - 1];
    const Strategy *reply = &last->reply.search.best;
    /* The answer must be one that the search found; the first strategy may be a script. */
    const bool holds = (count > 1 || strategies_alike(reply, &last->shared)) &&
                       gain_of(last) <= fmax(SMALL_GAIN, paired_margin(adaptation_gain(last)));
    const size_t since = step_of(adaptation, &last->shared);
    const Player next =
        adaptation->seats_differ ? player_after(settings, last->reply.player) : last->reply.player;
    if (holds && next == adaptation->steps[since].reply.player)
        adaptation->ending = quiet_ending(adaptation, since);
    else if (!holds && step_of(adaptation, reply) < count)
        adaptation->ending = ADAPTATION_CIRCLE;
    else if (count == ADAPTATION_MOST_STEPS)
        adaptation->ending = ADAPTATION_GAVE_UP;
    else
        adaptation->steps[count] =
            (AdaptationStep){holds ? last->shared : *reply, {.player = next}};
}

static bool seats_differ(const Settings *settings)
{
    bool differ = settings->start || rules_have(settings->rules, ORDER_FIXED);
    for (Player player = 1; player < settings->lineup.count; player++)
        differ |= settings_balance(settings, player) != settings_balance(settings, 0);
    return differ;
}

static Strategy most_winning(const Settings *settings, Workers workers)
{
    Tally tally = {0};
    batch_tally(settings, (Span){MAX_GAMES + 1, GAMES_TO_RANK}, workers, &tally);
    return settings->lineup.strategies[tally_rank(&tally, settings->lineup.count).order[0]];
}

bool adaptation_find(const SearchJob *job, Workers workers, Progress progress,
                     Adaptation *adaptation)
{
    *adaptation = (Adaptation){.seats_differ = seats_differ(job->settings)};
    adaptation->steps[0].shared = most_winning(job->settings, workers);
    adaptation->steps[0].reply.player = job->player;
    while (adaptation->ending == ADAPTATION_UNFINISHED) {
        AdaptationStep *step = &adaptation->steps[adaptation->count];
        const Settings settings = settings_shared(job->settings, &step->shared);
        const double end = progress.staged + STEP_PART * (1 - progress.staged);
        if (!solution_find(&(SearchJob){&settings, step->reply.player, job->effort, job->games},
                           workers, progress_stage(&progress, end), &step->reply)) {
            if (adaptation->count == 0 && !failure_pending())
                adaptation->count = 1;
            return false;
        }
        adaptation->count++;
        adaptation_go_on(adaptation, job->settings);
    }
    return true;
}
