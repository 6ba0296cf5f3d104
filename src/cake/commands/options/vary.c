#include "cake/commands/options/vary.h"

#include "base/language.h"
#include "base/parse.h"
#include "cake/format/sweep_words.h"
#include "cli/vary.h"

enum { USUAL_MIX_STEP = 10, FINEST_MIX_STEP = 4 };

static const char *portuguese_word(size_t index)
{
    static const char *const words[CAKE_PARAMETERS] = {
        "modesto", "justo", "ganancioso", "agentes", "viscosidade", "distância", "mistura"};
    return index < COUNT_OF(words) ? words[index] : NULL;
}

static VaryLimits limits_of(CakeParameter parameter)
{
    const char *name = cake_parameter_key(parameter);
    switch (parameter) {
    case CAKE_VARY_AGENTS: return (VaryLimits){name, 1, CAKE_MAX_AGENTS, false};
    case CAKE_VARY_VISCOSITY: return (VaryLimits){name, 0, 1, true};
    case CAKE_VARY_DISTANCE: return (VaryLimits){name, 0, CAKE_MAX_DISTANCE, true};
    default: return (VaryLimits){name, 0, CAKE_MAX_WEIGHT, false};
    }
}

static bool read_mix(const char *text, CakeVariation *variation, Error *error)
{
    uint64_t percent = USUAL_MIX_STEP;
    if (text && (!parse_whole(text, FINEST_MIX_STEP, 50, &percent) || 100 % percent != 0))
        return FAIL_USAGE(error,
                          _("expected mix, or mix=STEP with a step of 4, 5, 10, 20, 25 or 50"));
    *variation = cake_variation_of_mix((uint32_t)percent);
    return true;
}

bool cake_vary_parse(const Option *option, const char *text, void *target, Error *error)
{
    CakeSweepPlan *plan = target;
    Line name;
    size_t index;
    parse_item(&text, '=', &name);
    if (!vary_has_room(plan->directions, error) ||
        !vary_read_name(name.text, option->words, portuguese_word, &index, error))
        return false;
    CakeVariation variation = {.parameter = (CakeParameter)index};
    if (variation.parameter == CAKE_VARY_MIX
            ? !read_mix(text, &variation, error)
            : !vary_read_steps(text, limits_of(variation.parameter), &variation.steps, error))
        return false;
    const bool after_mix = plan->directions > 0 && cake_sweep_mix(plan);
    plan->variations[plan->directions++] = after_mix ? plan->variations[0] : variation;
    if (after_mix)
        plan->variations[0] = variation;
    return true;
}

static bool covers(CakeParameter varied, CakeParameter parameter)
{
    return varied == parameter || (varied == CAKE_VARY_MIX && parameter < CAKE_VARY_AGENTS);
}

static bool check_overlaps(const CakeSweepPlan *plan, Error *error)
{
    static const CakeSettings usual = CAKE_DEFAULTS;
    const CakeParameter first = plan->variations[0].parameter;
    const CakeParameter last = plan->variations[plan->directions - 1].parameter;
    if (plan->directions > 1 && first == last)
        return vary_refuse_twice(cake_parameter_key(first), error);
    if (plan->directions > 1 && covers(last, first))
        return FAIL_USAGE(error, _("--vary mix already varies %s"), cake_parameter_key(first));
    for (CakeParameter parameter = 0; parameter < CAKE_VARY_MIX; parameter++)
        if ((covers(first, parameter) || covers(last, parameter)) &&
            cake_parameter_value(&plan->plan.settings, parameter) !=
                cake_parameter_value(&usual, parameter))
            return FAIL_USAGE(error, _("--%s would be ignored, because --vary gives it its values"),
                              cake_parameter_key(parameter));
    return true;
}

bool cake_vary_check(const CakeSweepPlan *plan, Error *error)
{
    if (!check_overlaps(plan, error) ||
        !vary_check_size(plan->variations[0].steps.count, cake_sweep_across(plan), error))
        return false;
    /* Values only rise, so if any cell has no weight, the first has none. */
    const CakePlan first = cake_sweep_cell(plan, 0);
    if (cake_total_weight(&first.settings) == 0)
        return FAIL_USAGE(error,
                          _("with %s, all three weights are 0; at least one must be above 0"),
                          cake_describe_cell(plan, 0).text);
    return plan->plan.runs <= cake_sweep_most_runs(plan) ||
           FAIL_USAGE(error,
                      _("a sweep has at most %d runs in all, so --runs can be at most %u here"),
                      CAKE_MOST_SWEEP_RUNS, cake_sweep_most_runs(plan));
}
