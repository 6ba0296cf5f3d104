/* An offer in one of the seed's own games needs only the game's number. One that came after other
 * dice or other decisions, as in a rollout or a search, is spelt out as a position and a roll. */
#include "game/script/offer_command.h"

#include <stdlib.h>
#include <string.h>

#include "base/failure.h"
#include "base/memory.h"
#include "game/display/position_json.h"
#include "game/display/reopen_command.h"
#include "game/display/settings_json.h"
#include "game/model/dice.h"

/* Takes the move back. */
static Position position_before(const ScriptOffer *offer)
{
    Match match = *offer->match;
    const Settings *settings = match.settings;
    match.turn--;
    match.waiting |= 1U << offer->seat;
    int32_t *square = &match.square[offer->seat];
    *square -= (int32_t)offer->die;
    const bool entered =
        *square == OUTSIDE && match.round == 1 && rules_have(settings->rules, START_OUTSIDE);
    if (*square < 0 && !entered) {
        *square += SQUARES;
        match.balance[offer->seat] -=
            rules_have(settings->rules, BONUS_BEFORE) ? settings->bonus : 0;
    }
    return position_of(&match);
}

/* Whether the seat's coin falls the same way with these keys, at every percentage. */
static bool has_same_coin(const ScriptOffer *offer, RandomKeys keys)
{
    const Match *match = offer->match;
    for (uint32_t percent = 1; percent < 100; percent++)
        if (dice_coin(keys, match->round, offer->seat, percent) !=
            dice_coin(match->keys, match->round, offer->seat, percent))
            return false;
    return true;
}

static bool comes_by_itself(const ScriptOffer *offer, const Position *before)
{
    const Settings *settings = offer->match->settings;
    Player human;
    if (offer->given_coin || offer->match->game == 0 || offer->match->game > MAX_GAMES ||
        lineup_find(&settings->lineup, CONDITION_HUMAN, &human) > 0)
        return false;
    Match match;
    match_start(&match, settings, offer->match->game, (GivenDraws){0});
    while (match.turn < before->turns_played && match.ending == ENDING_NONE && !failure_pending())
        match_turn(&match, CHOICE_STRATEGY);
    const bool failed_sooner = failure_pending();
    failure_free(failure_take());
    const Position reached = position_of(&match);
    return !failed_sooner && match.ending == ENDING_NONE &&
           position_equal(&reached, before, settings) && match_next_die(&match) == offer->die &&
           has_same_coin(offer, match.keys) && reopen_obstacle(settings) == REOPEN_POSSIBLE;
}

/* The others never get to decide, so any that would be long or impossible to name is replaced. */
static void simplify_players(Lineup *lineup)
{
    for (Strategy *each = lineup->strategies; each < lineup->strategies + lineup->count; each++)
        if (strategy_has(each, CONDITION_HUMAN) || strategy_has(each, CONDITION_PLAN) ||
            (each->policy.script && !reopen_script_lasts(each->policy.script)))
            *each = strategy_of(CONDITION_IMPULSIVE);
}

static void print_echo(FILE *out, const char *text)
{
    fputs("printf %s ", out);
    reopen_print_quoted(out, text);
}

/* With the position from a pipe, and the first game of the seed that has the offer's coin. */
static void print_trace_from(FILE *out, const ScriptOffer *offer, const Settings *settings)
{
    json_t *position = position_json(settings->start, settings);
    char *text = memory_check(json_dumps(position, JSON_COMPACT | JSON_ENSURE_ASCII));
    print_echo(out, text);
    fputs(" | ", out);
    free(text);
    json_decref(position);
    uint64_t game = 1;
    while (offer->tossed && !has_same_coin(offer, random_keys(settings->seed, game, 0)))
        game++;
    const uint8_t die = (uint8_t)offer->die;
    reopen_print_words(out, "trace", settings, game,
                       (GivenDraws){&die, 1, offer->given_coin, offer->given_coin != NULL});
}

static void print_board(FILE *out, const Prices *prices)
{
    fputs(" --board <(printf '%s %s\\n' price rent", out);
    for (int square = 0; square < SQUARES; square++)
        fprintf(out, " %d %d", prices->price[square], prices->rent[square]);
    putc(')', out);
}

/* A board or a script that no file holds goes in the command too. */
static void print_spelt_out(FILE *out, const ScriptOffer *offer, const Position *before)
{
    Settings settings = *offer->match->settings;
    settings.start = before;
    settings.start_name = "-";
    memset(settings.balances, 0, sizeof settings.balances);

    const bool board_lasts = !settings.random_board.used && reopen_board_lasts(&settings);
    if (!board_lasts) {
        settings.random_board = (RandomBoard){.used = false};
        settings.board_name = settings_default().board_name;
        settings.board.money = (BoardMoney){0};
    }

    const Player asked = offer->match->players[offer->seat];
    LuaScript script = *settings.lineup.strategies[asked].policy.script;
    const bool script_lasts = reopen_script_lasts(&script);
    if (!script_lasts) {
        script.path = "/dev/fd/3";
        snprintf(settings.lineup.labels[asked], MAX_LABEL_BYTES, "failing script");
    }
    simplify_players(&settings.lineup);
    settings.lineup.strategies[asked] = strategy_of_script(&script);

    print_trace_from(out, offer, &settings);
    if (!board_lasts)
        print_board(out, &offer->match->prices);
    if (!script_lasts) {
        fputs(" 3< <(", out);
        print_echo(out, script.text);
        putc(')', out);
    }
}

char *offer_command(const ScriptOffer *offer)
{
    char *command;
    size_t length;
    FILE *out = memory_check(open_memstream(&command, &length));
    const Position before = position_before(offer);
    if (comes_by_itself(offer, &before))
        reopen_print_words(out, "trace", offer->match->settings, offer->match->game,
                           (GivenDraws){0});
    else
        print_spelt_out(out, offer, &before);
    fclose(out);
    return memory_check(command);
}
