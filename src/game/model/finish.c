/* Playing a match to its end at full speed. */
#include "game/model/quiet_rounds.h"
#include "game/model/turn.h"

static ALWAYS_INLINE bool anything_for_sale(const Match *match)
{
    return match->unowned & match->wanted_by_any;
}

/* Unrolled, so that each seat gets code of its own, with constant offsets and its own branches. */
static ALWAYS_INLINE void play_round(Match *restrict match, Rules rules)
{
#pragma GCC unroll 6
    for (Seat seat = 0; seat < MAX_PLAYERS; seat++) {
        if (match->waiting >> seat & 1) {
            turn_play(match, (TurnMode){.rules = rules}, seat);
            if (RARELY(match->ending != ENDING_NONE))
                return;
        }
    }
    turn_close_round(match, rules);
}

static ALWAYS_INLINE void finish_under(Match *restrict match, Rules rules)
{
    QuietRounds quiet;
    quiet.in = 0;
    while (match->ending == ENDING_NONE) {
        if (match->waiting == 0) {
            if (match->round > 0 && !anything_for_sale(match))
                quiet_rounds_skip(&quiet, match);
            turn_open_round(match);
        }
        play_round(match, rules);
    }
}

void match_finish(Match *match)
{
    /* The start and the order no longer matter, so most runs get the loop with no rule to test. */
    const uint32_t settled =
        1U << START_FIRST | 1U << START_OUTSIDE | 1U << ORDER_RANDOM | 1U << ORDER_FIXED;
    if ((match->settings->rules.readings | settled) == (DEFAULT_READINGS | settled))
        finish_under(match, DEFAULT_RULES);
    else
        finish_under(match, match->settings->rules);
}

void matches_play_out(Match *matches, size_t count, Player watched)
{
    (void)watched;
    for (size_t i = 0; i < count; i++)
        match_finish(&matches[i]);
}
