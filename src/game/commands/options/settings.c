#include "game/commands/options/settings.h"

#include <string.h>

#include "base/language.h"
#include "base/parse.h"
#include "game/board/ranges.h"
#include "game/board/read.h"
#include "game/commands/options/players.h"
#include "game/display/position_json.h"
#include "game/display/roster.h"
#include "io/prose.h"

static bool parse_random_board(const Option *option, const char *text, void *target, Error *error)
{
    (void)option;
    return ranges_parse(text, target, error);
}

static bool parse_balances(const Option *option, const char *text, void *target, Error *error)
{
    Balances *balances = target;
    *balances = (Balances){.count = 0};
    /* No balance begins with 0, so in 1,000 the comma groups digits. */
    if (strstr(text, ",0"))
        return option_uint32(option, text, &balances->amounts[balances->count++], error);
    for (Line item; parse_item(&text, ',', &item);) {
        if (balances->count == MAX_PLAYERS)
            return FAIL_USAGE(error, _("expected one amount, or one for each of up to %d players"),
                              MAX_PLAYERS);
        if (!option_uint32(option, item.text, &balances->amounts[balances->count++], error))
            return false;
    }
    return true;
}

/* The value of such an option cannot tell whether it was given. */
static GameOptions *note_given(const Option *option, void *target)
{
    GameOptions *options = (void *)((char *)target - option->offset);
    options->given = option->name;
    return options;
}

static bool parse_amount(const Option *option, const char *text, void *target, Error *error)
{
    GameOptions *options = note_given(option, target);
    options->bonus_given |= target == &options->bonus;
    return option_uint32(option, text, target, error);
}

static const char *reading_word(size_t index)
{
    return index < READING_COUNT ? reading_name((Reading)index) : NULL;
}

static bool parse_rule(const Option *option, const char *text, void *target, Error *error)
{
    GameOptions *options = note_given(option, target);
    /* Where the rule is known, only its own readings are worth suggesting. */
    Suggestion own = {.typed = text};
    for (Reading reading = 0; reading < READING_COUNT; reading++) {
        const char *rule = rule_name(reading_rule(reading));
        if (strcspn(text, "=") == strlen(rule) && strncmp(text, rule, strlen(rule)) == 0)
            suggestion_offer(&own, reading_name(reading));
    }
    size_t index;
    if (option_read_word(text, reading_word, &index, error)) {
        options->rules = rules_with(options->rules, (Reading)index);
        options->rules_given |= 1U << reading_rule((Reading)index);
        return true;
    }
    return own.all.text[0] ? option_refuse_word(&own, error) : false;
}

const Option GAME_OPTIONS[] = {
    {"board", "FILE",
     N_("20 prices and rents as text, CSV, JSON or code, or a shipped board: capitals (the "
        "default), capitals-even, beaches, rivers or sertao"),
     option_text, offsetof(GameOptions, board), .words = board_shipped_name,
     .stray_file = N_("unexpected argument '%s'; a board file goes after --board"),
     .label = N_("play on")},
    {"random-board", N_("PRICES,RENTS"),
     N_("draw a new board for every game. Each is LO-HI or LO-HI:STEP, and RENTS may be a share "
        "of the price, as in 100-300:10,25%"),
     parse_random_board, .offset = offsetof(GameOptions, random_board),
     .label = N_("prices,rents")},
    {"same-board", NULL, N_("with --random-board: draw one board for the whole run"), option_flag,
     .offset = offsetof(GameOptions, random_board.same), .label = N_("one for all")},
    {"players", N_("LIST"),
     N_("2 to 6 of %s, with commas between. + joins conditions, and LABEL= before an entry "
        "names its player (default: impulsive,demanding,cautious,random)"),
     players_parse, offsetof(GameOptions, lineup), .words = condition_word,
     .help_list = players_usages},
    {"balance", "N[,N...]",
     N_("what each player starts with (default: 300); a list, in the order of --players, gives a "
        "handicap"),
     parse_balances, offsetof(GameOptions, balances), .low = 1, .high = MAX_AMOUNT,
     .label = N_("start with")},
    {"bonus", "N", N_("what a lap pays (default: 100)"), parse_amount, offsetof(GameOptions, bonus),
     .high = MAX_AMOUNT, .label = N_("a lap pays")},
    {"rounds", "N", N_("rounds before a timeout (default: 1000)"), parse_amount,
     offsetof(GameOptions, limit), .low = 1, .high = MAX_LIMIT, .label = N_("time limit")},
    {"rule", N_("NAME=VALUE"),
     N_("read a rule another way; may be repeated. Each default is first:\n"
        "start=first|outside, bonus-paid=before|after, rent=full|capped, zero=plays|out|ends, "
        "limit=rounds|turns, order=random|fixed"),
     parse_rule, offsetof(GameOptions, rules), .words = reading_word},
    {0},
};

const Option POSITION_OPTIONS[] = {
    {"position", "FILE", N_("start from the middle of a game, as a JSON file describes it"),
     option_text, .offset = offsetof(GameOptions, position), .label = N_("position")},
    {0},
};

static bool apply_balances(const Balances *balances, Settings *settings, Error *error)
{
    if (balances->count == 1)
        settings->balance = balances->amounts[0];
    else if (balances->count == settings->lineup.count)
        settings_set_balances(settings, balances->amounts);
    else if (balances->count > 0)
        return FAIL_USAGE(
            error, _("--balance has %d amounts for %d players; give one for all, or one for each"),
            balances->count, settings->lineup.count);
    return true;
}

/* The balance and the bonus that the board was designed for apply, unless they are given. A random
 * board has none. */
static bool load_board(const GameOptions *options, Settings *settings, Error *error)
{
    Board board = {.prices = {{0}, {0}}};
    Line note = {""};
    if (!settings->random_board.used &&
        !board_load_noting(settings->board_name, &board, &note, error))
        return false;
    if (note.text[0])
        prose_complain(note.text);
    const uint32_t balance = settings->balance;
    settings_put_board(settings, &board);
    if (options->balances.count > 0)
        settings->balance = balance;
    if (options->bonus_given)
        settings->bonus = options->bonus;
    return true;
}

void settings_start_from(GameOptions *options, const Settings *settings)
{
    options->carried = settings;
    options->bonus = settings->bonus;
    options->limit = settings->limit;
    options->rules = settings->rules;
}

static void carry_players(const Settings *carried, bool can_ask, Settings *settings)
{
    settings->lineup = carried->lineup;
    Player human;
    if (can_ask || lineup_find(&settings->lineup, CONDITION_HUMAN, &human) == 0)
        return;
    prose_complain(_("human plays as impulsive"));
    while (lineup_find(&settings->lineup, CONDITION_HUMAN, &human) > 0) {
        settings->lineup.strategies[human] = strategy_of(CONDITION_IMPULSIVE);
        if (strcmp(settings->lineup.labels[human], YOU_LABEL) == 0)
            settings->lineup.labels[human][0] = '\0';
    }
}

static bool names_board(const GameOptions *options)
{
    return options->board || options->random_board.used;
}

/* Takes from the carried settings what no option gave. */
static void carry(const GameOptions *options, bool can_ask, Settings *settings)
{
    const Settings *carried = options->carried;
    if (!options->seed.given)
        settings->seed = carried->seed;
    if (options->lineup.count == 0)
        carry_players(carried, can_ask, settings);
    /* A handicap belongs to its players. */
    if (options->lineup.count == 0 && options->balances.count == 0)
        memcpy(settings->balances, carried->balances, sizeof settings->balances);
    if (settings->balances[0] || !carried->balances[0])
        settings->balance = carried->balance;
    /* Even a board that is about to be replaced, since its money goes with it. */
    settings->board = carried->board;
    if (names_board(options))
        return;
    settings->board_name = carried->board_name;
    settings->random_board = carried->random_board;
    settings->random_board.same |= options->random_board.same;
}

bool settings_resolve(const GameOptions *options, bool can_ask, Settings *settings, Error *error)
{
    *settings = (Settings){.seed = option_seed(options->seed),
                           .lineup = options->lineup.count ? options->lineup : lineup_default(),
                           .balance = DEFAULT_BALANCE,
                           .bonus = options->bonus,
                           .limit = options->limit,
                           .rules = options->rules,
                           .random_board = options->random_board,
                           .board_name = options->board ? options->board : DEFAULT_BOARD};
    if (options->carried)
        carry(options, can_ask, settings);
    if (!apply_balances(&options->balances, settings, error))
        return false;
    Player human;
    if (!can_ask && lineup_find(&settings->lineup, CONDITION_HUMAN, &human) > 0)
        return FAIL_USAGE(error, _("--players: a human can play only in 'banco watch' on a "
                                   "terminal, where there is someone to ask"));
    if (options->board && options->position && strcmp(options->board, "-") == 0 &&
        strcmp(options->position, "-") == 0)
        return FAIL_USAGE(error, _("--board and --position cannot both read standard input"));
    if (options->board && options->random_board.used)
        return FAIL_USAGE(error, _("--board and --random-board cannot be used together"));
    if (settings->random_board.same && !settings->random_board.used)
        return FAIL_USAGE(error, _("--same-board needs --random-board"));
    return (options->carried && !names_board(options)) || load_board(options, settings, error);
}

bool settings_resolve_position(const GameOptions *options, Settings *settings, Position *storage,
                               Error *error)
{
    if (!options->position)
        return true;
    if (options->balances.count > 0)
        return FAIL_USAGE(error, _("--balance and --position cannot be used together: the "
                                   "position gives the balances"));
    if (rules_have(options->rules, ORDER_FIXED))
        option_note_unused("rule order=fixed");
    /* It gives the balances, in place of a handicap that was carried. */
    memset(settings->balances, 0, sizeof settings->balances);
    if (!position_load(options->position, settings, storage, error))
        return false;
    settings->start = storage;
    settings->start_name = options->position;
    return true;
}

const char *settings_option_given(const GameOptions *options)
{
    const struct {
        bool given;
        const char *name;
    } others[] = {{options->seed.given, "seed"},
                  {options->board != NULL, "board"},
                  {options->random_board.used, "random-board"},
                  {options->random_board.same, "same-board"},
                  {options->lineup.count > 0, "players"},
                  {options->balances.count > 0, "balance"},
                  {options->position != NULL, "position"}};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (others[i].given)
            return others[i].name;
    return options->given;
}
