/* Moving a Match into a lane, and out again. Private to game/model/. */
#pragma once

#include <string.h>

#include "game/model/many_lanes.h"

enum {
    /* Of a balance. A round adds at most MAX_PLAYERS × MAX_AMOUNT to one, so a hundred rounds can
     * follow before it nears INT32_MAX. */
    MOST_IN_A_LANE = 1 << 30,
    SHARED_DECK = LANES,
    IDLE = ENDING_TIMEOUT, /* any ending keeps an empty lane still */
};

static void write_deck(Deck *deck, const Match *match)
{
    const Prices *prices = &match->prices;
    for (Seat seat = 0; seat < match->settings->lineup.count; seat++) {
        const Player player = match->players[seat];
        const int32_t *reserve = match->settings->lineup.strategies[player].policy.reserve;
        for (int square = 0; square < SQUARES; square++) {
            /* No branch, which would guess badly on random boards. NEVER covers any reserve. */
            const int32_t never = NEVER * (int32_t)(~match->wanted[seat] >> square & 1);
            deck->cards[player][square] = (Four){prices->price[square], prices->rent[square],
                                                 reserve[square] | never, set_of(square)};
        }
    }
    deck->highest_rent = 0;
    for (int square = 0; square < SQUARES; square++)
        deck->highest_rent = MAX(deck->highest_rent, prices->rent[square]);
}

/* Empty lanes, for matches with the same settings as this one, which must outlive them. */
static void lanes_prepare(Lanes *lanes, const Match *match)
{
    const Settings *settings = match->settings;
    memset(lanes, 0, offsetof(Lanes, decks));
    lanes->ending = EVERYWHERE(IDLE);
    lanes->bonus = EVERYWHERE((Bits)settings->bonus);
    lanes->limit = EVERYWHERE((Bits)settings->limit);
    for (Player player = 0; player < settings->lineup.count; player++) {
        const Policy *policy = &settings->lineup.strategies[player].policy;
        if (policy->tosses)
            lanes->tossers[lanes->tosser_count++] =
                (Tosser){.percent = EVERYWHERE(policy->percent), .player = player};
    }
    lanes->shared_board = &match->prices;
    write_deck(&lanes->decks[SHARED_DECK], match);
    /* An empty lane reads cards too. */
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++)
        lanes->first_card[seat] = EVERYWHERE((Bits)(SHARED_DECK * sizeof(Deck)));
}

static bool fits_a_lane(const Match *match)
{
    bool fits = true;
    for (Seat seat = 0; seat < match->settings->lineup.count; seat++)
        fits &=
            (match->balance[seat] <= MOST_IN_A_LANE) & (match->balance[seat] >= -MOST_IN_A_LANE);
    return fits;
}

static void load_dice(Lanes *lanes, unsigned lane, const Match *match, const Seat *seat_of)
{
    const uint64_t next_round = match->round + (match->waiting == 0);
    streams_set(&lanes->dice, lane, match->keys.first, next_round);
    for (Tosser *tosser = lanes->tossers; tosser < lanes->tossers + lanes->tosser_count; tosser++) {
        const Seat seat = seat_of[tosser->player];
        tosser->seat[lane] = set_of(seat);
        streams_set(&tosser->coins, lane, match->keys.second, dice_coin_slot(next_round, seat));
    }
}

/* The match must fit, and must not have ended. */
static void lane_load(Lanes *lanes, unsigned lane, const Match *match)
{
    const bool shares = memcmp(lanes->shared_board, &match->prices, sizeof(Prices)) == 0;
    Deck *deck = &lanes->decks[shares ? SHARED_DECK : lane];
    if (!shares)
        write_deck(deck, match);
    lanes->highest_rent[lane] = deck->highest_rent;
    lanes->turn[lane] = (Bits)match->turn;
    lanes->round[lane] = (Bits)match->round;
    lanes->ending[lane] = ENDING_NONE;
    lanes->in[lane] = (Bits)match->in;
    lanes->waiting[lane] = (Bits)match->waiting;
    lanes->unowned[lane] = (Bits)match->unowned;
    Seat seat_of[MAX_PLAYERS] = {0};
    for (Seat seat = 0; seat < match->settings->lineup.count; seat++) {
        const Player player = match->players[seat];
        const Policy *policy = &match->settings->lineup.strategies[player].policy;
        seat_of[player] = seat;
        lanes->balance[seat][lane] = (Bits)match->balance[seat];
        lanes->square[seat][lane] = match->square[seat];
        lanes->owned[seat][lane] = (Bits)match->owned[seat];
        lanes->wanted[seat][lane] = (Bits)match->wanted[seat];
        lanes->last_round[seat][lane] = (Bits)MIN(policy->last_round, MAX_LIMIT);
        lanes->first_card[seat][lane] = (Bits)((char *)deck->cards[player] - (char *)lanes->decks);
    }
    load_dice(lanes, lane, match, seat_of);
}

/* Brings the match that was loaded up to date, and leaves the lane empty. */
static void lane_unload(Lanes *lanes, unsigned lane, Match *match)
{
    match->turn = (uint32_t)lanes->turn[lane];
    match->round = (uint32_t)lanes->round[lane];
    match->ending = (Ending)lanes->ending[lane];
    match->in = (uint32_t)lanes->in[lane];
    match->waiting = (uint32_t)lanes->waiting[lane];
    match->unowned = (uint32_t)lanes->unowned[lane];
    match->round_dice = dice_of_round(match->keys, match->round);
    for (Seat seat = 0; seat < match->settings->lineup.count; seat++) {
        match->balance[seat] = lanes->balance[seat][lane];
        match->square[seat] = lanes->square[seat][lane];
        match->owned[seat] = (uint32_t)lanes->owned[seat][lane];
    }
    memset(match->owner, NOBODY, sizeof match->owner);
    for (uint32_t in = match->in; in; in &= in - 1) {
        const Seat seat = (Seat)__builtin_ctz(in);
        for (uint32_t squares = match->owned[seat]; squares; squares &= squares - 1)
            match->owner[__builtin_ctz(squares)] = seat;
    }
    lanes->ending[lane] = IDLE;
}
