#include "game/league/standings.h"

#define MATHLIB_STANDALONE
#include <Rmath.h>
#include <math.h>
#include <stdlib.h>

static const double Z_SQUARED = 3.8415; /* the normal distribution's, at 95% */

/* Of a sum over two deals or more, given the sum of its terms' squares. Two more games' worth of
 * scatter are allowed for, as what is rare may not have been seen yet. */
static double variance_of(double sum, double squares, uint64_t deals)
{
    const double count = (double)deals;
    return (squares - sum * sum / count + 2) * count / (count - 1);
}

/* Wilson's interval, for as many independent games as would give this share its error. */
static Interval interval_of(const Standings *standings, const Meeting *own)
{
    const uint64_t deals = standings->score->deals;
    if (deals < 2)
        return (Interval){0, 1};
    const double games = (double)standings->games, share = (double)own->wins / games;
    const double spread = share * (1 - share);
    const double variance = variance_of((double)own->wins, (double)own->products, deals);
    const double margin = stats_mean_margin(variance * (double)deals, deals) / games;
    const double pull = spread > 0 ? margin * margin / spread : Z_SQUARED / (double)deals;
    const double middle = share + pull / 2, half = sqrt(pull * spread + pull * pull / 4);
    return (Interval){fmax((middle - half) / (1 + pull), 0), fmin((middle + half) / (1 + pull), 1)};
}

/* Student's test of each pair's wins, with the risk shared among all pairs. Here and below, one is
 * taken off a lead because wins are whole numbers. */
static void narrow_places(Standings *standings)
{
    const uint64_t deals = standings->score->deals;
    const size_t count = standings->count;
    const double enough =
        qt(STATS_LEVEL / (double)(count * (count - 1)), (double)(deals - 1), false, false);
    for (size_t upper = 0; upper < count; upper++)
        for (size_t lower = upper + 1; lower < count; lower++) {
            const double lead = (double)(standings->rows[upper].wins - standings->rows[lower].wins);
            const uint64_t squares = standings_meeting(standings, upper, upper)->products +
                                     standings_meeting(standings, lower, lower)->products -
                                     2 * standings_meeting(standings, upper, lower)->products;
            const bool apart = lead - 1 > enough * sqrt(variance_of(lead, (double)squares, deals));
            standings->rows[upper].worst -= apart;
            standings->rows[lower].best += apart;
        }
}

static int compare_rows(const void *left, const void *right)
{
    const Standing *a = left;
    const Standing *b = right;
    if (a->wins != b->wins)
        return a->wins > b->wins ? -1 : 1;
    return (int)a->entrant - (int)b->entrant;
}

Standings standings_of(const League *league, const LeagueScore *score)
{
    const Schedule schedule = league_schedule(league);
    Standings standings = {league, score, schedule, score->deals * schedule.games_each,
                           .count = league->count};
    Standing *rows = standings.rows;
    for (size_t i = 0; i < league->count; i++) {
        const Meeting *own = score_meeting(score, i, i);
        rows[i] = (Standing){i,
                             own->wins,
                             stats_share(own->wins, standings.games),
                             .best = 1,
                             .worst = league->count,
                             .interval = interval_of(&standings, own)};
    }
    qsort(rows, league->count, sizeof *rows, compare_rows);
    for (size_t i = 0; i < league->count; i++)
        rows[i].place = i > 0 && rows[i].wins == rows[i - 1].wins ? rows[i - 1].place : i + 1;
    if (score->deals > 1)
        narrow_places(&standings);
    return standings;
}

const LeagueEntrant *standings_entrant(const Standings *standings, size_t row)
{
    return &standings->league->entrants[standings->rows[row].entrant];
}

const Meeting *standings_meeting(const Standings *standings, size_t row, size_t other_row)
{
    return score_meeting(standings->score, standings->rows[row].entrant,
                         standings->rows[other_row].entrant);
}

/* The sign test, in which each deal's lead is as likely to have gone the other way. */
Duel standings_duel(const Standings *standings, size_t row, size_t other_row)
{
    if (row == other_row)
        return (Duel){.share = NAN};
    const Meeting *meeting = standings_meeting(standings, row, other_row);
    const uint64_t lost = standings_meeting(standings, other_row, row)->wins;
    const double lead = fabs((double)meeting->wins - (double)lost);
    const uint64_t games = meeting->wins + lost;
    return (Duel){meeting->wins, lost, games > 0 ? stats_share(meeting->wins, games) : NAN,
                  lead - 1 > sqrt(Z_SQUARED * (double)meeting->lead_squares)};
}

bool standings_are_partial(const Standings *standings)
{
    return standings->score->deals < standings->schedule.deals;
}
