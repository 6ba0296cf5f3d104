#include "game/fixture.h"

#include <stdio.h>

#include "base/memory.h"
#include "game/board/read.h"
#include "game/commands/options/players.h"
#include "support/run.h"
#include "support/test.h"

Settings usual_settings(uint64_t seed)
{
    Settings settings = {seed,          lineup_default(),        300, 100, 1000,
                         DEFAULT_RULES, .board_name = "capitals"};
    Error error;
    ck_assert(board_load("capitals", &settings.board, &error));
    return settings;
}

Settings flat_settings(int32_t price, int32_t rent, const char *players)
{
    Settings settings = usual_settings(1);
    Error error;
    ck_assert(players_parse(NULL, players, &settings.lineup, &error));
    settings.rules = rules_with(settings.rules, ORDER_FIXED);
    for (int square = 0; square < SQUARES; square++) {
        settings.board.prices.price[square] = price;
        settings.board.prices.rent[square] = rent;
    }
    return settings;
}

static Term random_plan(Random *random, uint32_t unit)
{
    int32_t thresholds[SQUARES];
    for (int square = 0; square < SQUARES; square++) {
        const uint32_t kind = random_below(random, 3);
        thresholds[square] =
            kind == 0 ? NEVER : (int32_t)((kind - 1) * unit * random_below(random, 20));
    }
    return term_of_plan(thresholds);
}

static Strategy random_strategy(Random *random, uint32_t unit)
{
    Strategy strategy = strategy_of(CONDITION_IMPULSIVE);
    if (random_below(random, 3) == 0)
        strategy_set(&strategy,
                     term_of(CONDITION_DEMANDING, (int32_t)(unit * random_below(random, 10))));
    if (random_below(random, 3) == 0)
        strategy_set(&strategy,
                     term_of(CONDITION_CAUTIOUS, (int32_t)(unit * random_below(random, 20))));
    if (random_below(random, 3) == 0)
        strategy_set(&strategy, term_of(CONDITION_RANDOM, (int32_t)(25 * random_below(random, 5))));
    if (random_below(random, 8) == 0)
        strategy_set(&strategy,
                     term_of(CONDITION_INVESTOR, (int32_t)(25 * random_below(random, 3))));
    if (random_below(random, 8) == 0)
        strategy_set(&strategy,
                     term_of(CONDITION_THRIFTY, (int32_t)(unit * random_below(random, 41))));
    if (random_below(random, 8) == 0)
        strategy_set(&strategy, term_of(CONDITION_EARLY, (int32_t)random_below(random, 30)));
    if (random_below(random, 6) == 0)
        strategy_set(&strategy, random_plan(random, unit));
    return strategy;
}

Settings random_settings(Random *random)
{
    /* All amounts are a few units, so balances often hit 0 exactly; the last unit nears the limit.
     */
    static const uint32_t units[] = {1, 10, 25000};
    const uint32_t unit = units[random_below(random, COUNT_OF(units))];
    const uint32_t rents = 2 + random_below(random, 14);
    Settings settings = {.seed = random_next(random), .rules = DEFAULT_RULES, .board_name = "test"};
    settings.balance = unit * (1 + random_below(random, 40));
    settings.bonus = unit * random_below(random, 25);
    settings.limit = 1 + random_below(random, random_below(random, 4) ? 1500 : 20);
    settings.lineup.count = MIN_PLAYERS + random_below(random, MAX_PLAYERS - MIN_PLAYERS + 1);
    for (Player player = 0; player < settings.lineup.count; player++)
        settings.lineup.strategies[player] = random_strategy(random, unit);
    for (uint32_t changes = random_below(random, 8); changes > 0; changes--)
        settings.rules = rules_with(settings.rules, random_below(random, READING_COUNT));
    settings.random_board = (RandomBoard){.used = random_below(random, 4) == 0,
                                          .price = {0, (int32_t)(30 * unit)},
                                          .rent = {0, (int32_t)(rents * unit)}};
    for (int square = 0; square < SQUARES; square++) {
        settings.board.prices.price[square] = (int32_t)(unit * random_below(random, 41));
        settings.board.prices.rent[square] = (int32_t)(unit * random_below(random, rents));
    }
    return settings;
}

Match scripted(const Settings *settings, const char *dice, const char *coins)
{
    uint8_t *faces = test_keep(memory_new(strlen(dice) + 1, sizeof *faces));
    bool *answers = test_keep(memory_new(strlen(coins) + 1, sizeof *answers));
    for (size_t i = 0; dice[i]; i++)
        faces[i] = dice[i] - '0';
    for (size_t i = 0; coins[i]; i++)
        answers[i] = coins[i] == 'y';
    Match match;
    match_start(&match, settings, 1, (GivenDraws){faces, strlen(dice), answers, strlen(coins)});
    return match;
}

Turn play_turns(Match *match, int count)
{
    Turn turn = {0};
    for (int i = 0; i < count; i++) {
        ck_assert_int_eq(match->ending, ENDING_NONE);
        turn = match_turn(match, CHOICE_STRATEGY);
    }
    return turn;
}

void assert_same_outcome(Outcome one, Outcome other)
{
    if (one.rounds != other.rounds || one.turns != other.turns || one.winner != other.winner ||
        one.seat != other.seat || one.timeout != other.timeout)
        ck_abort_msg("player %d after %u turns, against player %d after %u", one.winner, one.turns,
                     other.winner, other.turns);
}

void write_board(const char *path, const char *before, const char *format, const char *after)
{
    const Settings settings = usual_settings(1);
    const Board *board = &settings.board;
    /* Numbered arguments may not be skipped, so all four are used first, and cut off. */
    const Line whole = line_format("%%1$s%%2$d%%3$d%%4$d\1%s", format);
    FILE *file = fopen(path, "w");
    fputs(before, file);
    for (int square = 0; square < SQUARES; square++) {
        const Line row = line_format(whole.text, board->names[square], board->prices.price[square],
                                     board->prices.rent[square], square + 1);
        fputs(strchr(row.text, '\1') + 1, file);
    }
    fputs(after, file);
    ck_assert_int_eq(fclose(file), 0);
}
