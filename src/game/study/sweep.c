#include "game/study/sweep.h"

#include <math.h>
#include <stdlib.h>

#include "base/macros.h"
#include "base/memory.h"
#include "base/stats.h"

enum { WINNERS_KEPT = 8 << 20 };

static const struct {
    const char *name;
    AmountRange range;
} SETTINGS[PARAMETER_COUNT] = {
    [PARAMETER_BALANCE] = {"balance", {1, MAX_AMOUNT}},
    [PARAMETER_BONUS] = {"bonus", {0, MAX_AMOUNT}},
    [PARAMETER_ROUNDS] = {"rounds", {1, MAX_LIMIT}},
    [PARAMETER_RULES] = {"rules", {0, 0}},
};

const char *parameter_name(Parameter parameter)
{
    return parameter < PARAMETER_BALANCE ? CONDITIONS[parameter].word : SETTINGS[parameter].name;
}

Parameter parameter_at(size_t index)
{
    for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++)
        if ((parameter >= PARAMETER_BALANCE || CONDITIONS[parameter].sweep.heading) && index-- == 0)
            return parameter;
    return PARAMETER_COUNT;
}

Condition parameter_condition(Parameter parameter)
{
    return parameter < PARAMETER_BALANCE ? (Condition)parameter : CONDITION_COUNT;
}

AmountRange parameter_range(Parameter parameter)
{
    return parameter < PARAMETER_BALANCE
               ? (AmountRange){CONDITIONS[parameter].low, CONDITIONS[parameter].high}
               : SETTINGS[parameter].range;
}

Settings sweep_settings(const Sweep *sweep, size_t row)
{
    Settings settings = *sweep->settings;
    const uint32_t value = sweep->rows[row].value;
    switch (sweep->parameter) {
    case PARAMETER_BALANCE: settings.balance = value; break;
    case PARAMETER_BONUS: settings.bonus = value; break;
    case PARAMETER_ROUNDS: settings.limit = value; break;
    case PARAMETER_RULES:
        if (value != BASELINE)
            settings.rules = rules_with(settings.rules, (Reading)value);
        break;
    default:
        strategy_set(&settings.lineup.strategies[sweep->player],
                     term_of(parameter_condition(sweep->parameter), (int32_t)value));
    }
    return settings;
}

static void plan_rows(Sweep *sweep, Variation variation)
{
    sweep->rows = memory_new(MAX_SWEEP_VALUES, sizeof *sweep->rows);
    if (variation.parameter != PARAMETER_RULES) {
        for (uint32_t value = variation.from; value <= variation.to; value += variation.step)
            sweep->rows[sweep->planned++].value = value;
        return;
    }
    sweep->rows[sweep->planned++].value = BASELINE;
    for (Reading reading = 0; reading < READING_COUNT; reading++)
        if (!rules_have(sweep->settings->rules, reading))
            sweep->rows[sweep->planned++].value = reading;
}

typedef struct {
    Sweep *sweep;
    ProgressListener listener;
} Run;

static bool take_outcomes(void *context, Span span, const Outcome *outcomes)
{
    const Run *run = context;
    Sweep *sweep = run->sweep;
    SweepRow *row = &sweep->rows[sweep->complete];
    sweep->count = sweep->complete + 1;
    tally_add(&row->tally, outcomes, span.count);
    for (uint64_t i = 0; i < span.count && span.first + i <= sweep->paired; i++)
        row->winners[span.first + i - 1] = outcomes[i].winner;
    if (run->listener.tell)
        run->listener.tell(run->listener.context, sweep->complete * sweep->games + row->tally.games,
                           sweep->planned * sweep->games);
    return true;
}

Sweep sweep_run(const Settings *settings, Variation variation, uint64_t games, Workers workers,
                ProgressListener listener)
{
    Sweep sweep = {
        .settings = settings, .parameter = variation.parameter, .player = NOBODY, .games = games};
    lineup_find(&settings->lineup, parameter_condition(variation.parameter), &sweep.player);
    plan_rows(&sweep, variation);
    sweep.paired = MIN(games, WINNERS_KEPT / MAX(sweep.planned, 1));
    for (; sweep.complete < sweep.planned; sweep.complete++) {
        const Settings varied = sweep_settings(&sweep, sweep.complete);
        sweep.rows[sweep.complete].winners = memory_new(sweep.paired, sizeof(Player));
        if (!batch_run(&varied, (Span){1, games}, workers, take_outcomes, &(Run){&sweep, listener}))
            break;
    }
    return sweep;
}

void sweep_free(Sweep *sweep)
{
    for (size_t i = 0; i < sweep->planned; i++)
        free(sweep->rows[i].winners);
    free(sweep->rows);
}

size_t sweep_best(const Sweep *sweep, Player player)
{
    size_t best = 0;
    for (size_t i = 1; i < sweep->complete; i++)
        if (sweep->rows[i].tally.wins[player] > sweep->rows[best].tally.wins[player])
            best = i;
    return best;
}

/* McNemar's exact test, on the games that the player wins in one row and not in the other. Past
 * the games whose winners are kept, such games are taken to be as frequent as among those. */
bool sweep_tells_apart(const Sweep *sweep, Player player, size_t row, size_t other)
{
    const SweepRow *a = &sweep->rows[row];
    const SweepRow *b = &sweep->rows[other];
    uint64_t seen = 0;
    for (uint64_t i = 0; i < sweep->paired; i++)
        seen += (a->winners[i] == player) != (b->winners[i] == player);
    const uint64_t lead = MAX(a->tally.wins[player], b->tally.wins[player]) -
                          MIN(a->tally.wins[player], b->tally.wins[player]);
    const uint64_t scaled =
        (uint64_t)round(stats_share(seen, sweep->paired) * (double)sweep->games);
    const uint64_t against = (MAX(scaled, lead) - lead) / 2;
    return stats_even_test(against + lead, against) * (double)(sweep->complete - 1) < STATS_LEVEL;
}
