#include "game/model/match.h"

#include <string.h>

#include "game/model/one_lane.h"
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

/* `wanted` is by player. */
static void seat_players(Match *match, const uint32_t *wanted)
{
    const Settings *settings = match->settings;
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++)
        match->players[seat] = seat;
    if (rules_have(settings->rules, ORDER_RANDOM))
        draw_order(match);
    for (Seat seat = 0; seat < settings->lineup.count; seat++) {
        match->balance[seat] = settings_balance(settings, match->players[seat]);
        match->square[seat] = rules_have(settings->rules, START_OUTSIDE) ? OUTSIDE : 0;
        match->wanted[seat] = wanted[match->players[seat]];
    }
}

void match_start(Match *match, const Settings *settings, uint64_t game, GivenDraws draws)
{
    *match = (Match){.settings = settings,
                     .game = game,
                     .keys = random_keys(settings->seed, game, 0),
                     .draws = draws,
                     .in = (1U << settings->lineup.count) - 1};
    lay_board(match);
    uint32_t wanted[MAX_PLAYERS] = {0};
    for (Player player = 0; player < settings->lineup.count; player++)
        wanted[player] = squares_wanted(&settings->lineup.strategies[player], &match->prices);
    seat_players(match, wanted);
    if (settings->start)
        match_set_position(match, settings->start);
}

/* Games on one board differ only in their keys and what those draw, so the first is copied. */
static void start_alike(Match *matches, size_t count, const Settings *settings, uint64_t first)
{
    Match model;
    match_start(&model, settings, first, (GivenDraws){0});
    uint32_t wanted[MAX_PLAYERS] = {0};
    for (Seat seat = 0; seat < settings->lineup.count; seat++)
        wanted[model.players[seat]] = model.wanted[seat];
    for (size_t i = 0; i < count; i++) {
        matches[i] = model;
        matches[i].game = first + i;
        matches[i].keys = random_keys(settings->seed, first + i, 0);
    }
    for (Match *match = matches; match < matches + count; match++) {
        if (!settings->start)
            seat_players(match, wanted);
        else if (match->round > 0)
            shake_dice(match);
    }
}

void matches_start(Match *matches, size_t count, const Settings *settings, uint64_t first)
{
    if (!settings->random_board.used) {
        start_alike(matches, count, settings, first);
        return;
    }
    for (size_t i = 0; i < count; i++)
        match_start(&matches[i], settings, first + i, (GivenDraws){0});
}

void match_refresh(Match *match)
{
    for (Seat seat = 0; seat < match->settings->lineup.count; seat++)
        match->wanted[seat] = squares_wanted(strategy_at(match, seat), &match->prices);
    uint32_t squares[NOBODY + 1] = {0};
    for (int square = 0; square < SQUARES; square++)
        squares[match->owner[square]] |= set_of(square);
    memcpy(match->owned, squares, sizeof match->owned);
    match->unowned = squares[NOBODY];
    match->round_dice = match->round > 0 ? dice_of_round(match->keys, match->round) : 0;
}

Turn match_turn(Match *match, Choice choice)
{
    const Rules rules = match->settings->rules;
    if (match->waiting == 0)
        turn_open_round(match, true);
    const Seat seat = match_next_seat(match);
    Turn turn = {.seat = seat, .player = match->players[seat]};
    const TurnMode mode = {rules, MAX_PLAYERS, choice, &turn, .scripts = true};
    turn_play(match, mode, seat, true, turn_roll(match, mode, seat));
    if (match->waiting == 0)
        turn_close_round(match, rules);
    if (turn.reason == REASON_ONE_REFUSED && turn.condition != CONDITION_SCRIPT)
        turn.condition =
            strategy_objection(strategy_at(match, seat), &match->prices,
                               purchase_of(&match->prices, turn.square, turn.funds, turn.round));
    return turn;
}

void match_fork_dice(Match *match, uint32_t index)
{
    /* Branch 0 is the game itself. */
    const uint64_t branch = (uint64_t)(match->turn + 1) << 32 | index;
    match->keys = random_keys(match->settings->seed, match->game, branch);
    match->round_dice = dice_of_round(match->keys, match->round);
    match->draws = (GivenDraws){0};
}

uint32_t match_next_die(const Match *match)
{
    if (match->draws.dice_count > 0)
        return *match->draws.dice;
    const uint32_t round = match->round + (match->waiting == 0);
    return dice_face(dice_of_round(match->keys, round), match_next_seat(match));
}

Offer match_offer(const Match *match, uint32_t die)
{
    const Seat seat = match_next_seat(match);
    const Landing landing = turn_landing(match, match->settings->rules, seat, (int32_t)die);
    const int64_t funds = match->balance[seat] + landing.early_bonus;
    return (Offer){match->owner[landing.square] == NOBODY && turn_can_pay(landing.property, funds),
                   seat, landing.square, funds};
}

Outcome match_outcome(const Match *match)
{
    /* The richest of those still in; of equals, the earliest seat. */
    Seat best = (Seat)__builtin_ctz(match->in);
    for (uint32_t others = match->in & (match->in - 1); others; others &= others - 1)
        if (match->balance[__builtin_ctz(others)] > match->balance[best])
            best = (Seat)__builtin_ctz(others);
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
