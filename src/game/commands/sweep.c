#include "game/screens/sweep.h"
#include "base/language.h"
#include "base/parse.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/progress.h"
#include "game/commands/options/players.h"
#include "game/commands/options/settings.h"
#include "game/format/roster.h"
#include "game/format/sweep_report.h"
#include "tui/terminal.h"

typedef struct {
    Variation variation; /* of PARAMETER_COUNT unless given */
    uint64_t games;
    Format format;
    uint32_t threads;
    GameOptions game;
} Arguments;

static bool read_values(const char *text, Variation *variation, Error *error)
{
    const char *name = parameter_name(variation->parameter);
    Line parts[3];
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        if (!parse_item(&text, ':', &parts[i]) || (i == 2 && text))
            return FAIL_USAGE(error, _("expected %s=FROM:TO:STEP, such as %s=20:100:10"), name,
                              name);
    const AmountRange range = parameter_range(variation->parameter);
    uint64_t from;
    uint64_t to;
    uint64_t step;
    if (!option_read_whole(_("FROM"), parts[0].text, (uint64_t)range.low, (uint64_t)range.high,
                           &from, error) ||
        !option_read_whole(_("TO"), parts[1].text, from, (uint64_t)range.high, &to, error) ||
        !option_read_whole(_("STEP"), parts[2].text, 1, MAX_AMOUNT, &step, error))
        return false;
    const size_t count = (size_t)((to - from) / step + 1);
    if (count > MAX_SWEEP_VALUES)
        return FAIL_USAGE(error, _("that makes %zu values, and the limit is %d; use a larger step"),
                          count, MAX_SWEEP_VALUES);
    *variation = (Variation){variation->parameter, (uint32_t)from, (uint32_t)to, (uint32_t)step};
    return true;
}

static const char *parameter_word(size_t index)
{
    const Parameter parameter = parameter_at(index);
    return parameter < PARAMETER_COUNT ? parameter_name(parameter) : NULL;
}

static bool parse_variation(const Option *option, const char *text, void *target, Error *error)
{
    (void)option;
    Variation *variation = target;
    Line name;
    size_t index;
    parse_item(&text, '=', &name);
    const Condition condition = players_condition(name.text);
    if (!option_read_word(condition_word(condition) ? condition_word(condition) : name.text,
                          parameter_word, &index, error))
        return false;
    variation->parameter = parameter_at(index);
    if (variation->parameter == PARAMETER_RULES)
        return !text || FAIL_USAGE(error, _("%s takes no number"), name.text);
    return read_values(text, variation, error);
}

static const Option OPTIONS[] = {
    {"vary", N_("NAME=FROM:TO:STEP|rules"),
     N_("what to vary: %s; balance, bonus or rounds; or rules, for each reading in turn"),
     parse_variation, offsetof(Arguments, variation), .words = parameter_word,
     .help_list = players_sweepable},
    {"games", "N", N_("games for each value (default: 20000)"), option_uint64,
     offsetof(Arguments, games), .low = 1, .high = MAX_GAMES},
    {"format", "text|csv|json", N_("print, also on a terminal"), option_format,
     offsetof(Arguments, format),
     .high = FORMAT_BIT(FORMAT_TEXT) | FORMAT_BIT(FORMAT_JSON) | FORMAT_BIT(FORMAT_CSV)},
    {0},
};

static bool check_player(const Settings *settings, Parameter parameter, Error *error)
{
    Player player;
    const int count = lineup_find(&settings->lineup, parameter_condition(parameter), &player);
    return parameter_condition(parameter) == CONDITION_COUNT || count == 1 ||
           FAIL_USAGE(error, _("--vary %s needs exactly one such player, and --players has %d"),
                      parameter_name(parameter), count);
}

static bool run(const void *parsed, Error *error)
{
    const Arguments *arguments = parsed;
    if (arguments->variation.parameter == PARAMETER_COUNT)
        return FAIL_USAGE(error, _("sweep needs --vary, such as --vary cautious=0:200:20"));
    Settings settings;
    if (!settings_resolve(&arguments->game, false, &settings, error) ||
        !check_player(&settings, arguments->variation.parameter, error))
        return false;

    Progress progress = progress_start(false);
    Sweep sweep = sweep_run(&settings, arguments->variation, arguments->games,
                            (Workers){arguments->threads, interrupt_catch()},
                            (ProgressListener){progress_tell, &progress});
    progress_finish(&progress);
    bool done = sweep.complete == sweep.planned || FAIL_QUIETLY(error, STATUS_INTERRUPTED);
    if (done && arguments->format == FORMAT_AUTO && terminal_usable())
        done = sweep_screen_run(&sweep, error);
    sweep_report_print(stdout, arguments->format, &sweep);
    sweep_free(&sweep);
    return done;
}

static const Arguments DEFAULTS = {
    .variation.parameter = PARAMETER_COUNT, .games = 20000, .game = DEFAULT_GAME_OPTIONS};

const Command SWEEP_COMMAND = {
    .name = "sweep",
    .summary = N_("see how a setting or a reading changes who wins"),
    .description = N_("Plays one batch for each value of a setting, all on the same dice, and "
                      "names the best value and those that cannot be told from it. A terminal "
                      "gets a chart."),
    .groups = {{NULL, OPTIONS, 0},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)},
               GAME_GROUPS(Arguments)},
    .examples = {{"banco sweep --vary cautious=0:200:20", N_("Is 80 the right reserve?")},
                 {"banco sweep --vary rules", N_("See which readings of the rules matter.")},
                 {"banco sweep --vary bonus=0:200:25 --format csv",
                  N_("Get the figures for a spreadsheet.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
