#include "game/batch/why/accounts.h"

#include <math.h>
#include <string.h>

#include "base/stats.h"
#include "game/play/start.h"

typedef struct {
    const Settings *settings;
    Accounts *total;
    BatchVisitor *visit;
    void *context;
} AccountsJob;

typedef struct {
    Accounts accounts;
    Outcome outcomes[];
} Part;

/* One game's, by player. */
typedef int64_t Ledger[MAX_PLAYERS][ITEM_COUNT];

static void enter_turn(Ledger ledger, const Turn *turn)
{
    int64_t *own = ledger[turn->player];
    own[ITEM_BONUSES] += turn->bonus;
    if (turn->action == TURN_BUY) {
        own[ITEM_BOUGHT]++;
        own[ITEM_SPENT] += turn->amount;
    } else if (turn->action == TURN_PAY_RENT) {
        own[ITEM_RENT_PAID] += turn->amount;
        ledger[turn->owner][ITEM_RENT_RECEIVED] += turn->received;
    }
}

static void play_through(Match *match, uint32_t last_round, Ledger ledger, Accounts *accounts)
{
    while (match->ending == ENDING_NONE && (match->round < last_round || match->waiting)) {
        const Turn turn = match_turn(match, CHOICE_STRATEGY);
        enter_turn(ledger, &turn);
        if (turn.bankrupt) {
            PlayerAccount *account = &accounts->of[turn.player];
            lengths_add(&account->bankruptcies, turn.round);
            account->bankrupt_to[turn.action == TURN_PAY_RENT ? turn.owner : NOBODY]++;
        }
    }
}

static Outcome follow_game(const Settings *settings, uint64_t game, Accounts *accounts)
{
    const uint32_t last_rounds[PERIOD_COUNT] = {accounts_opening_end(settings), UINT32_MAX};
    Match match;
    Ledger ledger = {{0}};
    match_start(&match, settings, game, (GivenDraws){0});
    for (Period period = 0; period < PERIOD_COUNT; period++) {
        play_through(&match, last_rounds[period], ledger, accounts);
        for (Player player = 0; player < settings->lineup.count; player++)
            for (Item item = 0; item < ITEM_COUNT; item++)
                accounts->of[player].sums[period][item] += (double)ledger[player][item];
    }
    return match_outcome(&match);
}

static void follow_games(const void *context, Span span, void *result)
{
    Part *part = result;
    memset(&part->accounts, 0, sizeof part->accounts);
    for (uint64_t i = 0; i < span.count; i++)
        part->outcomes[i] =
            follow_game(((const AccountsJob *)context)->settings, span.first + i, &part->accounts);
}

static bool collect(void *context, Span span, const void *result)
{
    const AccountsJob *job = context;
    const Part *part = result;
    tally_add(&job->total->tally, part->outcomes, span.count);
    for (Player player = 0; player < MAX_PLAYERS; player++) {
        PlayerAccount *sum = &job->total->of[player];
        const PlayerAccount *more = &part->accounts.of[player];
        for (Period period = 0; period < PERIOD_COUNT; period++)
            for (Item item = 0; item < ITEM_COUNT; item++)
                sum->sums[period][item] += more->sums[period][item];
        lengths_merge(&sum->bankruptcies, &more->bankruptcies);
        for (Player owed = 0; owed <= NOBODY; owed++)
            sum->bankrupt_to[owed] += more->bankrupt_to[owed];
    }
    return job->visit(job->context, span, part->outcomes);
}

bool accounts_run(const Settings *settings, Span games, Workers workers, Accounts *total,
                  BatchVisitor *visit, void *context)
{
    AccountsJob job = {settings, total, visit, context};
    const uint64_t chunk = batch_chunk(settings);
    return parallel_run(&(ParallelJob){games, chunk, sizeof(Part) + chunk * sizeof(Outcome), &job,
                                       follow_games, collect},
                        workers);
}

uint32_t accounts_opening_end(const Settings *settings)
{
    return MIN(start_round(settings) - 1 + OPENING_ROUNDS, settings->limit);
}

double accounts_mean(const Accounts *accounts, Player player, Period period, Item item)
{
    return accounts->of[player].sums[period][item] / (double)MAX(accounts->tally.games, 1);
}

double accounts_return(const Accounts *accounts, Player player)
{
    const double *sums = accounts->of[player].sums[PERIOD_OPENING];
    return sums[ITEM_SPENT] > 0 ? 100 * sums[ITEM_RENT_RECEIVED] / sums[ITEM_SPENT] : NAN;
}

double accounts_out_by(const Accounts *accounts, Player player, uint32_t round)
{
    return stats_share(lengths_up_to(&accounts->of[player].bankruptcies, round),
                       accounts->tally.games);
}

Player accounts_main_creditor(const Accounts *accounts, Player player)
{
    const uint64_t *counts = accounts->of[player].bankrupt_to;
    Player most = 0;
    for (Player other = 1; other < MAX_PLAYERS; other++)
        most = counts[other] > counts[most] ? other : most;
    return counts[most] > 0 ? most : NOBODY;
}
