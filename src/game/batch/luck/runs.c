#include "game/batch/luck/runs.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

/* A lead with a higher p-value is too roughly known to say how many games would show it. */
static const double CLEAR_LEAD = 0.001;

Runs *runs_new(Player players, uint64_t games, uint32_t asked)
{
    Runs *runs = memory_new(1, sizeof *runs + asked * sizeof(Wins));
    runs->players = players;
    runs->games = games;
    runs->asked = asked;
    runs->next_milestone = runs_milestone(0);
    return runs;
}

size_t runs_size(const Runs *runs)
{
    return sizeof *runs + runs->asked * sizeof(Wins);
}

uint64_t runs_milestone(size_t index)
{
    return (uint64_t)llround(pow(10, (double)index / MILESTONES_A_DECADE));
}

static void pass_milestones(Runs *runs)
{
    while (runs->total.games + runs->unfinished.games >= runs->next_milestone) {
        Wins *wins = &runs->milestones[runs->milestone_count++];
        for (Player player = 0; player < runs->players; player++)
            wins->of[player] = runs->total.wins[player] + runs->unfinished.wins[player];
        runs->next_milestone = runs_milestone(runs->milestone_count);
    }
}

bool runs_add_game(Runs *runs, Outcome outcome, Tally *ended)
{
    tally_add(&runs->unfinished, &outcome, 1);
    pass_milestones(runs);
    if (runs->unfinished.games < runs->games)
        return false;
    *ended = runs->unfinished;
    runs->unfinished = (Tally){0};
    const Ranking ranking = tally_rank(ended, runs->players);
    for (Player place = 0; place < ranking.leaders; place++)
        runs->led[ranking.order[place]]++;
    for (Player player = 0; player < runs->players; player++)
        runs->wins[runs->count].of[player] = ended->wins[player];
    runs->decided += ranking.decided;
    runs->count++;
    tally_merge(&runs->total, ended);
    return true;
}

double runs_share(const Runs *runs, uint32_t run, Player player)
{
    return stats_share(runs->wins[run].of[player], runs->games);
}

static int by_rising_value(const void *one, const void *other)
{
    const double a = *(const double *)one, b = *(const double *)other;
    return (a > b) - (a < b);
}

Interval runs_range(const Runs *runs, Player player)
{
    double *shares = memory_new(runs->count, sizeof *shares);
    for (uint32_t run = 0; run < runs->count; run++)
        shares[run] = runs_share(runs, run, player);
    qsort(shares, runs->count, sizeof *shares, by_rising_value);
    const uint32_t tail = runs->count / 40;
    const Interval range = {shares[tail], shares[runs->count - 1 - tail]};
    free(shares);
    return range;
}

/* The chance that a leader with so many wins passes the test against every rival. */
static double chance_with_wins(const Tally *total, const Ranking *ranking, Player players,
                               double games, double wins)
{
    /* The test asks that wins - rival >= NORMAL_95 * sqrt(wins + rival) + 1. */
    const double root = (sqrt(NORMAL_95 * NORMAL_95 + 8 * fmax(wins, 1) - 4) - NORMAL_95) / 2;
    const double most = root * root - wins;
    const uint64_t others = total->games - total->wins[ranking->order[0]];
    double chance = 1;
    for (Player place = 1; place < players; place++) {
        const double share = stats_share(total->wins[ranking->order[place]], others);
        const double mean = fmax(games - wins, 0) * share;
        chance -= erfc((most - mean) / sqrt(2 * mean * (1 - share) + DBL_MIN)) / 2;
    }
    return fmax(chance, 0);
}

/* It averages over the leader's wins. All counts of wins are taken as normal. */
double runs_chance_to_tell(const Tally *total, Player players, double games)
{
    enum { STEPS_A_DEVIATION = 25, DEVIATIONS = 4 };
    const Ranking ranking = tally_rank(total, players);
    const double share = tally_share(total, ranking.order[0]);
    double sum = 0, weights = 0;
    for (int step = -DEVIATIONS * STEPS_A_DEVIATION; step <= DEVIATIONS * STEPS_A_DEVIATION;
         step++) {
        const double z = (double)step / STEPS_A_DEVIATION, weight = exp(-z * z / 2);
        const double wins = games * share + z * sqrt(games * share * (1 - share));
        sum += weight * chance_with_wins(total, &ranking, players, games, wins);
        weights += weight;
    }
    return sum / weights;
}

static bool is_enough(const Tally *total, Player players, uint64_t games)
{
    return runs_chance_to_tell(total, players, (double)games) >= 1 - STATS_LEVEL;
}

uint64_t runs_games_to_tell(const Tally *total, Player players)
{
    if (tally_rank(total, players).p_value >= CLEAR_LEAD)
        return 0;
    /* It tries only numbers with two significant digits. */
    uint64_t step = 1;
    while (!is_enough(total, players, 100 * step))
        step *= 10;
    uint64_t too_few = step > 1 ? 10 : 0, enough = 100; /* in steps */
    while (enough - too_few > 1) {
        const uint64_t middle = (too_few + enough) / 2;
        if (is_enough(total, players, middle * step))
            enough = middle;
        else
            too_few = middle;
    }
    return enough * step;
}
