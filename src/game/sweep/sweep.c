#include "game/sweep/sweep.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"

/* A byte each: enough for 20,000 games in every cell of the largest grid. */
enum { WINNERS_KEPT = 64 << 20 };

static const ParameterRow SETTINGS[PARAMETER_COUNT] = {
    [PARAMETER_BALANCE] = {"balance",
                           "saldo",
                           {1, MAX_AMOUNT},
                           N_("balance"),
                           N_("The best for %s is a balance of %s, where it wins %s.")},
    [PARAMETER_BONUS] = {"bonus",
                         "bônus",
                         {0, MAX_AMOUNT},
                         N_("bonus"),
                         N_("The best for %s is a bonus of %s, where it wins %s.")},
    [PARAMETER_ROUNDS] = {"rounds",
                          "rodadas",
                          {1, MAX_LIMIT},
                          N_("limit"),
                          N_("The best for %s is a limit of %s, where it wins %s.")},
    [PARAMETER_RULES] = {"rules", "regras", .heading = N_("reading")},
};

ParameterRow parameter_row(Parameter parameter)
{
    if (parameter >= PARAMETER_BALANCE)
        return SETTINGS[parameter];
    const ConditionRow *row = &CONDITIONS[parameter];
    return (ParameterRow){
        row->word, row->portuguese, {row->low, row->high}, row->sweep.heading, row->sweep.best};
}

Parameter parameter_at(size_t index)
{
    for (Parameter parameter = 0; parameter < PARAMETER_COUNT; parameter++)
        if (parameter_row(parameter).heading && index-- == 0)
            return parameter;
    return PARAMETER_COUNT;
}

Condition parameter_condition(Parameter parameter)
{
    return parameter < PARAMETER_BALANCE ? (Condition)parameter : CONDITION_COUNT;
}

Variation variation_of_rules(const Settings *settings)
{
    size_t count = 1;
    for (Reading reading = 0; reading < READING_COUNT; reading++)
        count += !rules_have(settings->rules, reading);
    return (Variation){PARAMETER_RULES, NOBODY, {.count = count}};
}

bool sweep_is_of_rules(const Sweep *sweep)
{
    return sweep->directions == 1 && sweep->variations[0].parameter == PARAMETER_RULES;
}

bool sweep_needs_owner(const Sweep *sweep, size_t direction)
{
    const Variation *variation = &sweep->variations[direction];
    Player last;
    return variation->player != NOBODY &&
           lineup_find(&sweep->settings->lineup, parameter_condition(variation->parameter),
                       &last) != 1;
}

size_t sweep_across(const Sweep *sweep)
{
    return sweep->directions > 1 ? sweep->variations[1].steps.count : 1;
}

size_t sweep_planned(const Sweep *sweep)
{
    return sweep->variations[0].steps.count * sweep_across(sweep);
}

uint32_t sweep_value(const Sweep *sweep, size_t cell, size_t direction)
{
    const Variation *variation = &sweep->variations[direction];
    size_t index = steps_index(cell, direction, sweep_across(sweep));
    if (variation->parameter != PARAMETER_RULES)
        return (uint32_t)steps_value(variation->steps, index);
    for (Reading reading = 0; reading < READING_COUNT && index > 0; reading++)
        if (!rules_have(sweep->settings->rules, reading) && --index == 0)
            return reading;
    return BASELINE;
}

static void set_balance(Settings *settings, Player player, uint32_t value)
{
    uint32_t balances[MAX_PLAYERS] = {0};
    for (Player other = 0; other < settings->lineup.count; other++)
        balances[other] =
            player == NOBODY || other == player ? value : settings_balance(settings, other);
    settings_set_balances(settings, balances);
}

static void apply(Settings *settings, const Variation *variation, uint32_t value)
{
    const Player player = variation->player;
    switch (variation->parameter) {
    case PARAMETER_BALANCE: set_balance(settings, player, value); break;
    case PARAMETER_BONUS: settings->bonus = value; break;
    case PARAMETER_ROUNDS: settings->limit = value; break;
    case PARAMETER_RULES:
        if (value != BASELINE)
            settings->rules = rules_with(settings->rules, (Reading)value);
        break;
    default:
        strategy_set(&settings->lineup.strategies[player],
                     term_of(parameter_condition(variation->parameter), (int32_t)value));
    }
}

Settings sweep_settings(const Sweep *sweep, size_t cell)
{
    Settings settings = *sweep->settings;
    /* What is everyone's comes first, so that it cannot undo a player's own balance. */
    for (int personal = 0; personal < 2; personal++)
        for (size_t direction = 0; direction < sweep->directions; direction++)
            if ((sweep->variations[direction].player != NOBODY) == personal)
                apply(&settings, &sweep->variations[direction],
                      sweep_value(sweep, cell, direction));
    return settings;
}

typedef struct {
    Sweep *sweep;
    Progress progress;
} Run;

static bool take_outcomes(void *context, Span span, const Outcome *outcomes)
{
    const Run *run = context;
    Sweep *sweep = run->sweep;
    SweepCell *cell = &sweep->cells[sweep->complete];
    sweep->count = sweep->complete + 1;
    tally_add(&cell->tally, outcomes, span.count);
    for (uint64_t i = 0; i < span.count && span.first + i <= sweep->paired; i++)
        cell->winners[span.first + i - 1] = outcomes[i].winner;
    progress_report(run->progress, sweep->complete * sweep->games + cell->tally.games,
                    sweep_planned(sweep) * sweep->games);
    return true;
}

void sweep_run(Sweep *sweep, Workers workers, Progress progress)
{
    const size_t planned = sweep_planned(sweep);
    sweep->cells = memory_new(planned, sizeof *sweep->cells);
    sweep->paired = MIN(sweep->games, WINNERS_KEPT / MAX(planned, 1));
    for (; sweep->complete < planned; sweep->complete++) {
        const Settings varied = sweep_settings(sweep, sweep->complete);
        sweep->cells[sweep->complete].winners = memory_new(sweep->paired, sizeof(Player));
        if (!batch_run(&varied, (Span){1, sweep->games}, workers, take_outcomes,
                       &(Run){sweep, progress}))
            break;
    }
}

void sweep_free(const Sweep *sweep)
{
    for (size_t i = 0; i < sweep_planned(sweep); i++)
        free(sweep->cells[i].winners);
    free(sweep->cells);
}
