/* The ways to finish many matches, which all give the same games. matches_play_out() takes the
 * fastest that the processor has. Private to game/model/ and its tests. */
#pragma once

#include "game/model/quiet_rounds.h"

typedef struct {
    const char *name;
    /* As matches_play_out(), for at least one match. */
    void (*play_out)(Match *matches, size_t count, Player watched);
    AddUp *add_up;
} Engine;

/* Those that this processor can run, the fastest first; NULL past the last. */
const Engine *engine_at(size_t index);

extern const Engine ENGINE_AVX2, ENGINE_PORTABLE;

/* As match_finish(), but it may stop once one of a set of seats is out. Only the second asks
 * scripts, so that other matches pay nothing for them. */
void match_finish_while_in(Match *match, AddUp *add_up, uint32_t needed);
void match_finish_scripted(Match *match, AddUp *add_up, uint32_t needed);

/* The set of the watched player's seat, which is empty for NOBODY. */
static inline uint32_t match_seats_of(const Match *match, Player watched)
{
    uint32_t seats = 0;
    for (Seat seat = 0; watched != NOBODY && seat < match->settings->lineup.count; seat++)
        seats |= (uint32_t)(match->players[seat] == watched) << seat;
    return seats;
}

static inline bool match_goes_on(const Match *match, uint32_t needed)
{
    return match->ending == ENDING_NONE && (needed & ~match->in) == 0;
}

/* Once a match has begun, the start and the order no longer matter. So most runs can have code
 * with no rule to test. */
static inline bool plays_by_default(Rules rules)
{
    const uint32_t settled =
        1U << START_FIRST | 1U << START_OUTSIDE | 1U << ORDER_RANDOM | 1U << ORDER_FIXED;
    return (rules.readings | settled) == (DEFAULT_READINGS | settled);
}
