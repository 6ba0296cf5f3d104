#include "game/study/square_stats.h"

#include "game/study/batch.h"

typedef struct {
    const Settings *settings;
    YieldsVisitor *visit;
    void *context;
} Job;

static void follow_game(const Settings *settings, uint64_t game, Yields *yields)
{
    int64_t unpaid[SQUARES] = {0}; /* what the present owner has yet to earn back */
    Match match;
    match_start(&match, settings, game, (Script){0});
    while (match.ending == ENDING_NONE) {
        const Turn turn = match_turn(&match, CHOICE_STRATEGY);
        Yield *yield = &yields->squares[turn.square];
        if (turn.deed == DEED_BUY) {
            yield->purchases++;
            yield->bought_by[turn.player]++;
            yield->spent += (uint64_t)turn.amount;
            yield->paid_back += turn.amount == 0;
            unpaid[turn.square] = turn.amount;
        } else if (turn.deed == DEED_RENT) {
            yield->earned += (uint64_t)turn.received;
            yield->paid_back += unpaid[turn.square] > 0 && unpaid[turn.square] <= turn.received;
            unpaid[turn.square] -= turn.received;
        }
    }
}

static void follow_games(const void *context, Span span, void *result)
{
    Yields *yields = result;
    *yields = (Yields){.games = span.count};
    for (uint64_t i = 0; i < span.count; i++)
        follow_game(((const Job *)context)->settings, span.first + i, yields);
}

static bool hand_over(void *context, Span span, const void *result)
{
    const Job *job = context;
    (void)span;
    job->visit(job->context, result);
    return true;
}

void yields_run(const Settings *settings, Span games, Crew crew, YieldsVisitor *visit,
                void *context)
{
    Job job = {settings, visit, context};
    parallel_run(
        &(ParallelJob){games, batch_chunk(settings), sizeof(Yields), &job, follow_games, hand_over},
        crew);
}

void yields_merge(Yields *total, const Yields *part)
{
    total->games += part->games;
    for (int square = 0; square < SQUARES; square++) {
        Yield *sum = &total->squares[square];
        const Yield *more = &part->squares[square];
        sum->purchases += more->purchases;
        sum->paid_back += more->paid_back;
        sum->spent += more->spent;
        sum->earned += more->earned;
        for (Player player = 0; player < MAX_PLAYERS; player++)
            sum->bought_by[player] += more->bought_by[player];
    }
}
