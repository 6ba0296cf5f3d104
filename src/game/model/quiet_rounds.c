#include "game/model/quiet_rounds.h"

#include <assert.h>
#include <string.h>

#include "game/model/one_lane.h"
#include "game/model/turn.h"

enum {
    LEARNING_PAYS = 4, /* quiet rounds ahead that make it worth filling the table */
    /* A round changes a balance by 6 × MAX_AMOUNT at most, so these two together fit in a lane. */
    LONGEST_STRETCH = 256,
    AMPLE_SPARE = 500 * MAX_AMOUNT,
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
            worst = MAX(worst, turn_charge(match, seat, property_at(match, seat, square, true)));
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

static void learn(QuietRounds *quiet, const Match *match)
{
    const int64_t ample = MAX_AMOUNT + 1;
    Match trial = *match;
    memset(trial.wanted, 0, sizeof trial.wanted);
    for (int place = 0; place < quiet->movers; place++)
        trial.balance[quiet->seats[place]] = ample;
    for (int place = 0; place < quiet->movers; place++) {
        const Seat seat = quiet->seats[place];
        for (int32_t reach = 1; reach <= REACHES; reach++) {
            trial.square[seat] = MIN(reach - 1, SQUARES - 1);
            turn_move(&trial, silently(match->settings->rules), seat, true,
                      reach - trial.square[seat]);
            Move *move = &quiet->moves[place][reach - 1];
            *move = (Move){.onward = &quiet->moves[place][trial.square[seat]]};
            for (int other = 0; other < quiet->movers; other++) {
                int64_t *balance = &trial.balance[quiet->seats[other]];
                move->change[(unsigned)other / SUMS][(unsigned)other % SUMS] =
                    (int32_t)(*balance - ample);
                *balance = ample;
            }
        }
    }
    quiet->learnt = true;
}

static ALWAYS_INLINE bool any_negative(Sums lanes)
{
    typedef uint64_t Halves __attribute__((vector_size(sizeof(Sums))));
    const Halves halves = (Halves)lanes;
    return (halves[0] | halves[1]) & UINT64_C(0x8000000080000000);
}

/* Plays up to so many rounds, while each is safe; the first must be. With a constant number of
 * `movers`, the inner loops unroll and everything stays in registers. */
static ALWAYS_INLINE void add_up(const QuietRounds *quiet, Match *match, uint32_t rounds,
                                 int movers)
{
    const Move *tokens[MAX_PLAYERS] = {NULL};
    Sums before[2] = {{0}, {0}}; /* what each could lose and still be safe for a round */
#pragma GCC unroll 6
    for (int place = 0; place < movers; place++) {
        const Seat seat = quiet->seats[place];
        tokens[place] = &quiet->moves[place][match->square[seat]];
        before[place / SUMS][place % SUMS] =
            (int32_t)MIN(match->balance[seat] - quiet->worst_charge[place] - 1, AMPLE_SPARE);
    }
    Sums first = before[0];
    Sums rest = before[1];
    const uint64_t last = match->round + rounds;
    uint64_t round = match->round;
    do {
        const uint64_t dice = dice_of_round(match->keys, ++round);
#pragma GCC unroll 6
        for (int place = 0; place < movers; place++) {
            const Move *move = tokens[place] + (dice_face(dice, quiet->seats[place]) - 1);
            tokens[place] = move->onward;
            first += move->change[0];
            if (movers > SUMS)
                rest += move->change[1];
        }
    } while (round < last && !any_negative(movers > SUMS ? first | rest : first));

    first -= before[0];
    rest -= before[1];
#pragma GCC unroll 6
    for (int place = 0; place < movers; place++) {
        match->square[quiet->seats[place]] = (int32_t)(tokens[place] - quiet->moves[place]);
        match->balance[quiet->seats[place]] += (place < SUMS ? first : rest)[place % SUMS];
    }
    match->turn += ((uint32_t)round - match->round) * (uint32_t)movers;
    match->round = (uint32_t)round;
}

void quiet_rounds_skip(QuietRounds *quiet, Match *match)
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
    switch (quiet->movers) {
    case 2: add_up(quiet, match, rounds, 2); break;
    case 3: add_up(quiet, match, rounds, 3); break;
    case 4: add_up(quiet, match, rounds, 4); break;
    default: add_up(quiet, match, rounds, quiet->movers);
    }
}
