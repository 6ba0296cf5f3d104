/* Chances and advice, worked out in the background. */
#include "game/watch/forecast.h"

#include "base/memory.h"
#include "game/fixture.h"
#include "game/model/position.h"
#include "support/run.h"
#include "support/test.h"

static Forecast *new_forecast(void)
{
    Forecast *forecast = test_keep(memory_new(1, sizeof *forecast));
    forecast->threads = 1;
    forecast->stand_in = NO_STAND_IN;
    return forecast;
}

static void work_out(Forecast *forecast, const History *history, ForecastNeeds needs)
{
    while (forecast_work(forecast, history, needs))
        task_wait(&forecast->task, 1);
}

TEST(another_decision_gets_other_chances_once_the_old_are_forgotten)
{
    /* In one round without rents, whoever buys is the poorer, and a tie goes to the first seat. */
    Settings settings = flat_settings(10, 0, "human,random:0");
    settings.limit = 1;
    const MatchRecord record = record_new(&settings, 1, (GivenDraws){0});
    Forecast *forecast = new_forecast();
    History history;
    history_start(&history, &record);
    for (int buys = 0; buys < 2; buys++) {
        history_approach(&history, 0);
        work_out(forecast, &history, (ForecastNeeds){.advice = true});
        ck_assert_int_eq(forecast_find(forecast, ESTIMATE_ADVICE, 0)->advice.better, CHOICE_PASS);

        forecast_forget(forecast);
        ck_assert_ptr_null(forecast_find(forecast, ESTIMATE_ADVICE, 0));
        history_decide(&history, buys ? CHOICE_BUY : CHOICE_PASS, false);
        work_out(forecast, &history, (ForecastNeeds){0});
        const Chances *chances = &forecast_find(forecast, ESTIMATE_CHANCES, 1)->chances;
        ck_assert_uint_eq(chances->wins[0], buys ? 0 : chances->rollouts);
        ck_assert_ptr_null(forecast_find(forecast, ESTIMATE_CHANCES, 0));
    }
    forecast_forget(forecast);
    ck_assert_ptr_null(forecast_find(forecast, ESTIMATE_CHANCES, 1));
    history_free(&history);
}

TEST(the_curve_runs_from_where_the_history_began)
{
    Settings settings = flat_settings(10, 1, "impulsive,random");
    settings.limit = 110;
    Match match = scripted(&settings, "", "");
    play_turns(&match, 201);
    Forecast *forecast = new_forecast();
    const Position position = position_of(&match);
    settings.start = &position;
    const MatchRecord record = record_new(&settings, 1, (GivenDraws){0});
    History history;
    history_start(&history, &record);
    history_approach(&history, 206);
    work_out(forecast, &history, (ForecastNeeds){.curve = true});
    ck_assert_ptr_null(forecast_find(forecast, ESTIMATE_CHANCES, 200));
    for (; match.turn <= 206; play_turns(&match, 1)) {
        const Estimate *kept = forecast_find(forecast, ESTIMATE_CHANCES, match.turn);
        ck_assert_ptr_nonnull(kept);
        Chances direct;
        ck_assert(chances_of(&match, kept->chances.rollouts, (Workers){1, NULL}, &direct));
        ck_assert_mem_eq(kept->chances.wins, direct.wins, sizeof direct.wins);
    }
    forecast_forget(forecast);
    history_free(&history);
}

TEST(after_the_die_each_side_of_a_coin_gets_its_share_of_the_games)
{
    /* The first seat wins the one round unless it buys, which it does one time in four. */
    Settings settings = flat_settings(10, 0, "random:25,random:0");
    settings.limit = 1;
    const MatchRecord record = record_new(&settings, 1, (GivenDraws){0});
    Forecast *forecast = new_forecast();
    History history;
    history_start(&history, &record);
    work_out(forecast, &history, (ForecastNeeds){.after_die = true});
    ck_assert_uint_eq(forecast_find(forecast, ESTIMATE_AFTER_DIE, 0)->chances.wins[0], 750);
    history_free(&history);
}
