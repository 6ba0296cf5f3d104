#include "game/review/coverage.h"

#include <math.h>
#include <stdlib.h>

#include "game/commands/options/players.h"

// NOLINTNEXTLINE(misc-no-recursion): a few turns deep
static double exact_chance(const Match *match, Player player)
{
    if (match->ending != ENDING_NONE)
        return match_outcome(match).winner == player;
    double chance = 0;
    for (uint8_t die = 1; die <= FACES; die++) {
        Match next = *match;
        next.draws = (GivenDraws){.dice = &die, .dice_count = 1};
        match_turn(&next, CHOICE_STRATEGY);
        chance += exact_chance(&next, player) / FACES;
    }
    return chance;
}

double exact_chance_after(Match match, Choice choice)
{
    const Player player = match_turn(&match, choice).player;
    return exact_chance(&match, player);
}

static void count(Coverage *coverage, bool applies, bool held)
{
    coverage->decisions += applies;
    coverage->held += applies && held;
}

/* Three rounds of two players, on squares that cost 10 and charge 40. */
static Settings short_game(void)
{
    Settings settings = {.seed = 1,
                         .balance = DEFAULT_BALANCE,
                         .bonus = DEFAULT_BONUS,
                         .limit = 3,
                         .rules = rules_with(DEFAULT_RULES, ORDER_FIXED)};
    Error error;
    if (!players_parse(NULL, "impulsive,cautious:285", &settings.lineup, &error))
        abort();
    for (int square = 0; square < SQUARES; square++) {
        settings.board.prices.price[square] = 10;
        settings.board.prices.rent[square] = 40;
    }
    return settings;
}

Coverages count_coverage(uint64_t games, uint32_t rollouts, bool stops_early)
{
    Coverages counts = {0};
    Settings settings = short_game();
    for (uint64_t game = 1; game <= games; game++) {
        /* A wide lead leaves few futures in which the answer matters. */
        settings_set_balances(&settings, (const uint32_t[]){300 + (uint32_t)(game % 16) * 10, 300});
        Match match;
        match_start(&match, &settings, game, (GivenDraws){0});
        while (match.ending == ENDING_NONE) {
            const Match before = match;
            Grade grade = {.turn = match_turn(&match, CHOICE_STRATEGY)};
            if (grade.turn.action != TURN_BUY && grade.turn.action != TURN_DECLINE)
                continue;
            const double truth =
                exact_chance_after(before, CHOICE_BUY) - exact_chance_after(before, CHOICE_PASS);
            if (fabs(truth) < 1e-9)
                continue;
            grade_decision(&before, rollouts, stops_early, (Workers){.threads = 1}, &grade);
            const double gain = grade.advice.if_bought - grade.advice.if_passed;
            const bool held = fabs(gain - truth) <= grade.advice.margin;
            count(&counts.all, true, held);
            count(&counts.level, gain == 0, held);
            count(&counts.early, grade.advice.rollouts < rollouts, held);
        }
    }
    return counts;
}
