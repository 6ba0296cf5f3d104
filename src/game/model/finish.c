/* Playing a single match to its end at full speed. */
#include "game/model/one_lane.h"
#include "game/model/play_out.h"
#include "game/model/quiet_rounds.h"
#include "game/model/turn.h"

/* The squares that those still in could buy. It holds while they stay in, up to `last_round`. */
typedef struct {
    uint32_t in, last_round;
    uint32_t squares;
} Demand;

static Demand demand_in(const Match *match, uint32_t round)
{
    Demand demand = {.in = match->in, .last_round = UINT32_MAX};
    for (uint32_t seats = match->in; seats; seats &= seats - 1) {
        const Seat seat = (Seat)__builtin_ctz(seats);
        if (round <= last_round_of(match, seat)) {
            demand.squares |= match->wanted[seat];
            demand.last_round = MIN(demand.last_round, last_round_of(match, seat));
        }
    }
    return demand;
}

/* From the next round on. */
static ALWAYS_INLINE bool anything_for_sale(const Match *match, Demand *demand)
{
    if (RARELY(demand->in != match->in || match->round >= demand->last_round))
        *demand = demand_in(match, match->round + 1);
    return match->unowned & demand->squares;
}

/* Unrolled, so that each seat gets code of its own, with constant offsets and its own branches. */
static ALWAYS_INLINE void play_round(Match *restrict match, TurnMode mode)
{
#pragma GCC unroll 6
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        if (match->waiting >> seat & 1) {
            turn_play(match, mode, seat, true, turn_roll(match, mode, seat));
            if (RARELY(match->ending != ENDING_NONE))
                return;
        }
    }
    turn_close_round(match, mode.rules);
}

static ALWAYS_INLINE void finish_under(Match *restrict match, Rules rules, bool scripts,
                                       AddUp *add_up, uint32_t needed)
{
    TurnMode mode = silently(rules);
    mode.scripts = scripts;
    Demand demand = {.in = 0};
    QuietRounds quiet;
    quiet.in = 0;
    while (match_goes_on(match, needed)) {
        if (match->waiting == 0) {
            if (match->round > 0 && !anything_for_sale(match, &demand))
                quiet_rounds_skip(&quiet, match, add_up);
            turn_open_round(match, true);
        }
        play_round(match, mode);
    }
}

void match_finish_while_in(Match *match, AddUp *add_up, uint32_t needed)
{
    if (plays_by_default(match->settings->rules))
        finish_under(match, DEFAULT_RULES, false, add_up, needed);
    else
        finish_under(match, match->settings->rules, false, add_up, needed);
}

void match_finish_scripted(Match *match, AddUp *add_up, uint32_t needed)
{
    if (plays_by_default(match->settings->rules))
        finish_under(match, DEFAULT_RULES, true, add_up, needed);
    else
        finish_under(match, match->settings->rules, true, add_up, needed);
}
