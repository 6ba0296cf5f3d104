#include "base/language.h"
#include "base/parse.h"
#include "cake/format/report.h"
#include "cake/format/words.h"
#include "cake/screens/open.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "cli/vary.h"

/* The ticks and the runs have other defaults in a sweep. */
#define NOT_GIVEN UINT32_MAX

enum { USUAL_MIX_STEP = 10, FINEST_MIX_STEP = 4 };

typedef struct {
    CakeSweepPlan sweep; /* with no directions unless --vary is given */
    Seed seed;
    uint32_t threads;
    Format format;
} Arguments;

static const char *rule_word(size_t index)
{
    static const char *const words[] = {
        [CAKE_LOTTERY_ONCE] = "lottery=once", [CAKE_LOTTERY_REPEAT] = "lottery=repeat"};
    return index < COUNT_OF(words) ? words[index] : NULL;
}

static bool parse_rule(const Option *option, const char *text, void *target, Error *error)
{
    size_t index;
    if (!option_read_word(text, option->words, &index, error))
        return false;
    *(CakeLottery *)target = (CakeLottery)index;
    return true;
}

static const char *parameter_word(size_t index)
{
    return index < CAKE_PARAMETERS ? CAKE_RANGES[index].key : NULL;
}

static const char *portuguese_word(size_t index)
{
    static const char *const words[CAKE_PARAMETERS] = {
        "modesto", "justo", "ganancioso", "agentes", "viscosidade", "distância", "mistura"};
    return index < COUNT_OF(words) ? words[index] : NULL;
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

static bool parse_vary(const Option *option, const char *text, void *target, Error *error)
{
    CakeSweepPlan *plan = target;
    Line name;
    size_t index;
    parse_item(&text, '=', &name);
    if (!vary_has_room(plan->directions, error) ||
        !vary_read_name(name.text, option->words, portuguese_word, &index, error))
        return false;
    CakeVariation variation = {.parameter = (CakeParameter)index};
    const CakeRange range = CAKE_RANGES[index];
    const VaryLimits limits = {range.key, (uint64_t)range.low, (uint64_t)range.high, !range.whole};
    if (variation.parameter == CAKE_MIX ? !read_mix(text, &variation, error)
                                        : !vary_read_steps(text, limits, &variation.steps, error))
        return false;
    const bool after_mix = cake_sweep_mix(plan) != NULL;
    plan->variations[plan->directions++] = after_mix ? plan->variations[0] : variation;
    if (after_mix)
        plan->variations[0] = variation;
    return true;
}

static bool check_overlaps(const CakeSweepPlan *plan, Error *error)
{
    static const CakeSettings usual = CAKE_DEFAULTS;
    const CakeParameter first = plan->variations[0].parameter;
    const CakeParameter last = plan->variations[plan->directions - 1].parameter;
    if (plan->directions > 1 && first == last)
        return vary_refuse_twice(CAKE_RANGES[first].key, error);
    if (plan->directions > 1 && last == CAKE_MIX && first < CAKE_AGENTS)
        return FAIL_USAGE(error, _("--vary mix already varies %s"), CAKE_RANGES[first].key);
    for (CakeParameter parameter = 0; parameter < CAKE_MIX; parameter++)
        if (cake_sweep_varies(plan, parameter) &&
            cake_value(&plan->plan.settings, parameter) != cake_value(&usual, parameter))
            return FAIL_USAGE(error, _("--%s would be ignored, because --vary gives it its values"),
                              CAKE_RANGES[parameter].key);
    return true;
}

/* Whether every cell can be played, and no option is left unused. */
static bool check_sweep(const CakeSweepPlan *plan, Error *error)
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

static const Option MODEL_OPTIONS[] = {
    {"agents", "N", N_("agents at the start, up to 100000 (default: 200)"), option_uint32,
     offsetof(CakeSettings, agents), .low = 1, .high = CAKE_MAX_AGENTS},
    {"modest", N_("WEIGHT"),
     N_("how common the agents who ask for a third are at the start, "
        "0 to 100; only the ratios of the weights matter (default: 50)"),
     option_uint32, offsetof(CakeSettings, weights[CAKE_MODEST]), .high = CAKE_MAX_WEIGHT},
    {"fair", N_("WEIGHT"), N_("the same for those who ask for a half (default: 50)"), option_uint32,
     offsetof(CakeSettings, weights[CAKE_FAIR]), .high = CAKE_MAX_WEIGHT},
    {"greedy", N_("WEIGHT"), N_("the same for those who ask for two thirds (default: 50)"),
     option_uint32, offsetof(CakeSettings, weights[CAKE_GREEDY]), .high = CAKE_MAX_WEIGHT},
    {"viscosity", "X", N_("0 to 1; more keeps an agent near its kin (default: 0.8)"), option_real,
     offsetof(CakeSettings, motion.viscosity), .high = 1},
    {"distance", "X",
     N_("0 to 10; a move is 1 + distance × (1 − viscosity) patches long (default: 4)"), option_real,
     offsetof(CakeSettings, motion.distance), .high = CAKE_MAX_DISTANCE},
    {"rule", N_("NAME=VALUE"),
     N_("lottery=once lets an agent breed at most once a tick (default); lottery=repeat sets no "
        "limit, as the NetLogo code does"),
     parse_rule, offsetof(CakeSettings, lottery), .words = rule_word},
    {0},
};

static const Option RUN_OPTIONS[] = {
    {"ticks", "N", N_("the length of a run, up to 1000000 (default: 200, or 60 with --vary)"),
     option_uint32, offsetof(Arguments, sweep.plan.ticks), .high = CAKE_MAX_TICKS},
    {"runs", "N",
     N_("independent runs to sum up, up to 1000000 (default: 1, or 20 for each cell with --vary)"),
     option_uint32, offsetof(Arguments, sweep.plan.runs), .low = 1, .high = CAKE_MAX_RUNS},
    {"first-run", "N", N_("begin with run N of the seed, to see it again (default: 1)"),
     option_uint32, offsetof(Arguments, sweep.plan.first_run), .low = 1, .high = CAKE_MAX_RUNS},
    {"vary", N_("NAME=FROM:TO:STEP|mix"),
     N_("play the runs for each value of agents, modest, fair, greedy, viscosity or distance; or "
        "with mix or mix=STEP, for each starting mix. Give it twice for a grid"),
     parse_vary, offsetof(Arguments, sweep), .words = parameter_word},
    {"format", "text|csv|json|svg", N_("print text, csv (every tick), json (final counts) or svg"),
     option_format, .offset = offsetof(Arguments, format)},
    DECIMAL_COMMA_OPTION,
    {0},
};

/* Each is false if it was stopped, or if the output failed, which main() then says. */
static bool print_runs(const CakePlan *plan, Format format, Workers workers)
{
    CakeReport report = {stdout, format, .plan = *plan};
    CakeObserver observer = cake_report_begin(&report);
    observer.progress = progress_line_counts(format == FORMAT_CSV || format == FORMAT_JSON);
    const bool complete =
        cake_batch_play((CakeBatch){plan, 1, {1, plan->runs}}, &observer, workers);
    progress_line_finish();
    cake_report_end(&report);
    return complete;
}

static bool print_sweep(const CakeSweepPlan *plan, Format format, Workers workers)
{
    CakeSweep *sweep = cake_sweep_play(plan, workers, progress_line_counts(false));
    const bool complete = !cake_sweep_partial(sweep);
    progress_line_finish();
    cake_sweep_print(stdout, format, sweep);
    cake_sweep_free(sweep);
    return complete;
}

static bool complete_plan(CakeSweepPlan *sweep, Error *error)
{
    CakePlan *plan = &sweep->plan;
    const bool varies = sweep->directions > 0;
    if (plan->ticks == NOT_GIVEN)
        plan->ticks = varies ? CAKE_SWEEP_TICKS : CAKE_DEFAULT_TICKS;
    if (plan->runs == NOT_GIVEN)
        plan->runs = varies ? CAKE_SWEEP_RUNS : 1;
    if (plan->runs > cake_most_runs(plan))
        return FAIL_USAGE(error, _("--first-run and --runs go past the last run of a seed, %d"),
                          CAKE_MAX_RUNS);
    if (varies)
        return check_sweep(sweep, error);
    return cake_total_weight(&plan->settings) > 0 ||
           FAIL_USAGE(error, _("--modest, --fair and --greedy are all 0; at least one must be "
                               "above 0"));
}

static bool run(const void *given, App *app, Error *error)
{
    const Arguments *arguments = given;
    const uint32_t threads = arguments->threads;
    CakeSweepPlan sweep = arguments->sweep;
    sweep.plan.settings.seed = option_seed(arguments->seed);
    if (!complete_plan(&sweep, error))
        return false;
    if (arguments->format == FORMAT_AUTO && app) {
        if (sweep.directions > 0)
            cake_sweep_screen_open(app, &sweep, threads);
        else
            (sweep.plan.runs > 1 ? cake_panel_open : cake_viewer_open)(app, &sweep.plan, threads);
        return true;
    }
    const Format format = arguments->format == FORMAT_AUTO ? FORMAT_TEXT : arguments->format;
    const Workers workers = {threads, interrupt_catch()};
    const bool complete = sweep.directions > 0 ? print_sweep(&sweep, format, workers)
                                               : print_runs(&sweep.plan, format, workers);
    return complete || partial_ending(format, error);
}

const Command CAKE_COMMAND = {
    .name = "cake",
    .summary = N_("watch fairness evolve in Divide the Cake"),
    .description = N_(
        "Modest, fair and greedy agents wander, and two who meet each ask for a part of a cake: a "
        "third, a half or two thirds. If that is more than the whole, both die; otherwise each may "
        "breed, the likelier the more it got. After Brian Skyrms and Uri Wilensky's NetLogo "
        "model."),
    .groups = {{N_("The model:"), MODEL_OPTIONS, offsetof(Arguments, sweep.plan.settings)},
               {N_("The runs:"), RUN_OPTIONS, 0},
               {NULL, SEED_OPTIONS, offsetof(Arguments, seed)},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)}},
    .examples = {{"banco cake", N_("Watch a run. Space plays it, and Tab reaches the sliders.")},
                 {"banco cake --runs 400 --ticks 50", N_("See how often fairness wins.")},
                 {"banco cake --vary mix",
                  N_("See from which starting mixes fairness takes over.")},
                 {"banco cake --runs 20 --seed 7 --format csv > cake.csv",
                  N_("Save the counts of every run and tick.")}},
    .defaults = &(const Arguments){.sweep.plan = {CAKE_DEFAULTS, NOT_GIVEN, 1, NOT_GIVEN}},
    .size = sizeof(Arguments),
    .run = run,
};
