/* Win chances and advice for a history, worked out in the background and remembered by turn. */
#pragma once

#include "base/task.h"
#include "game/study/chances.h"
#include "game/study/history.h"

enum { FORECASTS_KEPT = 1021 }; /* a prime, so that turns a power of two apart do not collide */

typedef enum { JOB_NONE, JOB_CHANCES, JOB_ADVICE } JobKind;

/* Start from all zeros, but for `threads`. */
typedef struct {
    uint32_t threads;
    struct {
        uint32_t turn;
        Chances chances; /* of no rollouts while the slot is empty */
    } kept[FORECASTS_KEPT];
    Chances present; /* apart, so that no point of the curve can push it out */
    uint32_t present_turn;
    Advice advice;
    uint32_t advice_turn;

    /* The task's own while it runs. */
    Task task;
    JobKind job;
    Match subject;
    bool finished;
    Chances found_chances;
    Advice found_advice;
} Forecast;

/* What is on screen. */
typedef struct {
    bool curve, advice;
    bool moving; /* the turn will soon change again */
} ForecastNeeds;

/* Takes in what has been found and starts on what is missing, the present turn first. Never
 * waits. False once nothing is missing. */
bool forecast_work(Forecast *forecast, const History *history, ForecastNeeds needs);
/* Call when the match or a decision in it changes, and before the forecast is freed. */
void forecast_forget(Forecast *forecast);

/* NULL while unknown. */
const Chances *forecast_chances(const Forecast *forecast, uint32_t turn);
const Advice *forecast_advice(const Forecast *forecast, uint32_t turn);
/* The turns between the points of the curve, which runs from the history's first turn to now. */
uint32_t forecast_curve_step(const History *history);
