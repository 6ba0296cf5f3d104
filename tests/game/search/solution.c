/* The search for a plan. */
#include <math.h>

#include "base/memory.h"
#include "game/display/roster.h"
#include "game/fixture.h"
#include "game/model/lua_script.h"
#include "game/plain.h"
#include "game/search/candidates.h"
#include "game/search/gains.h"
#include "game/search/race.h"
#include "game/search/solution.h"
#include "support/run.h"
#include "support/test.h"

static bool plain_wins(Settings settings, const Levels *levels, const Plan *plan, uint64_t game)
{
    settings.lineup.strategies[0] = plan_strategy(levels, plan);
    return plain_game(&settings, game).winner == 0;
}

TEST_LOOP(the_gains_are_those_of_replaying_every_game_with_every_threshold, 12)
{
    enum { GAMES = 40 };
    Random random = {.key = (uint64_t)_i};
    Settings settings = _i < 2 ? usual_settings((uint64_t)_i) : random_settings(&random);
    settings.limit = MIN(settings.limit, ROUNDS_FOLLOWED);
    const Levels levels = levels_for(&settings.board.prices);
    Plan plan = {.last_round = _i % 3 == 1 ? 4 : 0};
    for (int square = 0; square < SQUARES; square++)
        plan.level[square] = (uint8_t)(random_below(&random, 2) * random_below(&random, LEVELS));
    Gains *gains = test_keep(memory_new(1, sizeof *gains));
    ck_assert(gains_measure(&(GainsJob){&settings, 0, &levels, &plan, {0}}, (Span){1, GAMES},
                            (Workers){2, NULL}, gains));
    for (int square = 0; square < SQUARES; square++) {
        for (int level = 0; level < LEVELS; level++) {
            Plan other = plan;
            other.level[square] = (uint8_t)level;
            uint32_t gained = 0;
            uint32_t lost = 0;
            for (uint64_t game = 1; game <= GAMES; game++) {
                const bool won = plain_wins(settings, &levels, &plan, game);
                const bool other_won = plain_wins(settings, &levels, &other, game);
                gained += other_won && !won;
                lost += won && !other_won;
            }
            ck_assert_uint_eq(gains->only[square][level][plan.level[square]], gained);
            ck_assert_uint_eq(gains->only[square][plan.level[square]][level], lost);
        }
    }
}

TEST(dropping_a_level_keeps_its_counts_and_changes_no_other)
{
    Settings settings = usual_settings(2);
    settings.limit = 60;
    const Levels levels = levels_for(&settings.board.prices);
    const Plan plan = plan_from(&levels, &settings.lineup.strategies[1], &settings.board.prices);
    const GainsJob job = {&settings, 0, &levels, &plan, {0}};
    Gains *early = test_keep(memory_new(3, sizeof *early));
    Gains *all = early + 1;
    Gains *dropping = early + 2;
    gains_measure(&job, (Span){1, 2000}, (Workers){0}, early);
    *all = *dropping = *early;
    gains_drop_losers(dropping);
    gains_measure(&job, (Span){2001, 1000}, (Workers){0}, all);
    gains_measure(&job, (Span){2001, 1000}, (Workers){0}, dropping);
    int dropped = 0;
    for (int square = 0; square < SQUARES; square++) {
        const uint64_t *after = dropping->dropped_after[square];
        for (int level = 0; level < LEVELS; level++) {
            dropped += after[level] > 0;
            for (int other = 0; other < LEVELS; other++)
                ck_assert_uint_eq(
                    dropping->only[square][level][other],
                    (after[level] || after[other] ? early : all)->only[square][level][other]);
        }
    }
    ck_assert_int_gt(dropped, LEVELS);
}

/* The first player's exact chance, over every roll. */
static double exact_chance(const Match *match) /* NOLINT(misc-no-recursion) */
{
    if (match->ending != ENDING_NONE)
        return match_outcome(match).winner == 0;
    double sum = 0;
    for (int face = 1; face <= FACES; face++) {
        const uint8_t die = (uint8_t)face;
        Match next = *match;
        next.draws = (GivenDraws){.dice = &die, .dice_count = 1};
        match_turn(&next, CHOICE_STRATEGY);
        sum += exact_chance(&next);
    }
    return sum / FACES;
}

static double exact_share(Settings settings, const Strategy *strategy)
{
    settings.lineup.strategies[0] = *strategy;
    Match match;
    match_start(&match, &settings, 1, (GivenDraws){0});
    return exact_chance(&match);
}

static Search search_of(const Settings *settings, Player player, uint32_t effort, uint32_t threads)
{
    Search search;
    ck_assert(search_run(&(SearchJob){settings, player, effort, 0}, (Workers){threads, NULL},
                         NO_PROGRESS, &search));
    return search;
}

/* The first player wins a tie, so against one who never buys it wins every game by buying nothing.
 */
TEST(where_buying_only_loses_the_plan_is_to_buy_nothing)
{
    Settings settings = flat_settings(100, 10, "impulsive,early:0");
    settings.limit = 3;
    const Search search = search_of(&settings, 0, 2, 2);
    ck_assert_uint_eq(strategy_squares(&search.best, &search.prices), 0);
    ck_assert_double_eq(exact_share(settings, &search.best), 1);
    /* Only a first roll of 1 reaches square 2, and three rolls never reach square 20. */
    ck_assert_double_eq_tol(search.stakes[1], 1.0 / 6, 0.09);
    ck_assert_double_eq(search.stakes[19], 0);
}

/* One round, against an impulsive player who is 30 richer. Passing wins when that player spends 50:
 * on 4 rolls in 6. Buying square 2 wins then too, and also when its rent is paid: 5 in 6. Buying
 * any other wins on one roll at most. So the best plan wins (5 + 5 × 4) / 36. */
TEST(the_plan_for_one_round_is_the_one_worked_out_by_hand)
{
    Settings settings = flat_settings(50, 100, "impulsive,impulsive");
    Prices *prices = &settings.board.prices;
    settings.limit = 1;
    settings.balances[1] = 330;
    prices->price[1] = 10;
    prices->rent[1] = 20;
    prices->price[2] = 25;
    prices->rent[2] = 27;
    const Search search = search_of(&settings, 0, 2, 2);
    ck_assert_double_eq_tol(exact_share(settings, &search.best), 25.0 / 36, 1e-9);
    ck_assert_uint_eq(strategy_squares(&search.best, prices) & 0x7E, 1 << 1);
}

/* Two rounds, with four squares that anyone can afford, so every plan can be tried on every roll.
 */
TEST(the_plan_for_two_rounds_is_as_good_as_any)
{
    static const int32_t terms[4][2] = {{50, 25}, {10, 20}, {200, 100}, {90, 60}};
    static const int32_t thresholds[4] = {0, 200, 250, NEVER};
    Settings settings = flat_settings(1000, 0, "impulsive,early:0");
    settings.limit = 2;
    settings.balances[1] = 310;
    for (int i = 0; i < 4; i++) {
        settings.board.prices.price[3 + i] = terms[i][0];
        settings.board.prices.rent[3 + i] = terms[i][1];
    }
    double best = 0;
    for (unsigned choices = 0; choices < 256; choices++) {
        int32_t plan[SQUARES] = {0};
        for (int i = 0; i < 4; i++)
            plan[3 + i] = thresholds[choices >> 2 * i & 3];
        Strategy strategy = strategy_blank();
        strategy_set(&strategy, term_of_plan(plan));
        best = fmax(best, exact_share(settings, &strategy));
    }
    const Search search = search_of(&settings, 0, 30, 2);
    ck_assert_double_gt(exact_share(settings, &search.best), best - 0.002);
    ck_assert_double_lt(exact_share(settings, &settings.lineup.strategies[0]), best - 0.01);
}

/* Nothing costs or earns anything, so every difference would be noise. */
TEST(where_nothing_matters_the_plan_has_one_threshold)
{
    Settings settings = flat_settings(0, 0, "impulsive,cautious,random");
    settings.limit = 10;
    const Search search = search_of(&settings, 1, 1, 2);
    ck_assert_str_eq(strategy_entry(&search.best).text,
                     "plan:0/0/0/0/0/0/0/0/0/0/0/0/0/0/0/0/0/0/0/0");
    ck_assert_str_eq(strategy_entry(&search.simple).text, "impulsive");
}

/* Gains in which each game turns at some level of some square, for better or worse alike. */
static void add_noise(Gains *gains, Random *random)
{
    for (int turned = 0; turned < 40000; turned++) {
        const uint32_t square = random_below(random, SQUARES);
        const uint32_t cut = 1 + random_below(random, LEVELS - 1);
        const bool low_wins = random_below(random, 2);
        for (uint32_t low = 0; low < cut; low++)
            for (uint32_t high = cut; high < LEVELS; high++)
                gains->only[square][low_wins ? low : high][low_wins ? high : low]++;
    }
    gains->games = 20000;
}

TEST(noise_seldom_adds_a_threshold_and_a_real_lead_does)
{
    const Prices prices = usual_settings(1).board.prices;
    Random random = {.key = 5};
    int plain = 0;
    for (int trial = 0; trial < 20; trial++) {
        Gains *gains = test_keep(memory_new(1, sizeof *gains));
        add_noise(gains, &random);
        Plan plan = simplest_plan(gains, &prices);
        plain += memcmp(plan.level, plan.level + 1, SQUARES - 1) == 0;
        for (int level = 0; level < LEVELS; level++)
            gains->only[7][4][level] += level == 4 ? 0 : 500;
        ck_assert_int_eq(simplest_plan(gains, &prices).level[7], 4);
    }
    ck_assert_int_ge(plain, 16);
}

TEST(the_short_entries_have_round_values_and_split_the_board_every_way)
{
    const Prices prices = usual_settings(1).board.prices;
    const Levels levels = levels_for(&prices);
    ShortTerms *terms = test_keep(memory_new(1, sizeof *terms));
    short_terms_for(&prices, 1, &levels, terms);
    Line rents = {""};
    for (const Term *term = terms->terms; term < terms->terms + terms->count; term++)
        if (term->condition == CONDITION_DEMANDING)
            line_append(&rents, "%d ", term->value);
    ck_assert_str_eq(rents.text, "20 25 30 33 35 40 45 49 50 60 70 75 80 85 90 100 110 120 130 ");
}

TEST(a_race_goes_to_the_holder_unless_another_is_really_better)
{
    const Settings settings = usual_settings(3);
    Strategy runners[] = {strategy_of(CONDITION_IMPULSIVE), strategy_of(CONDITION_CAUTIOUS),
                          strategy_of(CONDITION_CAUTIOUS), strategy_of(CONDITION_DEMANDING)};
    strategy_set(&runners[1], term_of(CONDITION_CAUTIOUS, 0));
    RaceResult result;
    race_run(&(Race){&settings, 1, runners, 2, {0}}, (Span){1, 2000}, (Workers){0}, &result);
    ck_assert_uint_eq(result.winner, 0);
    race_run(&(Race){&settings, 1, runners, 4, {0}}, (Span){1, 16000}, (Workers){0}, &result);
    ck_assert_uint_eq(result.winner, 3);
}

TEST(a_search_finds_the_same_with_any_number_of_threads)
{
    const Settings settings = usual_settings(8);
    const Search one = search_of(&settings, 3, 1, 1);
    const Search three = search_of(&settings, 3, 1, 3);
    ck_assert_str_eq(strategy_entry(&one.best).text, strategy_entry(&three.best).text);
    ck_assert_double_eq(one.best_share, three.best_share);
}

TEST(a_search_that_is_stopped_at_once_still_gives_a_measured_plan)
{
    const Settings settings = usual_settings(8);
    const atomic_bool stop = true;
    Solution solution;
    ck_assert(!solution_find(&(SearchJob){.settings = &settings, .player = 1, .effort = 100},
                             (Workers){2, &stop}, NO_PROGRESS, &solution));
    ck_assert(strategy_has(&solution.search.best, CONDITION_PLAN));
    ck_assert_uint_gt(solution.tallies[ENTRANT_BEST].games, 0);
}

TEST(the_lead_and_its_margin_are_those_of_replaying_both_on_the_same_games)
{
    enum { GAMES = 1001 };
    const double student_975 = 1.962339; /* with 1000 degrees of freedom */
    Settings settings = usual_settings(8);
    settings.limit = 40;
    settings.lineup.strategies[0] = strategy_of(CONDITION_RANDOM);
    Solution solution;
    ck_assert(solution_find(&(SearchJob){&settings, 0, 1, GAMES}, (Workers){2, NULL}, NO_PROGRESS,
                            &solution));
    const Settings best = solution_settings(&solution, &settings, ENTRANT_BEST);
    double mean = 0;
    double mean_square = 0;
    for (uint64_t game = 1; game <= GAMES; game++) {
        const double gain =
            (plain_game(&best, game).winner == 0) - (plain_game(&settings, game).winner == 0);
        mean += gain / GAMES;
        mean_square += gain * gain / GAMES;
    }
    const Paired wins = solution.best_against[ENTRANT_BEFORE];
    ck_assert_double_gt(fabs(mean), 0.01);
    ck_assert_double_eq_tol(paired_lead(wins), mean, 1e-9);
    ck_assert_double_eq_tol(
        paired_margin(wins),
        hypot(student_975 * sqrt((mean_square - mean * mean) / GAMES), 4.0 / GAMES), 1e-6);
    /* With no game that differs, a rate of 3.69 / GAMES is still within the 95% interval. */
    ck_assert_double_gt(paired_margin(solution.best_against[ENTRANT_BEST]), 3.69 / GAMES);
}

static uint64_t offers_answered;

static ScriptAnswer count_and_buy(const LuaScript *script, ScriptOffer *offer)
{
    (void)script, (void)offer;
    offers_answered++;
    return SCRIPT_BUYS;
}

typedef struct {
    double fraction;
    uint64_t offers; /* that had been answered when it was reached */
} Watched;

static void watch_progress(void *context, uint64_t done, uint64_t total)
{
    Watched *watched = context;
    const double fraction = (double)done / (double)total;
    ck_assert_double_ge(fraction, watched->fraction);
    if (fraction > watched->fraction)
        *watched = (Watched){fraction, offers_answered};
}

TEST(progress_only_rises_and_is_whole_with_the_last_game)
{
    const LuaScript counter = {"counter.lua", "counter", "", count_and_buy};
    Settings settings = usual_settings(8);
    settings.limit = 30;
    settings.lineup.strategies[1] = strategy_of_script(&counter);
    Watched watched = {0};
    Search search;
    ck_assert(search_run(&(SearchJob){&settings, 0, 1, 0}, (Workers){1, NULL},
                         (Progress){watch_progress, .context = &watched}, &search));
    ck_assert_double_eq(watched.fraction, 1);
    ck_assert_uint_eq(watched.offers, offers_answered);
}
