#include "game/study/forecast.h"

#include <string.h>

#include "base/macros.h"

enum { USUAL_ROLLOUTS = 1000, LEAST_ROLLOUTS = 100, ADVICE_FACTOR = 20, CURVE_POINTS = 128 };

/* Fewer where a game may last very long. */
static uint32_t rollouts_for(const Settings *settings)
{
    return CLAMP(10 * USUAL_ROLLOUTS * DEFAULT_LIMIT / settings->limit, LEAST_ROLLOUTS,
                 USUAL_ROLLOUTS);
}

static void run_job(void *context)
{
    Forecast *forecast = context;
    const Match *match = &forecast->subject;
    const uint32_t rollouts = rollouts_for(match->settings);
    const Workers workers = {forecast->threads, &forecast->task.stop};
    forecast->finished =
        forecast->job == JOB_ADVICE
            ? chances_advise(match, ADVICE_FACTOR * rollouts, workers, &forecast->found_advice)
            : chances_of(match, rollouts, workers, &forecast->found_chances);
}

static void take_in(Forecast *forecast, uint32_t now)
{
    const uint32_t turn = forecast->subject.turn;
    if (forecast->job == JOB_ADVICE && forecast->finished) {
        forecast->advice = forecast->found_advice;
        forecast->advice_turn = turn;
    } else if (forecast->job == JOB_CHANCES && forecast->finished) {
        forecast->kept[turn % FORECASTS_KEPT].turn = turn;
        forecast->kept[turn % FORECASTS_KEPT].chances = forecast->found_chances;
    }
    forecast->job = JOB_NONE;
    const Chances *present = forecast_chances(forecast, now);
    if (present) {
        forecast->present = *present;
        forecast->present_turn = now;
    }
}

static bool start(Forecast *forecast, JobKind job, const History *history, uint32_t turn)
{
    MatchSnapshot snapshot = history->now;
    history_recall(history, turn, &snapshot);
    forecast->job = job;
    forecast->subject = snapshot.match;
    task_start(&forecast->task, run_job, forecast);
    return true;
}

bool forecast_work(Forecast *forecast, const History *history, ForecastNeeds needs)
{
    const uint32_t now = history->now.match.turn;
    if (task_running(&forecast->task)) {
        const bool in_the_way = !needs.moving && !forecast_chances(forecast, now);
        if (forecast->subject.turn != now && (forecast->job == JOB_ADVICE || in_the_way))
            forecast->task.stop = true;
        return true;
    }
    take_in(forecast, now);
    if (!forecast_chances(forecast, now))
        return start(forecast, JOB_CHANCES, history, now);
    if (needs.advice && !forecast_advice(forecast, now))
        return start(forecast, JOB_ADVICE, history, now);
    const uint32_t step = forecast_curve_step(history);
    for (uint32_t turn = history->first_turn; needs.curve && turn < now; turn += step)
        if (!forecast_chances(forecast, turn))
            return start(forecast, JOB_CHANCES, history, turn);
    return false;
}

void forecast_forget(Forecast *forecast)
{
    task_stop(&forecast->task);
    forecast->job = JOB_NONE;
    memset(forecast->kept, 0, sizeof forecast->kept);
    forecast->present.rollouts = forecast->advice.rollouts = 0;
}

const Chances *forecast_chances(const Forecast *forecast, uint32_t turn)
{
    if (forecast->present_turn == turn && forecast->present.rollouts > 0)
        return &forecast->present;
    const Chances *chances = &forecast->kept[turn % FORECASTS_KEPT].chances;
    const bool known = forecast->kept[turn % FORECASTS_KEPT].turn == turn && chances->rollouts > 0;
    return known ? chances : NULL;
}

const Advice *forecast_advice(const Forecast *forecast, uint32_t turn)
{
    return forecast->advice_turn == turn && forecast->advice.rollouts > 0 ? &forecast->advice
                                                                          : NULL;
}

uint32_t forecast_curve_step(const History *history)
{
    uint32_t step = 1;
    while (history_length(history) / step > CURVE_POINTS)
        step *= 2;
    return step;
}
