/* What everyone should play. */
#include "game/search/adaptation.h"

#include "base/memory.h"
#include "game/display/roster.h"
#include "game/fixture.h"
#include "game/plain.h"
#include "game/solve/adapting.h"
#include "support/run.h"
#include "support/test.h"

enum { GAMES = 2000 };

static const Adaptation *adapt(const Settings *settings, uint64_t games, uint32_t threads)
{
    Adaptation *adaptation = test_keep(memory_new(1, sizeof *adaptation));
    ck_assert(adaptation_find(&(SearchJob){settings, 1, 1, games}, (Workers){threads, NULL},
                              NO_PROGRESS, adaptation));
    return adaptation;
}

/* In one round a purchase of 100 can earn 10 at most, so whoever buys loses to one who does not. */
static Settings buying_only_loses(void)
{
    Settings settings = flat_settings(100, 10, "impulsive,impulsive");
    settings.limit = 1;
    return settings;
}

TEST(where_buying_only_loses_everyone_learns_to_buy_nothing)
{
    const Settings settings = buying_only_loses();
    const Adaptation *adaptation = adapt(&settings, GAMES, 2);
    const AdaptationStep *answer = adaptation_answer(adaptation);
    ck_assert(adaptation->seats_differ);
    ck_assert_int_eq(adaptation->ending, ADAPTATION_SETTLED);
    /* A die reaches squares 2 to 7. */
    ck_assert_uint_eq(strategy_squares(&answer->shared, &settings.board.prices) & 0x7E, 0);
    ck_assert_uint_eq(adaptation->count, 3);
    ck_assert_uint_ne(adaptation->steps[1].reply.player, adaptation->steps[2].reply.player);
    ck_assert_double_eq(paired_lead(adaptation_gain(answer)), 0);
}

TEST(a_few_games_settle_nothing)
{
    const Settings settings = buying_only_loses();
    ck_assert_int_eq(adapt(&settings, 50, 2)->ending, ADAPTATION_UNCLEAR);
}

TEST(each_step_copies_the_last_reply_and_its_gain_is_that_of_replaying_the_games)
{
    Settings settings = usual_settings(3);
    settings.limit = 30;
    const Adaptation *adaptation = adapt(&settings, GAMES, 1);
    const Adaptation *threaded = adapt(&settings, GAMES, 3);
    ck_assert_uint_gt(adaptation->count, 1);
    ck_assert_uint_eq(threaded->count, adaptation->count);
    for (size_t i = 0; i < adaptation->count; i++) {
        const AdaptationStep *step = &adaptation->steps[i];
        const Settings alike = settings_shared(&settings, &step->shared);
        Settings replied = alike;
        replied.lineup.strategies[1] = step->reply.search.best;
        double gain = 0;
        for (uint64_t game = 1; game <= GAMES; game++)
            gain +=
                (plain_game(&replied, game).winner == 1) - (plain_game(&alike, game).winner == 1);
        ck_assert_double_eq_tol(paired_lead(adaptation_gain(step)), gain / GAMES, 1e-9);
        ck_assert(strategies_alike(&threaded->steps[i].shared, &step->shared));
        if (i > 0)
            ck_assert(strategies_alike(&step[-1].reply.search.best, &step->shared));
    }
}

static Strategy cautious(int32_t reserve)
{
    Strategy strategy = strategy_blank();
    strategy_set(&strategy, term_of(CONDITION_CAUTIOUS, reserve));
    return strategy;
}

/* Ends the step in hand with a reply that wins so many more of 10,000 games. */
static void reply_with(Adaptation *adaptation, int32_t reserve, uint64_t more)
{
    const Settings settings = usual_settings(1);
    ck_assert_int_eq(adaptation->ending, ADAPTATION_UNFINISHED);
    Solution *reply = &adaptation->steps[adaptation->count++].reply;
    reply->search.best = cautious(reserve);
    reply->best_against[ENTRANT_BEFORE] = (Paired){10000, 2000, 100 + more, 100};
    adaptation_go_on(adaptation, &settings);
}

static Adaptation *begun(void)
{
    Adaptation *adaptation = test_keep(memory_new(1, sizeof *adaptation));
    adaptation->steps[0].shared = cautious(1);
    return adaptation;
}

TEST(a_reply_that_was_played_before_closes_a_circle)
{
    Adaptation *adaptation = begun();
    reply_with(adaptation, 2, 900);
    reply_with(adaptation, 3, 500);
    reply_with(adaptation, 4, 300);
    reply_with(adaptation, 2, 400);
    ck_assert_int_eq(adaptation->ending, ADAPTATION_CIRCLE);
    ck_assert_str_eq(strategy_entry(&adaptation_answer(adaptation)->shared).text, "cautious:3");
}

TEST(replies_that_keep_gaining_are_not_called_settled)
{
    Adaptation *adaptation = begun();
    for (int32_t step = 0; step < ADAPTATION_MOST_STEPS; step++)
        reply_with(adaptation, 2 + step, 70);
    ck_assert_int_eq(adaptation->ending, ADAPTATION_GAVE_UP);
}

/* Of 10,000 games, 4,000 differ: a margin of 1.2 points. */
TEST(a_gain_whose_margin_reaches_a_point_is_unclear)
{
    const Settings settings = usual_settings(1);
    Adaptation *adaptation = begun();
    reply_with(adaptation, 2, 900);
    Solution *reply = &adaptation->steps[adaptation->count++].reply;
    reply->search.best = cautious(3);
    reply->best_against[ENTRANT_BEFORE] = (Paired){10000, 2000, 2000, 2000};
    adaptation_go_on(adaptation, &settings);
    ck_assert_int_eq(adaptation->ending, ADAPTATION_UNCLEAR);
}

TEST(where_the_seats_differ_every_player_must_find_no_gain)
{
    Adaptation *adaptation = begun();
    adaptation->seats_differ = true;
    reply_with(adaptation, 2, 900);
    reply_with(adaptation, 3, 0);
    reply_with(adaptation, 4, 900);
    for (uint64_t player = 0; player < 4; player++)
        reply_with(adaptation, 5, player == 1 ? 20 : 0);
    ck_assert_int_eq(adaptation->ending, ADAPTATION_SETTLED);
    ck_assert_str_eq(strategy_entry(&adaptation_answer(adaptation)->shared).text, "cautious:4");
    ck_assert_double_eq_tol(paired_lead(adaptation_gain(adaptation_answer(adaptation))), 0.002,
                            1e-9);
}

TEST(a_reply_that_nobody_copied_has_a_letter_of_its_own)
{
    Adaptation *adaptation = begun();
    adaptation->seats_differ = adaptation->steps[0].reply.search.by_square = true;
    reply_with(adaptation, 2, 900);
    reply_with(adaptation, 3, 0);
    reply_with(adaptation, 4, 0);
    reply_with(adaptation, 3, 0);
    Line names = {""};
    for (size_t i = 0; i < adaptation->count; i++)
        line_join(&names, ", ",
                  adapting_name(adaptation, &adaptation->steps[i].reply.search.best).text);
    ck_assert_str_eq(names.text, "plan A, plan B, plan C, plan B");
}
