#include "game/model/quiet_rounds.h"

#include <assert.h>
#include <string.h>

#include "game/model/one_lane.h"
#include "game/model/turn.h"

enum {
    LEARNING_PAYS = 4, /* quiet rounds ahead that make it worth filling the table */
};

static void note_players(QuietRounds *quiet, const Match *match)
{
    quiet->in = match->in;
    quiet->learnt = false;
    quiet->movers = 0;
    for (uint32_t seats = match->in; seats; seats &= seats - 1) {
        const Seat seat = (Seat)__builtin_ctz(seats);
        int32_t worst = 1;
        for (int square = 0; square < SQUARES; square++)
            worst = MAX(worst, turn_charge(match, seat, property_at(match, seat, square)));
        quiet->seats[quiet->movers] = seat;
        quiet->worst_charge[quiet->movers++] = worst;
    }
}

/* Whole rounds that leave the game's last turn still to come. */
static uint32_t rounds_ahead(const QuietRounds *quiet, const Match *match)
{
    const uint32_t limit = match->settings->limit;
    return rules_have(match->settings->rules, LIMIT_TURNS)
               ? (limit - match->turn - 1) / (uint32_t)quiet->movers
               : limit - match->round - 1;
}

/* Whether every balance stays above 0 for so many rounds, whatever the dice. */
static bool is_safe_for(const QuietRounds *quiet, const Match *match, int64_t rounds)
{
    bool safe = true;
    for (int place = 0; place < quiet->movers; place++)
        safe &= match->balance[quiet->seats[place]] > rounds * quiet->worst_charge[place];
    return safe;
}

/* Each seat's amounts have all ones in its own place; NOBODY's have none. */
typedef struct {
    Sums of[NOBODY + 1][2];
} Places;

static ALWAYS_INLINE void learn_landings(Effects *effects, const Places *places, Match *trial,
                                         Seat seat)
{
    const TurnMode mode = silently(trial->settings->rules);
    const int64_t ample = MAX_AMOUNT;
    for (int square = 0; square < SQUARES; square++) {
        const Seat owner = trial->owner[square];
        trial->balance[owner] = trial->balance[seat] = ample;
        turn_pay_rent(trial, mode, seat, property_at(trial, seat, square), true);
        const int32_t own_gain = (int32_t)(trial->balance[seat] - ample);
        const int32_t owner_gain = (int32_t)(trial->balance[owner] - ample);
        for (int half = 0; half < 2; half++)
            effects->landing[square][half] =
                (places->of[seat][half] & own_gain) + (places->of[owner][half] & owner_gain);
    }
}

static void learn(QuietRounds *quiet, const Match *match)
{
    Places places = {0};
    for (int place = 0; place < quiet->movers; place++)
        places.of[quiet->seats[place]][place / SUMS][place % SUMS] = -1;
    Match trial = *match;
    for (int place = 0; place < quiet->movers; place++) {
        const Seat seat = quiet->seats[place];
        Effects *effects = &quiet->effects[place];
        learn_landings(effects, &places, &trial, seat);
        trial.square[seat] = SQUARES - 1;
        const int32_t bonus = turn_landing(&trial, match->settings->rules, seat, 1).bonus;
        for (int reach = SQUARES; reach < REACHES; reach++)
            memcpy(effects->landing[reach], effects->landing[reach - SQUARES], sizeof(Sums[2]));
        for (int laps = 0; laps < LAPS; laps++)
            effects->laps[laps] = places.of[seat][place / SUMS] & (laps * bonus);
    }
    quiet->learnt = true;
}

void quiet_rounds_skip(QuietRounds *quiet, Match *match, AddUp *add_up)
{
    if (quiet->in != match->in)
        note_players(quiet, match);
    assert(quiet->movers >= MIN_PLAYERS && quiet->movers <= MAX_PLAYERS);
    const uint32_t rounds = MIN(rounds_ahead(quiet, match), LONGEST_STRETCH);
    const uint32_t least = quiet->learnt ? 1 : LEARNING_PAYS;
    if (rounds < least || !is_safe_for(quiet, match, least))
        return;
    if (!quiet->learnt)
        learn(quiet, match);
    add_up(quiet, match, rounds);
}
