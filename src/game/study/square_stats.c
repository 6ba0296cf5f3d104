#include "game/study/square_stats.h"

#include "game/study/batch.h"

typedef struct {
    const Settings *settings;
    SquareStatsVisitor *visit;
    void *context;
} Job;

static void follow_game(const Settings *settings, uint64_t game, SquareStats *square_stats)
{
    int64_t unpaid[SQUARES] = {0}; /* what the present owner has yet to earn back */
    Match match;
    match_start(&match, settings, game, (Script){0});
    while (match.ending == ENDING_NONE) {
        const Turn turn = match_turn(&match, CHOICE_STRATEGY);
        SquareStat *stat = &square_stats->squares[turn.square];
        if (turn.action == TURN_BUY) {
            stat->purchases++;
            stat->bought_by[turn.player]++;
            stat->spent += (uint64_t)turn.amount;
            stat->paid_back += turn.amount == 0;
            unpaid[turn.square] = turn.amount;
        } else if (turn.action == TURN_PAY_RENT) {
            stat->earned += (uint64_t)turn.received;
            stat->paid_back += unpaid[turn.square] > 0 && unpaid[turn.square] <= turn.received;
            unpaid[turn.square] -= turn.received;
        }
    }
}

static void follow_games(const void *context, Span span, void *result)
{
    SquareStats *square_stats = result;
    *square_stats = (SquareStats){.games = span.count};
    for (uint64_t i = 0; i < span.count; i++)
        follow_game(((const Job *)context)->settings, span.first + i, square_stats);
}

static bool hand_over(void *context, Span span, const void *result)
{
    const Job *job = context;
    (void)span;
    job->visit(job->context, result);
    return true;
}

void square_stats_run(const Settings *settings, Span games, Workers workers,
                      SquareStatsVisitor *visit, void *context)
{
    Job job = {settings, visit, context};
    parallel_run(&(ParallelJob){games, batch_chunk(settings), sizeof(SquareStats), &job,
                                follow_games, hand_over},
                 workers);
}

void square_stats_merge(SquareStats *total, const SquareStats *part)
{
    total->games += part->games;
    for (int square = 0; square < SQUARES; square++) {
        SquareStat *sum = &total->squares[square];
        const SquareStat *more = &part->squares[square];
        sum->purchases += more->purchases;
        sum->paid_back += more->paid_back;
        sum->spent += more->spent;
        sum->earned += more->earned;
        for (Player player = 0; player < MAX_PLAYERS; player++)
            sum->bought_by[player] += more->bought_by[player];
    }
}
