#include <string.h>

#include "base/failure.h"
#include "base/language.h"
#include "base/parse.h"
#include "cli/command.h"
#include "cli/interrupt.h"
#include "cli/progress_line.h"
#include "cli/vary.h"
#include "game/commands/form/form.h"
#include "game/commands/options/players.h"
#include "game/commands/options/settings.h"
#include "game/display/position_text.h"
#include "game/display/roster.h"
#include "game/play/start.h"
#include "game/sweep/report.h"
#include "game/sweep/screen/sweep.h"
#include "game/sweep/words.h"

extern const Command SWEEP_COMMAND;

/* As typed: whose values they are cannot be known before the players are. */
typedef struct {
    Variation variations[MOST_DIRECTIONS];
    Line owners[MOST_DIRECTIONS]; /* the PLAYER of PLAYER.NAME; else empty */
    size_t count;
} VaryOptions;

typedef struct {
    VaryOptions vary;
    uint64_t games;
    Format format;
    uint32_t threads;
    GameOptions game;
} Arguments;

static const char *vary_word(size_t index)
{
    const Parameter parameter = parameter_at(index);
    return parameter < PARAMETER_COUNT ? parameter_row(parameter).name : NULL;
}

static const char *portuguese_word(size_t index)
{
    const Parameter parameter = parameter_at(index);
    return parameter < PARAMETER_COUNT ? parameter_row(parameter).portuguese : NULL;
}

static bool read_parameter(const char *name, Line *owner, Parameter *parameter, Error *error)
{
    const char *dot = strrchr(name, '.');
    if (dot && dot > name) {
        *owner = line_format("%.*s", (int)(dot - name), name);
        name = dot + 1;
    }
    const Condition condition = players_condition(name);
    if (condition != CONDITION_COUNT && !CONDITIONS[condition].sweep.heading)
        return FAIL_USAGE(error, _("%s has no single number to vary"), name);
    size_t index;
    if (!vary_read_name(name, vary_word, portuguese_word, &index, error))
        return false;
    *parameter = parameter_at(index);
    return !owner->text[0] || *parameter <= PARAMETER_BALANCE ||
           FAIL_USAGE(error, _("%s is the same for every player, so it takes no PLAYER."), name);
}

static bool vary_parse(const Option *option, const char *text, void *target, Error *error)
{
    (void)option;
    VaryOptions *options = target;
    if (!vary_has_room(options->count, error))
        return false;
    Variation *variation = &options->variations[options->count];
    Line name;
    parse_item(&text, '=', &name);
    if (!read_parameter(name.text, &options->owners[options->count++], &variation->parameter,
                        error))
        return false;
    if (variation->parameter == PARAMETER_RULES)
        return !text || FAIL_USAGE(error, _("%s takes no number"), name.text);
    const AmountRange range = parameter_row(variation->parameter).range;
    return vary_read_steps(text,
                           (VaryLimits){parameter_row(variation->parameter).name,
                                        (uint64_t)range.low, .high = (uint64_t)range.high},
                           &variation->steps, error);
}

static const Option OPTIONS[] = {
    {"vary", N_("NAME=FROM:TO:STEP|rules"),
     N_("what to vary: %s; balance, bonus or rounds; or rules, for each reading in turn. "
        "PLAYER.NAME is one player's condition or balance. Give it twice for a grid"),
     vary_parse, offsetof(Arguments, vary), .words = vary_word, .help_list = players_sweepable},
    {"games", "N", N_("games for each value (default: 20000)"), option_uint64,
     offsetof(Arguments, games), .low = 1, .high = MAX_GAMES, .label = N_("games each")},
    {"format", "text|csv|json|svg", N_("print, also on a terminal"), option_format,
     .offset = offsetof(Arguments, format)},
    DECIMAL_COMMA_OPTION,
    {0},
};

static bool find_owner(const Lineup *lineup, const char *owner, Variation *variation, Error *error)
{
    const char *name = parameter_row(variation->parameter).name;
    const Condition condition = parameter_condition(variation->parameter);
    variation->player = NOBODY;
    if (*owner && !roster_find(lineup, owner, &variation->player, error))
        return FAIL_USAGE(error, "--vary: %s", error->message.text);
    if (condition == CONDITION_COUNT)
        return true;
    if (*owner)
        return strategy_has(&lineup->strategies[variation->player], condition) ||
               FAIL_USAGE(error,
                          _("--vary: %s has no condition %s; add +%s to its entry in --players"),
                          roster_of(lineup).names[variation->player].text, name, name);
    const int count = lineup_find(lineup, condition, &variation->player);
    if (count > 1)
        return FAIL_USAGE(error,
                          _("--vary %s needs exactly one such player, and --players has %d; say "
                            "whose by a label or a place, as in %d.%s"),
                          name, count, variation->player + 1, name);
    return count == 1 ||
           FAIL_USAGE(error, _("--vary %s needs exactly one such player; add one with --players"),
                      name);
}

/* Refuses a balance that something else would override. */
static bool check_balance(const Settings *settings, const Variation *variation, Error *error)
{
    if (variation->parameter != PARAMETER_BALANCE)
        return true;
    if (settings->start)
        return FAIL_USAGE(error,
                          _("--vary balance cannot go with --position, which gives the balances"));
    return variation->player != NOBODY || !settings->balances[0] ||
           FAIL_USAGE(error, _("--balance gives each player its own; to vary one of them, use "
                               "--vary PLAYER.balance"));
}

static bool check_owner_is_in(const Settings *settings, const Variation *variation, Error *error)
{
    return variation->player == NOBODY || start_has_player(settings, variation->player) ||
           FAIL_USAGE(error, _("--vary: %s is out in this position"),
                      roster_of(&settings->lineup).names[variation->player].text);
}

static bool check_position(const Sweep *sweep, Error *error)
{
    const Position *start = sweep->settings->start;
    for (size_t cell = 0; start && cell < sweep_planned(sweep); cell++) {
        const Settings settings = sweep_settings(sweep, cell);
        const PositionCheck check = position_check(start, &settings);
        if (check.fault != POSITION_OK)
            return FAIL_USAGE(error, _("the position cannot be played with %s: %s"),
                              sweep_text_cell(sweep, cell).text,
                              position_fault_text(check, start, &settings).text);
    }
    return true;
}

/* Gives its variations to a sweep that has its settings, if every cell can be played. */
static bool vary_resolve(const VaryOptions *options, Sweep *sweep, Error *error)
{
    const Settings *settings = sweep->settings;
    Variation *variations = sweep->variations;
    sweep->directions = options->count;
    for (size_t i = 0; i < options->count; i++) {
        const bool rules = options->variations[i].parameter == PARAMETER_RULES;
        variations[i] = rules ? variation_of_rules(settings) : options->variations[i];
        if (!find_owner(&settings->lineup, options->owners[i].text, &variations[i], error) ||
            !check_balance(settings, &variations[i], error) ||
            !check_owner_is_in(settings, &variations[i], error))
            return false;
    }
    if (options->count > 1 && variations[0].parameter == variations[1].parameter &&
        variations[0].player == variations[1].player)
        return vary_refuse_twice(parameter_row(variations[0].parameter).name, error);
    return vary_check_size(variations[0].steps.count, sweep_across(sweep), error) &&
           check_position(sweep, error);
}

static void note_overridden(const GameOptions *options, const Variation *variation)
{
    const Parameter parameter = variation->parameter;
    const uint32_t limit_before = options->carried ? options->carried->limit : DEFAULT_LIMIT;
    if ((parameter == PARAMETER_BALANCE && variation->player == NOBODY &&
         options->balances.count > 0) ||
        (parameter == PARAMETER_BONUS && options->bonus_given) ||
        (parameter == PARAMETER_ROUNDS && options->limit != limit_before))
        option_note_unused(parameter_row(parameter).name);
}

static bool run(const void *parsed, App *app, Error *error)
{
    const Arguments *arguments = parsed;
    if (arguments->vary.count == 0 && app && arguments->format == FORMAT_AUTO)
        return form_open(app, &SWEEP_COMMAND, arguments, &arguments->game, error);
    if (arguments->vary.count == 0)
        return FAIL_USAGE(error, _("sweep needs --vary, such as --vary cautious=0:200:20"));
    Settings settings;
    Position position;
    Sweep sweep = {.settings = &settings, .games = arguments->games};
    if (!settings_resolve(&arguments->game, false, &settings, error) ||
        !settings_resolve_position(&arguments->game, &settings, &position, error) ||
        !vary_resolve(&arguments->vary, &sweep, error))
        return false;
    for (size_t i = 0; i < arguments->vary.count; i++)
        note_overridden(&arguments->game, &sweep.variations[i]);

    sweep_run(&sweep, (Workers){arguments->threads, interrupt_catch()},
              progress_line_counts(false));
    progress_line_finish();
    const bool done =
        sweep.complete == sweep_planned(&sweep) || partial_ending(arguments->format, error);
    if (done && arguments->format == FORMAT_AUTO && app) {
        sweep_screen_open(app, &sweep, arguments->threads);
        return true;
    }
    if (!failure_pending())
        sweep_report_print(stdout, arguments->format, &sweep);
    sweep_free(&sweep);
    return done;
}

static const Arguments DEFAULTS = {.games = 20000, .game = DEFAULT_GAME_OPTIONS};

const Command SWEEP_COMMAND = {
    .name = "sweep",
    .summary = N_("see how a setting or a reading changes who wins"),
    .description = N_("Plays one batch for each value of a setting, or for each pair of values of "
                      "two, all on the same dice. It names the best, those that are about as good, "
                      "and the fairest. A terminal gets a chart or a heat map, and without --vary "
                      "a form that asks what to vary."),
    .groups = {{NULL, OPTIONS, 0},
               {NULL, THREADS_OPTIONS, offsetof(Arguments, threads)},
               {NULL, POSITION_OPTIONS, offsetof(Arguments, game)},
               GAME_GROUPS(Arguments)},
    .examples = {{"banco sweep --vary cautious=0:200:20", N_("Is 80 the right reserve?")},
                 {"banco sweep --vary balance=100:600:100 --vary bonus=0:200:25",
                  N_("Find the fairest game.")},
                 {"banco sweep --vary rules", N_("See which readings of the rules matter.")},
                 {"banco sweep --vary bonus=0:200:25 --format csv",
                  N_("Get the figures for a spreadsheet.")}},
    .defaults = &DEFAULTS,
    .size = sizeof DEFAULTS,
    .run = run,
};
