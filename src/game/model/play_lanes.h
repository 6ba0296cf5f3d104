/* Playing many matches through a vector. All its lanes play a round together, and a lane whose
 * match is over takes the next one. A match that has gone quiet, or whose money nears the limit of
 * a lane, is finished alone. This is compiled once for each Engine. Private to game/model/. */
#pragma once

#include "game/model/add_up.h"
#include "game/model/lane_transfer.h"
#include "game/model/play_out.h"
#include "game/model/turn.h"

enum {
    ROUNDS_BETWEEN_LOOKS = 8, /* for matches that would be better finished alone */
    /* A quiet match stays in its lane until everyone could pay the highest rent so many times. With
     * less in hand it would not stay quiet for long. */
    RENTS_IN_HAND = 4,
    FEWEST_BUSY = 3, /* lanes; fewer matches than this go faster one by one */
};

typedef struct {
    Lanes lanes;
    Landing landings[MAX_PLAYERS]; /* of this round */
    Set needed;                    /* the watched player's seat */
    Match *held[LANES];
    uint32_t busy;     /* the set of lanes that hold a match */
    Match *next, *end; /* those that have yet to get a lane */
    Player watched;
} Play;

/* Leaves the lane empty if no match is left. */
static void fill_lane(Play *play, unsigned lane)
{
    while (play->next < play->end) {
        Match *match = play->next++;
        const uint32_t needed = match_seats_of(match, play->watched);
        if (match_goes_on(match, needed) && fits_a_lane(match)) {
            lane_load(&play->lanes, lane, match);
            play->needed[lane] = (Bits)needed;
            play->held[lane] = match;
            play->busy |= 1U << lane;
            return;
        }
        match_finish_while_in(match, add_up, needed);
    }
}

static void empty_lane(Play *play, unsigned lane)
{
    Match *match = play->held[lane];
    lane_unload(&play->lanes, lane, match);
    play->busy &= ~(1U << lane);
    if (match_goes_on(match, (uint32_t)play->needed[lane]))
        match_finish_while_in(match, add_up, (uint32_t)play->needed[lane]);
}

static ALWAYS_INLINE Mask better_alone(const Lanes *lanes, Seat seats)
{
    Set wanted = EVERYWHERE(0);
    Mask in_danger = ALL_IF(false);
    Mask too_rich = ALL_IF(false);
    UNROLLED
    for (Seat seat = 0; seat < seats; seat++) {
        const Mask in = (lanes->in & set_of(seat)) != 0;
        wanted |= WHERE(in & (lanes->round < lanes->last_round[seat]), lanes->wanted[seat]);
        in_danger |= in & (lanes->balance[seat] < RENTS_IN_HAND * lanes->highest_rent);
        too_rich |= lanes->balance[seat] > MOST_IN_A_LANE;
    }
    const Mask quiet = (wanted & lanes->unowned) == 0;
    return too_rich | (quiet & NOT(in_danger));
}

static ALWAYS_INLINE void play_round(Play *play, TurnMode mode)
{
    Lanes *lanes = &play->lanes;
    turn_open_round(lanes, (lanes->waiting | lanes->ending) == 0);
    /* All the rolls come first, so that the processor can look their squares up together. */
    UNROLLED
    for (Seat seat = 0; seat < mode.seats; seat++)
        play->landings[seat] = turn_roll(lanes, mode, seat);
    UNROLLED
    for (Seat seat = 0; seat < mode.seats; seat++) {
        const Mask moves = ((~lanes->waiting & set_of(seat)) | lanes->ending) == 0;
        turn_play(lanes, mode, seat, moves, play->landings[seat]);
    }
    turn_close_round(lanes, mode.rules);
}

static ALWAYS_INLINE void play_under(Play *play, Rules rules, Seat seats)
{
    const Lanes *lanes = &play->lanes;
    for (uint32_t rounds = 1;
         play->next < play->end || __builtin_popcount(play->busy) >= FEWEST_BUSY; rounds++) {
        play_round(play, (TurnMode){.rules = rules, .seats = seats});
        Mask leaves = (lanes->ending | (play->needed & ~lanes->in)) != 0;
        if (rounds % ROUNDS_BETWEEN_LOOKS == 0)
            leaves |= better_alone(lanes, seats);
        for (uint32_t left = negative_lanes(leaves) & play->busy; left; left &= left - 1) {
            empty_lane(play, (unsigned)__builtin_ctz(left));
            fill_lane(play, (unsigned)__builtin_ctz(left));
        }
    }
}

/* With a constant number of seats, the loops over them unroll. */
static void play_rounds(Play *play, Rules rules, Seat seats)
{
    switch (seats) {
    case 2: play_under(play, rules, 2); break;
    case 3: play_under(play, rules, 3); break;
    case 4:
        if (plays_by_default(rules))
            play_under(play, DEFAULT_RULES, 4);
        else
            play_under(play, rules, 4);
        break;
    case 5: play_under(play, rules, 5); break;
    default: play_under(play, rules, MAX_PLAYERS);
    }
}

static void play_lanes(Match *matches, size_t count, Player watched)
{
    Play play; /* most of it is decks that are seldom used, so it is not cleared */
    lanes_prepare(&play.lanes, matches);
    play.needed = EVERYWHERE(0);
    play.busy = 0;
    play.next = matches;
    play.end = matches + count;
    play.watched = watched;
    for (unsigned lane = 0; lane < LANES; lane++)
        fill_lane(&play, lane);
    play_rounds(&play, matches->settings->rules, matches->settings->lineup.count);
    while (play.busy)
        empty_lane(&play, (unsigned)__builtin_ctz(play.busy));
}
