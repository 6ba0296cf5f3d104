/* Balancing, and the measures that it goes by. */
#include <stdlib.h>

#include "game/design/design.h"
#include "game/design/effects.h"
#include "game/design/words.h"
#include "game/fixture.h"
#include "support/run.h"
#include "support/test.h"

static const Goal USUAL = {.timeouts = USUAL_TIMEOUTS, .step = 1};

/* Short games keep the searches quick. */
static Settings short_games(uint64_t seed)
{
    Settings settings = usual_settings(seed);
    settings.bonus = 20;
    return settings;
}

static Tally played(const Settings *settings, const Prices *prices, uint64_t games)
{
    Tally tally = {0};
    trials_play(&(Trials){settings, USUAL, {0}, 0}, prices, (Span){1, games}, &tally);
    return tally;
}

static Prices search(const Settings *settings, const Goal *goal, uint32_t threads)
{
    Prices best;
    balance_search((Trials){settings, *goal, {.threads = threads}, 0}, LEAST_DESIGN_GAMES,
                   NO_PROGRESS, &best);
    return best;
}

TEST(the_goal_includes_its_limits)
{
    Tally tally = {.games = 1000, .timeouts = 20, .wins = {260, 240, 250, 250}};
    ck_assert(goal_met(&USUAL, &tally, 4));
    tally.timeouts++;
    ck_assert(!goal_met(&USUAL, &tally, 4));
    tally = (Tally){.games = 1000, .wins = {239, 255, 253, 253}};
    ck_assert(!goal_met(&USUAL, &tally, 4));
    ck_assert(!goal_met(&USUAL, &(Tally){0}, 4));
}

TEST(changes_add_up_whichever_way_they_go)
{
    const Prices flat = flat_settings(100, 10, "impulsive,random").board.prices;
    Prices changed = flat;
    changed.price[0] = 70;
    changed.rent[19] = 35;
    const Changes changes = changes_between(&flat, &changed);
    ck_assert_int_eq(changes.count, 2);
    ck_assert_int_eq(changes.moved, 55);
    ck_assert_int_eq(changes.total, 2200);
}

TEST(no_batch_can_play_the_games_of_a_search)
{
    Trials trials = {.used = 0};
    const Span first = trials_take(&trials, 10);
    ck_assert_uint_gt(first.first, MAX_GAMES);
    ck_assert_uint_eq(trials_take(&trials, 10).first, first.first + 10);
}

TEST(measuring_finds_where_the_buyers_change)
{
    const Settings settings = short_games(1);
    Trials trials = {&settings, USUAL, {0}, 0};
    BoardEffects measured;
    ck_assert(effects_measure(&trials, &settings.board.prices, 1000, &measured));
    /* Cuiabá's rent is 50, Natal's 56, and Recife's price leaves exactly 80 of 300. */
    ck_assert_int_eq(measured.amounts[SQUARES + 8].edges[EDGE_ABOVE], 51);
    ck_assert_int_eq(measured.amounts[SQUARES + 9].edges[EDGE_BELOW], 50);
    ck_assert_int_eq(measured.amounts[15].edges[EDGE_ABOVE], 221);
    ck_assert_int_eq(measured.amounts[0].edges[EDGE_BELOW], NO_EDGE);
}

/* On the edge at which demanding gets its only square, and past it. */
static const int32_t RENTS[] = {51, 55};

TEST_EACH(the_effects_foretell_what_a_batch_then_shows, RENTS)
{
    Settings settings = flat_settings(100, 45, "impulsive,demanding");
    settings.limit = 20;
    Trials trials = {&settings, {.timeouts = 1, .kept = ~amounts_of_square(4), .step = 1}, {0}, 0};
    BoardEffects measured;
    effects_measure(&trials, &settings.board.prices, 200000, &measured);
    Prices changed = settings.board.prices;
    changed.rent[4] = RENTS[_i];
    const Tally before = played(&settings, &settings.board.prices, 100000);
    const Tally after = played(&settings, &changed, 100000);
    const Rates real = rates_plus(rates_of(&after), -1, rates_of(&before));
    const Rates error =
        rates_plus(effects_of_move(&measured.amounts[SQUARES + 4], 45, RENTS[_i]), -1, real);
    ck_assert_double_lt(rates_dot(error, error), rates_dot(real, real) / 4);
}

TEST(a_board_is_evened_with_little_change)
{
    Settings settings = short_games(1);
    settings.lineup = flat_settings(1, 1, "impulsive,demanding,cautious").lineup;
    Design design = design_of(&settings, &USUAL, 30000);
    design_balance(&design, (Workers){0}, NO_PROGRESS);
    ck_assert(!goal_met(&USUAL, &design.before, 3));
    settings.seed = 2;
    const Tally fresh = played(&settings, &design.changed.board.prices, 200000);
    ck_assert(goal_met(&USUAL, &fresh, 3));
    const Changes changes = changes_between(&settings.board.prices, &design.changed.board.prices);
    ck_assert_int_lt(10 * changes.moved, changes.total);
}

static const Goal LIMITS[] = {
    {.timeouts = USUAL_TIMEOUTS, .kept = ALL_PRICES, .step = 5},
    {.timeouts = USUAL_TIMEOUTS, .kept = ALL_RENTS, .step = 1},
    {.timeouts = USUAL_TIMEOUTS, .kept = 0x3F | UINT64_C(0x3F) << SQUARES, .step = 25},
};

TEST_EACH(what_is_kept_is_kept_and_the_rest_follows_the_step, LIMITS)
{
    const Settings settings = short_games(3);
    const Goal *goal = &LIMITS[_i];
    const Prices found = search(&settings, goal, 0);
    ck_assert_int_gt(changes_between(&settings.board.prices, &found).count, 0);
    for (int amount = 0; amount < AMOUNTS; amount++) {
        const int32_t value = amount_get(&found, amount);
        if (value == amount_get(&settings.board.prices, amount))
            continue;
        ck_assert(!goal_keeps(goal, amount));
        ck_assert_int_gt(value, 0);
        ck_assert_int_eq(value % (int32_t)goal->step, 0);
    }
}

TEST(a_seed_gives_one_board_on_any_number_of_threads)
{
    const Settings settings = short_games(4);
    const Prices one = search(&settings, &USUAL, 1);
    const Prices many = search(&settings, &USUAL, 5);
    ck_assert_int_gt(changes_between(&settings.board.prices, &one).count, 0);
    ck_assert_mem_eq(&one, &many, sizeof one);
}

TEST(an_even_board_is_left_alone)
{
    Settings settings = short_games(5);
    settings.lineup = flat_settings(1, 1, "cautious,cautious").lineup;
    Design design = design_of(&settings, &USUAL, 50000);
    design_balance(&design, (Workers){0}, NO_PROGRESS);
    ck_assert(design_reached(&design));
    ck_assert(design_same(&design.original, &design.changed));
}

static void stop_at_stage_three(void *stop, uint64_t stages_done, uint64_t stages)
{
    (void)stages;
    *(atomic_bool *)stop = stages_done == 3;
}

TEST(a_stop_keeps_the_best_so_far_and_still_plays_it)
{
    const Settings settings = short_games(6);
    atomic_bool stop = false;
    Design design = design_of(&settings, &USUAL, 20000);
    design_balance(&design, (Workers){.stop = &stop},
                   (Progress){.listen = stop_at_stage_three, .context = &stop});
    ck_assert(design.stopped);
    ck_assert_uint_eq(design.after.games, 20000);
    const Rates before = rates_of(&design.before);
    const Rates after = rates_of(&design.after);
    ck_assert_double_lt(goal_distance(&USUAL, after, 4), goal_distance(&USUAL, before, 4));
}

TEST(the_hint_finds_the_one_change_that_matters)
{
    /* Demanding buys nothing here, until a rent passes 50. */
    const Settings settings = flat_settings(100, 50, "impulsive,demanding");
    const Goal only_square_three = {.timeouts = 1, .kept = ~amounts_of_square(2), .step = 10};
    const Hint hint = hint_find((Trials){&settings, only_square_three, {0}, 0}, 20000);
    ck_assert(hint.found);
    ck_assert_int_eq(hint.amount, SQUARES + 2);
    ck_assert_int_gt(hint.value, 50);
    ck_assert_int_eq(hint.value % 10, 0);
    const Goal nothing_free = {.timeouts = 1, .kept = ALL_PRICES | ALL_RENTS, .step = 1};
    ck_assert(!hint_find((Trials){&settings, nothing_free, {0}, 0}, 2000).found);
}

TEST(a_board_on_which_no_game_ends_is_not_a_dead_end)
{
    Settings settings = flat_settings(100, 0, "impulsive,cautious");
    settings.limit = 200;
    const Prices found = search(&settings, &USUAL, 0);
    ck_assert_uint_lt(played(&settings, &found, 1000).timeouts, 100);
}

static const double MAX_CHANGES[] = {0, 0.2};

TEST_EACH(no_amount_moves_too_far_and_no_rent_passes_its_price, MAX_CHANGES)
{
    /* Games drag on here, which tempts the search to raise the rents without end. */
    Settings settings = flat_settings(30, 20, "impulsive,demanding:22,cautious");
    settings.limit = 40;
    const Goal goal = {.timeouts = USUAL_TIMEOUTS, .step = 1, .max_change = MAX_CHANGES[_i]};
    const Prices found = search(&settings, &goal, 0);
    ck_assert_int_gt(changes_between(&settings.board.prices, &found).count, 0);
    for (int square = 0; square < SQUARES; square++) {
        ck_assert_int_le(found.rent[square], found.price[square]);
        if (goal.max_change > 0)
            ck_assert(abs(found.price[square] - 30) <= 6 && abs(found.rent[square] - 20) <= 4);
    }
}

TEST(a_hint_moves_an_amount_by_half_at_most)
{
    const Settings settings = usual_settings(1);
    const Hint hint = hint_find((Trials){&settings, USUAL, {0}, 0}, 20000);
    const int32_t from = amount_get(&settings.board.prices, hint.amount);
    ck_assert(hint.found);
    ck_assert_int_le(abs(hint.value - from), from / 2);
}

TEST(a_hint_says_what_it_helps_and_whether_anything_gets_worse)
{
    const Settings settings = usual_settings(1);
    Design design = design_of(&settings, &USUAL, 100);
    design.hint = (Hint){true,
                         SQUARES,
                         20,
                         {.games = 100, .timeouts = 9, .wins = {26, 26, 18, 30}},
                         {.games = 100, .timeouts = 9, .wins = {25, 25, 22, 28}}};
    /* The hint's games narrow a gap of 7 to 3, and the board's own have a gap of 6. */
    design.after = (Tally){.games = 100, .timeouts = 8, .wins = {26, 26, 19, 29}};
    ck_assert_str_eq(design_hint(&design, true).text,
                     "Hint: raise the rent of square 1, Palmas, from 18 to 20. Helps: largest gap "
                     "from even 6.0 → 2.0 points. Nothing gets worse.");
    design.hint.after.timeouts = 10;
    assert_contains(design_hint(&design, false).text, "Helps: the shares. Worsens: the timeouts.");
}
