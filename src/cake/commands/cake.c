#include "base/language.h"
#include "cake/commands/options/vary.h"
#include "cake/format/report.h"
#include "cake/format/sweep_report.h"
#include "cake/format/sweep_words.h"
#include "cake/screens/open.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"

/* The ticks and the runs have other defaults in a sweep. */
#define NOT_GIVEN UINT32_MAX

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
     cake_vary_parse, offsetof(Arguments, sweep), .words = cake_parameter_key},
    {"format", "text|csv|json|svg", N_("print text, csv (every tick), json (final counts) or svg"),
     option_format, .offset = offsetof(Arguments, format)},
    DECIMAL_COMMA_OPTION,
    {0},
};

static bool print_tick(void *report, uint32_t run, const CakeCensus *census)
{
    return cake_report_tick(report, run, census);
}

static bool print_run(void *report, const CakeOutcome *outcome)
{
    return cake_report_run(report, outcome);
}

static bool print(const CakePlan *plan, Format format, uint32_t threads, Error *error)
{
    const Workers workers = {threads, interrupt_catch()};
    CakeReport report;
    cake_report_begin(&report, stdout, format, plan);
    const CakeObserver observer = {
        &report, cake_report_period(&report), print_tick, print_run,
        progress_line_counts(format == FORMAT_CSV || format == FORMAT_JSON)};
    const bool complete = cake_batch_play(plan, &observer, workers);
    progress_line_finish();
    cake_report_end(&report);
    /* If it was the output that failed, main() says so instead. */
    return complete || partial_ending(format, error);
}

static bool print_sweep(const CakeSweepPlan *plan, Format format, uint32_t threads, Error *error)
{
    const Workers workers = {threads, interrupt_catch()};
    CakeSweep sweep = cake_sweep_new(plan);
    const Span pieces = {1, sweep.cells * plan->plan.runs};
    cake_sweep_count(&sweep, cake_sweep_play(&sweep, pieces, workers, progress_line_counts(false)));
    const bool complete = !cake_sweep_partial(&sweep);
    progress_line_finish();
    cake_sweep_print(stdout, format, &sweep);
    cake_sweep_free(&sweep);
    return complete || partial_ending(format, error);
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
        return cake_vary_check(sweep, error);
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
    return sweep.directions > 0 ? print_sweep(&sweep, format, threads, error)
                                : print(&sweep.plan, format, threads, error);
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
