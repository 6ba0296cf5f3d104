#include "game/model/match.h"

#include <string.h>

#include "game/model/position.h"
#include "game/model/turn.h"

static void lay_board(Match *match)
{
    const Settings *settings = match->settings;
    match->prices = settings->random_board.used
                        ? random_board_draw(&settings->random_board, settings->seed, match->keys)
                        : settings->board.prices;
    memset(match->owner, NOBODY, sizeof match->owner);
    match->unowned = ALL_SQUARES;
}

/* Fisher and Yates's shuffle, from the last seat down. */
static void draw_order(Match *match)
{
    Random random = dice_for_order(match->keys);
    for (uint32_t seats = match->settings->lineup.count; seats > 1; seats--) {
        const uint32_t other = random_below(&random, seats);
        const Player drawn = match->players[other];
        match->players[other] = match->players[seats - 1];
        match->players[seats - 1] = drawn;
    }
}

static uint32_t squares_wanted(const Strategy *strategy, const Prices *prices)
{
    return policy_coin_always_refuses(&strategy->policy) ? 0 : strategy_squares(strategy, prices);
}

void match_start(Match *match, const Settings *settings, uint64_t game, Script script)
{
    *match = (Match){.settings = settings,
                     .game = game,
                     .keys = random_keys(settings->seed, game, 0),
                     .script = script,
                     .players = {0, 1, 2, 3, 4, 5},
                     .in = (1U << settings->lineup.count) - 1};
    lay_board(match);
    if (rules_have(settings->rules, ORDER_RANDOM))
        draw_order(match);
    for (Seat seat = 0; seat < settings->lineup.count; seat++) {
        match->balance[seat] = settings_balance(settings, match->players[seat]);
        match->square[seat] = rules_have(settings->rules, START_OUTSIDE) ? OUTSIDE : 0;
        match->wanted[seat] = squares_wanted(turn_strategy(match, seat), &match->prices);
        match->wanted_by_any |= match->wanted[seat];
    }
    if (settings->start)
        match_set_position(match, settings->start);
}

void match_refresh(Match *match)
{
    for (Seat seat = 0; seat < match->settings->lineup.count; seat++)
        match->wanted[seat] = squares_wanted(turn_strategy(match, seat), &match->prices);
    turn_gather_wanted(match);
    match->unowned = 0;
    for (int square = 0; square < SQUARES; square++) {
        const bool unowned = match->owner[square] == NOBODY;
        match->unowned |= (uint32_t)unowned << square;
        match->charge[square] = unowned ? 0 : match->prices.rent[square];
    }
    match->round_dice = match->round > 0 ? dice_of_round(match->keys, match->round) : 0;
}

Turn match_turn(Match *match, Choice choice)
{
    Turn report;
    if (match->waiting == 0)
        turn_open_round(match);
    turn_play(match, (TurnMode){match->settings->rules, choice, &report}, match_next_seat(match));
    if (match->waiting == 0)
        turn_close_round(match, match->settings->rules);
    return report;
}

void match_fork_dice(Match *match, uint32_t index)
{
    /* Branch 0 is the game itself. */
    const uint64_t branch = (uint64_t)(match->turn + 1) << 32 | index;
    match->keys = random_keys(match->settings->seed, match->game, branch);
    match->round_dice = dice_of_round(match->keys, match->round);
    match->script = (Script){0};
}

uint32_t match_next_die(const Match *match)
{
    if (match->script.dice_count > 0)
        return *match->script.dice;
    const uint32_t round = match->round + (match->waiting == 0);
    return dice_face(dice_of_round(match->keys, round), match_next_seat(match));
}

Offer match_offer(const Match *match, uint32_t die)
{
    const Seat seat = match_next_seat(match);
    const Landing landing = turn_landing(match, match->settings->rules, seat, die);
    return (Offer){match->owner[landing.square] == NOBODY &&
                       turn_can_pay(match, landing.square, landing.funds),
                   seat, landing.square, landing.funds};
}

Outcome match_outcome(const Match *match)
{
    /* The richest of those still in; of equals, the earliest seat. */
    Seat best = (Seat)__builtin_ctz(match->in);
    for (Seat seat = best + 1; seat < MAX_PLAYERS; seat++)
        if (match_is_in(match, seat) && match->balance[seat] > match->balance[best])
            best = seat;
    return (Outcome){match->round, match->turn, match->players[best], best,
                     match->ending == ENDING_TIMEOUT};
}

bool match_won_by(const Match *match, Player player)
{
    return match->ending != ENDING_NONE && match_outcome(match).winner == player;
}

Seat match_next_seat(const Match *match)
{
    return (Seat)__builtin_ctz(match->waiting ? match->waiting : match->in);
}

int match_holdings(const Match *match, Seat seat)
{
    int count = 0;
    for (int square = 0; square < SQUARES; square++)
        count += match->owner[square] == seat;
    return count;
}
