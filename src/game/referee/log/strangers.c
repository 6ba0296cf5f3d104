#include "game/referee/log/strangers.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    MOST_CASTS = 120, /* five strangers */
    CLEAR_LEAD = 18,  /* in misfit: about three faulty lines */
};

static Player cast_as(Player player, const Player cast[MAX_PLAYERS])
{
    return player >= STRANGER ? cast[player - STRANGER] : player;
}

static Entry recast(Entry entry, const Player cast[MAX_PLAYERS])
{
    entry.player = cast_as(entry.player, cast);
    entry.owner = cast_as(entry.owner, cast);
    return entry;
}

/* The way with this number, from 0, to give each stranger a player of its own from a set. */
static void nth_cast(size_t number, uint32_t players, Player strangers, Player cast[MAX_PLAYERS])
{
    for (Player index = 0; index < strangers; index++) {
        const size_t choices = (size_t)__builtin_popcount(players);
        uint32_t rest = players;
        for (size_t skipped = 0; skipped < number % choices; skipped++)
            rest &= rest - 1;
        cast[index] = (Player)__builtin_ctz(rest);
        players &= ~(1U << cast[index]);
        number /= choices;
    }
}

/* How badly the entries break the rules if the strangers are these players. */
static uint64_t misfit_of(const Player cast[MAX_PLAYERS], const Entry *entries, size_t count,
                          const Settings *settings, RefereeOptions options)
{
    options.keep_replays = false;
    options.runs = NULL;
    Referee *referee = referee_new(settings, options);
    for (size_t index = 0; index < count; index++) {
        const Entry entry = recast(entries[index], cast);
        referee_add(referee, &entry);
    }
    Ruling *ruling = memory_new(1, sizeof *ruling);
    referee_finish(referee, ruling);
    const uint64_t misfit = ruling->findings.misfit;
    free(ruling);
    return misfit;
}

bool strangers_identify(Names *names, Entry *entries, size_t count, const Settings *settings,
                        RefereeOptions options)
{
    const uint32_t unseen = ((1U << names->lineup.count) - 1) & ~names->moved;
    size_t casts = 1;
    for (int index = 0; index < names->stranger_count; index++)
        casts *= (size_t)MAX(__builtin_popcount(unseen) - index, 0);
    if (casts == 0 || casts > MOST_CASTS)
        return false;
    Player cast[MAX_PLAYERS] = {0};
    size_t best = 0;
    uint64_t least = UINT64_MAX;
    uint64_t second = UINT64_MAX;
    for (size_t number = 0; number < casts && casts > 1; number++) {
        nth_cast(number, unseen, names->stranger_count, cast);
        const uint64_t misfit = misfit_of(cast, entries, count, settings, options);
        second = MIN(second, MAX(misfit, least));
        best = misfit < least ? number : best;
        least = MIN(least, misfit);
    }
    if (casts > 1 && second - least < (least == 0 ? 1 : CLEAR_LEAD))
        return false;
    nth_cast(best, unseen, names->stranger_count, cast);
    names_assume(names, cast);
    for (size_t index = 0; index < count; index++)
        entries[index] = recast(entries[index], cast);
    return true;
}
