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
    memset(quiet->worst_charge, 0, sizeof quiet->worst_charge);
    uint32_t most_gained = match->settings->bonus; /* in a round */
    for (uint32_t seats = match->in; seats; seats &= seats - 1) {
        const Seat seat = (Seat)__builtin_ctz(seats);
        int32_t worst = 1;
        for (int square = 0; square < SQUARES; square++) {
            const Property property = property_at(match, seat, square);
            const Number charge = WHERE(turn_owes_rent(match, seat, property), property.rent);
            worst = MAX(worst, charge);
        }
        const int place = quiet->movers++;
        quiet->seats[place] = seat;
        quiet->worst_charge[place / SUMS][place % SUMS] = worst;
        most_gained += (uint32_t)worst;
    }
    quiet->longest_stretch = AMPLE_SPARE / most_gained;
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
        safe &= match->balance[quiet->seats[place]] >
                rounds * quiet->worst_charge[place / SUMS][place % SUMS];
    return safe;
}

/* `places` has, for each seat and for NOBODY, all ones in the sum that is its balance's. */
static void learn_effects(Effects *effects, const Sums *places, Match *trial, Seat seat)
{
    const TurnMode mode = silently(trial->settings->rules);
    const int64_t ample = MAX_AMOUNT;
    for (int square = 0; square < SQUARES; square++) {
        const Seat owner = trial->owner[square];
        trial->balance[owner] = trial->balance[seat] = ample;
        turn_pay_rent(trial, mode, seat, property_at(trial, seat, square), true);
        effects->landing[square] = (places[seat] & (int32_t)(trial->balance[seat] - ample)) +
                                   (places[owner] & (int32_t)(trial->balance[owner] - ample));
    }
    for (int reach = SQUARES; reach < REACHES; reach += SQUARES)
        memcpy(&effects->landing[reach], effects->landing,
               (size_t)MIN(SQUARES, REACHES - reach) * sizeof(Sums));

    trial->square[seat] = SQUARES - 1;
    const int32_t bonus = turn_landing(trial, mode.rules, seat, 1).bonus;
    for (int laps = 0; laps < LAPS; laps++)
        effects->laps[laps] = places[seat] & (laps * bonus);
}

static void learn(QuietRounds *quiet, const Match *match)
{
    Sums places[2][NOBODY + 1] = {0};
    for (int place = 0; place < quiet->movers; place++)
        places[place / SUMS][quiet->seats[place]][place % SUMS] = -1;
    Match trial = *match;
    for (int half = 0; half < howmany(quiet->movers, SUMS); half++)
        for (int place = 0; place < quiet->movers; place++)
            learn_effects(&quiet->effects[half][place], places[half], &trial, quiet->seats[place]);
    quiet->learnt = true;
}

void quiet_rounds_skip(QuietRounds *quiet, Match *match, AddUp *add_up)
{
    if (quiet->in != match->in)
        note_players(quiet, match);
    assert(quiet->movers >= MIN_PLAYERS && quiet->movers <= MAX_PLAYERS);
    const uint32_t rounds = MIN(rounds_ahead(quiet, match), quiet->longest_stretch);
    const uint32_t least = quiet->learnt ? 1 : LEARNING_PAYS;
    if (rounds < least || !is_safe_for(quiet, match, least))
        return;
    if (!quiet->learnt)
        learn(quiet, match);
    add_up(quiet, match, rounds);
}
