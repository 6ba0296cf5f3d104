#include "game/commands/options/settings.h"

#include <string.h>

#include "base/language.h"
#include "base/parse.h"
#include "game/commands/options/players.h"
#include "game/format/board/read.h"
#include "game/format/roster.h"

static bool read_range(const char *what, const char *text, AmountRange *range, Error *error)
{
    Line first;
    uint64_t low;
    uint64_t high;
    parse_item(&text, '-', &first);
    if (!option_read_whole(what, first.text, 0, MAX_AMOUNT, &low, error) ||
        !option_read_whole(what, text ? text : first.text, low, MAX_AMOUNT, &high, error))
        return false;
    *range = (AmountRange){(int32_t)low, (int32_t)high};
    return true;
}

static bool parse_random_board(const Option *option, const char *text, void *target, Error *error)
{
    RandomBoard *board = target;
    Line prices;
    Line rents;
    if (!parse_item(&text, ',', &prices) || !parse_item(&text, ',', &rents) || text)
        return FAIL_USAGE(error, _("expected %s, such as %s"), _(option->value), "100-300,10-60");
    board->used = true;
    return read_range(_("price"), prices.text, &board->price, error) &&
           read_range(_("rent"), rents.text, &board->rent, error);
}

static const char *reading_word(size_t index)
{
    return index < READING_COUNT ? reading_name((Reading)index) : NULL;
}

static bool parse_rule(const Option *option, const char *text, void *target, Error *error)
{
    (void)option;
    /* Where the rule is known, only its own readings are worth suggesting. */
    Suggestion own = {.typed = text};
    for (Reading reading = 0; reading < READING_COUNT; reading++) {
        const char *rule = rule_name(reading_rule(reading));
        if (strcspn(text, "=") == strlen(rule) && strncmp(text, rule, strlen(rule)) == 0)
            suggestion_offer(&own, reading_name(reading));
    }
    size_t index;
    if (option_read_word(text, reading_word, &index, error)) {
        *(Rules *)target = rules_with(*(Rules *)target, (Reading)index);
        return true;
    }
    return own.all.text[0] ? option_refuse_word(&own, error) : false;
}

const Option GAME_OPTIONS[] = {
    {"board", "FILE",
     N_("20 prices and rents as text, CSV or JSON, or a shipped board: capitals (the default), "
        "beaches, rivers or sertao"),
     option_text, offsetof(GameOptions, board), .words = board_shipped_name},
    {"random-board", N_("PRICE_LO-HI,RENT_LO-HI"), N_("draw a new board for every game"),
     parse_random_board, .offset = offsetof(GameOptions, random_board)},
    {"players", N_("LIST"),
     N_("2 to 6 of %s, with commas between. + joins conditions, and LABEL= before an entry "
        "names its player (default: impulsive,demanding,cautious,random)"),
     players_parse, offsetof(GameOptions, lineup), .words = condition_word,
     .help_list = players_usages},
    {"balance", "N", N_("what each player starts with (default: 300)"), option_uint32,
     offsetof(GameOptions, balance), .low = 1, .high = MAX_AMOUNT},
    {"bonus", "N", N_("what a lap pays (default: 100)"), option_uint32,
     offsetof(GameOptions, bonus), .high = MAX_AMOUNT},
    {"rounds", "N", N_("rounds before a timeout (default: 1000)"), option_uint32,
     offsetof(GameOptions, limit), .low = 1, .high = MAX_LIMIT},
    {"rule", N_("NAME=VALUE"),
     N_("read a rule another way; may be repeated. Each default is first:\n"
        "start=first|outside, bonus-paid=before|after, rent=full|capped, zero=plays|out|ends, "
        "limit=rounds|turns, order=random|fixed"),
     parse_rule, offsetof(GameOptions, rules), .words = reading_word},
    {0},
};

bool settings_resolve(const GameOptions *options, bool can_ask, Settings *settings, Error *error)
{
    *settings = (Settings){.seed = option_seed(options->seed),
                           .lineup = options->lineup.count ? options->lineup : lineup_default(),
                           .balance = options->balance,
                           .bonus = options->bonus,
                           .limit = options->limit,
                           .rules = options->rules,
                           .random_board = options->random_board,
                           .board_name = options->board ? options->board : DEFAULT_BOARD};
    Player human;
    if (!can_ask && lineup_find(&settings->lineup, CONDITION_HUMAN, &human) > 0)
        return FAIL_USAGE(error, _("--players: a human can play only in 'banco watch' on a "
                                   "terminal, where there is someone to ask"));
    if (options->board && options->random_board.used)
        return FAIL_USAGE(error, _("--board and --random-board cannot be used together"));
    return options->random_board.used || board_load(settings->board_name, &settings->board, error);
}
