#include "game/league/coverage.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/league/standings.h"
#include "game/play/batch.h"

enum { KINDS = CONDITION_PLAN };

League league_of_built_in(const Settings *settings, size_t count, uint64_t games)
{
    League league = {*settings, .games = games};
    for (size_t i = 0; i < count; i++)
        APPEND(league.entrants, league.count,
               (LeagueEntrant){.strategy = strategy_of((Condition)(i % KINDS))});
    return league;
}

/* By kind, so that twins are exactly equal. */
static void find_truth(const League *league, uint64_t games, double shares[KINDS])
{
    uint64_t wins[KINDS] = {0}, played[KINDS] = {0};
    Settings settings = league->settings;
    for (uint32_t set = 0; set < 1U << league->count; set++) {
        if (__builtin_popcount(set) != USUAL_SEATS)
            continue;
        int kinds[USUAL_SEATS];
        settings.seed = 1000000 + set;
        settings.lineup.count = 0;
        for (uint32_t rest = set; rest; rest &= rest - 1) {
            kinds[settings.lineup.count] = __builtin_ctz(rest) % KINDS;
            settings.lineup.strategies[settings.lineup.count++] =
                league->entrants[__builtin_ctz(rest)].strategy;
        }
        Tally tally = {0};
        batch_tally(&settings, (Span){1, games}, (Workers){.threads = 1}, &tally);
        for (Player player = 0; player < settings.lineup.count; player++) {
            wins[kinds[player]] += tally.wins[player];
            played[kinds[player]] += games;
        }
    }
    for (int kind = 0; kind < KINDS; kind++)
        shares[kind] = stats_share(wins[kind], played[kind]);
}

static bool holds(Interval interval, double truth)
{
    return interval.low <= truth && truth <= interval.high;
}

static void count_league(const Standings *standings, const double *shares, Coverage *coverage)
{
    bool all_held = true;
    for (size_t row = 0; row < standings->count; row++) {
        const Standing *standing = &standings->rows[row];
        const double truth = shares[standing->entrant % KINDS];
        coverage->intervals++;
        coverage->held += holds(standing->interval, truth);
        coverage->held_naively +=
            holds(stats_share_interval(standing->wins, standings->games), truth);
        size_t above = 0, twins = 0;
        for (size_t other = 0; other < standings->count; other++) {
            const size_t kind = standings->rows[other].entrant % KINDS;
            const bool twin = other != row && kind == standing->entrant % KINDS;
            above += shares[kind] > truth;
            twins += twin;
            coverage->called_clear += twin && standings_duel(standings, row, other).clear;
        }
        coverage->even_pairs += twins;
        all_held &= standing->best <= above + 1 && above + twins + 1 <= standing->worst;
    }
    coverage->all_places_held += all_held;
}

Coverage coverage_count(League *league, uint64_t leagues, uint64_t games_at_each_table)
{
    double shares[KINDS];
    find_truth(league, games_at_each_table, shares);
    Coverage coverage = {.leagues = leagues};
    for (league->settings.seed = 1; league->settings.seed <= leagues; league->settings.seed++) {
        LeagueScore *score = score_new(league);
        league_play(league, (Workers){.threads = 1}, NO_PROGRESS, score);
        const Standings standings = standings_of(league, score);
        count_league(&standings, shares, &coverage);
        free(score);
    }
    return coverage;
}
